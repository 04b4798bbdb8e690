"""What one address can do to the others, at the default limits. It needs Linux, and runs on SQLite."""

import random
import re
import resource
import shutil
import statistics
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from itertools import count, cycle
from pathlib import Path
from typing import NamedTuple

import httpx

from app.service.identifiers import new_token
from benchmarks import large
from benchmarks.bench import Bench, client, table
from benchmarks.flood import Flood, flooding, wire
from benchmarks.load import TOKEN, Script, measure
from benchmarks.operations import Operation, operations
from benchmarks.refusals import Refusal, costliest_refusals
from tests.support.filling import old_id
from tests.support.process import ServerProcess

_BARS = {"p99": 100, "slowest": 500, "failed": 1, "megabytes": 300}
_BYSTANDER = {"Authorization": f"Bearer {new_token()}", "X-Forwarded-For": "192.0.2.1"}
_NOTHING = Flood([], 0)
_FILES = count()


class _Trial(NamedTuple):
    name: str
    flood: Callable[[], Flood]
    backlog: Callable[[Path], None] | None = None


class _Outcome(NamedTuple):
    name: str
    got: str
    p99: float
    slowest: float
    slowest_call: str
    failed: int
    megabytes: float

    def missed(self) -> list[str]:
        return [figure for figure, bar in _BARS.items() if getattr(self, figure) >= bar]

    def cells(self) -> list[object]:
        return [f"{cell:,.0f}" if isinstance(cell, float) else cell for cell in (*self, ", ".join(self.missed()))]


def abuse(bench: Bench) -> None:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    random.seed(0)
    with _server(bench, model := bench.folder / "large.db", "off") as server, client(server) as http:
        found = operations(http.get("/openapi.json").json())
        http.put("/moi", json={"pseudo": "Bystander"}, headers=_BYSTANDER)
        state = large.fill(server, model, found)
    refusals: list[Refusal] = []

    trials = [trial for trial in _trials(found, state, refusals) if re.search(bench.floods, trial.name)]

    def find_refusals() -> None:
        if any("refusal" in trial.name for trial in trials):
            with _server(bench, _copy_of(model), "off") as server:
                refusals.extend(costliest_refusals(server, found, state.written))

    if re.search(bench.floods, "Many addresses"):
        _addresses(bench, meanwhile=find_refusals)
    else:
        find_refusals()
    outcomes: list[_Outcome] = []
    table(
        "One address floods; another's moves, views, lists, profile and `/health` are timed",
        "Flood | It got | p99, ms | Slowest, ms | Which | failed | Peak MB | Bars missed",
        _run(bench, model, state, trials, outcomes),
    )
    if outcomes:
        worst = {figure: max(outcomes, key=lambda outcome: getattr(outcome, figure)) for figure in _BARS}
        table(
            f"{sum(bool(outcome.missed()) for outcome in outcomes)} of {len(outcomes)} floods miss a bar",
            "| Under | Worst | Flood",
            [[name, _BARS[name], f"{getattr(its, name):,.0f}", its.name] for name, its in worst.items()],
        )
    if refusals:
        table("The costliest refusals", "| CPU, ms", [[r.name, f"{r.cpu:.1f}"] for r in refusals[:3]])


def _trials(found: list[Operation], state: large.Large, refusals: list[Refusal]) -> Iterator[_Trial]:
    def of(operation: Operation) -> Flood:
        return Flood(operation.requests(state.read if operation.method == "GET" else state.written))

    def get(*targets: str) -> list[bytes]:
        return [wire("GET", target) for target in targets]

    yield _Trial("Nothing", lambda: _NOTHING)
    for operation in sorted(found, key=lambda operation: operation.method != "GET"):
        yield _Trial(f"`{operation.name}`", partial(of, operation))
    yield _Trial("The costliest refusal", lambda: Flood([refusals[0].request]))
    yield _Trial("Each operation's costliest refusal", lambda: Flood([refusal.request for refusal in refusals]))

    # What the document does not tell.
    game, after = state.watched, f"apres={state.version}"
    draft = [wire("POST", f"{game}/jetons", b'{"couleur": 1}'), wire("DELETE", f"{game}/jetons/dernier")]
    streams = get(*(f"/batailles/{long}/flux" for long in state.read["/batailles/{id}"]))
    for name, flood in {
        "`/openapi.json`": Flood(get("/openapi.json")),
        "Swagger UI's script": Flood(get("/static/swagger-ui/swagger-ui-bundle.js")),
        "Class lists of many cells": Flood([wire("POST", "/noms", large.class_list("a", 64))]),
        "Class lists that spell out long": Flood([wire("POST", "/noms", large.class_list("\ufdfa" * 20, 2))]),
        "Workbooks": Flood([wire("POST", "/noms", large.workbook())]),
        "QR codes": Flood([wire("POST", "/qr", b'{"lien": "%s"}' % (b"a" * 300))]),
        "Streams that are never read": Flood(streams, reads=False),
        "26 MB of headers": Flood([wire("GET", "/", headers=[("X", "a" * 26_000_000)])], 8),
        "2,000 half-sent requests": Flood([wire("POST", "/parties", b"a" * 16_000)[:-1]], 2_000),
        "2,000 watchers on streams": Flood(draft, 1, watchers=get(f"{game}/flux?{after}") * 2_000),
        "2,000 watchers on long polls": Flood(draft, 1, watchers=get(f"{game}?attendre=60&{after}") * 2_000),
    }.items():
        yield _Trial(name, partial(Flood, *flood))
    rankings = get(*(f"/concours/{old_id(n + 1)}/classement" for n in range(large.CONTESTS)))
    yield _Trial("A backlog of 5,300 results", lambda: _NOTHING, large.add_results)
    yield _Trial("A backlog of 3,399 contests", lambda: _NOTHING, large.add_contests)
    yield _Trial("A backlog of 3,399 contests, all read", lambda: Flood(rankings), large.add_contests)


def _run(
    bench: Bench, model: Path, state: large.Large, trials: list[_Trial], outcomes: list[_Outcome]
) -> Iterator[list[object]]:
    """Starting a server takes longer than a flood, so one is kept until a flood leaves it changed or busy."""
    with closing(_new_servers(bench, model)) as servers:
        while len(outcomes) < len(trials):
            server, file = next(servers)
            before = _landmarks(server, state)
            for trial in trials[len(outcomes) :]:
                outcomes.append(_beside(server, file, trial, f"10.0.{len(outcomes)}", 0.3 * bench.seconds))
                yield outcomes[-1].cells()
                if trial.backlog or not _rests(server, 1) or _landmarks(server, state) != before:
                    break


def _new_servers(bench: Bench, model: Path) -> Generator[tuple[ServerProcess, Path], None, None]:
    """Each on a copy of the state. They start two at a time, on two cores, and never during a flood."""
    while True:
        with ExitStack() as stack:
            pair = [(_server(bench, file, "on"), file) for file in (_copy_of(model), _copy_of(model))]
            for server, _ in pair:
                server.start(wait=False)
                stack.callback(server.kill)
            for server, _ in pair:
                server.wait_until_ready()
            for server, file in pair:
                yield server, file
                server.kill()
                file.unlink()


def _beside(server: ServerProcess, file: Path, trial: _Trial, network: str, seconds: float) -> _Outcome:
    """Each flood has a new address, and so a whole allowance to spend."""
    with client(server) as http:
        game = "/batailles/" + http.post("/batailles", json=large.LONG_GAME, headers=_BYSTANDER).json()["id"]
    calls = {"move": f"POST {game}/tour", "view": f"GET {game}", "profile": "GET /moi", "health": "GET /health"}
    calls |= {"public list": "GET /parties", "own list": "GET /moi/parties", "leaderboard": "GET /classement"}
    for call in calls.values():  # the first of each kind compiles its queries
        _timed(server.port, 0, call)
    flood, process = trial.flood(), Path(f"/proc/{server.process.pid}")
    (process / "clear_refs").write_text("5")  # resets the peak
    settle = partial(_rests, server, 15 if flood.watchers else 0)
    with flooding(flood, server.port, network, settle) as statuses, ThreadPoolExecutor(len(calls)) as pool:
        if trial.backlog:
            trial.backlog(file)
            seconds *= 3  # chores take a moment to notice it
        timings = dict(zip(calls, pool.map(partial(_timed, server.port, seconds), calls.values()), strict=True))
    peak = int((process / "status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    got = ", ".join(f"{n:,} × {status or 'cut'}" for status, n in sorted(statuses.items()))
    times = [(time, name) for name, timing in timings.items() for time, _ in timing]
    p99 = statistics.quantiles([time for time, _ in times], n=100, method="inclusive")[98]
    failed = sum(not answered for timing in timings.values() for _, answered in timing)
    return _Outcome(trial.name, got, p99, *max(times), failed, peak)


def _timed(port: int, seconds: float, call: str) -> list[tuple[float, bool]]:
    """The milliseconds that each of a bystander's calls took, and whether it succeeded."""
    timings: list[tuple[float, bool]] = []
    end, (method, path) = time.perf_counter() + seconds, call.split()
    pause = 0.03 if path == "/health" else 0.02  # it is checked forty times a second at most
    with closing(HTTPConnection("127.0.0.1", port, 60)) as connection:
        while (start := time.perf_counter()) < end or not timings:
            try:
                connection.request(method, path, headers=_BYSTANDER)
                response = connection.getresponse()
                answered = bool(response.read()) and response.status < 300
            except OSError:
                connection.close()
                answered = False
            timings.append((1e3 * (time.perf_counter() - start), answered))
            time.sleep(min(seconds, pause * random.uniform(1, 2)))
    return timings


def _server(bench: Bench, file: Path, rate_limit: str) -> ServerProcess:
    if bench.against:
        return bench.other(bench.against, f"sqlite:///{file}", rate_limit=rate_limit)
    return ServerProcess(f"sqlite:///{file}", bench.folder, rate_limit=rate_limit)


def _copy_of(model: Path) -> Path:
    return shutil.copyfile(model, model.with_stem(f"large-{next(_FILES)}"))


def _landmarks(server: ServerProcess, state: large.Large) -> list[object]:
    """What shows that a flood has used up the state that the next one needs."""
    paths = [name.format(id=ids[n]) for name, ids in state.written.items() if "{id}" in name for n in (0, -1)]
    with httpx.Client(base_url=server.url, headers={"Authorization": f"Bearer {TOKEN}"}, timeout=60) as http:
        return [(answer.status_code, answer.json().get("statut")) for answer in map(http.get, paths)]


def _rests(server: ServerProcess, within: float) -> bool:
    end = time.monotonic() + within
    while time.monotonic() < end:
        before = server.cpu()
        time.sleep(0.1)
        if server.cpu() - before < 0.005:
            return True
    return False


def _addresses(bench: Bench, meanwhile: Callable[[], None]) -> None:
    """A server for each number of addresses. The rates are multiplied, or one address could not keep its own busy."""

    def from_each(requests: Iterator[bytes]) -> Script:
        for request in requests:
            yield request, True

    runs = {}
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        other = pool.submit(meanwhile)  # while the addresses are introduced, which is not measured
        for size in 1, 1_000, 100_000:
            server = stack.enter_context(_server(bench, bench.folder / f"addresses-{size}.db", "100"))
            addresses = (f"10.{n >> 16}.{n >> 8 & 255}.{n & 255}" for n in range(size))
            requests = cycle([wire("POST", "/tokens", headers=[("X-Forwarded-For", a)]) for a in addresses])
            script, seen = partial(from_each, requests), 0.0
            while seen < size:
                seen += 1.25 * measure(server, script, 1).rate  # it warms up for a quarter of a second
            runs[f"{size:,}"] = partial(measure, server, script, bench.seconds / 10)
        other.result()
        rows = [[size, f"{result.cpu:.3f}", result.failures] for size, result in bench.in_turn(runs).items()]
    table("Many addresses", "Addresses | CPU for `POST /tokens`, ms | failed", rows)
