"""`tapis copy` on 100,000 games with their profiles and contests, to PostgreSQL and back."""

import random
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import pairwise
from typing import Any

import httpx

from app.service.identifiers import ID, new_token
from app.store import archives
from app.store.bulk import insert_rows
from app.store.copying import TABLES
from app.store.database import Database, begin
from app.store.transaction import Transaction
from benchmarks.bench import Bench, client, table
from benchmarks.process import TAPIS

_CLUBS = 10_000  # of ten games, two profiles and a contest each
_KEYS = re.compile(rf"\b(?:{ID.pattern}|[0-9a-f]{{32}})\b")

# A child of its own, because a process inherits its peak from the one that started it.
_PEAK = "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
_PEAK += "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"


def copy(bench: Bench) -> None:
    if len(bench.databases) < 2:
        print("Copying needs both databases.")
        return
    urls = [bench.databases[name]() for name in ("SQLite", "PostgreSQL", "SQLite")]
    with bench.tapis(urls[0]) as server, client(server) as http:
        paths = _one_club(http)
    size = _multiply(urls[0])
    runs = [_measure(source, target) for source, target in pairwise(urls)]

    sample = [_renamed(path, club) for club in random.sample(range(1, _CLUBS), 50) for path in paths]
    before, *after = (_read(bench, url, sample) for url in urls)
    rows = [
        [name, f"{seconds:.0f}", f"{megabytes:.0f}", f"{sum(map(bytes.__eq__, before, answers)):,} of {len(sample):,}"]
        for name, (seconds, megabytes), answers in zip(("To PostgreSQL", "To SQLite"), runs, after, strict=True)
    ]
    table(f"Copying {10 * _CLUBS:,} games, {size / 1e6:,.0f} MB", "| seconds | peak MB | same answers", rows)


def _one_club(http: httpx.Client) -> list[str]:
    """Plays ten games, and gives the paths that read them."""

    def create(prefix: str, **body: object) -> str:
        made = http.post(prefix, json=body, headers={"Idempotency-Key": new_token()})
        return f"{prefix}/{made.json()['id']}"

    people = [{"Authorization": f"Bearer {new_token()}"} for _ in range(2)]
    profils = [http.put("/moi", json={"pseudo": f"P{n}"}, headers=who).json()["profil"] for n, who in enumerate(people)]
    with ThreadPoolExecutor() as pool:
        rated, _ = pool.map(lambda who: http.post("/parties/rapide", headers=who).json()["id"], people)
    for seat in sorted(people, key=lambda who: http.get(f"/parties/{rated}", headers=who).json()["mes_sieges"]):
        http.post(f"/parties/{rated}/codes", json={"jetons": "1123"}, headers=seat)
    http.post(f"/parties/{rated}/abandon", headers=people[0])

    games = [f"/parties/{rated}"]
    for n in range(5):
        games.append(create("/parties", joueurs=["Alice", "Bob"], secrets=["5566", "6655"], regles={"tours_max": 12}))
        for _ in range(24 if n else 10):  # the first is left running
            http.post(f"{games[-1]}/codes", json={"jetons": random.choices(range(1, 5), k=4)})
    for _ in range(2):
        games.append(
            create("/batailles", joueurs=["Alice", "Bob"], graine="7", regles={"nom": "nsi", "tours_max": 250})
        )
        for _ in range(250):
            http.post(f"{games[-1]}/tour")
    concours = create("/concours", manches=1)
    for who in people:
        http.post(f"{concours}/participants", headers=who)
        games.append(f"/parties/{http.post(f'{concours}/parties', headers=who).json()['id']}")
        http.post(f"{games[-1]}/codes", json={"jetons": "1123"}, headers=who)
    http.post(f"{concours}/cloture")
    paths = [*games, *(f"{game}/export" for game in games if game != games[1]), f"{games[1]}/evenements"]
    paths += [concours, f"{concours}/classement", *(f"/profils/{profil['id']}" for profil in profils)]
    return [path for path in paths if http.get(path)]


def _multiply(url: str) -> int:
    """Packs the club's games as the server would, and stores it again and again under other ids. Gives the bytes."""
    with closing(Database(url)) as database:
        with database.writes.begin() as connection:
            begin(connection)
            while archives.pack_some(Transaction(connection), time.time()):
                pass
            for stored in (each for each in TABLES if each.name not in ("heartbeats", "outages")):  # not the club's
                model = [row._asdict() for row in connection.execute(stored.select())]
                for club in range(1, _CLUBS):
                    insert_rows(connection, stored, [_copied(row, club) for row in model])
        assert database.file
    return database.file.stat().st_size


def _copied(row: dict[str, Any], club: int) -> dict[str, Any]:
    row = {name: _renamed(value, club) if isinstance(value, str) else value for name, value in row.items()}
    return row | {name: f"{row[name]}-{club}" for name in ("pseudo", "pseudo_key") if name in row}


def _renamed(text: str, club: int) -> str:
    return _KEYS.sub(lambda key: f"{club:05}{key[0][5:]}", text)


def _measure(source: str, target: str) -> tuple[float, float]:
    start = time.perf_counter()
    peak = int(subprocess.check_output([sys.executable, "-c", _PEAK, TAPIS, "copy", source, target]))
    return time.perf_counter() - start, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def _read(bench: Bench, url: str, paths: list[str]) -> list[bytes]:
    with bench.tapis(url) as server, client(server) as http:
        return [http.get(path).content for path in paths]
