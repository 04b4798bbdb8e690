"""What the other addresses see during a flood: how long their calls take, and whether their clocks run out on time."""

import random
import sqlite3
import threading
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from datetime import datetime
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import httpx

from app.service.identifiers import new_token
from benchmarks.large import LONG_GAME

BYSTANDER = {"Authorization": f"Bearer {new_token()}", "X-Forwarded-For": "192.0.2.1"}
_GIVE_UP = 60


class Call(NamedTuple):
    name: str
    method: str
    path: str
    headers: Mapping[str, str] = BYSTANDER
    body: bytes = b""
    statuses: Collection[int] = (200, 202)
    """Any other status is a failure."""
    may_wait: bool = False
    """Whether only its status counts, and not its time."""


class Timing(NamedTuple):
    milliseconds: float
    call: Call
    succeeded: bool


def everyday_calls(http: httpx.Client) -> list[Call]:
    game = "/batailles/" + http.post("/batailles", json=LONG_GAME, headers=BYSTANDER).json()["id"]
    reads = {"view": game, "profile": "/moi", "health": "/health", "public list": "/parties"}
    reads |= {"own list": "/moi/parties", "leaderboard": "/classement"}
    calls = [Call("move", "POST", f"{game}/tour"), *(Call(name, "GET", path) for name, path in reads.items())]
    for call in calls:  # the first call of each kind compiles its queries, so it is not timed
        http.request(call.method, call.path, headers=BYSTANDER)
    return calls


def time_calls(port: int, stop: threading.Event, calls: Sequence[Call]) -> list[Timing]:
    """Make these calls in turn until told to stop, and each of them at least once."""
    timings: list[Timing] = []
    with closing(HTTPConnection("127.0.0.1", port, _GIVE_UP)) as connection:
        for call in cycle(calls):
            if stop.is_set() and len(timings) >= len(calls):
                break
            start = time.perf_counter()
            try:
                connection.request(call.method, call.path, call.body, dict(call.headers))
                response = connection.getresponse()
                succeeded = bool(response.read()) and response.status in call.statuses
            except OSError:
                connection.close()
                succeeded = False
            timings.append(Timing(1e3 * (time.perf_counter() - start), call, succeeded))
            pause = 0.03 if call.path == "/health" else 0.02  # the server checks its health 40 times a second at most
            stop.wait(pause * random.uniform(1, 2))
    return timings


def let_a_clock_run_out(http: httpx.Client, file: Path) -> tuple[float, bool]:
    """Start a game with a second on its clock, and leave it.

    Returns how many milliseconds after the deadline the game ended, and whether it ended as it should: by a forfeit,
    with no prolongation. The end is watched for in the database's file, since a request for the game would cause it.
    """
    created = http.post("/parties", json={"joueurs": ["A", "B"], "delai": 1}, headers=BYSTANDER).json()
    deadline = datetime.fromisoformat(created["partie"]["echeance"]).timestamp()
    with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True, timeout=_GIVE_UP)) as db:
        while db.execute("SELECT statut FROM parties WHERE id = ?", [created["id"]]).fetchall() == [("en_cours",)]:
            if time.time() > deadline + _GIVE_UP:
                return 1e3 * _GIVE_UP, False
            time.sleep(0.01)
    late = 1e3 * (time.time() - deadline)
    evenements = http.get(f"/parties/{created['id']}/evenements", headers=BYSTANDER).json()["evenements"]
    endings = [(e["type"], e.get("motif")) for e in evenements if e["type"] in ("abandon", "prolongation")]
    return late, endings == [("abandon", "delai")]
