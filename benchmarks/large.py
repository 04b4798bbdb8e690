"""A SQLite database in which one token has as much of everything as the limits allow."""

import io
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import openpyxl

from app.service.identifiers import new_token
from app.store.database import Database
from benchmarks.bench import client
from benchmarks.boards import worst_board
from benchmarks.disk import pack_all
from benchmarks.operations import Operation, Values
from tests.support.filling import NEW_ID, numbers, old_id
from tests.support.process import ServerProcess

LONG_GAME = {"regles": "nsi", "graine": "17", "joueurs": ["A", "B"]}  # over 6,000 tricks
_PROFILS, _PUPILS = 100, 500


class Sizes(NamedTuple):
    games: int = 12_000
    places: int = 500
    manches: int = 200
    results: int = 5_300
    contests: int = 3_399


TINY = Sizes(games=20, places=5, manches=2, results=20, contests=5)


class Large(NamedTuple):
    read: Values
    """Parameters for reading: the games are long, and over."""
    written: Values
    """Parameters for writing: most of the games are running."""
    watched: str
    """The path of a running game with the largest board, and its version."""
    version: int


def fill(server: ServerProcess, file: Path, operations: list[Operation], sizes: Sizes) -> Large:
    """Plays one of each thing, stops the server, and copies them."""
    with client(server) as http:

        def create(prefix: str, body: object = None) -> str:
            return str(http.post(prefix, json=body).json()["id"])

        profil = http.put("/moi", json={"pseudo": "Flood"}).json()["profil"]["id"]
        long, dealt = create("/batailles", LONG_GAME), create("/batailles", LONG_GAME)
        for _ in range(6):
            http.post(f"/batailles/{long}/tour", json={"nombre": 1000})
        http.post(f"/batailles/{long}/abandon")

        board, guesses = worst_board("0")
        full, watched, fresh = (create("/parties", board) for _ in range(3))
        for n in range(80):
            for partie in [full, watched] if n < 76 else [full]:
                http.post(f"/parties/{partie}/codes", json={"jetons": guesses[n // 4]})
        version = http.get(f"/parties/{watched}").json()["version"]

        # It is the other player's turn, so that a list of games to play has to sift them all.
        waiting = create("/parties", {"joueurs": ["A"], "publique": True, "secrets": ["6543", "6543"]})
        http.post(f"/parties/{waiting}/joueurs", json={"nom": "B"}, headers={"Authorization": f"Bearer {new_token()}"})
        http.post(f"/parties/{waiting}/codes", json={"jetons": "1122"})
        vacant, classic = create("/parties", {}), create("/parties", {"joueurs": ["A", "B"]})

        create("/concours", {"manches": 1})
        contest = create(
            "/concours", {"manches": sizes.manches, "participants": [f"N{n}" for n in range(sizes.places)]}
        )
        invitation = http.get(f"/concours/{contest}/invitations").json()["invitations"][0]["invitation"]
        http.post(f"/concours/{contest}/participants", json={"invitation": invitation})
        played = create(f"/concours/{contest}/parties")
        http.post(f"/parties/{played}/abandon")
        http.get(f"/concours/{contest}/classement")

        ids = {"/parties/{id}": [full], "/batailles/{id}": [long], "/concours/{id}": [contest]}
        ids["/profils/{id}"] = [profil]
        for operation in operations:  # whatever else can be created
            name = f"{operation.template}/{{id}}"
            if operation.method == "POST" and name not in ids and any(name == other.template for other in operations):
                ids[name] = [create(operation.template, next(iter(operation.examples), None))]
    server.kill()

    with closing(Database(f"sqlite:///{file}")) as database:
        pack_all(database)
    with _editing(file) as db:
        _copy_boards(db, contest, played, sizes)
        ids["/parties/{id}"] += _copy_game(db, full, 100)
        ids["/batailles/{id}"] += _copy_game(db, long, 20)
        running = {
            "/parties/{id}": [full, *(n for model in (fresh, classic, vacant) for n in _copy_game(db, model, 100))],
            "/batailles/{id}": [long, *_copy_game(db, dealt, 100)],
        }
        _copy_game(db, waiting, sizes.games)  # last, so that lists meet them first
    words: Values = {
        "regles": ["classique", "duel"],
        "jeu": ["mastermind", "bataille"],
        "numero": range(1, sizes.places),
    }
    read = {**ids, **words, "pseudo": ["Flood", *(f"Nobody {n}" for n in range(9))]}
    return Large(read, read | running, f"/parties/{watched}", version)


def class_list(name: str, columns: int) -> bytes:
    """As many pupils as a contest takes, with no header to say which of the columns holds their names."""
    return "\n".join(";".join([name] * columns) for _ in range(_PUPILS)).encode()


def workbook() -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for n in range(_PUPILS):
        book.worksheets[0].append([f"Pupil {n}", *"abcdefghij"])
    book.save(file)
    return file.getvalue()


def add_results(sizes: Sizes, file: Path) -> None:
    """Rated games between a hundred profiles, all waiting to be counted."""
    now = time.time()
    with _editing(file) as db:
        _copy(db, "profils", "pseudo = 'Flood'", _PROFILS, id=_id("n"), pseudo="'P' || n", pseudo_key="'p' || n")
        for seat, issue in enumerate(["victoire", "defaite"]):
            db.execute(
                f"{numbers(sizes.results // 2)} "
                "INSERT INTO resultats (partie_id, profil, date, jeu, regles, classee, issue) "
                f"SELECT {NEW_ID}, {_id(f'1 + (n + {seat}) % {_PROFILS}')}, ?, 'mastermind', 'classique', 1, ? "
                "FROM numbers",
                [now, issue],
            )


def add_contests(sizes: Sizes, file: Path) -> None:
    """They all end now. The id of each is `old_id(n)`."""
    with _editing(file) as db:
        _copy(db, "concours", "manches = 1", sizes.contests, id=NEW_ID, ordre=NEW_ID, date_fin=str(time.time()))


@contextmanager
def _editing(file: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(file, timeout=30)) as db, db:
        yield db


def _id(number: str) -> str:
    return NEW_ID.replace("+ n", f"+ {number}")


def _copy(db: sqlite3.Connection, table: str, where: str, times: int, **changed: str) -> None:
    """`changed` gives columns as SQL, in which `n` is the number of the copy."""
    columns = ", ".join(changed.get(name, f'"{name}"') for _, name, *_ in db.execute(f"PRAGMA table_info({table})"))
    models = f"models AS MATERIALIZED (SELECT * FROM {table} WHERE {where})"
    db.execute(f"{numbers(times)}, {models} INSERT INTO {table} SELECT {columns} FROM numbers CROSS JOIN models")


def _copy_game(db: sqlite3.Connection, model: str, times: int) -> list[str]:
    [(before,)] = db.execute("SELECT count(*) FROM parties WHERE id LIKE '00000%'")
    _copy(db, "parties", f"id = '{model}'", times, id=_id(f"{before} + n"))
    for table in "evenements", "archives", "participants":
        _copy(db, table, f"partie_id = '{model}'", times, partie_id=_id(f"{before} + n"))
    return [old_id(before + n) for n in range(1, times + 1)]


def _copy_boards(db: sqlite3.Connection, contest: str, model: str, sizes: Sizes) -> None:
    """Every place but the first has lost all of its boards, which leaves the totals as they are."""
    boards = len(_copy_game(db, model, (sizes.places - 1) * sizes.manches))
    db.execute("DELETE FROM participants WHERE partie_id LIKE '00000%'")
    [(lost,)] = db.execute("SELECT penalite FROM concours WHERE id = ?", [contest])
    place = {"numero": f"2 + (n - 1) / {sizes.manches}", "manche": f"1 + (n - 1) % {sizes.manches}", "score": str(lost)}
    _copy(db, "manches", f"partie_id = '{model}'", boards, partie_id=NEW_ID, **place)
    db.execute("UPDATE places SET scores = ? WHERE numero > 1", [" ".join([str(lost)] * sizes.manches)])
