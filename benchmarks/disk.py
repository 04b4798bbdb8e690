"""What a finished game weighs once it is packed, and what packing does to reading it."""

import math
import random
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from app.store import archives
from app.store.database import Database, begin
from app.store.transaction import Transaction
from benchmarks.bench import Bench, table
from benchmarks.load import CONNECTIONS, get, measure, play, run_out
from tests.support.process import ServerProcess

_TABLES = ("parties", "participants", "archives", "evenements")


class _Game(NamedTuple):
    prefix: str
    action: str
    move: Callable[[], object]
    setup: dict[str, object]
    per_connection: int
    """In each wave."""
    connections: int = CONNECTIONS
    waves: int = 12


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
            if bench.quick:
                game = game._replace(per_connection=1, connections=2, waves=3)
            with bench.tapis(url) as server, closing(Database(url)) as database:
                rows.append([f"{label}, {name}", *_weigh(server, database, game), _read(bench, server, database, game)])
    table("A finished game", "| Games | Bytes a game | Time to read its events, packed over plain", rows)


def _weigh(server: ServerProcess, database: Database, game: _Game) -> list[str]:
    """How much the database grows for each game, once it reuses the room that running games take."""
    sizes = []
    for _ in range(game.waves):
        _play(server, database, game)
        pack_all(database)
        with database.reads.connect() as connection:
            assert not connection.exec_driver_sql("SELECT count(*) FROM evenements").scalar(), "events are not packed"
            if not database.is_sqlite:
                connection.exec_driver_sql("VACUUM (TRUNCATE false)")  # as autovacuum does; it moves no row
            sizes.append(_bytes(connection))
    games = (game.waves - 2) * game.connections * game.per_connection
    return [f"{games:,}", f"{(sizes[-1] - sizes[1]) / games:,.0f}"]


def _read(bench: Bench, server: ServerProcess, database: Database, game: _Game) -> str:
    packed = _play(server, database, game)
    pack_all(database)
    plain = _play(server, database, game)
    with database.writes.begin() as connection:
        connection.exec_driver_sql("DELETE FROM to_archive")  # or the server would pack them meanwhile
    seconds = min(bench.seconds, 0.5)
    runs = {
        label: partial(
            measure, server, partial(get, [f"{game.prefix}/{i}/evenements?limite=1000" for i in ids]), seconds, 4
        )
        for label, ids in (("plain", plain), ("packed", packed))
    }
    before, after = bench.in_turn(runs, repeat=3).values()
    assert not before.failures + after.failures, "some events could not be read"
    return f"{before.rate / after.rate:.2f}"


def _play(server: ServerProcess, database: Database, game: _Game) -> list[str]:
    """One wave. Gives the ids of its games."""
    run_out(
        server, partial(play, game.prefix, game.action, game.move, game.setup, game.per_connection), game.connections
    )
    with database.reads.connect() as connection:
        return list(connection.exec_driver_sql("SELECT partie_id FROM to_archive").scalars())


def pack_all(database: Database) -> None:
    """Pack every finished game now, as the server would a minute after its end."""
    while True:
        with database.writes.begin() as connection:
            begin(connection)
            transaction = Transaction(connection)
            if not (batches := archives.due_batches(transaction.session, math.inf, ("mastermind", "bataille"))):
                return
            archives.pack(transaction, batches[0])


def _bytes(connection: Connection) -> int:
    """Of the games' tables, with their indexes and the free space in their pages."""
    if connection.dialect.name == "sqlite":
        size = f"SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) WHERE tbl_name IN {_TABLES}"
    else:
        size = f"SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables WHERE relname IN {_TABLES}"
    return int(connection.exec_driver_sql(size).scalar_one())
