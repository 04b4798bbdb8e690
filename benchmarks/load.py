"""A load generator light enough to share two cores with the server that it measures."""

import asyncio
import random
import statistics
import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import cast

import uvloop
from pydantic_core import from_json, to_json

from app.jeux.mastermind.code import COULEURS
from app.service.identifiers import new_token
from tests.support.process import ServerProcess

TOKEN = new_token()
CONNECTIONS = 32
_WARM_UP = 0.25

Script = Generator[tuple[bytes, bool], bytes, None]
"""What one connection does: it yields a request and whether it counts, and is sent the answer's body."""


def request(method: str, path: str, body: object = None, token: str = TOKEN) -> bytes:
    content = b"" if body is None else to_json(body)
    head = f"{method} {path} HTTP/1.1\r\nHost: tapis\r\nAuthorization: Bearer {token}\r\n"
    return f"{head}Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n".encode() + content


def play(
    prefix: str, action: str, body: Callable[[], object], setup: dict[str, object] | None = None, games: int = 2**62
) -> Script:
    """Whole two-seat games, one after another. Creating them takes its time, but only moves count."""
    for _ in range(games):
        answer = yield request("POST", prefix, {"joueurs": ["Alice", "Bob"], **(setup or {})}), False
        path = f"{prefix}/{from_json(answer)['id']}/{action}"
        while b'"statut":"terminee"' not in answer:
            answer = yield request("POST", path, body()), True


def codes() -> Script:
    return play("/parties", "codes", lambda: {"jetons": random.choices(COULEURS[:6], k=4)})


def tricks() -> Script:
    return play("/batailles", "tour", lambda: None)


def discs() -> Script:
    """Connect Four, the manual's game from one file."""
    columns = cycle(map(int, "323754771322157122737215651434"))  # one whole game
    return play("/puissance4", "pions", lambda: {"colonne": next(columns)})


def views() -> Script:
    """Reads a game of Mastermind that is half played."""
    answer = yield request("POST", "/parties", {"joueurs": ["Alice", "Bob"], "secrets": ["6543", "6543"]}), False
    path = f"/parties/{from_json(answer)['id']}"
    for _ in range(12):
        yield request("POST", f"{path}/codes", {"jetons": "1234"}), False
    while True:
        yield request("GET", path), True


def own_games() -> Script:
    """Reads a full page of a person's games."""
    token = new_token()
    for _ in range(20):
        yield request("POST", "/parties", {"joueurs": ["Alice", "Bob"]}, token), False
    while True:
        yield request("GET", "/moi/parties", token=token), True


def get(paths: Sequence[str]) -> Script:
    for path in cycle(random.sample(paths, len(paths))):
        yield request("GET", path), True


@dataclass
class Result:
    rate: float
    p50: float
    p99: float
    slowest: float
    cpu: float
    """Milliseconds, like the three before. The server's own: a PostgreSQL's is not in it."""
    failures: int

    @classmethod
    def median(cls, results: Sequence["Result"]) -> "Result":
        timings = (
            statistics.median(vars(r)[name] for r in results) for name in ("rate", "p50", "p99", "slowest", "cpu")
        )
        rate, p50, p99, slowest, cpu = timings
        return cls(rate, p50, p99, slowest, cpu, sum(result.failures for result in results))


class _Connection(asyncio.Protocol):
    def __init__(self, start: Callable[[], Script], latencies: list[float], failures: list[bytes]) -> None:
        self._start, self._latencies, self._failures = start, latencies, failures
        self._buffer = b""
        self.ended, self.set_up = asyncio.Event(), asyncio.Event()
        """The second is set once the script has come to a request that counts."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._restart()

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        head, complete, body = self._buffer.partition(b"\r\n\r\n")
        if not complete or len(body) < int(head.partition(b"content-length: ")[2].partition(b"\r")[0]):
            return
        self._buffer = b""
        if not head.startswith(b"HTTP/1.1 2"):
            self._failures.append(body)
            self._restart()
            return
        if self._counts:
            self._latencies.append(time.perf_counter() - self._sent)
        try:
            self._send(*self._script.send(body))
        except StopIteration:
            self.ended.set()

    def _restart(self) -> None:
        self._script = self._start()
        self._send(*next(self._script))

    def _send(self, message: bytes, counts: bool) -> None:
        self._counts, self._sent = counts, time.perf_counter()
        if counts:
            self.set_up.set()
        self._transport.write(message)


def run_out(server: ServerProcess, script: Callable[[], Script], connections: int) -> None:
    """Each connection runs a script that has an end."""
    failures: list[bytes] = []

    async def run() -> None:
        connect = asyncio.get_running_loop().create_connection
        async with asyncio.timeout(120):
            for transport, connection in [
                await connect(lambda: _Connection(script, [], failures), "127.0.0.1", server.port)
                for _ in range(connections)
            ]:
                await connection.ended.wait()
                transport.close()

    uvloop.run(run())
    if failures:
        raise RuntimeError(failures[0].decode())


def measure(
    server: ServerProcess, script: Callable[[], Script], seconds: float, connections: int = CONNECTIONS
) -> Result:
    """Each connection sends its next request as soon as it has an answer."""
    latencies: list[float] = []
    failures: list[bytes] = []

    def cpu() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in server.family())

    async def run() -> Result:
        loop = asyncio.get_running_loop()
        opened = [
            await loop.create_connection(lambda: _Connection(script, latencies, failures), "127.0.0.1", server.port)
            for _ in range(connections)
        ]
        await asyncio.wait_for(asyncio.gather(*(connection.set_up.wait() for _, connection in opened)), 60)
        await asyncio.sleep(min(_WARM_UP, seconds))
        cpu_before, start = cpu(), time.perf_counter()
        latencies.clear()
        await asyncio.sleep(seconds)
        while len(latencies) < 2:  # a slow machine may have answered nothing yet
            if time.perf_counter() > start + seconds + 60:
                raise RuntimeError(f"no request succeeds: {failures[:1]}")
            await asyncio.sleep(0.01)
        elapsed, spent, done = time.perf_counter() - start, cpu() - cpu_before, len(latencies)
        for transport, _ in opened:
            transport.close()
        centiles = statistics.quantiles([1e3 * latency for latency in latencies], n=100)
        return Result(
            done / elapsed, centiles[49], centiles[98], 1e3 * max(latencies), 1e3 * spent / done, len(failures)
        )

    return uvloop.run(run())
