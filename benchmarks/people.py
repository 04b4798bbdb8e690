"""A person's lists in a large database, a crowd of people waiting, and how soon one of them hears."""

import random
import resource
import socket
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import httpx
from sqlalchemy import Connection, text
from sqlmodel import SQLModel

from app.jeux.mastermind.partie import Partie
from app.service.identifiers import digest
from app.service.identity import Caller
from app.service.parties.metadata import Metadata
from app.service.parties.room import Room
from app.service.parties.saving import save
from app.service.profils.counting import ranking
from app.store.bulk import Row, insert_rows
from app.store.database import Database, begin
from app.store.migrate import migrate
from app.store.tables.parties import participants, parties
from app.store.transaction import Transaction
from benchmarks.bench import Bench, client, megabytes, table
from benchmarks.load import request
from benchmarks.process import ServerProcess
from benchmarks.scale import NEW_ID, numbers, old_id, settle

_PROFILS = (10_000, 100_000)
_CROWD = 2000  # all must be waiting before the first one's minute is over
_GAMES = 500
_IN_A_HURRY = {
    "sqlite": ("PRAGMA journal_mode = OFF", "PRAGMA cache_size = -500000"),
    "postgresql": ("SET work_mem = '256MB'", "SET maintenance_work_mem = '512MB'", "SET jit = off"),
}


def token_of(n: int) -> str:
    return f"tapis_{n:043}"


def populate(database_url: str, profils: int) -> None:
    """Rated profiles, and ten times as many copies of a short game. Each profile sits in twenty, two of them running.

    A tenth of the games are public, some of those left waiting long ago with a challenge. Profile 0 also created a
    tenth of them.
    """
    database = Database(database_url)
    migrate(database)
    games = 10 * profils
    statut = f"CASE WHEN n > {games - profils} THEN 'en_cours' WHEN n % 50 = 0 THEN 'en_attente' ELSE 'terminee' END"

    def seat(profil: str, sieges: int, condition: str = "n > 0", statut: str = statut) -> str:
        return (
            f"INSERT INTO participants (partie_id, token_hash, jeu, statut, sieges, activite) SELECT {NEW_ID}, "
            f"(SELECT hash FROM tokens WHERE profil = {NEW_ID.replace('n AS', f'{profil} AS')}), "
            f"'mastermind', {statut}, {sieges}, n FROM numbers WHERE {condition}"
        )

    copies = (
        "INSERT INTO parties (id, statut, publique, attendus, joignable, jeu, regles, version, tour, date_activite, "
        f"resume, snapshot) SELECT {NEW_ID}, {statut}, n % 10 = 0, CASE WHEN n > {games - profils} THEN 2 ELSE 0 END, "
        f"CASE WHEN {statut} = 'en_attente' THEN n END, jeu, regles, version, tour, date_activite, resume, snapshot "
        f"FROM numbers CROSS JOIN parties WHERE id = '{old_id(0)}'",
        seat(f"n % {profils}", 2),
        seat(f"(7 * n + 2) % {profils} / 2 * 2 + (n + 1) % 2", 4),
        seat(
            f"(n / 50 * 2 + 1) % {profils}",
            0,
            f"n % 50 = 0 AND n <= {games - profils} AND n / 50 % 2 = 0",
            "'invitation'",
        ),
        seat("0", 0, f"n % 10 = 4 AND n <= {games - profils}"),
    )
    with database.writes.connect() as connection:
        for setting in _IN_A_HURRY[connection.dialect.name]:
            connection.exec_driver_sql(setting)
        begin(connection)
        _add_model(connection)
        _add_profils(connection, profils)
        indexes = parties.indexes | participants.indexes  # quicker built at the end than row by row
        for index in indexes:
            index.drop(connection)
        for copy in copies:
            connection.execute(text(f"{numbers(games)} {copy}"))
        for index in sorted(indexes, key=lambda index: str(index.name)):
            index.create(connection)
        connection.commit()
    database.writes.dispose()
    settle(database)


def _add_model(connection: Connection) -> None:
    room = Room(old_id(0), Partie.create({}, "model"), Metadata("", 0), Caller(), 0)
    for nom in "Alice", "Bob":
        room.sit(nom)
    transaction = Transaction(connection)
    save(transaction, room, None)
    transaction.flush()


def _add_profils(connection: Connection, profils: int) -> None:
    rng = random.Random(0)
    cotes = [round(rng.gauss(1500, 150)) for _ in range(profils)]
    dates, ids = {"date_creation": 0, "date_activite": 0}, list(enumerate(map(old_id, range(profils))))
    rows: dict[str, list[Row]] = {
        "tokens": [
            {"hash": digest(token_of(n)), "identity": digest(token_of(n)), "profil": id_, "generation": 0}
            for n, id_ in ids
        ],
        "profils": [{"id": id_, "pseudo": f"J{n}", "pseudo_key": f"j{n}", **dates} for n, id_ in ids],
        "cotes": [
            {"profil": id_, "jeu": "mastermind", "regles": "classique", "cote": cotes[n], "ecart": 90, "parties": 20}
            for n, id_ in ids
        ],
        "tallies": [
            {"ranking": ranking("mastermind", "classique"), "score": -c, "count": n} for c, n in Counter(cotes).items()
        ],
    }
    for name, values in rows.items():
        insert_rows(connection, SQLModel.metadata.tables[name], values)


def _compare(bench: Bench, name: str, urls: Sequence[str]) -> None:
    """One request at a time, to each database in turn: from one second to the next, a machine's speed varies by more
    than the difference sought. Many different people ask, or else the veteran alone."""
    asked = [
        ("`/moi/parties`", "/moi/parties", False),
        ("`/moi/parties?a_jouer=true`", "/moi/parties?a_jouer=true", False),
        ("`/moi/parties`, with a tenth of all games", "/moi/parties", True),
        ("`/moi/parties?tri=activite`", "/moi/parties?tri=activite", False),
        ("The same, with a tenth of all games", "/moi/parties?tri=activite", True),
        ("`/moi/parties?invitation=true`", "/moi/parties?invitation=true", False),
        ("`/profils?pseudo=`", "/profils?pseudo=J{n}", False),
        ("`/classement`, with `moi`", "/classement", False),
    ]
    rows = []
    with bench.tapis(urls[0]) as small, bench.tapis(urls[1]) as large, client(small) as one, client(large) as other:
        for label, path, veteran in asked:
            times = defaultdict(list)
            for _ in range(100 * bench.rounds):
                for http, profils in random.sample(list(zip((one, other), _PROFILS, strict=True)), 2):
                    n, start = 0 if veteran else random.randrange(profils), time.perf_counter()
                    http.get(path.format(n=n), headers={"Authorization": f"Bearer {token_of(n)}"})
                    times[profils].append(1e3 * (time.perf_counter() - start))
            few, many = (statistics.median(times[profils]) for profils in _PROFILS)
            rows.append([label, f"{few:.1f}", f"{many:.1f}", f"{many / few:.2f}"])
    table(f"People on {name}", "| ms, 10,000 profiles and 100,000 games | ten times that | time ratio", rows)


def people(bench: Bench) -> None:
    for name, new_database in bench.databases.items():
        urls = [new_database() for _ in _PROFILS]
        for url, profils in zip(urls, _PROFILS, strict=True):
            populate(url, profils)
        _compare(bench, name, urls)


def _until_waiters(http: httpx.Client, number: int) -> None:
    give_up = time.monotonic() + 60
    while f"tapis_waiters {number}.0" not in http.get("/metrics").text:
        assert time.monotonic() < give_up, f"there are not {number} waiters"
        time.sleep(0.02)


def crowd(bench: Bench) -> None:
    """Each has a profile and twenty games, and waits for a change to a full page of them."""
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 4 * _CROWD), hard))
    rows = []
    for name, new_database in bench.databases.items():
        populate(url := new_database(), _CROWD)
        with bench.tapis(url) as server, client(server) as http, ExitStack() as stack:
            idle, tokens = megabytes(server), list(map(token_of, range(_CROWD)))
            marques = [_as(http, token, "GET", "/moi/parties")["marque"] for token in tokens]
            for n, (token, marque) in enumerate(zip(tokens, marques, strict=True), 1):
                connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
                connection.sendall(request("GET", f"/moi/parties?attendre=60&apres={marque}", token=token))
                if n % 100 == 0:
                    http.get("/moi/parties")  # it queues behind their reads, which are refused after 8 s
            _until_waiters(http, _CROWD)
            rows.append([name, f"{idle:.0f}", f"{megabytes(server):.0f}"])
    table(f"{_CROWD:,} people waiting on `/moi/parties`", "| Idle, MB | With them, MB", rows)


def _as(http: httpx.Client, token: str, method: str, path: str, **body: object) -> dict[str, str]:
    return dict(http.request(method, path, json=body or None, headers={"Authorization": f"Bearer {token}"}).json())


def news(bench: Bench) -> None:
    """Two servers on one database stand for two workers, so that it is known which has the waiter."""
    rows = []
    for name, new_database in bench.databases.items():
        with bench.tapis(url := new_database()) as un, bench.tapis(url) as deux:
            for what, delays in _delays(un, deux).items():
                rows.append([f"{name}, {what}", f"{statistics.median(delays):.0f}", f"{max(delays):.0f}"])
    title = f"From sending a change to hearing of it on another worker, with {_GAMES} games running, 30 times"
    table(title, "| Median, ms | Slowest, ms", rows)


def _delays(un: ServerProcess, deux: ServerProcess) -> dict[str, list[float]]:
    delays = defaultdict(list)
    with client(un) as here, client(deux) as there, ThreadPoolExecutor(1) as pool:
        opponent = partial(_as, here, token_of(1), "POST")
        paths = [f"/parties/{opponent('/parties', joueurs=['Bob'])['id']}" for _ in range(_GAMES + 30)]
        for path in paths:
            here.post(f"{path}/joueurs", json={"nom": "Alice"})
        random.shuffle(paths)
        for path in paths[_GAMES:]:
            opponent(f"{path}/abandon")
        here.put("/moi", json={"pseudo": "Alice"})
        for n in range(30):
            _as(here, token_of(n + 2), "PUT", "/moi", pseudo=f"Ami {n}")
            changes: dict[str, Callable[[], object]] = {
                "a turn": partial(opponent, f"{paths[n]}/codes", jetons="1122"),
                "a new game": partial(here.post, "/batailles"),
                "a challenge": partial(
                    _as, here, token_of(n + 2), "POST", "/parties", joueurs=[{}, {"pseudo": "Alice"}]
                ),
                "a rematch": partial(opponent, f"{paths[_GAMES + n]}/revanche"),
            }
            for what, change in changes.items():
                marque = there.get("/moi/parties").json()["marque"]
                waiting = pool.submit(there.get, f"/moi/parties?attendre=10&apres={marque}")
                _until_waiters(there, 1)
                time.sleep(random.random() / 10)  # so that changes fall all over the poll's period
                start = time.perf_counter()
                change()
                assert waiting.result().json()["marque"] != marque
                delays[what].append(1e3 * (time.perf_counter() - start))
    return delays
