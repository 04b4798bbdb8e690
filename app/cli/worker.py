"""The application as `tapis serve` runs it. The process is its own there, and so may be tuned."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from typing import TYPE_CHECKING

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

if TYPE_CHECKING:
    from fastapi import FastAPI


class Config(uvicorn.Config):
    def load(self) -> None:
        try:
            super().load()
        except Exception:
            logging.getLogger("tapis").exception("The application could not be built.")
            sys.exit(STARTUP_FAILURE)  # after any other code, the worker would be started again for ever


class Supervisor(Multiprocess):
    """Stops when its terminal is closed, as a single worker does. Uvicorn's own would restart the workers."""

    def __init__(self, config: Config, listener: socket.socket) -> None:
        under_nohup = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(config, sockets=[listener])
        if under_nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the workers inherit this

    def handle_hup(self) -> None:
        self.handle_term()


def alone() -> "FastAPI":
    return _tuned(migrated=False)


def one_of_several() -> "FastAPI":
    """The parent has migrated, so a worker that replaces a dead one starts even while the database is away."""
    return _tuned(migrated=True)


def _tuned(*, migrated: bool) -> "FastAPI":
    gc.disable()  # starting makes many objects and little garbage
    sys.setswitchinterval(0.0005)  # a short job waits this long for a long one in another thread, at each statement
    from app.api.application import build
    from app.main import all_jeux
    from app.settings import Settings
    from app.store.system_clock import system_clock

    settings = Settings()
    app = build(settings, system_clock, all_jeux(settings.jeux), migrated=migrated)
    gc.freeze()  # what exists by now lives for ever, and scanning it makes the slowest requests
    gc.set_threshold(20_000)  # above what the requests in flight allocate, so that they cause no scan
    gc.enable()
    app.state.warming_up = asyncio.create_task(_warm_up(app))
    return app


async def _warm_up(app: "FastAPI") -> None:
    """Prepare the routes and the OpenAPI document, which neither the start nor a player should wait for."""
    from fastapi.routing import iter_route_contexts

    await asyncio.sleep(0.5)  # the database is being opened
    try:
        # FastAPI finishes building a route on its first use, and that must not happen in two threads at once.
        for _ in iter_route_contexts(app.routes):
            await asyncio.sleep(0)
        await asyncio.to_thread(app.openapi)
    except Exception:
        logging.getLogger("tapis").exception("The OpenAPI document could not be written.")
