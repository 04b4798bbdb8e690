"""What happens before every route: the rate limit, the token, the query and the body."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Annotated, Any, get_type_hints

from fastapi import APIRouter, Path
from fastapi.routing import APIRoute
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match
from starlette.types import Scope

from app.api.appel import Appel
from app.api.body import parse_json, read_body
from app.api.problems import FieldError, ProblemError
from app.api.rates import Rate
from app.service.errors import NotFoundError
from app.service.identifiers import PARTIE_ID

Id = Annotated[str, Path(description="The game's id.")]


class Route(APIRoute):
    """Hands the endpoint the kind of `Appel` that its `appel` argument names. `Depends` would cost more."""

    @property
    def appel(self) -> type[Appel]:
        kind: type[Appel] = get_type_hints(self.endpoint).get("appel", Appel)
        return kind

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # The router tries every route in turn, so the common "no" must be quick.
        if not scope.get("root_path") and not self.path_regex.match(scope["path"]):
            return Match.NONE, {}
        return super().matches(scope)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, kind = super().get_route_handler(), self.appel
        parameters = [field.alias for field in self.dependant.query_params]

        async def prepare(request: Request) -> Response:
            scope = request.scope
            headers = dict(scope["headers"])
            # Without a Content-Type, FastAPI takes the body for JSON: `curl -d` says that it is a form.
            if b"content-type" in headers:
                scope["headers"] = [header for header in scope["headers"] if header[0] != b"content-type"]
            appel = kind(scope, request.receive)
            await self.admit(appel)
            appel.identify(headers.get(b"authorization"), headers.get(b"idempotency-key"))
            if "id" in scope["path_params"] and not PARTIE_ID.fullmatch(scope["path_params"]["id"]):
                raise NotFoundError("That is not a game's id. Use the `id` that creating the game gave.")
            if scope["query_string"]:
                _check_query(appel, parameters)
            if scope["method"] != "GET":
                appel.payload = parse_json(await read_body(appel, headers.get(b"content-length")))
                if appel.payload and not self.body_field:
                    _refuse_body(appel.payload)
            return await handle(appel)

        return prepare

    async def admit(self, appel: Appel) -> None:
        await appel.spend(Rate.REQUESTS)


class UnlimitedRoute(Route):
    """For probes, which a noisy neighbour behind the same address must not make fail."""

    async def admit(self, appel: Appel) -> None:
        pass


new_router = partial(APIRouter, route_class=Route, strict_content_type=False)


def problems(*slugs: str) -> dict[str, Any]:
    """The `openapi_extra` that declares a route's own problem types. The usual ones are added for it."""
    return {"x-problemes": list(slugs)}


def _check_query(appel: Appel, parameters: list[str]) -> None:
    takes = f"This route takes {', '.join(parameters)}." if parameters else "This route takes none."
    errors = []
    for name in appel.query_params:
        if name not in parameters:
            errors.append(FieldError.at([name], f"Unknown query parameter. {takes}", "query"))
        elif len(appel.query_params.getlist(name)) > 1:
            errors.append(FieldError.at([name], "Give it once.", "query"))
    if errors:
        raise ProblemError.invalid(errors)


def _refuse_body(payload: Any) -> None:
    paths = [[name] for name in payload] if isinstance(payload, dict) else [[]]
    raise ProblemError.invalid([FieldError.at(path, "This route takes no body.") for path in paths])
