"""Every operation of the OpenAPI document, on a class's database and on one ten times as large. It runs on SQLite."""

import random
import statistics
import time

import httpx

from benchmarks import large
from benchmarks.bench import Bench, client, table
from benchmarks.operations import Operation, operations

_USUAL = large.Sizes(games=100, places=30, manches=10)
_TEN_TIMES = large.Sizes(games=1000, places=300, manches=10)


def routes(bench: Bench) -> None:
    random.seed(0)
    usual, ten_times = (
        _time_all(bench, n, large.TINY if bench.quick else s) for n, s in enumerate([_USUAL, _TEN_TIMES])
    )
    rows = [
        [name, status, f"{usual[name][1]:.1f}", f"{ms:.1f}", f"{ms / usual[name][1]:.1f}"]
        for name, (status, ms) in sorted(ten_times.items(), key=lambda item: -item[1][1])
    ]
    table(
        "Each operation, slowest first. Games are the longest there are", "| Status | ms | Ten times, ms | Ratio", rows
    )


def _time_all(bench: Bench, n: int, sizes: large.Sizes) -> dict[str, tuple[int, float]]:
    file = bench.folder / f"routes{n}.db"
    with bench.tapis(f"sqlite:///{file}") as server, client(server) as http:
        found = operations(http.get("/openapi.json").json())
        state = large.fill(server, file, found, sizes)
    with bench.tapis(f"sqlite:///{file}") as server, client(server) as http:
        http.event_hooks["response"].clear()  # a refusal is timed too, and its status is shown
        in_order = sorted(found, key=lambda operation: ["GET", "POST", "PUT", "DELETE"].index(operation.method))
        return {operation.name: _time(http, operation, state, 1 if bench.quick else 9) for operation in in_order}


def _time(http: httpx.Client, operation: Operation, state: large.Large, times: int) -> tuple[int, float]:
    """The best status that the operation's example gets, and its median time with that status."""
    values, timings = state.read if operation.method == "GET" else state.written, dict[int, list[float]]()
    query = {
        p["name"]: str(values[p["name"]][0]) for p in operation.parameters if p["in"] == "query" and p.get("required")
    }
    query |= {"attendre": "0"} if any(p["name"] == "attendre" for p in operation.parameters) else {}
    for _ in range(times):
        start, body = time.perf_counter(), next(iter(operation.examples), None)
        answer = http.request(operation.method, operation.path(values), params=query, json=body)
        assert answer.status_code < 500, f"{operation.name} failed"
        timings.setdefault(answer.status_code, []).append(1e3 * (time.perf_counter() - start))
    return min(timings), statistics.median(timings[min(timings)])
