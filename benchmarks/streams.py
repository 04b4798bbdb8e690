"""What idle streams cost in memory, and in moves a second."""

import resource
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

from benchmarks.bench import Bench, client, megabytes, table
from benchmarks.load import Result, codes, measure, request
from tests.support.process import ServerProcess


@contextmanager
def _streams(server: ServerProcess, paths: Sequence[str]) -> Iterator[None]:
    with ExitStack() as stack:
        connections = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30)) for _ in paths]
        for start in range(0, len(paths), 250):  # all at once, the last could wait so long as to be told to retry
            group = slice(start, start + 250)
            for connection, path in zip(connections[group], paths[group], strict=True):
                connection.sendall(request("GET", f"{path}/flux"))
            for connection in connections[group]:
                connection.recv(4096)
        with client(server) as http:
            assert f"tapis_waiters {len(paths)}.0" in http.get("/metrics").text
        yield


def streams(bench: Bench) -> None:
    """Each stream watches a game of its own, which is the worst case for the poll."""
    count = 20 if bench.quick else 5000
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    rows = [[name, *_cost_of_streams(bench, new_database(), count)] for name, new_database in bench.databases.items()]
    table(f"{count:,} idle streams", "| Idle, MB | With streams, MB | Codes a second | With streams | Cost", rows)


def _cost_of_streams(bench: Bench, database_url: str, count: int) -> list[str]:
    with bench.tapis(database_url) as server, client(server) as http:
        idle, memory = megabytes(server), []
        paths = ["/parties/" + http.post("/parties", json={"joueurs": ["A", "B"]}).json()["id"] for _ in range(count)]

        def with_streams() -> Result:
            with _streams(server, paths):
                result = measure(server, codes, bench.seconds)
                memory.append(megabytes(server))
            give_up = time.monotonic() + 120
            while "tapis_waiters 0.0" not in http.get("/metrics").text:
                assert time.monotonic() < give_up, "the server still counts streams that were closed"
                time.sleep(0.1)
            return result

        alone, beside = bench.in_turn({"a": partial(measure, server, codes, bench.seconds), "b": with_streams}).values()
    assert not alone.failures + beside.failures, "moves failed"
    cost = 1 - beside.rate / alone.rate
    return [f"{idle:.0f}", f"{max(memory):.0f}", f"{alone.rate:,.0f}", f"{beside.rate:,.0f}", f"{cost:.0%}"]
