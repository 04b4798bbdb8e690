"""What happens before every route: the rate limit, the token, the query and the body."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, get_type_hints

from fastapi import APIRouter, Path
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.responses import Response
from starlette.routing import Match
from starlette.types import Receive, Scope, Send

from app.api.appel import Appel
from app.api.body import parse_json, read_body
from app.api.problems import FieldError, ProblemError, Source
from app.api.rates import Rate
from app.service.errors import NotFoundError
from app.service.identifiers import PARTIE_ID

Id = Annotated[str, Path(description="The game's id.")]

_MESSAGES = {
    "model_type": "Give a JSON object.",
    "missing": "This is required.",
    "list_type": "Give a JSON list (with HTTPie, write field[]=value for each item).",
}


class Route(APIRoute):
    """FastAPI reads an endpoint's signature and documents it, but its arguments are filled in here.

    That is how a body is read whatever its Content-Type, and it takes half the time of FastAPI's own way.
    Endpoints are `async def`, and take no `Depends`: what they need comes with the `Appel` that they name.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        dependant = self.dependant
        assert not dependant.dependencies, f"{self.path} may not use Depends"
        self.appel: type[Appel] = get_type_hints(self.endpoint).get("appel", Appel)
        sources: dict[Source, list[Any]] = {
            "query": dependant.query_params,
            "header": dependant.header_params,
            "body": dependant.body_params,
        }
        self._arguments = [_Argument(field, source) for source, fields in sources.items() for field in fields]
        self._parameters = [field.alias for field in dependant.query_params]
        self.app = self._serve

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # The router tries every route in turn, so the common "no" must be quick.
        if not scope.get("root_path") and not self.path_regex.match(scope["path"]):
            return Match.NONE, {}
        return super().matches(scope)

    async def admit(self, appel: Appel) -> None:
        await appel.spend(Rate.REQUESTS)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self.respond(self.appel(scope, receive))
        await response(scope, receive, send)

    async def respond(self, appel: Appel) -> Response:
        scope = appel.scope
        headers, arguments = dict(scope["headers"]), dict(scope["path_params"])
        await self.admit(appel)
        appel.identify(headers.get(b"authorization"), headers.get(b"idempotency-key"))
        if "id" in arguments and not PARTIE_ID.fullmatch(arguments["id"]):
            raise NotFoundError("That is not a game's id. Use the `id` that creating the game gave.")
        if scope["method"] != "GET":
            appel.payload = parse_json(await read_body(appel, headers.get(b"content-length")))

        errors = list(self._strays(appel))
        for argument in self._arguments:
            arguments[argument.name] = argument.read(appel, errors)
        if errors:
            raise ProblemError.invalid(errors)
        if self.dependant.request_param_name:
            arguments[self.dependant.request_param_name] = appel

        result = await self.endpoint(**arguments)
        if isinstance(result, Response):
            return result
        assert self.response_field, f"{self.path} declares no answer"
        return Response(self.response_field.serialize_json(result), media_type="application/json")

    def _strays(self, appel: Appel) -> Iterator[FieldError]:
        """Input that no argument will read, and that the client surely meant to have an effect."""
        for name in appel.query_params if appel.scope["query_string"] else ():
            if name not in self._parameters:
                takes = ", ".join(self._parameters) or ("a JSON body instead" if self.body_field else "none")
                yield FieldError.at([name], f"Unknown query parameter. This route takes {takes}.", "query")
            elif len(appel.query_params.getlist(name)) > 1:
                yield FieldError.at([name], "Give it once.", "query")
        if appel.payload and not self.body_field:
            for path in [[name] for name in appel.payload] if isinstance(appel.payload, dict) else [[]]:
                yield FieldError.at(path, "This route takes no body.")


class UnlimitedRoute(Route):
    """For probes, which a noisy neighbour behind the same address must not make fail."""

    async def admit(self, appel: Appel) -> None:
        pass


class _Argument:
    """An endpoint's body, or one of its query parameters or headers."""

    def __init__(self, field: Any, source: Source) -> None:
        info = field.field_info
        self.name: str = field.name
        self._source, self._alias = source, field.alias
        self._path = [] if source == "body" else [field.alias]
        self._required, self._default = info.is_required(), info.default
        kind: Any = Annotated[info.annotation, *info.metadata] if info.metadata else info.annotation
        self._validate = TypeAdapter(kind).validator.validate_python

    def read(self, appel: Appel, errors: list[FieldError]) -> Any:
        """Its value, or else what is wrong with it is added to `errors`."""
        if self._source == "body":
            given = appel.payload
        elif self._source == "header":
            given = appel.headers.get(self._alias)
        else:
            given = appel.query_params.get(self._alias) if appel.scope["query_string"] else None
        try:
            if given is not None:
                return self._validate(given)
            if self._required:
                errors.append(FieldError.at(self._path, "This is required. /docs has examples.", self._source))
        except ValidationError as invalid:
            for error in invalid.errors():
                detail = _MESSAGES.get(error["type"]) or error["msg"].removeprefix("Value error, ").rstrip(".") + "."
                errors.append(FieldError.at([*self._path, *error["loc"]], detail, self._source))
        return self._default


new_router = partial(APIRouter, route_class=Route)


def problems(*slugs: str) -> dict[str, Any]:
    """The `openapi_extra` that declares a route's own problem types. The usual ones are added for it."""
    return {"x-problemes": list(slugs)}
