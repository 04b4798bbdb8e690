"""What one address can do to the others, at the default rates."""

import json
import random
import resource
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from itertools import cycle, product
from pathlib import Path

from app.api.http.rates import Rate, Rates
from benchmarks.bench import Bench, client, table
from benchmarks.flood import NEW_KEY, Flood, flooding, wire
from benchmarks.load import TOKEN, Script, codes, measure
from benchmarks.process import ServerProcess
from benchmarks.proxy import find_nginx, nginx
from benchmarks.refusals import Refusal, costliest_refusals
from benchmarks.solver import LARGEST, worst_board

_BYSTANDER = "127.0.0.3"
_LONG_GAME = {"regles": "nsi", "graine": "17", "joueurs": ["A", "B"]}  # over 6,000 tricks


def abuse(bench: Bench) -> None:
    if not (program := find_nginx()):
        print("nginx is not installed, so `abuse` is left out.")
        return
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    name, new_database = next(iter(bench.databases.items()))
    url = new_database()
    with bench.tapis(url) as server:
        floods = _floods(server, _refusals(bench, server))
    table(
        f"One address at its worst, and another's moves, on {name}",
        "| It got | Moves, p99 ms | Slowest, ms | `/health`, slowest ms | Seating a bot, slowest ms | Peak MB",
        ([label, *_beside(bench, url, program, flood)] for label, flood in floods.items()),
    )
    _addresses(bench, url)


def _refusals(bench: Bench, server: ServerProcess) -> Refusal:
    move, refusals = measure(server, codes, bench.seconds).cpu, costliest_refusals(server)
    table(
        f"The costliest refusal of each operation. A move takes {move:.2f} ms of CPU",
        "Operation | Input | CPU, ms | In moves",
        [[f"`{r.operation}`", r.input, f"{r.cpu:.1f}", f"{r.cpu / move:.1f}"] for r in refusals],
    )
    return refusals[0]


def _floods(server: ServerProcess, costliest: Refusal) -> dict[str, Flood]:
    with client(server) as http:

        def create(prefix: str, body: object) -> str:
            return f"{prefix}/{http.post(prefix, json=body).json()['id']}"

        long = create("/batailles", _LONG_GAME)
        for _ in range(6):
            http.post(f"{long}/tour", json={"nombre": 1000})
        http.post(f"{long}/abandon")
        _, board, guesses = worst_board("0")
        reviewed, drafted, empty = create("/parties", board), create("/parties", board), create("/parties", {})
        for n, (guess, _) in enumerate(product(guesses, range(4))):
            for path in [reviewed, drafted] if n < 76 else [reviewed]:
                http.post(f"{path}/codes", json={"jetons": guess})
        runs = [create("/batailles", _LONG_GAME) for _ in range(20)]
        for _ in range(100):
            create("/parties", {"publique": True, "regles": LARGEST, "joueurs": list("ABCD")})

    def post(path: str, body: object, encoding: str = "utf-8", **headers: str) -> bytes:
        content = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode(encoding)
        return wire("POST", path, content, list(headers.items()))

    key = {"Idempotency-Key": NEW_KEY}
    draft = [post(f"{drafted}/jetons", {"couleur": 1}, **key)]
    draft.append(wire("DELETE", f"{drafted}/jetons/dernier", headers=list(key.items())))
    pages = [wire("GET", f"{long}/evenements?limite=1000&apres={n}") for n in range(400)]
    accents = "a" + "\u0301" * 16_000 + "\u0316" * 16_000
    return {
        "Nothing": Flood([], 0),
        "A name of 32,000 accents": Flood([post("/parties", {"joueurs": [accents]})]),
        "A name of 32,700 × U+0F73": Flood([post("/parties", {"joueurs": ["\u0f73" * 32_700]}, "utf-16")]),
        "A `donne` of 32,000 items": Flood([post("/batailles", {"donne": [1] * 32_000})]),
        "The costliest refusal": Flood([costliest.request]),
        "`/flux` of 6,000 tricks": Flood([wire("GET", f"{long}/flux")]),
        "The same, never read": Flood([wire("GET", f"{long}/flux")], reads=False),
        "`/evenements?limite=1000`": Flood(pages),
        "`/export`, 59 at once": Flood([wire("GET", f"{long}/export")], 59),
        "`/openapi.json`": Flood([wire("GET", "/openapi.json")]),
        "Swagger UI's script": Flood([wire("GET", "/static/swagger-ui/swagger-ui-bundle.js")]),
        "Lists of 100 games": Flood([wire("GET", f"/parties?limite={100 - n}") for n in range(10)]),
        "`/moi/parties`": Flood([wire("GET", f"/moi/parties?limite={100 - n}") for n in range(10)]),
        "Drafts under idempotency keys": Flood(draft),
        "Drafts that wake 480 long polls": Flood(
            draft, 2, waiting=[wire("GET", f"{drafted}?attendre=60&apres=99999")] * 480
        ),
        "480 long polls that all end at once": Flood([wire("GET", f"{drafted}?attendre=1&apres=99999")], 480),
        "The largest board as text": Flood([wire("GET", f"{reviewed}/texte")]),
        "Runs of 20 tricks": Flood([post(f"{path}/tour", {"nombre": 20}) for path in runs]),
        "Joining and leaving": Flood([post(f"{empty}/joueurs", {"nom": "A"}), post(f"{empty}/abandon", {})]),
        "Runs of 1,000 tricks": Flood([post(f"{path}/tour", {"nombre": 1000}) for path in runs]),
        "`/analyse`, 59 at once": Flood([wire("GET", f"{reviewed}/analyse")], 59),
        "No proxy: 26 MB of headers": Flood([wire("GET", "/", headers=[("X", "a" * 26_000_000)])], 8, proxied=False),
        "No proxy: 2,000 half-sent requests": Flood([post("/parties", "a" * 16_000)[:-1]], 2_000, proxied=False),
    }


def _beside(bench: Bench, url: str, program: str, flood: Flood) -> list[str]:
    """Each flood meets a new server, and so has its whole allowance to spend."""
    with ExitStack() as stack:
        server = stack.enter_context(ServerProcess(url, bench.folder, rate_limit="on"))
        port = stack.enter_context(nginx(program, server.port, bench.folder)) if flood.proxied else server.port
        with client(server) as http:
            path = "/batailles/" + http.post("/batailles", json=_LONG_GAME).json()["id"]
        timed = partial(_timed, port, bench.seconds)
        with flooding(flood, port) as statuses, ThreadPoolExecutor() as pool:
            calls = [
                pool.submit(timed, 0.005, "POST", f"{path}/tour"),
                pool.submit(timed, 0.1, "GET", "/health"),
                pool.submit(timed, 0.5, "POST", "/parties", '{"joueurs": ["A", {"bot": "optimal"}]}'),
            ]
            moves, health, bots = (call.result() for call in calls)
        peak = Path(f"/proc/{server.process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
    got = ", ".join(f"{n:,} × {status or 'cut'}" for status, n in sorted(statuses.items()))
    p99 = statistics.quantiles(moves, n=100, method="inclusive")[98]
    return [got, *(f"{figure:,.0f}" for figure in (p99, max(moves), max(health), max(bots), int(peak) * 1024 / 1e6))]


def _timed(port: int, seconds: float, pause: float, method: str, path: str, body: str | None = None) -> list[float]:
    """The milliseconds that each of a bystander's calls took. None may fail."""
    times, end = [], time.perf_counter() + seconds
    with closing(HTTPConnection("127.0.0.1", port, 60, (_BYSTANDER, 0))) as connection:
        while (start := time.perf_counter()) < end:
            connection.request(method, path, body, {"Authorization": f"Bearer {TOKEN}"})
            response = connection.getresponse()
            answer = response.read()
            if response.status >= 300:
                raise RuntimeError(f"{path} gave {answer!r}")
            times.append(1e3 * (time.perf_counter() - start))
            time.sleep(pause)
    return times


def _addresses(bench: Bench, url: str) -> None:
    """The rates are multiplied, or one address could not keep the server busy."""
    addresses = [f"10.{n >> 16}.{n >> 8 & 255}.{n & 255}" for n in range(100_000)]
    counts = (1, 1_000, 100_000)

    def from_each(count: int) -> Callable[[], Script]:
        requests = cycle([wire("POST", "/tokens", headers=[("X-Forwarded-For", a)]) for a in addresses[:count]])

        def script() -> Script:
            while True:
                yield next(requests), True

        return script

    with ServerProcess(url, bench.folder, rate_limit="100") as server:
        scripts, seen = {f"{count:,}": from_each(count) for count in counts}, 0.0
        while seen < len(addresses):
            seen += measure(server, scripts["100,000"], 1).rate
        results = bench.in_turn({label: partial(measure, server, script, 0.5) for label, script in scripts.items()})
    rows = [
        [label, f"{result.cpu:.3f}", f"{_limiter(addresses[:count]):.1f}", result.failures]
        for count, (label, result) in zip(counts, results.items(), strict=True)
    ]
    table("Many addresses", "Addresses | CPU for `POST /tokens`, ms | The limiter alone, µs | failed", rows)


def _limiter(addresses: list[str]) -> float:
    """With every address in debt, so that none can be forgotten."""
    rates = Rates(1)
    for address in addresses:
        rates.of(address).spend(Rate.REQUESTS, rates.limits[Rate.REQUESTS] // 2)
    callers, start = random.choices(addresses, k=5_000), time.process_time()
    for address in callers:
        rates.of(address).spend(Rate.REQUESTS)
    return 1e6 * (time.process_time() - start) / len(callers)
