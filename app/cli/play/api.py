"""Calling the API, with retries that can never play a move twice."""

import json
import secrets
import time
from typing import Any

import httpx

from app.jeux.message import Message

Json = dict[str, Any]

ATTENDRE = 25
"""Seconds for one long poll: less than proxies usually allow."""
PAUSES: tuple[float, ...] = (0.25, 0.5, 1, 2, 4)
"""Seconds between attempts: in all, long enough for a server to restart."""

_PASSING = (502, 503, 504)


class ServerError(Exception):
    """The server cannot be reached, or is not Tapis."""


class ProblemError(Exception):
    """The server refused a request, and said why."""

    def __init__(self, status: int, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.status = status
        self.slug = str(problem["type"]).rpartition("/")[2]


class Api:
    def __init__(self, client: httpx.Client, language: str) -> None:
        self._client = client
        client.headers["Accept-Language"] = language
        self.url = str(client.base_url).rstrip("/")
        self.patient = False
        """Whether to retry. Not before a first answer, since a mistyped address will not get better."""

    def connect(self, jeu: str) -> Json:
        """Check that this is Tapis, and give the game's menus."""
        try:
            served = self.get("/regles")
        except ProblemError as problem:
            raise (self.not_tapis() if problem.status == 404 else problem) from None
        if jeu not in served and "mastermind" in served:
            message = Message(
                "{url} has no game {jeu}. Use {choices}.", url=self.url, jeu=jeu, choices=", ".join(served)
            )
            raise ServerError(message)
        if not isinstance(menus := served.get(jeu), dict):
            raise self.not_tapis()
        self.patient = True
        return menus

    def new_token(self) -> str:
        self._client.headers.pop("Authorization", None)
        return str(self.send("POST", "/tokens")["token"])

    def use(self, token: str) -> None:
        self._client.headers["Authorization"] = f"Bearer {token}"

    def get(self, path: str, **query: Any) -> Json:
        timeout = httpx.Timeout(5, read=10 + query.get("attendre", 0))
        return self._call(self._client.build_request("GET", path, params=query, timeout=timeout))

    def send(self, method: str, path: str, /, **body: object) -> Json:
        headers = {"Content-Type": "application/json"}
        if "Authorization" in self._client.headers:  # a key is scoped to a token, so the request for one has none
            headers["Idempotency-Key"] = secrets.token_hex(16)
        timeout = httpx.Timeout(5, read=30) if self.patient else httpx.Timeout(2)
        content = json.dumps(body) if body else None  # httpx's own encoder fails on an argument that is not UTF-8
        request = self._client.build_request(method, path, content=content, headers=headers, timeout=timeout)
        return self._call(request)

    def not_tapis(self, clue: str = "") -> ServerError:
        return ServerError(
            Message("{url} does not answer as a Tapis server does{clue}. Check the address.", url=self.url, clue=clue)
        )

    def _call(self, request: httpx.Request) -> Json:
        for pause in PAUSES if self.patient else ():
            try:
                response = self._client.send(request)
                if response.status_code not in _PASSING:
                    return self._read(response)
            except httpx.RequestError:
                pass
            time.sleep(pause)
        try:
            return self._read(self._client.send(request))
        except httpx.RequestError as error:
            cause = str(error).rstrip(".") or Message("no answer")
            raise ServerError(Message("Cannot reach {url}: {cause}.", url=self.url, cause=cause)) from None

    def _read(self, response: httpx.Response) -> Json:
        status = response.status_code
        try:
            body = {} if status == 204 else response.json()
        except (ValueError, RecursionError):
            body = None
        if isinstance(body, dict):
            if response.is_success:
                return body
            if response.is_error and {"type", "detail"} <= body.keys():
                raise ProblemError(status, body)
        if status in _PASSING:
            raise ServerError(
                Message("{url} is not available (HTTP {status}). Try again later.", url=self.url, status=status)
            )
        moved = Message(", to {url}", url=response.headers["Location"]) if response.has_redirect_location else ""
        raise self.not_tapis(Message.concat(f" (HTTP {status}", moved, ")"))
