"""What tests of profiles and quick play share."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from secrets import token_hex

from tests.support.client import ok


def name(person, pseudo=None):
    """Makes their profile, and gives its id."""
    return ok(person.put("/moi", json={"pseudo": pseudo or token_hex(8)}))["profil"]["id"]


def profil(person):
    return ok(person.get("/moi"))["profil"]


def mine(person, **query):
    return ok(person.get("/moi/parties", params=query))


def paths(page):
    return [row["chemin"] for row in page["parties"]]


def challenge(person, pseudo, prefix="/parties", **body):
    """The path of a game in which they have seat 1."""
    return person.create(prefix, joueurs=[{}, {"pseudo": pseudo}], **body)


def liaison(person):
    return ok(person.post("/moi/liaisons"), 201)["liaison"]


def redeem(device, code, key=None):
    return device.post("/tokens", json={"liaison": code}, headers={"Idempotency-Key": key} if key else None)


def link(server, person):
    """Another device of theirs."""
    return server.client(ok(redeem(person, liaison(person)), 201)["token"])


def seek(person, prefix="/parties", attendre=20, **body):
    return person.post(f"{prefix}/rapide", params={"attendre": attendre}, json=body)


def meet(un, deux, prefix="/parties", **body):
    """A quick game: its path, and the two in the order of their seats."""
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(seek, un, prefix, **body)
        found = ok(seek(deux, prefix, **body))
        assert ok(waiting.result())["id"] == found["id"]
    return f"{prefix}/{found['id']}", *((deux, un) if found["partie"]["mes_sieges"] == [1] else (un, deux))


def beat(winner, loser, **body):
    """A quick game of Mastermind that `loser` resigns after the first code. Gives its last view."""
    path, first, _ = meet(winner, loser, **body)
    first.do(path, "codes", jetons="12345"[: first.vue(path)["regles"]["taille_code"]])
    resigned = loser.send_to(path, "abandon")  # a lucky code ends nothing: the other seat has its turn
    return ok(resigned)["partie"]


@contextmanager
def unanswered(person, method, path, body=None):
    """Sends a request, and hangs up at the end of the block without having read the answer."""
    content = json.dumps(body or {})
    head = f"{method} {path} HTTP/1.1\r\nHost: tapis\r\nAuthorization: Bearer {person.token}\r\n"
    with socket.create_connection((person.base_url.host, person.base_url.port), 30) as connection:
        connection.sendall(f"{head}Content-Length: {len(content)}\r\n\r\n{content}".encode())
        yield
