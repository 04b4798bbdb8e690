"""What wraps every request. Pure ASGI: `@app.middleware` would cost more than a move does."""

import asyncio
import time
from collections.abc import MutableMapping
from typing import Any

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.http.failures import operation, to_problem
from app.api.http.route import TapisRoute
from app.api.metrics import Metrics
from app.api.problems import ProblemError
from app.jeux.message import Message
from app.store.errors import UnavailableError

_EXPOSED = ["Allow", "Content-Disposition", "Date", "ETag", "Idempotent-Replayed", "Location", "Retry-After"]
_EXPOSED += ["WWW-Authenticate", "X-Request-Id"]


class Cors(CORSMiddleware):
    def __init__(self, app: ASGIApp, origins: list[str]) -> None:
        super().__init__(app, origins, allow_methods=["*"], allow_headers=["*"], expose_headers=_EXPOSED, max_age=7200)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            scope.get("state", {})["cors"] = self.headers_for  # for the parser, whose refusals never come this way
        if b"origin" in dict(scope.get("headers", ())):
            await super().__call__(scope, receive, send)
        else:  # it would only add `Vary: Origin`, and no answer here is cached without asking again
            await self.app(scope, receive, send)

    def headers_for(self, origin: str) -> dict[str, str]:
        listed = {"Access-Control-Allow-Origin": origin} if origin in self.allow_origins else {}
        return self.simple_headers | listed

    def preflight_response(self, request_headers: Headers) -> Response:
        response = super().preflight_response(request_headers)
        if response.status_code == 200:
            return response
        detail = Message("This cross-origin request is not allowed. The operator lists origins in TAPIS_CORS_ORIGINS.")
        return ProblemError("acces-refuse", detail).response({"headers": request_headers.raw})


class Observe:
    """Counts each request, and answers a failure in one of our routes.

    It sits inside `Cors`, so that a page can read even a 500. FastAPI's handler for those sits outside, and has the
    server log the exception's message, which may quote a secret.
    """

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, started = time.perf_counter(), False

        async def observe(message: MutableMapping[str, Any]) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                seconds = time.perf_counter() - start
                self._metrics.observe(operation(scope), message["status"], seconds, scope.get("problem"))
            await send(message)

        try:
            await self._app(scope, receive, observe)
        except asyncio.CancelledError:
            if not started:  # the server is stopping and has run out of patience; it would answer a bare 500
                stopping = to_problem(UnavailableError(Message("The server is stopping.")), scope)
                await stopping.response(scope)(scope, receive, observe)
            raise
        except Exception as error:
            if not isinstance(scope.get("route"), TapisRoute):
                raise
            # Starlette wraps a refusal that comes once the answer has begun. The answer is then cut short.
            problem = to_problem((started and error.__cause__) or error, scope)
            if not started:
                await problem.response(scope)(scope, receive, observe)
