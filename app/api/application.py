"""Putting the ASGI application together for a list of games."""

import asyncio
import json
import logging
import threading
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI

from app import __version__
from app.api import receipts
from app.api.http.failures import add_handlers
from app.api.http.middleware import Cors, Observe
from app.api.http.sharing import SharedLoop, Sharing
from app.api.metrics import Metrics
from app.api.openapi.operations import complete
from app.api.pages import add_pages
from app.api.parties import events, listing, lobby, views
from app.api.parties.registration import JeuApi
from app.api.signals import on_stop_signal, stopping_on_hangup
from app.api.tools import tool_routes
from app.class_lists.reader import ListReader
from app.jeux import JeuError
from app.service.changes import AlreadyAnsweredError, TimeSource
from app.service.jobs import JOBS
from app.service.logs import scrub_access_log
from app.service.service import open_service
from app.settings import Settings

SAMPLES = Path(__file__).with_name("samples.json")
"""The answers that the OpenAPI document shows. `make openapi` records them."""

_OWN_PATHS = {"classement", "comparer", "concours", "moi", "problemes", "profils", "regles", "solveur", "tokens"}
_OWN_PATHS |= {"docs", "static", "health", "metrics", "noms", "qr"}

_INTRODUCTION = """\
Mastermind and Bataille (War), over HTTP. You can play right here:

1. **Create a game** with `POST /parties`. Choose the example *Against a bot* and press **Execute**.
2. **Play a code** with `POST /parties/{id}/codes`. This page remembers your `token` and the game's `id`.
3. **See the board** with `GET /parties/{id}/texte`.

For Bataille, call `POST /batailles`, then `POST /batailles/{id}/tour`.

**With a friend**, create either game with the example *With a friend*, and send them its `id`. They paste it into \
`POST /parties/{id}/joueurs` (or `/batailles/{id}/joueurs`) with the example *Bob*, and the game starts.

You can also meet a stranger with `POST /parties/rapide`, take a pseudo and a rating with `PUT /moi`, find your games \
with `GET /moi/parties`, and enter the daily contest, `du-jour`, or open your own with `POST /concours`. Errors are in \
English or in French, as `Accept-Language` asks."""


def build(
    settings: Settings,
    clock: TimeSource,
    jeux: Sequence[JeuApi],
    *,
    migrated: bool = False,
    jobs: Collection[str] = JOBS,
    games_only: bool = False,
) -> FastAPI:
    """`jobs` names the background jobs to run. Tests leave them out, and step them by hand.

    `games_only` leaves out profiles, contests and the other routes that a game at one keyboard never calls.
    """
    metrics = Metrics()
    _check_names(jeux)
    tags, other_routers = ([], [tool_routes(jeux)]) if games_only else _beyond_games(jeux, metrics)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        logging.getLogger("uvicorn.access").addFilter(scrub_access_log)
        kinds = [jeu.partie for jeu in jeux]
        async with open_service(settings, clock, kinds, migrated=migrated, job_names=jobs) as service:

            async def sample() -> None:
                while True:
                    await asyncio.sleep(1)
                    metrics.sample(service)

            app.state.service, app.state.lists = service, ListReader()
            sampler = asyncio.create_task(sample())
            try:
                with on_stop_signal(service.wakeups.close), stopping_on_hangup():
                    yield
            finally:
                sampler.cancel()
                app.state.lists.close()

    app = FastAPI(
        title="Tapis",
        version=__version__,
        description=_INTRODUCTION,
        openapi_tags=[*({"name": jeu.tag, "description": jeu.description} for jeu in jeux), *tags],
        openapi_url=None,  # `add_pages` serves it, without writing it out each time
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,  # curl does not follow a redirect, and would print nothing
        lifespan=lifespan,
        # Asking whether OpenTelemetry is set up costs every request, and its spans would hold game ids.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.loop = SharedLoop()
    app.state.settings = settings
    app.state.prefixes = {jeu.nom: jeu.prefix for jeu in jeux}
    add_handlers(app)
    app.add_exception_handler(AlreadyAnsweredError, receipts.replay)
    app.add_middleware(Observe, metrics=metrics)
    app.add_middleware(Cors, origins=settings.cors_origins)
    app.add_middleware(Sharing, settings=settings, loop=app.state.loop)

    routers = []
    for jeu in jeux:  # in playing order, which is how Swagger UI shows them
        routers += [lobby.opening_routes(jeu), *jeu.routers, views.view_routes(jeu), events.event_routes(jeu)]
        routers += [lobby.closing_routes(jeu), listing.listing_routes(jeu)]
    routers += other_routers
    moves = [jeu.routers[0] for jeu in jeux]
    for router in sorted(routers, key=lambda router: router not in moves):  # they are tried in turn
        app.include_router(router)
    add_pages(app)

    _complete_openapi(app, jeux, [getattr(route, "path_format", "") for router in routers for route in router.routes])
    return app


def _beyond_games(jeux: Sequence[JeuApi], metrics: Metrics) -> tuple[list[dict[str, str]], list[APIRouter]]:
    """The other OpenAPI tags and routers. Importing a router builds its schemas, which takes time."""
    from app.api import noms, qr
    from app.api.concours import ranking
    from app.api.concours import routes as concours
    from app.api.probes import probe_routes
    from app.api.profils import routes as profils
    from app.api.profils.quick_play import quick_play_routes

    tags = [
        {"name": profils.TAG, "description": "Your games of every kind, profiles and ratings. All optional."},
        {"name": concours.TAG, "description": "Many boards of Mastermind, ranked: for a class, a club or the day."},
        {"name": "Tools", "description": "Routes that need no game."},
        {"name": "Operations", "description": "For whoever runs the server."},
    ]
    routers = [*map(quick_play_routes, jeux), profils.overview_routes(jeux), profils.router]
    routers += [noms.router, concours.router, ranking.router]
    return tags, [*routers, tool_routes(jeux), qr.router, probe_routes(metrics)]


def _check_names(jeux: Sequence[JeuApi]) -> None:
    taken = set(_OWN_PATHS)
    for jeu in jeux:
        if not taken.isdisjoint(names := {jeu.nom, jeu.prefix[1:], jeu.tag}):
            raise JeuError(f"The name {jeu.nom} is taken, by another game or by Tapis. Give the game another nom.")
        taken |= names


def _complete_openapi(app: FastAPI, jeux: Sequence[JeuApi], playing_order: list[str]) -> None:
    generate, lock = app.openapi, threading.Lock()

    def completed() -> dict[str, Any]:
        known, document = app.openapi_schema, generate()
        if document is not known:
            document["paths"] = dict.fromkeys(filter(document["paths"].get, playing_order)) | document["paths"]
            samples = json.loads(SAMPLES.read_bytes())
            schemas = complete(app, document, samples)["components"]["schemas"]
            # Its name is longer where somebody's game has a Motif too.
            motifs = (schemas.get("Motif") or schemas["app__jeux__vue__Motif"])["enum"]
            motifs += sorted({str(motif) for jeu in jeux for motif in jeu.partie.fins} - set(motifs))
        return document

    def once_complete() -> dict[str, Any]:
        with lock:  # `tapis serve` writes the document in a thread, and a request must not see it half done
            return completed()

    app.openapi = once_complete  # type: ignore[method-assign]
