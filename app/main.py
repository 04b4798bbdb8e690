"""The application. `uvicorn app.main:app` serves it with the settings of the environment."""

import logging
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache

from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE

from app.api.application import build
from app.api.jeux.bataille import BATAILLE
from app.api.jeux.mastermind import MASTERMIND
from app.settings import Settings, SettingsError, from_environment
from app.store.migrate import prepare

JEUX = (MASTERMIND, BATAILLE)

_log = logging.getLogger("tapis")


def create_app(settings: Settings | None = None, clock: Callable[[], float] = time.time) -> FastAPI:
    """The database is opened and migrated when the lifespan starts. `clock` gives seconds since 1970."""
    return build(settings or from_environment(_log.warning), clock, JEUX)


@cache
def __getattr__(name: str) -> FastAPI:
    # Made on first use, so that importing `create_app` neither reads the environment nor builds twice.
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        app = create_app()
    except SettingsError as error:
        _log.error("%s", error)
        sys.exit(STARTUP_FAILURE)  # after any other code, uvicorn would start the worker again
    serving = app.router.lifespan_context

    @asynccontextmanager
    async def announced(app: FastAPI) -> AsyncIterator[None]:
        print(prepare(app.state.settings.database_url), flush=True)
        async with serving(app):
            yield

    app.router.lifespan_context = announced
    return app
