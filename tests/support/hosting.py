"""Any application under plain uvicorn, as a program that extends Tapis would serve it."""

import socket
import threading
from contextlib import contextmanager

import uvicorn

from tests.support.client import Client
from tests.support.server import until


@contextmanager
def hosted(app):
    """Gives a client of it, with no token."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", date_header=False))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        until(lambda: server.started or not thread.is_alive())
        try:
            with Client(f"http://127.0.0.1:{listener.getsockname()[1]}", token=False) as client:
                client.headers["Connection"] = "close"  # uvicorn hangs up unannounced after an exception
                yield client
        finally:
            server.should_exit = True
            thread.join(20)
