"""The application as `tapis serve` runs it. The process is its own there, and so may be tuned."""

import gc
import time

from fastapi import FastAPI

from app.api.application import build
from app.main import JEUX
from app.settings import Settings


def alone() -> FastAPI:
    return _tuned(build(Settings(), time.time, JEUX))


def one_of_several() -> FastAPI:
    """The parent has migrated, so a worker that replaces a dead one starts even while the database is away."""
    return _tuned(build(Settings(), time.time, JEUX, migrated=True))


def _tuned(app: FastAPI) -> FastAPI:
    app.openapi()  # slow the first time, and no player should wait for it
    gc.collect()
    gc.freeze()  # what exists by now lives for ever, and scanning it makes the slowest requests
    gc.set_threshold(20_000)  # above what the requests in flight allocate, so that they cause no scan
    return app
