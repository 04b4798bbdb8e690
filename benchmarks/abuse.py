"""What one address can do to the others, at the default limits. It needs Linux, and runs on SQLite."""

import os
import random
import re
import resource
import shutil
import statistics
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, count, cycle
from pathlib import Path
from typing import NamedTuple

import httpx

from app.service.jobs import JOBS
from app.service.parties.games import GRACE
from benchmarks import large, quota
from benchmarks.bench import Bench, client, started, table
from benchmarks.bystander import BYSTANDER, Call, everyday_calls, let_a_clock_run_out, time_calls
from benchmarks.flood import CALLS, Flood, flooding, wire
from benchmarks.load import TOKEN, Script, measure
from benchmarks.operations import Operation, operations
from benchmarks.refusals import Refusal, costliest_refusals
from tests.support.filling import old_id
from tests.support.process import ServerProcess

_WAIT_MAX = 500
# The server puts a forfeit off by its grace, and looks for overdue games only so often. It may take as long as a call.
_LATE_MAX = 1e3 * (GRACE + JOBS["run_clocks"][0]) + _WAIT_MAX
_NOTHING = Flood([], 0)
_FEW = 8  # connections
_FILES = count()


class _Trial(NamedTuple):
    name: str
    flood: Callable[[], Flood]
    backlog: Callable[[Path], None] | None = None
    calls: Sequence[Sequence[Call]] = ()
    """To be timed beside the everyday calls."""
    statuses: Collection[int] = ()
    """If any are given, the flood may get no others."""


class _Outcome(NamedTuple):
    name: str
    got: str
    p99: float
    slowest: float
    slowest_call: str
    late: float
    megabytes: float
    faults: str


def abuse(bench: Bench) -> None:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    random.seed(0)
    sizes = large.TINY if bench.quick else large.Sizes()
    with _server(bench, model := bench.folder / "large.db", "off") as server, client(server) as http:
        found = operations(http.get("/openapi.json").json())
        http.put("/moi", json={"pseudo": "Bystander"}, headers=BYSTANDER)
        state = large.fill(server, model, found, sizes)
    refusals: list[Refusal] = []

    trials = list(_trials(found, state, sizes, refusals))
    trials = [trial for trial in (_shortened(trials) if bench.quick else trials) if re.search(bench.floods, trial.name)]

    def find_refusals() -> None:
        if any("refusal" in trial.name for trial in trials):
            searched = [operation for operation in found if not bench.quick or operation.name == "POST /solveur"]
            with _server(bench, _copy_of(model), "off") as server:
                refusals.extend(costliest_refusals(server, searched, state.written))

    if re.search(bench.floods, "Many addresses"):
        _addresses(bench, meanwhile=find_refusals)
    else:
        find_refusals()
    outcomes: list[_Outcome] = []

    def rows() -> Iterator[list[object]]:
        for outcome in chain(_run(bench, model, state, trials), _run_past_quota(bench, model)):
            outcomes.append(outcome)
            yield [f"{cell:,.0f}" if isinstance(cell, float) else cell for cell in outcome]

    table(
        "One address floods. Another's calls are timed, and one of its clocks runs out",
        "Flood | It got | p99, ms | Slowest, ms | Which | Forfeit after the deadline, ms | Peak MB | Faults",
        rows(),
    )
    if outcomes:
        figures = {"p99": "p99, ms", "slowest": "Slowest, ms", "late": "Forfeit, ms", "megabytes": "Peak MB"}
        summary = []
        for figure, label in figures.items():
            values = {outcome.name: getattr(outcome, figure) for outcome in outcomes}
            worst = max(values, key=values.__getitem__)
            summary.append([label, f"{statistics.median(values.values()):,.0f}", f"{values[worst]:,.0f}", worst])
        table(f"Over {len(outcomes)} floods", "| Median | Worst | Flood", summary)
    if refusals:
        table("The costliest refusals", "| CPU, ms", [[r.name, f"{r.cpu:.1f}"] for r in refusals[:3]])
    if faults := [f"{outcome.name}: {outcome.faults}" for outcome in outcomes if outcome.faults]:
        raise SystemExit("\n".join(["Some floods did harm.", *faults]))


def _trials(
    found: list[Operation], state: large.Large, sizes: large.Sizes, refusals: list[Refusal]
) -> Iterator[_Trial]:
    def of(operation: Operation) -> Flood:
        return Flood(operation.requests(state.read if operation.method == "GET" else state.written))

    def get(*targets: str) -> list[bytes]:
        return [wire("GET", target) for target in targets]

    yield _Trial("Nothing", lambda: _NOTHING)
    for operation in sorted(found, key=lambda operation: operation.method != "GET"):
        yield _Trial(f"`{operation.name}`", partial(of, operation))
    yield _Trial("The costliest refusal", lambda: Flood([refusals[0].request]))
    yield _Trial("Each operation's costliest refusal", lambda: Flood([refusal.request for refusal in refusals]))

    # Floods that cannot be derived from the OpenAPI document.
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
    rankings = get(*(f"/concours/{old_id(n + 1)}/classement" for n in range(sizes.contests)))
    results, contests = partial(large.add_results, sizes), partial(large.add_contests, sizes)
    yield _Trial(f"A backlog of {sizes.results:,} results", lambda: _NOTHING, results)
    yield _Trial(f"A backlog of {sizes.contests:,} contests", lambda: _NOTHING, contests)
    yield _Trial(f"A backlog of {sizes.contests:,} contests, all read", lambda: Flood(rankings), contests)


def _shortened(trials: list[_Trial]) -> Iterator[_Trial]:
    """For `--quick`: each flood lasts until a clock has run out, so the plain ones are merged into one."""

    def merged(parts: list[_Trial]) -> Flood:
        return Flood([request for part in parts for request in part.flood().requests[:2]], _FEW)

    def small(trial: _Trial) -> Flood:
        flood = trial.flood()
        return flood._replace(connections=min(flood.connections, _FEW), watchers=flood.watchers[:_FEW])

    apart = [t for t in trials if re.search("never read|headers|half-sent|watchers|results|all read", t.name)]
    plain = [trial for trial in trials if trial not in apart and not trial.backlog]
    yield from (trial._replace(flood=partial(small, trial)) for trial in apart)
    yield _Trial("Every operation, and a refusal", partial(merged, plain))


def _run(bench: Bench, model: Path, state: large.Large, trials: list[_Trial]) -> Iterator[_Outcome]:
    """Starting a server takes longer than a flood, so one is kept until a flood leaves it changed or busy."""
    left = deque(trials)
    with closing(_new_servers(bench, model)) as servers:
        while left:
            server, file = next(servers)
            before = _landmarks(server, state)
            while left:
                trial = left.popleft()
                yield _beside(bench, server, file, trial, f"10.0.{len(left)}")
                if bench.quick:
                    continue
                if trial.backlog or not _rests(server, 1) or _landmarks(server, state) != before:
                    break


def _run_past_quota(bench: Bench, model: Path) -> Iterator[_Outcome]:
    for connections in [_FEW] if bench.quick else [_FEW, CALLS]:
        if re.search(bench.floods, name := f"Long runs past the quota, on {connections} connections"):
            with _server(bench, file := _copy_of(model), quota.RATE_LIMIT) as server:
                flood, calls = quota.use_up_quota(server, "10.1.0.1", connections)
                trial = _Trial(name, partial(Flood, *flood), calls=calls, statuses=(200, 429))
                yield _beside(bench, server, file, trial, "10.1.0")


def _new_servers(bench: Bench, model: Path) -> Generator[tuple[ServerProcess, Path], None, None]:
    """Each on a copy of the state. They start two at a time, on two cores, and never during a flood."""
    while True:
        files = [_copy_of(model) for _ in range(1 if bench.quick else 2)]
        servers = [_server(bench, file, "on") for file in files]
        with started(*servers):
            for server, file in zip(servers, files, strict=True):
                yield server, file
                server.kill()
                file.unlink()


def _beside(bench: Bench, server: ServerProcess, file: Path, trial: _Trial, network: str) -> _Outcome:
    """Each flood has a new address, and so a whole allowance to spend. It lasts until the clock has run out."""
    flood, process, stop = trial.flood(), Path(f"/proc/{server.process.pid}"), threading.Event()
    settle = partial(_rests, server, 15 if flood.watchers else 0)
    with client(server) as http:
        calls = [*([call] for call in everyday_calls(http)), *trial.calls]
        (process / "clear_refs").write_text("5")  # resets the peak
        with flooding(flood, server.port, network, settle) as statuses, ThreadPoolExecutor(len(calls)) as pool:
            if trial.backlog:
                trial.backlog(file)
            end = time.monotonic() + bench.seconds * (1 if trial.backlog else 0.3)  # jobs notice a backlog late
            timed = pool.map(partial(time_calls, server.port, stop), calls)
            try:
                late, forfeited = let_a_clock_run_out(http, file)
                time.sleep(max(0, end - time.monotonic()))
            finally:
                stop.set()
            timings = list(chain.from_iterable(timed))
    peak = int((process / "status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    got = ", ".join(f"{n:,} × {status or 'cut'}" for status, n in sorted(statuses.items()))
    times = [(timing.milliseconds, timing.call.name) for timing in timings if not timing.call.may_wait]
    p99 = statistics.quantiles([milliseconds for milliseconds, _ in times], n=100, method="inclusive")[98]
    slowest, slowest_call = max(times)
    failed = sorted({timing.call.name for timing in timings if not timing.succeeded})
    checks = {
        f"failed calls ({', '.join(failed)})": failed,
        "the clock was prolonged, or never ran out": not forfeited,
        "the flood got a wrong status": 500 in statuses or (trial.statuses and set(statuses) - set(trial.statuses)),
        f"a wait of {_WAIT_MAX} ms": slowest >= _WAIT_MAX and not bench.quick,
        "a late forfeit": late >= _LATE_MAX and not bench.quick,
    }
    faults = "; ".join(fault for fault, found in checks.items() if found)
    return _Outcome(trial.name, got, p99, slowest, slowest_call, late, peak, faults)


def _server(bench: Bench, file: Path, rate_limit: str) -> ServerProcess:
    if bench.against:
        return bench.other(bench.against, f"sqlite:///{file}", rate_limit=rate_limit)
    return ServerProcess(f"sqlite:///{file}", bench.folder, rate_limit=rate_limit)


def _copy_of(model: Path) -> Path:
    copy = shutil.copyfile(model, model.with_stem(f"large-{next(_FILES)}"))
    with copy.open("rb") as file:
        os.fsync(file.fileno())  # or the server's first checkpoint would write the whole copy to disk, during a flood
    return copy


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
        for size in [100] if bench.quick else [1, 1_000, 100_000]:
            server = stack.enter_context(_server(bench, bench.folder / f"addresses-{size}.db", "100"))
            addresses = (f"10.{n >> 16}.{n >> 8 & 255}.{n & 255}" for n in range(size))
            requests = cycle([wire("POST", "/tokens", headers=[("X-Forwarded-For", a)]) for a in addresses])
            script, seen = partial(from_each, requests), 0.0
            while seen < size:
                seen += 1.25 * measure(server, script, 1).rate  # it warms up for a quarter of a second
            runs[f"{size:,}"] = partial(measure, server, script, bench.seconds / 10)
        other.result()
        results = bench.in_turn(runs)
    assert not any(result.failures for result in results.values()), "some addresses were refused a token"
    rows = [[size, f"{result.cpu:.3f}"] for size, result in results.items()]
    table("Many addresses", "Addresses | CPU for `POST /tokens`, ms", rows)
