"""Noticing outages. Each worker's transactions leave a heartbeat, and a gap in those of all workers is an outage.

A worker beats only for the games that it has loaded, so each game has outages of its own.
The transaction that ends an outage records it before any of its commands runs, so no clock is judged without it.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, text

from app.store import postgresql
from app.store.database import begin
from app.store.queries import clocks
from app.store.tables.outages import heartbeats, outages

BEAT_INTERVAL = 0.4
_GAP = 3  # seconds
_ROOM_INTERVAL = 1
_MEMORY = 40 * 24 * 3600  # longer than any clock or contest runs

_BEAT = "INSERT INTO heartbeats (worker, jeu, date) VALUES {} ON CONFLICT (worker, jeu) DO UPDATE SET date = :date"
_RECORD = text("INSERT INTO outages (jeu, began, ended) VALUES (:jeu, :began, :ended) ON CONFLICT DO NOTHING")
_LATEST = (
    select(heartbeats.c.jeu, func.max(heartbeats.c.date))
    .where(heartbeats.c.jeu.in_(bindparam("jeux", expanding=True)))
    .group_by(heartbeats.c.jeu)
    .order_by(heartbeats.c.jeu)
)
_OUTAGES = outages.select().order_by(outages.c.began)


class Outage(NamedTuple):
    began: float
    ended: float


Outages = Mapping[str, Sequence[Outage]]
"""By `jeu`, oldest first. A game that has had none is left out."""


class Beat(NamedTuple):
    made: float
    """By the system's clock, which goes on while the machine sleeps, and which no test moves."""
    date: float
    outages: Outages


class Heartbeat:
    def __init__(self, worker: str, jeux: tuple[str, ...], clock: Callable[[], float]) -> None:
        self.worker, self.jeux, self._clock = worker, jeux, clock
        # One statement, however many games there are.
        rows = ", ".join(f"(:worker, :jeu{n}, :date)" for n in range(len(jeux)))
        self._upsert = text(_BEAT.format(rows)).bindparams(**{f"jeu{n}": jeu for n, jeu in enumerate(jeux)})
        self.last = Beat(0, 0, {})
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
            for jeu, latest in connection.execute(_LATEST, {"jeux": self.jeux}).all():
                if now - latest > _GAP and connection.scalar(clocks(jeu).limit(1)):
                    connection.execute(_RECORD, {"jeu": jeu, "began": latest, "ended": now})
        connection.execute(self._upsert, {"worker": self.worker, "date": now})
        known: dict[str, list[Outage]] = {}
        for jeu, began, ended in connection.execute(_OUTAGES):
            if jeu in self.jeux:
                known.setdefault(jeu, []).append(Outage(began, ended))
        return Beat(made, now, known)

    def purge(self, connection: Connection) -> None:
        """Delete the beats of workers that are gone, and outages that no running clock can have met."""
        for jeu, latest in connection.execute(_LATEST, {"jeux": self.jeux}).all():
            old = select(heartbeats.c.worker).filter_by(jeu=jeu).where(heartbeats.c.date < latest - 60)
            gone = old.with_for_update(skip_locked=True).correlate(None)
            connection.execute(heartbeats.delete().filter_by(jeu=jeu).where(heartbeats.c.worker.in_(gone)))
            connection.execute(outages.delete().filter_by(jeu=jeu).where(outages.c.ended < latest - _MEMORY))
