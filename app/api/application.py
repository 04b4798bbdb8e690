"""Putting the ASGI application together for a list of games."""

import asyncio
import gc
import logging
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from types import FrameType

from fastapi import FastAPI
from fastapi.middleware.asyncexitstack import AsyncExitStackMiddleware
from starlette.types import ASGIApp

from app import __version__
from app.api import events, lobby, openapi, server, views
from app.api.jeu import JeuApi
from app.api.metrics import Metrics
from app.api.middleware import Cors, Observe
from app.api.pages import add_pages
from app.api.rates import Rates
from app.service.chores import every
from app.service.commands import Clock
from app.service.logs import scrub_access_log
from app.service.service import open_service
from app.settings import Settings


class _Application(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        """Without FastAPI's four layers for errors and body size, whose work `Observe` and `Route` do."""
        app: ASGIApp = AsyncExitStackMiddleware(self.router)
        for middleware, args, kwargs in reversed(self.user_middleware):
            app = middleware(app, *args, **kwargs)
        return app


def build(settings: Settings, clock: Clock, jeux: Sequence[JeuApi]) -> FastAPI:
    metrics = Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        logging.getLogger("uvicorn.access").addFilter(scrub_access_log)
        async with open_service(settings, clock, [jeu.partie for jeu in jeux]) as service:

            async def sample() -> None:
                metrics.sample(service)

            app.state.service = service
            sampler = asyncio.create_task(every(1, sample))
            gc.freeze()  # what exists by now lives for ever, and scanning it makes the slowest requests
            gc.set_threshold(20_000)  # above what the requests in flight allocate, so that they cause no scan
            try:
                with _on_stop_signal(service.wakeups.close):
                    yield
            finally:
                sampler.cancel()

    app = _Application(
        title="Tapis",
        version=__version__,
        description=openapi.INTRODUCTION,
        openapi_tags=[
            *({"name": jeu.tag, "description": jeu.description} for jeu in jeux),
            {"name": "Tools", "description": "Routes that need no game."},
            {"name": "Operations", "description": "For whoever runs the server."},
        ],
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,  # curl does not follow a redirect, and would print nothing
        lifespan=lifespan,
        # Asking whether OpenTelemetry is set up costs every request, and its spans would hold game ids.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.rates = Rates(settings.rate_limit)
    app.state.prefixes = {jeu.nom: jeu.prefix for jeu in jeux}
    app.add_middleware(Observe, metrics=metrics)
    app.add_middleware(Cors, origins=settings.cors_origins)

    routers = []
    for jeu in jeux:  # in playing order, which is how Swagger UI shows them
        routers += [lobby.opening_routes(jeu), *jeu.routers, views.view_routes(jeu), events.event_routes(jeu)]
        routers += [lobby.closing_routes(jeu), views.listing_routes(jeu)]
    # One flat list: `include_router` would add a level of matching to every request.
    for router in [*routers, server.tool_routes(jeux), server.probe_routes(metrics)]:
        app.router.routes.extend(router.routes)
    add_pages(app)

    generate = app.openapi
    app.openapi = cache(lambda: openapi.complete(app, generate()))  # type: ignore[method-assign]
    return app


@contextmanager
def _on_stop_signal(callback: Callable[[], None]) -> Iterator[None]:
    """Uvicorn ends the lifespan only after open streams have closed, so they must hear of the signal itself."""
    loop = asyncio.get_running_loop()
    in_main_thread = threading.current_thread() is threading.main_thread()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM) if in_main_thread}
    previous = {number: handler for number, handler in handlers.items() if callable(handler)}

    def chained(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        previous[signal.Signals(number)](number, frame)

    for number in previous:
        signal.signal(number, chained)
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
