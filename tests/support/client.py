"""A thin HTTP client, so that tests read as what a player does."""

import json
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx

from app.service.identifiers import new_token

_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading them takes longer than most tests


class Client(httpx.Client):
    """One person. They have a token from the start, unless `token` is False."""

    def __init__(self, url, token=None):
        self.token = new_token() if token is None else token
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        limits = httpx.Limits(max_connections=None)
        super().__init__(
            base_url=url, headers=headers, timeout=30, verify=_NO_CERTIFICATES, trust_env=False, limits=limits
        )
        self.named = set()
        """Each `Authorization` with which they made a profile."""
        self.event_hooks["response"].append(self._note_profile)

    def _note_profile(self, response):
        request = response.request
        if request.method == "PUT" and request.url.path == "/moi" and response.is_success:
            self.named.add(request.headers["Authorization"])

    def create(self, prefix, **body):
        """The new game's path."""
        return f"{prefix}/{ok(self.post(prefix, json=body), 201)['id']}"

    def join(self, path, nom):
        return ok(self.post(f"{path}/joueurs", json={"nom": nom}), 201)

    def send_to(self, path, action, key=None, **body):
        return self.post(f"{path}/{action}", json=body or None, headers={"Idempotency-Key": key} if key else None)

    def do(self, path, action, **body):
        return ok(self.send_to(path, action, **body), 200, 202)

    def vue(self, path, **query):
        return ok(self.get(path, params=query))

    def evenements(self, path):
        found = []
        while True:
            page = ok(self.get(f"{path}/evenements", params={"apres": len(found), "limite": 1000}))
            found += page["evenements"]
            if len(found) >= page["version"]:
                return found

    def types(self, path):
        return [evenement["type"] for evenement in self.evenements(path)]

    def finish(self, path):
        """Play every trick that is left, holding both seats."""
        while (partie := self.do(path, "tour", nombre=1000)["partie"])["statut"] != "terminee":
            pass
        return partie


def ok(response, *statuses):
    assert response.status_code in (statuses or (200,)), response.text
    return response.json()


def problem(response):
    """The slug of an answer that must be a well-formed problem."""
    assert response.headers.get("content-type") == "application/problem+json; charset=utf-8", response.text
    body = response.json()
    assert body["status"] == response.status_code
    assert body["title"]
    assert body["detail"]
    return body["type"].removeprefix("/problemes/")


def resultat(issue, motif, gagnants, perdants):
    """The result of a built-in game."""
    return {"issue": issue, "motif": motif, "gagnants": gagnants, "perdants": perdants, "rangs": None, "equipes": None}


def pointers(response):
    return [error["pointer"] for error in response.json()["errors"]]


def sse(response):
    """The events of a stream, as they come."""
    numero = None
    for line in response.iter_lines():
        assert not line.startswith("event:")
        if line.startswith("id: "):
            numero = int(line[4:])
        elif line.startswith("data: "):
            evenement = json.loads(line[6:])
            assert evenement["numero"] == numero
            yield evenement


def together(calls):
    """Make the calls at the same moment, each from its own thread."""
    barrier = threading.Barrier(len(calls))

    def call(function):
        barrier.wait(30)
        return function()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(call, calls))


def play_on(path, *people, moves=1000):
    """Have whoever may play make the first move that `/coups` lists. Returns the last view."""
    for _ in range(moves):
        listed = [(who, coup) for who in people for coup in who.vue(f"{path}/coups")["coups"][:1]]
        if not listed:
            break
        who, coup = listed[0]
        who.do(path, coup["action"], **coup["corps"])
    return people[0].vue(path)
