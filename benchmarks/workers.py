"""Two bots play each other, on one worker and then each on a worker of its own."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx

from app.service.identifiers import new_token
from benchmarks.bench import Bench, client, started, table
from tests.support.process import ServerProcess

_ROUNDS = 20


def workers(bench: Bench) -> None:
    """A server of one worker stands for each worker, so that the benchmark chooses who gets which."""
    rows = []
    for name, new_database in {**bench.databases, **({"PgBouncer": bench.pooled} if bench.pooled else {})}.items():
        for label in bench.versions(str):
            same = partial(str, new_database())
            one, other = (bench.versions(same)[label] for _ in range(2))
            with started(one), started(other):
                games = [(_game(one, one), _game(one, other)) for _ in range(1 if bench.quick else bench.rounds)]
                together, apart = map(statistics.median, zip(*games, strict=True))
                idle = _idle_share(one, 0.05 if bench.quick else 3)
            rows.append(
                [f"{label}, {name}", f"{together:.1f}", f"{apart:.1f}", f"{apart / together:.1f}", f"{idle:.1%}"]
            )
    table("A move between two bots", "| One worker, ms | Two workers, ms | Ratio | CPU with one idle long poll", rows)


def _game(first: ServerProcess, second: ServerProcess) -> float:
    """The milliseconds for each move."""
    with client(first) as alice, client(second) as bob, ThreadPoolExecutor(2) as pool:
        bob.headers["Authorization"] = f"Bearer {new_token()}"
        setup = {"joueurs": ["Alice"], "secrets": ["6543"] * 2, "regles": {"tours_max": _ROUNDS}}
        path = f"/parties/{alice.post('/parties', json=setup).json()['id']}"
        bob.post(f"{path}/joueurs", json={"nom": "Bob"})
        start = time.perf_counter()
        list(pool.map(partial(_play, path), [alice, bob]))
        return 1e3 * (time.perf_counter() - start) / (2 * _ROUNDS)


def _play(path: str, http: httpx.Client) -> None:
    for _ in range(_ROUNDS):
        http.get(path, params={"attendre": 30})
        http.post(f"{path}/codes", json={"jetons": "1122"})


def _idle_share(server: ServerProcess, seconds: float) -> float:
    with client(server) as http:
        path = f"/parties/{http.post('/parties').json()['id']}"
        before = server.cpu()
        http.get(path, params={"attendre": seconds})
        return (server.cpu() - before) / seconds
