"""What a finished game weighs once its events are packed, and what packing does to reading them."""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import Connection

from app.store.archives import pack_some
from app.store.database import Database, begin
from app.store.tables.parties import to_archive
from app.store.transaction import Transaction
from benchmarks.bench import Bench, table
from benchmarks.load import get, measure, play

# Games that last 24 moves and 250 tricks: no guess can be right, and this deal goes on for ever.
_GAMES: dict[str, tuple[str, dict[str, object], str, Callable[[], object]]] = {
    "Mastermind": (
        "/parties",
        {"secrets": ["6543", "3456"]},
        "codes",
        lambda: {"jetons": random.choices("12345", k=4)},
    ),
    "Bataille": ("/batailles", {"regles": {"nom": "nsi", "tours_max": 250}, "graine": "7"}, "tour", lambda: None),
}


def disk(bench: Bench) -> None:
    rows = []
    for name, new_database in bench.databases.items():
        for jeu, (prefix, setup, action, move) in _GAMES.items():
            url = new_database()
            with bench.tapis(url) as server:
                measure(server, partial(play, prefix, action, move, setup), 20)
            rows.append([f"{jeu} on {name}", *_weigh_and_read(bench, url, prefix)])
    table("A finished game", "| Games | Bytes, indexes included | Time to read its events, packed over plain", rows)


def _weigh_and_read(bench: Bench, url: str, prefix: str) -> list[str]:
    database = Database(url)
    with database.writes.connect() as connection:
        ids = connection.exec_driver_sql("SELECT partie_id FROM to_archive ORDER BY partie_id").scalars().all()
        plain, packed = ids[::2], ids[1::2]
        _postpone(connection, plain, 1e10)
        _pack(connection, before=1e10 - 1)
        with bench.tapis(url) as server:
            runs = {
                label: partial(
                    measure, server, partial(get, [f"{prefix}/{i}/evenements?limite=1000" for i in some]), 0.5, 4
                )
                for label, some in (("plain", plain), ("packed", packed))
            }
            before, after = bench.in_turn(runs).values()
        _pack(connection, before=math.inf)
        weight = _bytes(connection, "archives") / len(ids)
        games = connection.exec_driver_sql("SELECT count(*) FROM parties").scalar_one()
        weight += (_bytes(connection, "parties") + _bytes(connection, "participants")) / games
    database.close()
    return [f"{len(ids):,}", f"{weight:,.0f}", f"{before.rate / after.rate:.2f}"]


def _postpone(connection: Connection, ids: Sequence[str], date: float) -> None:
    connection.execute(to_archive.update().where(to_archive.c.partie_id.in_(ids)).values(date=date))
    connection.commit()


def _pack(connection: Connection, before: float) -> None:
    """As the server does a minute after each end."""
    more = True
    while more:
        begin(connection)
        more = pack_some(Transaction(connection), before)
        connection.commit()


def _bytes(connection: Connection, name: str) -> int:
    """Of a table as it lies after play, with its indexes and its free space. `evenements` keeps nothing of them."""
    if connection.dialect.name == "sqlite":
        size = f"SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) WHERE tbl_name = '{name}'"
    else:
        size = f"SELECT pg_total_relation_size('{name}')"
    return int(connection.exec_driver_sql(size).scalar_one())
