"""One client address that sends the same requests over many connections, from a process of its own."""

import asyncio
import multiprocessing
import os
import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import NamedTuple

import httptools
import uvloop

from benchmarks.load import TOKEN

CALLS = 400
NEW_KEY = "?" * 16
"""An idempotency key that is replaced by another each time that it is sent."""


def wire(method: str, target: str, body: bytes = b"", headers: Sequence[tuple[str, str]] = ()) -> bytes:
    fields = {"Host": "tapis", "Authorization": f"Bearer {TOKEN}", "Content-Length": len(body), **dict(headers)}
    lines = [f"{method} {target} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items()), "", ""]
    return "\r\n".join(lines).encode() + body


class Reply:
    """An answer, as it is parsed. Its body is thrown away."""

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self.complete = False

    def feed(self, data: bytes) -> None:
        if not data:
            raise ConnectionResetError
        self._parser.feed_data(data)

    def on_message_complete(self) -> None:
        self.complete = True

    @property
    def status(self) -> int:
        return self._parser.get_status_code()


class Flood(NamedTuple):
    requests: Sequence[bytes]
    connections: int = CALLS
    reads: bool = True
    """Whether it takes its answers, or leaves them to pile up."""
    watchers: Sequence[bytes] = ()
    """Requests that are opened beforehand, each on a connection of its own, from two other addresses."""


@contextmanager
def flooding(flood: Flood, port: int, network: str, settle: Callable[[], object]) -> Iterator[Counter[int]]:
    """It comes from `network`.1, once the watchers are in and `settle` has returned.

    On leaving, the counter holds the statuses that it got. 0 is a connection that was cut.
    """
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=_run, args=(flood, port, network, theirs), daemon=True)
    process.start()
    theirs.close()
    statuses: Counter[int] = Counter()
    try:
        ours.recv()
        settle()
        ours.send("start")
        yield statuses
        ours.send("stop")
        statuses.update(ours.recv())
    finally:
        process.kill()
        process.join()


def _run(flood: Flood, port: int, network: str, parent: Connection) -> None:
    os.nice(10)  # a real one would not take the server's own processors
    statuses: Counter[int] = Counter()

    async def exchange(requests: Iterator[bytes], host: int, sent: asyncio.Event) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            for request in requests:
                line, _, rest = request.partition(b"\r\n")
                if NEW_KEY.encode() in rest[:1024]:
                    rest = rest.replace(NEW_KEY.encode(), secrets.token_hex(8).encode(), 1)
                writer.writelines([line, f"\r\nX-Forwarded-For: {network}.{host}\r\n".encode(), rest])
                sent.set()
                if not flood.reads:
                    await asyncio.Future()
                reply = Reply()
                while not reply.complete:
                    reply.feed(await reader.read(1 << 16))
                statuses[reply.status] += 1

    async def repeat(requests: Iterator[bytes], host: int, sent: asyncio.Event) -> None:
        while True:
            with suppress(OSError):
                await exchange(requests, host, sent)
            statuses[0] += 1

    async def run() -> None:
        async with asyncio.TaskGroup() as group:
            for n, request in enumerate(flood.watchers):
                group.create_task(repeat(cycle([request]), 2 + n % 2, sent := asyncio.Event()))
                await sent.wait()
            parent.send("ready")
            await asyncio.to_thread(parent.recv)
            requests = cycle(flood.requests)
            for _ in range(flood.connections):
                group.create_task(repeat(requests, 1, asyncio.Event()))
            await asyncio.to_thread(parent.recv)
            parent.send(statuses)

    uvloop.run(run())
