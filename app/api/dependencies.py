"""What a route may ask for: the service, who is calling, and what a change needs to be made exactly once."""

import json
import re
from functools import partial
from typing import Annotated

from fastapi import Depends, Header, Request, Response
from fastapi.security import HTTPBearer
from pydantic import AfterValidator, Field

from app.api import receipts
from app.api.http.rates import Rate, allowance
from app.jeux.message import Message
from app.service.changes import Intent, Key
from app.service.errors import TokenRequiredError
from app.service.identifiers import TOKEN, new_token
from app.service.identity import Caller
from app.service.service import Service

KEY_MAX = 255
TAGS_MAX = 2_000

_ABOUT_TOKEN = "The `token` that creating or joining a game gave you. There are no accounts."
_ABOUT_KEY = (
    "Makes a retry safe: for 24 hours, the same request with the same key and token gets the first answer and changes "
    "nothing."
)


class _Bearer(HTTPBearer):
    """Gives the token itself. One that is malformed is refused even where none is needed."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        if "authorization" not in request.headers:
            if self.auto_error:
                raise TokenRequiredError
            return None
        if not ((given := await super().__call__(request)) and TOKEN.fullmatch(given.credentials)):
            raise self.make_not_authenticated_error()
        return given.credentials

    def make_not_authenticated_error(self) -> TokenRequiredError:  # type: ignore[override]
        return TokenRequiredError(
            Message(
                "The Authorization header is malformed. Send `Bearer`, a space and the whole token, "
                "which starts with tapis_."
            )
        )


async def get_service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


ServiceDep = Annotated[Service, Depends(get_service)]
TokenDep = Annotated[str, Depends(_Bearer(scheme_name="token", description=_ABOUT_TOKEN))]
"""Only its shape is checked: hand it to the service, which knows whose it is and whether it has been replaced."""
OptionalTokenDep = Annotated[
    str | None, Depends(_Bearer(scheme_name="token", description=_ABOUT_TOKEN, auto_error=False))
]


async def get_caller(token: TokenDep, service: ServiceDep) -> Caller:
    return await service.identify(token)


async def get_optional_caller(token: OptionalTokenDep, service: ServiceDep) -> Caller:
    return await service.identify(token)


CallerDep = Annotated[Caller, Depends(get_caller)]
OptionalCallerDep = Annotated[Caller, Depends(get_optional_caller)]


def _read_key(header: str) -> str:
    key = header.strip()
    if 2 <= len(key) <= 2 * KEY_MAX + 2 and key[0] == key[-1] == '"':
        key = re.sub(r'\\(["\\])', r"\1", key[1:-1])
    if not (0 < len(key) <= KEY_MAX and key.isascii() and key.isprintable()):
        raise ValueError(Message("Use 1 to {max} printable ASCII characters, such as a UUID.", max=KEY_MAX))
    return key


_KeyText = Annotated[str, Field(json_schema_extra={"minLength": 1, "maxLength": KEY_MAX}), AfterValidator(_read_key)]
_KeyHeader = Annotated[_KeyText | None, Header(alias="Idempotency-Key", description=_ABOUT_KEY)]


async def write_intent(request: Request, response: Response, token: TokenDep, key: _KeyHeader = None) -> Intent:
    """A move is judged by the time of this call."""
    arrival, tags, kept = request.app.state.service.clock(), entity_tags(request, "if-match"), None
    if key:
        await allowance().pace()  # it counts twice, as its answer is packed and stored too
        allowance().check(Rate.RECEIPTS)
        payload = await request.json() if await request.body() else None
        asked = "\n".join([request.method, request.scope["path"], json.dumps(payload or {}, sort_keys=True)])
        kept = Key(key, asked, partial(receipts.record, request, response), partial(allowance().charge, Rate.RECEIPTS))
    return Intent(token, arrival, allowance().address, kept, None if "*" in tags else tags or None)


async def entry_intent(request: Request, response: Response, token: OptionalTokenDep, key: _KeyHeader = None) -> Intent:
    if key and not token:
        raise TokenRequiredError(Message("An Idempotency-Key belongs to a token. Get one from POST /tokens."))
    response.headers["Cache-Control"] = "no-store"
    return await write_intent(request, response, token or new_token(), key)


WriteIntent = Annotated[Intent, Depends(write_intent)]
"""For a change. It needs a token, and takes an idempotency key."""
EntryIntent = Annotated[Intent, Depends(entry_intent)]
"""For a change that a newcomer may make, such as joining. They get a new token, which the answer must hold."""


def entity_tags(request: Request, header: str) -> set[str]:
    """Weak ones count: a proxy that compresses turns ours into one."""
    given = ",".join(request.headers.getlist(header))[:TAGS_MAX].split(",")
    return {tag.strip().removeprefix("W/").strip('"') for tag in given if tag.strip()}
