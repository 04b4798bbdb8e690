"""What happens around every route: the rates, the token, its arguments and its response."""

import inspect
from collections.abc import Callable, Coroutine, Iterator
from functools import partial
from typing import Any, get_args, get_origin, get_type_hints

from fastapi import APIRouter
from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import FastAPIError, ResponseValidationError
from fastapi.routing import APIRoute
from fastapi.utils import is_body_allowed_for_status_code
from pydantic import BaseModel
from starlette._utils import get_route_path
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Match
from starlette.types import Receive, Scope, Send

from app.api.http.answers import JSON
from app.api.http.arguments import Argument, read_query, stray_body
from app.api.http.body import parse_json, read_body, tidy
from app.api.http.rates import Rate
from app.api.http.requests import ApiRequest, allowance_of
from app.api.problems import Fault, ProblemError

_SPECIAL_PARAMETERS = ("http_connection", "response", "background_tasks", "security_scopes", "websocket")
_RESPONSE_OPTIONS = ("include", "exclude", "exclude_unset", "exclude_defaults", "exclude_none")


class Route(APIRoute):
    """FastAPI reads an endpoint's signature and documents it, but its arguments are filled in here.

    That is how a body is read whatever its Content-Type, and it takes half the time of FastAPI's own way.
    A signature is served as FastAPI would serve it, or else refused when the route is made.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if reasons := list(self._unsupported()):
            raise FastAPIError(f"{self.path} uses {' and '.join(reasons)}, which needs FastAPI's own APIRouter.")
        dependant = self.dependant
        asked = get_type_hints(self.endpoint).get(dependant.request_param_name or "", Request)
        self.request_class: type[ApiRequest] = asked if issubclass(asked, ApiRequest) else ApiRequest
        self._path = [Argument(field, "path") for field in dependant.path_params]
        self._query = {(argument := Argument(field, "query")).alias: argument for field in dependant.query_params}
        self._headers = [Argument(field, "header") for field in dependant.header_params]
        self._body = Argument(dependant.body_params[0], "body") if dependant.body_params else None
        self._methods = {*(self.methods or ()), *(["HEAD"] if "GET" in (self.methods or ()) else [])}

    def _unsupported(self) -> Iterator[str]:
        dependant = self.dependant
        parameters = [*dependant.query_params, *dependant.header_params]
        checks = {
            "a plain def or a generator": not inspect.iscoroutinefunction(self.endpoint),
            "Depends": dependant.dependencies,
            "a cookie": dependant.cookie_params,
            "a body that is not JSON": not all(_is_json(field.field_info) for field in dependant.body_params),
            "a body in several parts": self._embed_body_fields and dependant.body_params,
            "a body on GET": dependant.body_params and "GET" in (self.methods or ()),
            "a limit of its own on the body": self.max_body_size is not None,
            "a parameter with several values": any(_is_plural(field.field_info.annotation) for field in parameters),
            "a response_model option": not self.response_model_by_alias
            or any(getattr(self, f"response_model_{option}") not in (None, False) for option in _RESPONSE_OPTIONS),
        }
        checks |= {f"a {name} parameter": getattr(dependant, f"{name}_param_name") for name in _SPECIAL_PARAMETERS}
        return (reason for reason, used in checks.items() if used)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        if hasattr(self, "request_class"):  # its prefix and dependencies would be ignored, and so would tokens
            raise FastAPIError(f"{self.path} cannot go through include_router. Extend app.router.routes with it.")
        return super().get_route_handler()

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # The router tries every route in turn, so the common "no" must be quick.
        if not self.path_regex.match(get_route_path(scope) if scope.get("root_path") else scope.get("path", "")):
            return Match.NONE, {}
        match, child_scope = super().matches(scope)
        return Match.FULL if match is Match.PARTIAL and scope["method"] in self._methods else match, child_scope

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in self._methods:
            await super().handle(scope, receive, send)
            return
        request = self.request_class(scope, receive)
        request.allowance = allowance_of(scope)
        response = await self.respond(request)
        await response(scope, receive, send)

    def admit(self, request: ApiRequest) -> None:
        request.allowance.spend(Rate.REQUESTS)

    async def respond(self, request: ApiRequest) -> Response:
        if request.allowance.limited:
            await request.allowance.pace()
        self.admit(request)
        result = await self.endpoint(**await self._bind(request))
        response = result if isinstance(result, Response) else self._render(result)
        if "HEAD" in self._methods:
            response.headers.setdefault("Cache-Control", "no-cache")
        return response

    async def _bind(self, request: ApiRequest) -> dict[str, Any]:
        scope, headers = request.scope, dict(request.scope["headers"])
        request.identify(headers.get(b"authorization"), headers.get(b"idempotency-key"))
        if request.key and request.allowance.limited:
            await request.allowance.pace()  # it counts twice, as its answer is packed and stored too
        faults: list[Fault] = []
        arguments = {a.name: a.read(scope["path_params"][a.alias], faults) for a in self._path}
        payload = None
        if "HEAD" not in self._methods and (body := await read_body(request, headers)):
            if len(body) > 1024:
                await request.allowance.pace(len(body) / 4096)
            request.payload = parse_json(body, headers.get(b"content-type", b""))
            payload = tidy(request.payload, body)

        query = read_query(request, self._query, bool(self._body), faults) if scope["query_string"] else {}
        for alias, argument in self._query.items():
            arguments[argument.name] = argument.read(query.get(alias), faults)
        for argument in self._headers:
            arguments[argument.name] = argument.read(request.headers.get(argument.alias) or None, faults)
        if self._body:
            arguments[self._body.name] = self._body.read(payload, faults)
        elif payload:
            faults += stray_body(payload)
        if faults:
            raise ProblemError.invalid(faults)
        if self.dependant.request_param_name:
            arguments[self.dependant.request_param_name] = request
        return arguments

    def _render(self, result: Any) -> Response:
        status = self.status_code or 200
        if not is_body_allowed_for_status_code(status):
            return Response(status_code=status)
        kind: type[Response] = getattr(self.response_class, "value", self.response_class)  # type: ignore[arg-type]
        if self.response_field:
            result, errors = self.response_field.validate(result)
            if errors:
                raise ResponseValidationError(errors)
            if kind is JSONResponse:
                return Response(self.response_field.serialize_json(result), status, media_type=JSON)
        if kind is JSONResponse:
            return JSONResponse(jsonable_encoder(result), status, media_type=JSON)
        # A class may have a status of its own, as a redirect does.
        content = jsonable_encoder(result)
        return kind(content, status_code=status) if self.status_code else kind(content)


class UnlimitedRoute(Route):
    """For probes, which a noisy neighbour behind the same address must not make fail."""

    def admit(self, request: ApiRequest) -> None:
        pass


def _is_json(body: Any) -> bool:
    """FastAPI reads forms too, and hands over bytes unparsed."""
    return body.media_type.endswith("json") and bytes not in (body.annotation, *get_args(body.annotation))


def _is_plural(annotation: Any) -> bool:
    """Whether FastAPI would gather a repeated parameter, or several parameters, into it."""
    kind = get_origin(annotation) or annotation
    if isinstance(kind, type) and issubclass(kind, list | tuple | set | frozenset | BaseModel):
        return True
    return any(map(_is_plural, get_args(annotation)))


new_router = partial(APIRouter, route_class=Route)


def problems(*slugs: str) -> dict[str, Any]:
    """The `openapi_extra` that declares a route's own problem types. The usual ones are added for it."""
    return {"x-problemes": list(slugs)}
