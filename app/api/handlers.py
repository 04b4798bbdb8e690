"""Turning exceptions, the framework's own included, into problems."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route

from app.api.problems import FieldError, ProblemError
from app.jeux.exceptions import RefusException
from app.service.errors import WrongJeuError
from app.store.errors import UnavailableError

_MESSAGES = {
    "extra_forbidden": "Unknown field.",
    "missing": "This is required.",
    "model_type": "Give a JSON object.",
    "model_attributes_type": "Give a JSON object.",
    "list_type": "Give a JSON list (with HTTPie, write := instead of =).",
}


def add_handlers(app: FastAPI, prefixes: Mapping[str, str]) -> None:
    """`prefixes` gives each game's path, to point whoever used the wrong one at the right one."""

    async def handle(request: Request, error: Exception) -> Response:
        match error:
            case ProblemError():
                problem = error
            case WrongJeuError():
                path = f"{prefixes.get(error.jeu, '')}/{error.partie_id}"
                problem = ProblemError("introuvable", f"{error} Use {path}.")
            case RefusException():
                problem = ProblemError.from_refus(error)
            case RequestValidationError():
                problem = ProblemError.invalid([_field_error(item) for item in error.errors()])
            case UnavailableError():
                problem = ProblemError("indisponible", f"{error} Try again shortly.", headers={"Retry-After": "1"})
            case HTTPException(status_code=405):
                allow = _allowed_methods(app, request)
                problem = ProblemError("methode-refusee", f"This route takes {allow}.", headers={"Allow": allow})
            case HTTPException(status_code=404 | 401):  # 401 is StaticFiles' word for an unreadable file
                problem = ProblemError("introuvable", "There is no such route. They are all listed at /docs.")
            case _:
                problem = ProblemError("requete-invalide", "The request could not be understood.")
        return problem.response()

    for kind in (ProblemError, RefusException, RequestValidationError, UnavailableError, HTTPException):
        app.add_exception_handler(kind, handle)


def _field_error(error: Mapping[str, Any]) -> FieldError:
    source, *path = error["loc"]
    detail = _MESSAGES.get(error["type"]) or error["msg"].removeprefix("Value error, ").rstrip(".") + "."
    return FieldError.at(path, detail, source)


def _allowed_methods(app: FastAPI, request: Request) -> str:
    """Of every route at this path: the router itself names only those of the first."""
    routes = [r for r in app.routes if isinstance(r, Route) and r.matches(request.scope)[0] is not Match.NONE]
    return ", ".join(sorted({method for route in routes for method in route.methods or ()})) or "GET"
