"""The application served from a thread of the test process, on a real socket, with a clock that tests move."""

import asyncio
import socket
import threading
import time
from contextlib import closing, contextmanager

import uvicorn

from app.api.application import build
from app.api.http.protocol import Protocol
from app.main import JEUX
from app.service.jobs import run_once
from app.settings import Settings
from app.store.writer import Command
from tests.support.client import Client
from tests.support.databases import MIGRATED

POLL = ["hear_other_workers"]
"""The `jobs` of a server whose waiting calls must hear of what another server or a command has done."""


class Clock:
    """Stands still, but for a few microseconds a reading so that games keep their order of creation."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        self.now += 2e-6
        return self.now

    def advance(self, seconds):
        self.now += seconds


class Uvicorn(uvicorn.Server):
    """Stops at once, where uvicorn would sleep for a tenth of a second two or three times."""

    async def main_loop(self):
        ticks = asyncio.create_task(super().main_loop())
        await self._stopping.wait()
        ticks.cancel()

    async def shutdown(self, sockets=None):
        for server in self.servers:
            server.close()
        while self.server_state.connections or self.server_state.tasks:
            for connection in list(self.server_state.connections):
                connection.shutdown()
            await asyncio.sleep(0.001)
        await self.lifespan.shutdown()

    @contextmanager
    def in_thread(self):
        """Gives its URL and its event loop."""
        self._stopping, loop = asyncio.Event(), asyncio.new_event_loop()
        with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener, closing(loop):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            thread = threading.Thread(target=loop.run_until_complete, args=[self.serve([listener])], daemon=True)
            thread.start()
            until(lambda: self.started or not thread.is_alive())
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}", loop
            finally:
                loop.call_soon_threadsafe(self._stopping.set)
                thread.join(20)


class Server:
    def __init__(self, app, clock, url, loop):
        self.app, self.clock, self.url, self._loop = app, clock, url, loop
        self.service = app.state.service

    def client(self, token=None):
        return Client(self.url, token)

    def run(self, coroutine):
        """Run it on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def step(self, *names):
        """Run each of these background jobs once, to its end."""
        for name in names:
            self.run(run_once(self.service, name))

    def sql(self, statement):
        with self.service.database.reads.connect() as connection:
            result = connection.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None

    @contextmanager
    def writer_held(self):
        """Meanwhile, commands pile up in the queue."""
        started, release = threading.Event(), threading.Event()
        hold = self.service.writer.submit(Command(lambda _: (started.set(), release.wait(20))))
        asyncio.run_coroutine_threadsafe(hold, self._loop)
        assert started.wait(20)
        try:
            yield
        finally:
            release.set()

    def queued(self):
        """The commands in the writer's queue."""
        return [job.item[0] for job in self.service.writer.queue._waiting]

    def until_queued(self, *paths):
        until(lambda: {path[-27:] for path in paths} <= {command.partie_id for command in self.queued()})

    def until_waiters(self, count):
        until(lambda: self.service.wakeups.count == count)


@contextmanager
def serve(database_url, *, clock=None, jeux=JEUX, jobs=(), **settings):
    """No background job runs unless `jobs` names it. A test runs one when it needs to, with `Server.step`."""
    clock = clock or Clock()
    defaults = {name: field.default for name, field in Settings.model_fields.items()} | {"rate_limit": "off"}
    settings = Settings(**defaults | settings | {"database_url": database_url})
    app = build(settings, clock, tuple(jeux), migrated=database_url in MIGRATED, jobs=jobs)
    config = uvicorn.Config(app, log_config=None, access_log=False, ws="none", http=Protocol, timeout_keep_alive=600)
    with Uvicorn(config).in_thread() as (url, loop):
        try:
            yield Server(app, clock, url, loop)
        finally:
            loop.call_soon_threadsafe(app.state.service.wakeups.close)


def until(condition, seconds=20):
    """Wait for something that another thread or process is bound to do."""
    start = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, "it did not happen in time"
        time.sleep(min(0.001 + waited / 10, 0.05))  # asking often would slow down what is waited for
    return result
