"""What a route knows of its request. The class that a route asks for says what it needs of the caller."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response

from app.api.problems import FieldError, ProblemError
from app.api.rates import Rate, Rates
from app.api.schema import to_json
from app.service.commands import Answer, Caller
from app.service.errors import TokenRequiredError
from app.service.identifiers import TOKEN, digest
from app.service.salon import P, Salon
from app.service.service import Service
from app.store.wakeups import Watch

_T = TypeVar("_T")

KEY_MAX = 255
_KEY = re.compile(rf"[ -~]{{1,{KEY_MAX}}}")


class Appel(Request):
    """A request to a route that concerns no game, and so ignores tokens."""

    reads_token: ClassVar[bool] = False
    needs_token: ClassVar[bool] = False
    changes_partie: ClassVar[bool] = False

    token: str | None = None
    key: str | None = None
    payload: Any = None
    """The body, parsed."""

    @property
    def service(self) -> Service:
        service: Service = self.scope["app"].state.service
        return service

    @property
    def token_hash(self) -> str | None:
        return self.token and digest(self.token)

    def identify(self, authorization: bytes | None, key: bytes | None) -> None:
        if self.reads_token and authorization is not None:
            scheme, _, token = authorization.decode("latin-1").strip().partition(" ")
            self.token = token.strip()
            if scheme.lower() != "bearer" or not TOKEN.fullmatch(self.token):
                raise TokenRequiredError(
                    "The Authorization header is malformed. Send `Bearer`, a space and the whole token, "
                    "which starts with tapis_."
                )
        if self.changes_partie and key is not None:
            if not self.token:
                raise TokenRequiredError("An Idempotency-Key belongs to a token. Get one from POST /tokens.")
            self.key = _parse_key(key.decode("latin-1"))
        if self.needs_token and not self.token:
            raise TokenRequiredError

    def caller(self) -> Caller:
        if not (self.key and self.token):
            return Caller(self.token_hash)
        # Keyed by the token, so that a stored fingerprint cannot be tried against guessed `secrets`.
        body = json.dumps(self.payload or {}, sort_keys=True)
        fingerprint = digest(self.token, self.method, self.scope["path"], body)
        return Caller(self.token_hash, digest(self.token, self.key), fingerprint)

    def spend(self, rate: Rate, cost: int = 1) -> Awaitable[None]:
        return self._rates.spend(rate, self._address, cost)

    @property
    def _rates(self) -> Rates:
        rates: Rates = self.scope["app"].state.rates
        return rates

    @property
    def _address(self) -> str:
        return str((self.scope.get("client") or [""])[0])

    async def think(self, work: Callable[[], _T]) -> _T:
        await self.spend(Rate.SOLVER)
        return await self.service.think(work)

    @contextmanager
    def watch(self, partie_id: str) -> Iterator[Watch]:
        """A subscription to a game, which closes by itself when the client goes away."""
        with self._rates.waiter(self._address), self.service.wakeups.watch(partie_id) as watch:
            listener = asyncio.create_task(self._close_on_disconnect(watch))
            try:
                yield watch
            finally:
                listener.cancel()

    async def _close_on_disconnect(self, watch: Watch) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass
        watch.close()


class Lecture(Appel):
    """A look at games. A token is optional."""

    reads_token = True


class Entree(Lecture):
    """Creating or joining. A token is optional, and an idempotency key is taken."""

    changes_partie = True


class Action(Entree):
    """Any other change. A token is required."""

    needs_token = True

    async def act(
        self, jeu: type[P], partie_id: str, action: Callable[[Salon[P]], Answer], *, slow: bool = False
    ) -> Response:
        return respond(await self.service.commands.act(jeu, partie_id, self.caller(), action, slow=slow))


def answer(schema: BaseModel, status: int = 200) -> Answer:
    """Without its `token`, if it has one: answers are stored for replay, and tokens never are."""
    fields = vars(schema)
    return Answer(status, to_json({k: v for k, v in fields.items() if k != "token"} if "token" in fields else fields))


def respond(answer: Answer, token: str | None = None) -> Response:
    body, headers = answer.body, {}
    if token:
        body = b'{"token":"%b",%b' % (token.encode(), body[1:])
        headers["Cache-Control"] = "no-store"
    if answer.replayed:
        headers["Idempotent-Replayed"] = "true"
    return Response(body, answer.status, headers or None, "application/json" if body else None)


def _parse_key(header: str) -> str:
    key = header.strip()
    if len(key) >= 2 and key[0] == key[-1] == '"':
        key = re.sub(r'\\(["\\])', r"\1", key[1:-1])
    if not _KEY.fullmatch(key):
        detail = f"Use 1 to {KEY_MAX} printable ASCII characters, such as a UUID."
        raise ProblemError.invalid([FieldError.at(["Idempotency-Key"], detail, "header")])
    return key
