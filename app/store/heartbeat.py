"""Noticing outages. Each worker's transactions leave a heartbeat, and a gap in those of all workers is an outage.

The transaction that ends an outage records it before any of its commands runs, so no clock is judged without it.
"""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select, text

from app.store import postgresql
from app.store.database import begin
from app.store.queries import ANY_CLOCK
from app.store.tables.outages import heartbeats, outages

BEAT_INTERVAL = 0.4
_GAP = 3  # seconds
_ROOM_INTERVAL = 1
_MEMORY = 40 * 24 * 3600  # longer than any clock or contest runs

_BEAT = text(
    "INSERT INTO heartbeats (worker, date) VALUES (:worker, :date) ON CONFLICT (worker) DO UPDATE SET date = :date"
)
_RECORD = text("INSERT INTO outages (began, ended) VALUES (:began, :ended) ON CONFLICT DO NOTHING")
_LATEST = select(func.max(heartbeats.c.date))
_OUTAGES = outages.select().order_by(outages.c.began)


class Outage(NamedTuple):
    began: float
    ended: float


class Beat(NamedTuple):
    made: float
    """By the system's clock, which goes on while the machine sleeps, and which no test moves."""
    date: float
    outages: Sequence[Outage]
    """Oldest first."""


class Heartbeat:
    def __init__(self, worker: str, clock: Callable[[], float]) -> None:
        self.worker, self._clock = worker, clock
        self.last = Beat(0, 0, ())
        """The writer sets it once a beat is committed."""
        self._room_until = 0.0

    def is_due(self) -> bool:
        return abs(time.time() - self.last.made) >= BEAT_INTERVAL / 2

    def begin(self, connection: Connection) -> Beat:
        """Open the writer's transaction. Most come too soon after the last beat to leave another."""
        due = self.is_due()
        # A beat alone fits where a move would not, so it fails for whatever a move would fail for.
        doubtful = due and connection.dialect.name == "postgresql"
        if doubtful and time.monotonic() > self._room_until:
            postgresql.check_room(connection)
            self._room_until = time.monotonic() + _ROOM_INTERVAL
        begin(connection, by_key=True)
        if doubtful:
            postgresql.check_tables(connection)
        return self._beat(connection) if due else self.last

    def _beat(self, connection: Connection) -> Beat:
        made, now = time.time(), round(self._clock(), 3)
        if made - self.last.made > _GAP:  # this worker was away, and maybe all were
            latest = connection.scalar(_LATEST)
            if latest and now - latest > _GAP and connection.scalar(ANY_CLOCK):
                connection.execute(_RECORD, {"began": latest, "ended": now})
        connection.execute(_BEAT, {"worker": self.worker, "date": now})
        return Beat(made, now, [Outage(*row) for row in connection.execute(_OUTAGES)])

    def purge(self, connection: Connection) -> None:
        """Delete the beats of workers that are gone, and outages that no running clock can have met."""
        latest = connection.scalar(_LATEST) or 0
        gone = select(heartbeats.c.worker).where(heartbeats.c.date < latest - 60).with_for_update(skip_locked=True)
        connection.execute(heartbeats.delete().where(heartbeats.c.worker.in_(gone.correlate(None))))
        connection.execute(outages.delete().where(outages.c.ended < latest - _MEMORY))
