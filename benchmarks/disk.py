"""What a finished game weighs once it is packed, and what packing does to reading it."""

import math
import random
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from app.store.archives import pack_some
from app.store.database import Database, begin
from app.store.transaction import Transaction
from benchmarks.bench import Bench, table
from benchmarks.load import CONNECTIONS, get, measure, play, run_out
from tests.support.process import ServerProcess

_TABLES = ("parties", "participants", "archives", "evenements")
_WAVES = 12


class _Game(NamedTuple):
    prefix: str
    action: str
    move: Callable[[], object]
    setup: dict[str, object]
    per_connection: int
    """In each wave."""


# Games that last 24 moves and 250 tricks: no guess can be right, and this deal goes on for ever.
_GAMES = {
    "Mastermind of 24 moves": _Game(
        "/parties", "codes", lambda: {"jetons": random.choices("12345", k=4)}, {"secrets": ["6543", "3456"]}, 5
    ),
    "Bataille of 250 tricks": _Game(
        "/batailles", "tour", lambda: None, {"regles": {"nom": "nsi", "tours_max": 250}, "graine": "7"}, 1
    ),
}


def disk(bench: Bench) -> None:
    rows = []
    for name, new_database in bench.databases.items():
        for label, game in _GAMES.items():
            url = new_database()
            with bench.tapis(url) as server, closing(Database(url)) as database:
                rows.append([f"{label}, {name}", *_weigh(server, database, game), _read(bench, server, database, game)])
    table("A finished game", "| Games | Bytes a game | Time to read its events, packed over plain", rows)


def _weigh(server: ServerProcess, database: Database, game: _Game) -> list[str]:
    """How much the database grows for each game, once it reuses the room that running games take."""
    sizes = []
    for _ in range(_WAVES):
        _play(server, database, game)
        _pack(database)
        with database.reads.connect() as connection:
            if not database.is_sqlite:
                connection.exec_driver_sql("VACUUM (TRUNCATE false)")  # as autovacuum does; it moves no row
            sizes.append(_bytes(connection))
    games = (_WAVES - 2) * CONNECTIONS * game.per_connection
    return [f"{games:,}", f"{(sizes[-1] - sizes[1]) / games:,.0f}"]


def _read(bench: Bench, server: ServerProcess, database: Database, game: _Game) -> str:
    packed = _play(server, database, game)
    _pack(database)
    plain = _play(server, database, game)
    with database.writes.begin() as connection:
        connection.exec_driver_sql("DELETE FROM to_archive")  # or the server would pack them meanwhile
    runs = {
        label: partial(
            measure, server, partial(get, [f"{game.prefix}/{i}/evenements?limite=1000" for i in ids]), 0.5, 4
        )
        for label, ids in (("plain", plain), ("packed", packed))
    }
    before, after = bench.in_turn(runs, repeat=3).values()
    return f"{before.rate / after.rate:.2f}"


def _play(server: ServerProcess, database: Database, game: _Game) -> list[str]:
    """One wave. Gives the ids of its games."""
    run_out(server, partial(play, game.prefix, game.action, game.move, game.setup, game.per_connection))
    with database.reads.connect() as connection:
        return list(connection.exec_driver_sql("SELECT partie_id FROM to_archive").scalars())


def _pack(database: Database) -> None:
    """As the server does a minute after each end."""
    more = True
    while more:
        with database.writes.begin() as connection:
            begin(connection)
            more = pack_some(Transaction(connection), math.inf)


def _bytes(connection: Connection) -> int:
    """Of the games' tables, with their indexes and the free space in their pages."""
    if connection.dialect.name == "sqlite":
        size = f"SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) WHERE tbl_name IN {_TABLES}"
    else:
        size = f"SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables WHERE relname IN {_TABLES}"
    return int(connection.exec_driver_sql(size).scalar_one())
