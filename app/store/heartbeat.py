"""Detecting outages. Each worker writes a heartbeat, and a gap in the heartbeats of all workers is an outage.

A worker writes heartbeats only for the kinds of game that it has loaded, so each kind has its own outages.
The transaction that ends an outage records it before running any command, so no deadline is judged without it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select, text

from app.store import postgresql
from app.store.database import Database, begin
from app.store.queries import clocks
from app.store.system_clock import system_clock
from app.store.tables.outages import heartbeats, outages

BEAT_INTERVAL = 0.4
OUTAGE_GAP = 3
"""The seconds without a heartbeat that make an outage. The clocks of two hosts may differ by as much."""
_SPACE_CHECK_INTERVAL = 1
_OUTAGE_MEMORY = 40 * 24 * 3600  # longer than any game clock or contest runs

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
"""The outages of each `jeu` that has had any, oldest first."""


class Beat(NamedTuple):
    system_time: float
    """When the heartbeat was written, by the system clock, which tests do not move as they do the service's."""
    date: float
    outages: Outages
    resumed_at: float
    """When this worker last started, came back from a pause, or saw the system clock jump."""


class Heartbeat:
    def __init__(self, database: Database, worker: str, jeux: tuple[str, ...], clock: Callable[[], float]) -> None:
        self.worker, self.jeux, self._database, self._clock = worker, jeux, database, clock
        rows = ", ".join(f"(:worker, :jeu{n}, :date)" for n in range(len(jeux)))
        self._upsert = text(_BEAT.format(rows)).bindparams(**{f"jeu{n}": jeu for n, jeu in enumerate(jeux)})
        self.last = Beat(0, 0, {}, 0)
        """The last heartbeat that was committed. The writer sets it."""
        self.space_checked_at = 0.0
        """When the disk last had free space. The writer clears it after a failure, to have the disk checked again."""

    def is_due(self) -> bool:
        return not self.space_checked_at or abs(system_clock() - self.last.system_time) >= BEAT_INTERVAL / 2

    def begin(self, connection: Connection) -> Beat:
        """Open the writer's transaction, and write a heartbeat in it if one is due."""
        due = self.is_due()
        # A heartbeat is small enough to succeed on a full disk. Check for space too, or that outage would go unnoticed.
        if due and abs(system_clock() - self.space_checked_at) > _SPACE_CHECK_INTERVAL:
            self._database.check_free_space(connection)
            self.space_checked_at = system_clock()
        begin(connection, by_key=True)
        if due and not self._database.is_sqlite:
            postgresql.check_tables(connection)
        return self._beat(connection) if due else self.last

    def _beat(self, connection: Connection) -> Beat:
        system_time, now, resumed_at = system_clock(), round(self._clock(), 3), self.last.resumed_at
        if abs(system_time - self.last.system_time) > OUTAGE_GAP:
            self._record_outages(connection, resumed_at := now)
        connection.execute(self._upsert, {"worker": self.worker, "date": now})
        known: dict[str, list[Outage]] = {}
        for jeu, began, ended in connection.execute(_OUTAGES):
            known.setdefault(jeu, []).append(Outage(began, ended))
        return Beat(system_time, now, known, resumed_at)

    def _record_outages(self, connection: Connection, now: float) -> None:
        """This worker has missed heartbeats. That was an outage if all the other workers have missed theirs too."""
        # Dates in the future were written while the system clock was wrong, and would hide or invent outages.
        connection.execute(heartbeats.delete().where(heartbeats.c.date > now + OUTAGE_GAP))
        connection.execute(outages.delete().where(outages.c.ended > now + OUTAGE_GAP))
        for jeu, latest in connection.execute(_LATEST, {"jeux": self.jeux}).all():
            if now - latest > OUTAGE_GAP and connection.scalar(clocks(jeu).limit(1)):
                connection.execute(_RECORD, {"jeu": jeu, "began": latest, "ended": now})

    def purge(self, connection: Connection) -> None:
        """Delete the heartbeats of workers that are gone, and the outages that are older than any running clock."""
        for jeu, latest in connection.execute(_LATEST, {"jeux": self.jeux}).all():
            old = select(heartbeats.c.worker).filter_by(jeu=jeu).where(heartbeats.c.date < latest - 60)
            gone = old.with_for_update(skip_locked=True).correlate(None)
            connection.execute(heartbeats.delete().filter_by(jeu=jeu).where(heartbeats.c.worker.in_(gone)))
            connection.execute(outages.delete().filter_by(jeu=jeu).where(outages.c.ended < latest - _OUTAGE_MEMORY))
