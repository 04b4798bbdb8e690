"""The application. `uvicorn app.main:app` serves it with the settings of the environment."""

import time
from collections.abc import Callable
from functools import cache

from fastapi import FastAPI

from app.api.application import build
from app.api.jeux.bataille import BATAILLE
from app.api.jeux.mastermind import MASTERMIND
from app.settings import Settings

JEUX = (MASTERMIND, BATAILLE)


def create_app(settings: Settings | None = None, clock: Callable[[], float] = time.time) -> FastAPI:
    """The database is opened and migrated when the lifespan starts. `clock` gives seconds since 1970."""
    return build(settings or Settings(), clock, JEUX)


@cache
def __getattr__(name: str) -> FastAPI:
    # Made on first use, so that importing `create_app` neither reads the environment nor builds twice.
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return create_app()
