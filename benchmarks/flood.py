"""One client address that sends the same requests over many connections, from a process of its own."""

import asyncio
import multiprocessing
import os
import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import cycle, islice
from multiprocessing.connection import Connection
from typing import NamedTuple

import httptools
import uvloop

from benchmarks.load import TOKEN

ADDRESS = "127.0.0.2"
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
    connections: int = 400
    reads: bool = True
    """Whether it takes its answers, or leaves them to pile up."""
    proxied: bool = True
    waiting: Sequence[bytes] = ()
    """Other requests, each on a connection of its own."""


@contextmanager
def flooding(flood: Flood, port: int) -> Iterator[Counter[int]]:
    """On leaving, the counter holds the statuses that it got. 0 is a connection that was cut."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=_run, args=(flood, port, theirs), daemon=True)
    process.start()
    statuses: Counter[int] = Counter()
    try:
        yield statuses
        ours.send("stop")
        statuses.update(ours.recv())
    finally:
        process.kill()
        process.join()


def _run(flood: Flood, port: int, parent: Connection) -> None:
    os.nice(10)  # a real one would not take the server's own processors
    statuses: Counter[int] = Counter()

    async def exchange(requests: Iterator[bytes]) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(ADDRESS, 0))
        with closing(writer):
            for request in requests:
                keyed = NEW_KEY.encode() in request[:1024]
                writer.write(request.replace(NEW_KEY.encode(), secrets.token_hex(8).encode()) if keyed else request)
                if not flood.reads:
                    await asyncio.Future()
                reply = Reply()
                while not reply.complete:
                    reply.feed(await reader.read(1 << 16))
                statuses[reply.status] += 1

    async def repeat(requests: Iterator[bytes]) -> None:
        while True:
            with suppress(OSError):
                await exchange(requests)
            statuses[0] += 1

    async def run() -> None:
        scripts: list[Iterator[bytes]] = [cycle([request]) for request in flood.waiting]
        scripts += [islice(cycle(flood.requests), n, None) for n in range(flood.connections)]
        tasks = [asyncio.create_task(repeat(script)) for script in scripts]
        await asyncio.to_thread(parent.recv)
        parent.send(statuses)
        await asyncio.gather(*tasks)

    uvloop.run(run())
