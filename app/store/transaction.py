"""One transaction of the writer. Commands read and change games in memory, and `flush` sends a few statements.

To avoid deadlocks, a transaction waits for locks only in this order:
1. One named lock, taken by a command that runs alone. Named locks guard the rows that are changed through `session`.
2. The callers' tokens, shared.
3. A contest's place.
4. Games, by id. A rematch's id sorts after the id of the game that it follows.
5. Receipts, by key.
A command that needs a lock out of order tries for it without waiting, and is run again later if the lock is taken.
A move takes no named lock: it appends a row for the profile or the contest, which a background job counts later.
"""

import time
import zlib
from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, delete, func, select
from sqlmodel import Session, SQLModel

from app.store.bulk import ByKeys, Row, Write, insert_rows, write_all
from app.store.errors import BusyError
from app.store.heartbeat import Outages
from app.store.packing import PACKED
from app.store.queries import SNAPSHOTS, KnownToken, known_tokens
from app.store.quota import Quota
from app.store.tables.parties import (
    archives,
    evenements,
    mentions,
    participants,
    parties,
    receipts,
    retouches,
    short_topic,
    to_archive,
)
from app.store.turns import ADDRESS, Address


class Listing(NamedTuple):
    """What lists show of a game. It changes only a few times in a game's life, and is written only then."""

    columns: Row
    participants: Sequence[Row]


@dataclass(slots=True)
class Revision:
    """A game's new state, with the events that led to it."""

    columns: Row
    """The columns of `parties` that any move may change."""
    evenements: Sequence[tuple[int, str]]
    """Rows of events, each as the number of its last event and a JSON list."""
    listing: Listing | None


class Receipt(NamedTuple):
    key: str
    fingerprint: str
    date: float
    status: int
    body: bytes
    subject: str | None = None
    profil: str | None = None


@dataclass(slots=True)
class CommandState:
    """What the transaction knows about the command that is running."""

    address: Address
    queued_at: float
    """When the command was first submitted, by the monotonic clock."""
    subject: str | None = None
    """The game, contest or place that the command's answer shows. Its receipt is indexed by this."""
    memo: dict[Hashable, Any] = field(default_factory=dict)
    """What the command keeps from one of its runs to the next."""
    size: int = 0
    """About how many bytes the command has added, which count against its address's quota."""


_ROW_OVERHEAD = 100  # the bytes that a row takes beyond its text, with its key and its indexes
_NAMESPACE = zlib.crc32(b"tapis") >> 1
_SHARE = f"SELECT count(pg_advisory_xact_lock_shared({_NAMESPACE}, hashtext(h))) FROM unnest(%s::text[]) AS h"
_SNAPSHOTS = SNAPSHOTS.order_by(parties.c.id)
_LOCK = ByKeys(parties.c.id, _SNAPSHOTS.with_for_update().where)
_LOCK_IF_FREE = ByKeys(parties.c.id, _SNAPSHOTS.with_for_update(skip_locked=True).where)
_EXISTING = ByKeys(parties.c.id, select(parties.c.id).where)
_RECEIPTS = ByKeys(receipts.c.key, select(*(receipts.c[name] for name in Receipt._fields)).where)
_DELETE_PARTICIPANTS = ByKeys(participants.c.partie_id, delete(participants).where)
_DELETE_GAMES = [
    ByKeys(key, delete(key.table).where)
    for key in (participants.c.partie_id, evenements.c.partie_id, archives.c.partie_id, parties.c.id)
]


class Transaction:
    def __init__(
        self,
        connection: Connection,
        skip_locked: bool = False,
        outages: Outages | None = None,
        quota: Quota | None = None,
    ) -> None:
        self.connection, self._skip_locked, self.quota = connection, skip_locked, quota or Quota()
        self.outages = outages
        """None if this process cannot judge deadlines, because it is not a server or is unsure of the time."""
        self.command = CommandState(ADDRESS.get(), time.monotonic())
        self.busy: set[str] = set()
        """The games that were skipped because another process has locked them."""
        self.topics: set[str] = set()
        self.metric_events: list[tuple[str, str]] = []
        """What happened, and in which `jeu`. The metrics count these once the transaction is committed."""
        self._snapshots: dict[str, str | None] = {}
        self._receipts: dict[str, Receipt | None] = {}
        self._tokens: dict[str, KnownToken | None] = {}
        self._revisions: dict[str, Revision] = {}
        self._appended: dict[Table, list[Row]] = defaultdict(list)
        self._new_receipts: list[Receipt] = []
        self._in_database: set[str] = set()
        self._deleted: dict[str, float] = {}
        self._lists_changed: set[str] = set()

    @cached_property
    def session(self) -> Session:
        """For rows other than games. Only a command that holds a named lock may write through it."""
        return Session(self.connection)

    # Locking and reading

    def lock_name(self, name: str, *, wait: bool = False) -> None:
        """Take a named lock, or lock a token by its hash. SQLite needs neither, since it has one writer at a time."""
        take = func.pg_advisory_xact_lock if wait else func.pg_try_advisory_xact_lock
        taken = select(take(_NAMESPACE, func.hashtext(name)))
        if self.connection.dialect.name == "postgresql" and self.connection.scalar(taken) is False:
            raise BusyError

    def lock_tokens(self, hashes: Collection[str]) -> None:
        """Read who the callers are, and keep their tokens from being given to another person until the commit."""
        if hashes and self.connection.dialect.name == "postgresql":
            self.connection.exec_driver_sql(_SHARE, (list(hashes),))
        self._tokens.update(dict.fromkeys(hashes) | known_tokens(self.connection, hashes))

    def token(self, token_hash: str) -> KnownToken | None:
        if token_hash not in self._tokens:
            self._tokens[token_hash] = known_tokens(self.connection, [token_hash]).get(token_hash)
        return self._tokens[token_hash]

    def lock(self, ids: Collection[str], keys: Collection[str] = (), *, wait: bool = True) -> None:
        """Lock and read games, then read receipts. In that order, the receipts of the last lock holder are seen."""
        if ids := [partie_id for partie_id in ids if partie_id not in self._snapshots]:
            wait = wait and not self._skip_locked
            found = dict((_LOCK if wait else _LOCK_IF_FREE).execute(self.connection, ids).all())
            if not wait and len(found) < len(ids):
                self.busy.update(_EXISTING.execute(self.connection, set(ids) - set(found)).scalars())
            self._in_database.update(found)
            self._snapshots.update(dict.fromkeys(ids) | found)
        if keys:
            rows = _RECEIPTS.execute(self.connection, keys)
            self._receipts.update(dict.fromkeys(keys) | {row.key: Receipt(*row) for row in rows})

    def snapshot(self, partie_id: str) -> str | None:
        """A game that is not locked yet is locked here without waiting, since this may be out of the lock order."""
        if partie_id not in self._snapshots:
            self.lock([partie_id], wait=False)
        if partie_id in self.busy:
            raise BusyError
        return self._snapshots[partie_id]

    def last_change(self, partie_id: str) -> float:
        if revision := self._revisions.get(partie_id):
            return float(revision.columns["date_activite"])
        return float(self.connection.execute(select(parties.c.date_activite).filter_by(id=partie_id)).scalar_one())

    def participants(self, partie_id: str) -> Sequence[str]:
        return self.connection.scalars(select(participants.c.token_hash).filter_by(partie_id=partie_id)).all()

    def receipt(self, key: str) -> Receipt | None:
        if key not in self._receipts:
            self.lock((), [key])
        return self._receipts[key]

    def appended(self, table: Table) -> Sequence[Row]:
        """The rows that `append` has kept for `flush`, which no query sees yet."""
        return self._appended[table]

    # Writing

    def charge_new(self, size: int) -> None:
        """Count something new against the caller's quota, or refuse it if the quota is used up."""
        self.quota.check_can_open(self.command.address)
        self.command.size += size

    def add(self, row: SQLModel) -> None:
        """Insert a row that a caller asks for, such as a profile."""
        self.charge_new(row_size(row.model_dump()))
        self.session.add(row)

    def append(self, table: Table, row: Row) -> None:
        """Insert a row without any lock. If another worker inserts the same key, the batch is run again."""
        self._appended[table].append(row)
        self.command.size += _ROW_OVERHEAD

    def save(self, revision: Revision) -> None:
        partie_id, snapshot, date = (revision.columns[name] for name in ("id", "snapshot", "date_activite"))
        before = self._snapshots.get(partie_id) or ""
        if not before and revision.listing:
            self.charge_new(6 * _ROW_OVERHEAD + len(revision.listing.columns["resume"].encode()))
        self.command.size += max(0, len(snapshot.encode()) - len(before.encode()))
        if earlier := self._revisions.get(partie_id):
            revision.listing = revision.listing or earlier.listing
        if before.startswith(PACKED):  # the game is saved unpacked, as after a late rematch, so it is packed again
            self.append(to_archive, {"date": date, "partie_id": partie_id})
        self._revisions[partie_id], self._snapshots[partie_id] = revision, snapshot
        for numero, contenu in revision.evenements:
            self.append(evenements, {"partie_id": partie_id, "numero": numero, "date": date, "contenu": contenu})
            self.command.size += len(contenu.encode())
        self.topics.add(short_topic(partie_id))

    def delete(self, partie_id: str, now: float) -> None:
        """Stored answers still show the game's names for a day, so `mentions` keeps the way to those answers."""
        for person in self.notify_lists(partie_id):
            self.append(mentions, {"partie_id": partie_id, "owner": person, "numero": -1, "nom": None})
        self._snapshots[partie_id], self._deleted[partie_id] = None, now

    def remember(self, receipt: Receipt) -> None:
        self._receipts[receipt.key] = receipt
        self._new_receipts.append(receipt)
        self.command.size += 3 * _ROW_OVERHEAD + len(receipt.body)

    def signal(self, *topics: str) -> None:
        """Wake the calls that wait on these topics, once the transaction is committed."""
        self.topics.update([short_topic(topic) for topic in topics if topic])

    def notify_lists(self, partie_id: str) -> Sequence[str]:
        """Tell a game's people that their lists have changed in a way that no date shows. Returns those people."""
        self._lists_changed.update(people := self.participants(partie_id))
        self.signal(partie_id, *people)
        return people

    def flush(self) -> None:
        self._appended[retouches] += [
            {"token_hash": who, "date": time.time_ns() // 1000} for who in self._lists_changed
        ]
        moved, relisted, created, people = list[Row](), list[Row](), list[Row](), list[Row]()
        for partie_id, revision in self._revisions.items():
            if listing := revision.listing:
                (relisted if partie_id in self._in_database else created).append(revision.columns | listing.columns)
                people += listing.participants
            else:
                moved.append(revision.columns)
        self.metric_events += [("created", row["jeu"]) for row in created]
        connection = self.connection
        # Receipts go first, in key order: if two workers were given the same key, one fails here and runs again.
        insert_rows(connection, receipts, [receipt._asdict() for receipt in sorted(self._new_receipts)])
        if relisted:
            _DELETE_PARTICIPANTS.execute(connection, [row["id"] for row in relisted])
        updates = [Write(parties, rows, update=True) for rows in (moved, relisted)]
        inserts = [Write(*new) for new in ((parties, created), (participants, people), *self._appended.items())]
        write_all(connection, updates + inserts)
        if self._deleted:
            for statement in _DELETE_GAMES:
                statement.execute(connection, self._deleted)
            expiring = mentions.update().values(nom=None, deleted_at=max(self._deleted.values()))
            connection.execute(expiring.where(mentions.c.partie_id.in_(self._deleted)))


def row_size(row: Row) -> int:
    """About how many bytes the row takes, counting its values twice since indexes repeat most of them."""
    return _ROW_OVERHEAD + 2 * len(str(list(row.values())).encode())
