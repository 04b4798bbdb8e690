"""The application. `uvicorn app.main:app` serves it with the settings of the environment."""

import logging
import sys
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE

from app.api.application import build
from app.api.jeux.bataille import BATAILLE
from app.api.jeux.custom import over_http
from app.api.jeux.mastermind import MASTERMIND
from app.api.parties.registration import JeuApi
from app.jeux import Jeu, JeuError
from app.jeux.custom.loading import load
from app.settings import Settings, SettingsError, from_environment
from app.store.migrate import prepare
from app.store.system_clock import system_clock

JEUX = (MASTERMIND, BATAILLE)

_log = logging.getLogger("tapis")


def create_app(
    settings: Settings | None = None, clock: Callable[[], float] = system_clock, *, jeux: Iterable[type[Jeu]] = ()
) -> FastAPI:
    """The database is opened and migrated when the lifespan starts. `clock` gives seconds since 1970."""
    settings = settings or from_environment(_log.warning)
    return build(settings, clock, all_jeux(settings.jeux, jeux))


def all_jeux(files: Iterable[Path], jeux: Iterable[type[Jeu]] = ()) -> tuple[JeuApi, ...]:
    """Tapis's own games, those given, and those installed."""
    return (*JEUX, *map(over_http, load(files, jeux)))


@cache
def __getattr__(name: str) -> FastAPI:
    # Made on first use, so that importing `create_app` neither reads the environment nor builds twice.
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        app = create_app()
    except (SettingsError, JeuError) as error:
        _log.error("%s", error.explained() if isinstance(error, JeuError) else error)
        sys.exit(STARTUP_FAILURE)  # after any other code, uvicorn would start the worker again
    serving = app.router.lifespan_context

    @asynccontextmanager
    async def announced(app: FastAPI) -> AsyncIterator[None]:
        print(prepare(app.state.settings.database_url), flush=True)
        async with serving(app):
            yield

    app.router.lifespan_context = announced
    return app
