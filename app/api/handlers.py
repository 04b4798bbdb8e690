"""Turning exceptions, the framework's own included, into problems."""

import secrets

from starlette.exceptions import HTTPException
from starlette.routing import Match, Route
from starlette.types import Scope

from app.api.problems import ProblemError
from app.jeux.exceptions import RefusException
from app.service.errors import WrongJeuError
from app.service.logs import log_failure
from app.store.errors import UnavailableError


def to_problem(error: Exception, scope: Scope) -> ProblemError:
    """Whatever is not a refusal is a 500, and is logged."""
    match error:
        case ProblemError():
            return error
        case WrongJeuError():
            prefix = scope["app"].state.prefixes.get(error.jeu, "")
            return ProblemError("introuvable", f"{error} Use {prefix}/{error.partie_id}.")
        case RefusException():
            return ProblemError.from_refus(error)
        case UnavailableError():
            return ProblemError("indisponible", f"{error} Try again shortly.", headers={"Retry-After": "1"})
        case HTTPException(status_code=405):
            allow = _allowed_methods(scope)
            return ProblemError("methode-refusee", f"This route takes {allow}.", headers={"Allow": allow})
        case HTTPException(status_code=404):
            hint = "Leave out the final slash." if scope["path"].endswith("/") else "They are all listed at /docs."
            return ProblemError("introuvable", f"There is no such route. {hint}")
    request_id = secrets.token_hex(8)
    log_failure(f"Request {request_id} to {operation(scope)} failed", error)
    detail = f"The server failed. Report request {request_id} to its operator."
    return ProblemError("erreur-interne", detail, headers={"X-Request-Id": request_id}, request_id=request_id)


def operation(scope: Scope) -> str:
    """What logs and metrics call a request. Never its path, which holds ids and whatever a client invents."""
    return getattr(scope.get("route"), "operation_id", None) or "other"


def _allowed_methods(scope: Scope) -> str:
    """Of every route at this path: the router itself names only those of the first."""
    routes = [r for r in scope["app"].routes if isinstance(r, Route) and r.matches(scope)[0] is Match.PARTIAL]
    return ", ".join(sorted({method for route in routes for method in route.methods or ()})) or "GET"
