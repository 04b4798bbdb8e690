"""Turning exceptions, including the router's 404 and 405, into problem responses."""

import secrets

from fastapi import FastAPI
from fastapi.exception_handlers import http_exception_handler
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match
from starlette.types import Receive, Scope, Send

from app.api.http import sse
from app.api.problems import ProblemError
from app.jeux.exceptions import RefusException
from app.jeux.message import Message
from app.service.errors import WrongJeuError
from app.service.logs import log_failure
from app.store.errors import OverLimitError, UnavailableError

_METHODS = ("DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT")


class _NoRouteError(HTTPException):
    """No route matches the path. This differs from a 404 raised by a route that an embedding application added."""


def add_handlers(app: FastAPI) -> None:
    async def no_route(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            raise _NoRouteError(404)
        await app.router.not_found(scope, receive, send)

    app.router.default = no_route
    for kind in ProblemError, RefusException, OverLimitError, UnavailableError:
        app.add_exception_handler(kind, _handle_refusal)
    app.add_exception_handler(HTTPException, _handle_routing)


def to_problem(error: BaseException, scope: Scope) -> ProblemError:
    """The problem to answer with. An unexpected exception is logged, and becomes a 500."""
    match error:
        case ProblemError():
            return error
        case WrongJeuError() if error.jeu not in scope["app"].state.prefixes:
            detail = Message("This is a game of {jeu}, which this server has not loaded.", jeu=error.jeu)
            return ProblemError("introuvable", detail)
        case WrongJeuError():
            path = f"{scope.get('root_path', '')}{scope['app'].state.prefixes[error.jeu]}/{error.partie_id}"
            return ProblemError("introuvable", Message("{cause} Use {path}.", cause=error.message, path=path))
        case RefusException():
            return ProblemError.from_refus(error)
        case OverLimitError():
            return ProblemError("trop-de-requetes", error.args[0], headers={"Retry-After": str(error.seconds)})
        case UnavailableError():
            detail = Message("{cause} Try again shortly.", cause=error.args[0])
            return ProblemError("indisponible", detail, headers={"Retry-After": "1"})
    request_id = secrets.token_hex(8)
    log_failure(f"Request {request_id} to {operation(scope)} failed", error)
    detail = Message("The server failed. Report request {id} to its operator.", id=request_id)
    return ProblemError("erreur-interne", detail, headers={"X-Request-Id": request_id}, request_id=request_id)


def operation(scope: Scope) -> str:
    """The request's name in logs and metrics. The path is not used, since it holds ids and any text a client sends."""
    return getattr(scope.get("route"), "operation_id", None) or "other"


def no_such_route(scope: Scope) -> ProblemError:
    if scope["path"].endswith("/"):
        return ProblemError("introuvable", Message("There is no such route. Leave out the final slash."))
    docs = f"{scope.get('root_path', '')}/docs"
    return ProblemError("introuvable", Message("There is no such route. They are all listed at {docs}.", docs=docs))


def no_such_method(allow: str) -> ProblemError:
    return ProblemError("methode-refusee", Message("This route takes {what}.", what=allow), headers={"Allow": allow})


async def _handle_refusal(request: Request, error: Exception) -> Response:
    problem, route = to_problem(error, request.scope), request.scope.get("route")
    if "Retry-After" in problem.headers and getattr(route, "response_class", None) is sse.EventStream:
        return sse.retry()
    return problem.response(request.scope)


async def _handle_routing(request: Request, error: Exception) -> Response:
    """Answer the router's 404 and 405 as problems. Leave any other `HTTPException` to FastAPI's default handler."""
    assert isinstance(error, HTTPException)
    scope = request.scope
    if isinstance(error, _NoRouteError):
        problem = no_such_route(scope)
    elif error.status_code == 405 and request.method not in (allowed := _allowed_methods(scope)):
        problem = no_such_method(", ".join(allowed))
    else:
        return await http_exception_handler(request, error)
    return problem.response(scope)


def _allowed_methods(scope: Scope) -> list[str]:
    """The methods of all the routes at this path. The router's own `Allow` header covers only the first route."""
    routes = [route for route in scope["app"].routes if route.matches(scope)[0] is not Match.NONE]
    allowed = [m for m in _METHODS if any(route.matches({**scope, "method": m})[0] is Match.FULL for route in routes)]
    return sorted({*allowed, "HEAD"}) if "GET" in allowed else allowed
