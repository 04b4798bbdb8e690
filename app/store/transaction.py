"""One transaction of the writer. Commands read and write it in memory; `flush` sends a few statements.

Locks are taken in one order, or two transactions could each wait for the other:
1. one named lock, by a command that runs alone. It guards ordinary rows.
   Then the callers' tokens, shared. Whoever takes a token over tries for it alone, and never waits.
2. a contest's place. A batch, which already holds its games, tries it and never waits.
3. games, by id. A rematch's id sorts after that of the game before.
4. receipts, by key.
A move takes no named lock: what a profile or a contest needs to know of it is appended.
"""

import re
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Table, delete, event, func, select, tuple_
from sqlmodel import Session

from app.store.bulk import ByKeys, Write, insert_rows, write_all
from app.store.errors import BusyError
from app.store.heartbeat import Outages
from app.store.packing import PACKED
from app.store.queries import SNAPSHOTS, KnownToken, known_tokens
from app.store.tables.parties import (
    archives,
    evenements,
    participants,
    parties,
    receipts,
    retouches,
    short_topic,
    signals,
    to_archive,
)


class Participant(NamedTuple):
    token_hash: str
    statut: str
    activite: int
    sieges: int
    revanche: str | None
    pool: str | None
    defi: str | None


class Listing(NamedTuple):
    """What lists need. It changes a few times in a game's life, and is only written then."""

    statut: str
    publique: bool
    regles: str
    joignable: float | None
    resume: str
    participants: Sequence[Participant]


@dataclass(slots=True)
class Revision:
    """A game's new state, with the events that led to it."""

    id: str
    jeu: str
    version: int
    tour: int
    attendus: int
    echeance: float | None
    date: float
    snapshot: str
    evenements: Sequence[tuple[int, str]]
    """Rows of events: the number of the last one, and the JSON list."""
    listing: Listing | None


class Receipt(NamedTuple):
    key: str
    fingerprint: str
    date: float
    status: int
    body: bytes


_T = TypeVar("_T")
_ROW = 100  # the bytes that a row takes beyond its text, with its key and its indexes
_INSERT = re.compile(r"INSERT INTO (\w+)")
_BOOKKEEPING = ("cotes", "erasures", "statistiques", "tallies", "to_unlist")  # they follow from what was opened before
_NAMESPACE = zlib.crc32(b"tapis") >> 1
_SHARE = f"SELECT count(pg_advisory_xact_lock_shared({_NAMESPACE}, hashtext(h))) FROM unnest(%s::text[]) AS h"
_SNAPSHOTS = SNAPSHOTS.order_by(parties.c.id)
_LOCK = ByKeys(parties.c.id, _SNAPSHOTS.with_for_update().where)
_LOCK_IF_FREE = ByKeys(parties.c.id, _SNAPSHOTS.with_for_update(skip_locked=True).where)
_EXISTING = ByKeys(parties.c.id, select(parties.c.id).where)
_RECEIPTS = ByKeys(receipts.c.key, select(*(receipts.c[name] for name in Receipt._fields)).where)
_DELETE_PARTIES = ByKeys(parties.c.id, delete(parties).where)
_DELETE_EVENEMENTS = ByKeys(evenements.c.partie_id, delete(evenements).where)
_DELETE_ARCHIVES = ByKeys(archives.c.partie_id, delete(archives).where)
_DELETE_PARTICIPANTS = ByKeys(participants.c.partie_id, delete(participants).where)


class Transaction:
    def __init__(self, connection: Connection, skip_locked: bool = False, outages: Outages | None = None) -> None:
        self.connection, self._skip_locked, self.outages = connection, skip_locked, outages or {}
        self.busy: set[str] = set()
        """The games that were skipped because another process holds them."""
        self._snapshots: dict[str, str | None] = {}
        self._stored: set[str] = set()
        self._receipts: dict[str, Receipt | None] = {}
        self._tokens: dict[str, KnownToken | None] = {}
        self._revisions: dict[str, Revision] = {}
        self._appended: dict[Table, list[dict[str, Any]]] = defaultdict(list)
        self.topics: set[str] = set()
        self.counted: list[tuple[str, str]] = []
        """What happened, and in which `jeu`. The metrics hear of it once it is committed."""
        self.stored = 0
        """About how many bytes the command in hand has added."""
        self.refusal: Exception | None = None
        """What it gets if it opens something new, once its address has stored all that it may."""
        self._new_receipts: list[Receipt] = []
        self._deleted: set[str] = set()
        self._retouched: set[str] = set()

    @cached_property
    def session(self) -> Session:
        """For ordinary rows. Only a command that holds a named lock may write through it."""
        return Session(self.connection)

    def metered(self, run: Callable[["Transaction"], _T]) -> _T:
        """For a command that may write ordinary rows: whatever it inserts is counted, or refused."""

        def count(_connection: Connection, _cursor: object, statement: str, parameters: object, *_: object) -> None:
            if inserted := _INSERT.search(statement):
                if self.refusal and inserted[1] not in _BOOKKEEPING:
                    raise self.refusal
                self.stored += _ROW + 2 * len(str(parameters).encode())  # indexes repeat about as much

        event.listen(self.connection, "before_cursor_execute", count)
        try:
            result = run(self)
            self.session.flush()
            return result
        finally:
            event.remove(self.connection, "before_cursor_execute", count)

    def lock_name(self, name: str, *, wait: bool = False) -> None:
        """A lock's name, or a token's hash. SQLite has one writer at a time anyway."""
        take = func.pg_advisory_xact_lock if wait else func.pg_try_advisory_xact_lock
        taken = select(take(_NAMESPACE, func.hashtext(name)))
        if self.connection.dialect.name == "postgresql" and self.connection.scalar(taken) is False:
            raise BusyError

    def hold_tokens(self, hashes: Collection[str]) -> None:
        """Read who the callers are. Until the commit, none of their tokens can come to stand for somebody else."""
        if hashes and self.connection.dialect.name == "postgresql":
            self.connection.exec_driver_sql(_SHARE, (list(hashes),))
        self._read_tokens(hashes)

    def _read_tokens(self, hashes: Collection[str]) -> None:
        self._tokens.update(dict.fromkeys(hashes) | known_tokens(self.connection, hashes))

    def token(self, token_hash: str) -> KnownToken | None:
        if token_hash not in self._tokens:
            self._read_tokens([token_hash])
        return self._tokens[token_hash]

    def lock(self, ids: Collection[str], keys: Collection[str] = ()) -> None:
        """Lock and read games, and only then the receipts, which whoever held a lock may have written."""
        if ids:
            found = dict((_LOCK_IF_FREE if self._skip_locked else _LOCK).execute(self.connection, ids).all())
            if self._skip_locked and len(found) < len(ids):
                self.busy.update(_EXISTING.execute(self.connection, set(ids) - set(found)).scalars())
            self._stored.update(found)
            self._snapshots.update(dict.fromkeys(ids) | found)
        if keys:
            rows = _RECEIPTS.execute(self.connection, keys)
            self._receipts.update(dict.fromkeys(keys) | {row.key: Receipt(*row) for row in rows})

    def snapshot(self, partie_id: str) -> str | None:
        """A command that asks for a game other than its own must run alone, and go from older to newer."""
        if partie_id not in self._snapshots:
            self.lock([partie_id])
        if partie_id in self.busy:
            raise BusyError
        return self._snapshots[partie_id]

    def participants(self, partie_id: str) -> Sequence[str]:
        return self.connection.scalars(select(participants.c.token_hash).filter_by(partie_id=partie_id)).all()

    def receipt(self, key: str) -> Receipt | None:
        if key not in self._receipts:
            self.lock((), [key])
        return self._receipts[key]

    def save(self, revision: Revision) -> None:
        if not (before := self._snapshots.get(revision.id)):
            if self.refusal:
                raise self.refusal
            self.stored += 6 * _ROW + len(revision.listing.resume.encode() if revision.listing else "")
        self.stored += max(0, len(revision.snapshot.encode()) - len((before or "").encode()))
        self.stored += sum([len(contenu.encode()) for _, contenu in revision.evenements])
        if earlier := self._revisions.get(revision.id):
            revision.listing = revision.listing or earlier.listing
        if (before or "").startswith(PACKED):  # a late rematch, say
            self.append(to_archive, {"date": revision.date, "partie_id": revision.id})
        self._revisions[revision.id] = revision
        self._snapshots[revision.id] = revision.snapshot
        for numero, contenu in revision.evenements:
            self.append(
                evenements, {"partie_id": revision.id, "numero": numero, "date": revision.date, "contenu": contenu}
            )
        self.topics.add(short_topic(revision.id))

    def append(self, table: Table, row: dict[str, Any]) -> None:
        """A row that takes no lock. Should another worker write the same key, the batch is run again."""
        self._appended[table].append(row)
        self.stored += _ROW

    def appended(self, table: Table) -> Sequence[dict[str, Any]]:
        """No query sees these yet."""
        return self._appended[table]

    def signal(self, *topics: str) -> None:
        """Wake those who wait on these, once this is committed."""
        self.topics.update([short_topic(topic) for topic in topics if topic])

    def retouch(self, partie_id: str) -> None:
        """Tell all who have a game in their lists that these have changed, though no date there will show it."""
        self._retouched.update(people := self.participants(partie_id))
        self.signal(partie_id, *people)

    def delete(self, partie_id: str) -> None:
        self.retouch(partie_id)
        self._deleted.add(partie_id)
        self._snapshots[partie_id] = None

    def remember(self, receipt: Receipt) -> None:
        self._receipts[receipt.key] = receipt
        self._new_receipts.append(receipt)
        self.stored += 2 * _ROW + len(receipt.body)

    def purge_parties(self, ids: Collection[str], before: float) -> None:
        """Delete those that are still untouched since `before`."""
        old = select(parties.c.id).where(parties.c.id.in_(ids), parties.c.date_activite < before)
        for partie_id in self.connection.scalars(old.with_for_update(skip_locked=True)).all():
            self.delete(partie_id)

    def purge_receipts(self, before: float, limit: int) -> int:
        old = select(receipts.c.key).where(receipts.c.date < before).order_by(receipts.c.date)
        keys = self.connection.scalars(old.limit(limit).with_for_update(skip_locked=True)).all()
        return self.connection.execute(delete(receipts).where(receipts.c.key.in_(keys))).rowcount

    def purge_signals(self, before: float, limit: int) -> int:
        old = select(signals.c.date).where(signals.c.date < before).order_by(signals.c.date).limit(limit)
        # A subquery, since some clusters round the dates that they show.
        among = signals.c.date.in_(old.with_for_update(skip_locked=True).correlate(None))
        return self.connection.execute(delete(signals).where(among)).rowcount

    def purge_retouches(self, before: float, limit: int) -> int:
        old = select(*retouches.primary_key).where(retouches.c.date < int(before * 1e6)).order_by(retouches.c.date)
        among = tuple_(*retouches.primary_key).in_(old.limit(limit).with_for_update(skip_locked=True).correlate(None))
        return self.connection.execute(delete(retouches).where(among)).rowcount

    def flush(self) -> None:
        self._appended[retouches] += [{"token_hash": who, "date": time.time_ns() // 1000} for who in self._retouched]
        moved, relisted, created, tokens = [], [], [], []
        for revision in self._revisions.values():
            row: dict[str, Any] = {
                "id": revision.id,
                "version": revision.version,
                "tour": revision.tour,
                "attendus": revision.attendus,
                "echeance": revision.echeance,
                "date_activite": revision.date,
                "snapshot": revision.snapshot,
            }
            if not (listing := revision.listing):
                moved.append(row)
                continue
            row.update(statut=listing.statut, regles=listing.regles, joignable=listing.joignable, resume=listing.resume)
            if revision.id in self._stored:
                relisted.append(row)
            else:
                created.append({**row, "jeu": revision.jeu, "publique": listing.publique})
            tokens += [
                {"partie_id": revision.id, "jeu": revision.jeu, **participant._asdict()}
                for participant in listing.participants
            ]

        self.counted += [("created", row["jeu"]) for row in created]
        connection = self.connection
        # Receipts first and in order: two workers given the same key then meet here, and one backs off.
        insert_rows(connection, receipts, [receipt._asdict() for receipt in sorted(self._new_receipts)])
        if relisted:
            _DELETE_PARTICIPANTS.execute(connection, [row["id"] for row in relisted])
        updates = [Write(parties, rows, update=True) for rows in (moved, relisted)]
        inserts = [Write(*new) for new in ((parties, created), (participants, tokens), *self._appended.items())]
        write_all(connection, updates + inserts)
        if self._deleted:
            for statement in _DELETE_PARTICIPANTS, _DELETE_EVENEMENTS, _DELETE_ARCHIVES, _DELETE_PARTIES:
                statement.execute(connection, self._deleted)
