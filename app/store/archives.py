"""Compressing ("packing") finished games, and reading a game's events whether they are packed or not.

A game's `snapshot` and `resume` are compressed in place. Its rows of `evenements` are replaced by rows of `archives`.
An archive is compressed text with these lines: the format's number; a JSON list of how many events each row held;
a JSON list of the milliseconds between the rows' dates, the first counted from 0; then each row's JSON list of events.
"""

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Double, Integer, LargeBinary, Text, bindparam, cast, null, select, true, union_all
from sqlmodel import Session

from app.store.bulk import ByKeys, Write, insert_rows, write_all
from app.store.packing import compress, decompress, packed
from app.store.tables.parties import EVENEMENTS_PER_ROW, archives, evenements, parties, to_archive
from app.store.transaction import Transaction

LOCK = "archives"

_NUMERO = itemgetter(0)
_FORMAT = b"1"
_ARCHIVE_SIZE = 400  # an archive is closed once it has this many events. Never lower this: reads rely on it as a bound
_GAMES, _ROWS = 24, 1_000  # the most that one transaction packs, since moves wait for that transaction

Row = tuple[int, float, str | bytes]
"""A row of events: the number of its last event, its date, and the events as a JSON list."""


class StoredEvents(NamedTuple):
    jeu: str
    statut: str
    version: int
    rows: list[Row]


def journal(session: Session, partie_id: str, apres: int, limite: int) -> StoredEvents | None:
    """The rows that hold the `limite` events after `apres`, and maybe a few events before and after those."""
    found = session.connection().execute(_JOURNAL, {"id": partie_id, "apres": apres, "dernier": apres + limite}).all()
    if not found:
        return None
    rows: list[Row] = []
    for *_, numero, date, contenu, archive in found:
        if archive:
            held = unpack(archive, numero)
            rows += held[bisect(held, apres, key=_NUMERO) : bisect(held, apres + limite - 1, key=_NUMERO) + 1]
        elif numero:
            rows.append((numero, date, contenu))
    return StoredEvents(found[0].jeu, found[0].statut, found[0].version, sorted(rows))


def rewrite(connection: Connection, partie_id: str, edit: Callable[[bytes], bytes]) -> None:
    """Apply `edit` to each JSON list of a game's events, packed or not. The caller holds the game's lock."""
    for table in evenements, archives:
        rows = connection.execute(select(table.c.numero, table.c.contenu).filter_by(partie_id=partie_id)).all()
        for numero, stored in rows:
            if table is archives:
                lines = decompress(stored).split(b"\n")
                edited: str | bytes = compress(b"\n".join([*lines[:3], *map(edit, lines[3:])]))
            else:
                edited = edit(stored.encode()).decode()
            if edited != stored:
                connection.execute(table.update().filter_by(partie_id=partie_id, numero=numero).values(contenu=edited))


def due_batches(session: Session, before: float, jeux: tuple[str, ...]) -> list[dict[str, float]]:
    """The next batch to pack, if any: the latest games that ended by `before`, as their ids and end dates."""
    loaded = select(parties.c.jeu.in_(jeux)).where(parties.c.id == to_archive.c.partie_id).scalar_subquery()
    queue = to_archive.select().where(to_archive.c.date <= before, loaded.is_not(False))  # NULL if the game is deleted
    rows = session.connection().execute(queue.order_by(to_archive.c.date.desc()).limit(_GAMES)).all()
    return [{partie_id: date for date, partie_id in rows}] if rows else []


def pack(transaction: Transaction, due: Mapping[str, float]) -> bool:
    """Pack a batch of games. The caller holds `LOCK`. Returns False if other processes have locked every game."""
    connection = transaction.connection
    transaction.lock(due)  # without the lock, a game that is being deleted could leave an archive behind
    ids = sorted(set(due) - transaction.busy)
    if not ids:
        return False
    unpacked = evenements.select().where(evenements.c.partie_id.in_(ids)).order_by(*evenements.primary_key)
    rows = connection.execute(unpacked.limit(_ROWS)).all()
    games = {partie_id: [tuple(row[1:]) for row in game] for partie_id, game in groupby(rows, lambda row: row[0])}
    insert_rows(
        connection, archives, [row for partie_id, game in games.items() for row in _pack_evenements(partie_id, game)]
    )
    if len(rows) == _ROWS:  # the last game read may have more events, so it and the unread games stay queued
        last, numero = rows[-1][:2]
        connection.execute(evenements.delete().filter_by(partie_id=last).where(evenements.c.numero <= numero))
        ids = ids[: ids.index(last)]
    _DELETE_EVENEMENTS.execute(connection, ids)
    _pack_parties(connection, ids)
    # The dates are matched to within a second, since some PostgreSQL servers round the floats that they return.
    around = to_archive.c.date.between(min(due.values()) - 1, max(due.values()) + 1)
    connection.execute(to_archive.delete().where(around, to_archive.c.partie_id.in_(ids)))
    return True


def _pack_parties(connection: Connection, ids: Sequence[str]) -> None:
    rows = [
        row._asdict() | {"resume": packed(row.resume), "snapshot": packed(row.snapshot)}
        for row in _PARTIES.execute(connection, ids)
    ]
    # SQLite never reuses the space freed by a row that shrinks, so the row is deleted and inserted again.
    # PostgreSQL needs an update: a transaction that waits for the row's lock would not see the new row.
    if reinsert := connection.dialect.name == "sqlite":
        _DELETE_PARTIES.execute(connection, ids)
    write_all(connection, [Write(parties, rows, update=not reinsert)])


def _pack_evenements(partie_id: str, rows: Sequence[Any]) -> Iterator[dict[str, Any]]:
    before, start = max(0, rows[0][0] - _count_events(rows[0][2])), 0
    for end, (numero, _, _) in enumerate(rows, 1):
        if numero - before >= _ARCHIVE_SIZE or end == len(rows):
            numeros, dates, contenus = zip(*rows[start:end], strict=True)
            milliseconds = [round(round(date, 3) * 1000) for date in dates]  # the API shows dates to the millisecond
            lines = [
                _FORMAT,
                _differences([before, *numeros]),
                _differences([0, *milliseconds]),
                "\n".join(contenus).encode(),
            ]
            yield {
                "partie_id": partie_id,
                "premier": before + 1,
                "numero": numero,
                "contenu": compress(b"\n".join(lines)),
            }
            before, start = numero, end


def _count_events(contenu: str) -> int:
    try:
        return len(from_json(contenu))
    except (ValueError, TypeError):  # a corrupt row is packed unchanged, so that it does not block the queue
        return EVENEMENTS_PER_ROW


def _differences(numbers: Sequence[int]) -> bytes:
    return to_json([after - before for before, after in pairwise(numbers)])


@lru_cache(maxsize=32)  # a client that pages through a game's events reads the same archive several times
def unpack(archive: bytes, numero: int) -> list[tuple[int, float, bytes]]:
    """The rows of the archive that ends with event `numero`."""
    version, sizes, steps, *contenus = decompress(archive).split(b"\n")
    if version != _FORMAT:
        raise ValueError("this archive comes from a newer release")
    counts = list(accumulate(from_json(sizes)))
    numeros = [numero - counts[-1] + count for count in counts]
    dates = [milliseconds / 1000 for milliseconds in accumulate(from_json(steps))]
    return list(zip(numeros, dates, contenus, strict=True))


_PARTIES = ByKeys(parties.c.id, parties.select().where)
_DELETE_PARTIES = ByKeys(parties.c.id, parties.delete().where)
_DELETE_EVENEMENTS = ByKeys(evenements.c.partie_id, evenements.delete().where)

# One statement reads both tables, so that no event is missed or repeated while its game is being packed.
# Rows and archives hold a bounded number of events, so a page of events is a short range of each primary key.
_ID = bindparam("id", type_=parties.c.id.type)
_APRES, _DERNIER = bindparam("apres", type_=Integer), bindparam("dernier", type_=Integer)
_STORED = union_all(
    select(
        evenements.c.numero, evenements.c.date, evenements.c.contenu, cast(null(), LargeBinary).label("archive")
    ).where(
        evenements.c.partie_id == _ID, evenements.c.numero > _APRES, evenements.c.numero < _DERNIER + EVENEMENTS_PER_ROW
    ),
    select(archives.c.numero, cast(null(), Double), cast(null(), Text), archives.c.contenu).where(
        archives.c.partie_id == _ID,
        archives.c.numero > _APRES,
        archives.c.numero < _DERNIER + _ARCHIVE_SIZE + EVENEMENTS_PER_ROW,
        archives.c.premier <= _DERNIER,
    ),
).subquery()
_JOURNAL = (
    select(parties.c.jeu, parties.c.statut, parties.c.version, _STORED)
    .outerjoin_from(parties, _STORED, true())
    .where(parties.c.id == _ID)
)
