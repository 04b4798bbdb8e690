"""Middleware for CORS, metrics and failures. It is plain ASGI: `@app.middleware` takes longer than a whole move."""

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
            # `protocol.py` refuses some requests before any middleware runs, and its answers need CORS headers too.
            scope.get("state", {})["cors"] = self.headers_for
        if b"origin" in dict(scope.get("headers", ())):
            await super().__call__(scope, receive, send)
        else:  # Starlette would only add `Vary: Origin`, which is needless since caches must revalidate every answer.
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
    """Records each request in the metrics, and turns an exception in a Tapis route into a problem response.

    This middleware runs inside `Cors`, so that a web page can read even a 500. FastAPI's own handler for 500s runs
    outside `Cors`, and lets the server log the exception's message, which may quote a secret.
    """

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, response_started = time.perf_counter(), False

        async def observe(message: MutableMapping[str, Any]) -> None:
            nonlocal response_started
            if message["type"] == "http.response.start":
                response_started = True
                seconds = time.perf_counter() - start
                self._metrics.observe(operation(scope), message["status"], seconds, scope.get("problem"))
            await send(message)

        try:
            await self._app(scope, receive, observe)
        except asyncio.CancelledError:
            if not response_started:
                # At shutdown, uvicorn cancels the requests that outlast its grace period, and would answer a bare 500.
                stopping = to_problem(UnavailableError(Message("The server is stopping.")), scope)
                await stopping.response(scope)(scope, receive, observe)
            raise
        except Exception as error:
            if not isinstance(scope.get("route"), TapisRoute):
                raise
            # Once the response has started, Starlette wraps a refusal in another exception. Unwrap the refusal, so that
            # it is not logged as a failure. The response then ends early.
            problem = to_problem((response_started and error.__cause__) or error, scope)
            if not response_started:
                await problem.response(scope)(scope, receive, observe)
