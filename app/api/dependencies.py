"""What a route may ask for: the service, who is calling, and what a change needs to be made exactly once."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from app.api import receipts
from app.jeux.message import Message
from app.service.changes import Intent
from app.service.errors import TokenRequiredError
from app.service.identifiers import TOKEN, new_token
from app.service.identity import Caller
from app.service.service import Service

TAGS_MAX = 2_000


class _Bearer(HTTPBearer):
    """Gives the token itself. One that is malformed is refused even where none is needed."""

    def __init__(self, *, required: bool) -> None:
        description = "The `token` that creating or joining a game gave you. There are no accounts."
        super().__init__(scheme_name="token", description=description, auto_error=required)

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        if (header := request.headers.get("authorization")) is None:
            if self.auto_error:
                raise TokenRequiredError
            return None
        scheme, token = get_authorization_scheme_param(header)
        if not (scheme.lower() == "bearer" and TOKEN.fullmatch(token)):
            raise self.make_not_authenticated_error()
        return token

    def make_not_authenticated_error(self) -> TokenRequiredError:  # type: ignore[override]
        return TokenRequiredError(
            Message(
                "The Authorization header is malformed. Send `Bearer`, a space and the whole token, "
                "which starts with tapis_."
            )
        )


def service_of(request: Request) -> Service:
    """Moves and views call this instead of asking for `ServiceDep`, since each dependency costs them 4%."""
    service: Service = request.app.state.service
    return service


async def get_service(request: Request) -> Service:
    return service_of(request)


ServiceDep = Annotated[Service, Depends(get_service)]
TokenDep = Annotated[str, Depends(_Bearer(required=True))]
"""Only its shape is checked: hand it to the service, which knows whose it is and whether it has been replaced."""
OptionalTokenDep = Annotated[str | None, Depends(_Bearer(required=False))]


async def get_caller(token: TokenDep, service: ServiceDep) -> Caller:
    return await service.identify(token)


async def get_optional_caller(token: OptionalTokenDep, service: ServiceDep) -> Caller:
    return await service.identify(token)


CallerDep = Annotated[Caller, Depends(get_caller)]
OptionalCallerDep = Annotated[Caller, Depends(get_optional_caller)]


class IntentBearer(_Bearer):
    """Gives all that a change needs. It is one dependency, since each costs a move as much as its rules do."""

    async def __call__(self, request: Request, response: Response) -> Intent:  # type: ignore[override]
        """A move is judged by the time of this call."""
        token, arrival, key = await super().__call__(request), service_of(request).clock(), None
        if (header := request.headers.get("idempotency-key")) is not None:
            if not token:
                raise TokenRequiredError(Message("An Idempotency-Key belongs to a token. Get one from POST /tokens."))
            key = await receipts.read_key(header, request, response)
        if not self.auto_error:
            response.headers["Cache-Control"] = "no-store"
        tags = entity_tags(request, "if-match") if "if-match" in request.headers else None
        return Intent(token or new_token(), arrival, key, tags if tags and "*" not in tags else None)


WriteIntent = Annotated[Intent, Depends(IntentBearer(required=True))]
"""For a change. It needs a token, and takes an idempotency key."""
EntryIntent = Annotated[Intent, Depends(IntentBearer(required=False))]
"""For a change that a newcomer may make, such as joining. They get a new token, which the answer must hold."""


def entity_tags(request: Request, header: str) -> set[str]:
    """Weak ones count: a proxy that compresses turns ours into one."""
    given = ",".join(request.headers.getlist(header))[:TAGS_MAX].split(",")
    return {tag.strip().removeprefix("W/").strip('"') for tag in given if tag.strip()}
