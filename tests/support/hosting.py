"""Any application under plain uvicorn, as a program that extends Tapis would serve it."""

from contextlib import contextmanager

import uvicorn

from tests.support.client import Client
from tests.support.server import Uvicorn


@contextmanager
def hosted(app):
    """Gives a client of it, with no token."""
    server = Uvicorn(uvicorn.Config(app, log_config=None, ws="none", date_header=False))
    with server.in_thread() as (url, _), Client(url, token=False) as client:
        client.headers["Connection"] = "close"  # uvicorn hangs up unannounced after an exception
        yield client
