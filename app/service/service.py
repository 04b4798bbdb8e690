"""The running service: its parts put together, started and stopped."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from app.jeux.contrat import PartieCommune
from app.service.changes import Clock
from app.service.chores import Chores, every
from app.service.concours.closing import Closing
from app.service.concours.contests import Contests
from app.service.health import health_check
from app.service.identity import Caller, identify
from app.service.parties.commands import Commands
from app.service.parties.lists import Lists
from app.service.parties.reads import Reads
from app.service.profils.devices import Devices
from app.service.profils.erasure import Erasures
from app.service.profils.pairing import Pairing
from app.service.profils.people import People
from app.settings import Settings
from app.store import queries
from app.store.batcher import Batch, Batcher
from app.store.database import Database
from app.store.errors import UnavailableError
from app.store.heartbeat import BEAT_INTERVAL, Heartbeat
from app.store.migrate import migrate
from app.store.postgresql import Watchdog
from app.store.sessions import Sessions
from app.store.wakeups import POLL_INTERVAL, Wakeups
from app.store.wal import Wal
from app.store.writer import Writer

_T = TypeVar("_T")

_SWEEP_INTERVAL = 0.25
_COUNTING_INTERVAL = 0.4
_CLOSING_INTERVAL = 1
_PACK_INTERVAL = 5
_ERASURE_INTERVAL = 5
_FLUSH_INTERVAL = 5
_PURGE_INTERVAL = 60


class Service:
    def __init__(
        self,
        database: Database,
        settings: Settings,
        clock: Clock,
        jeux: Sequence[type[PartieCommune]],
        *,
        serving: bool = False,
    ) -> None:
        """An operator's command is not `serving`: however long it writes, it ends no outage."""
        self.database, self.settings, self.clock = database, settings, clock
        self._sessions = Sessions(database.reads)
        self.wakeups = Wakeups(self._sessions, settings.max_waiters)
        self._noms = tuple(jeu.jeu for jeu in jeux)
        heartbeat = Heartbeat(worker := self.wakeups.process, self._noms, clock)
        self.writer = Writer(
            database.writes, settings.max_queue, worker, self.wakeups.on_commit, heartbeat if serving else None
        )
        self.commands = Commands(self.writer, self.think, clock, jeux)
        self.reads = Reads(self._sessions, self.commands, heartbeat, clock)
        self.lists = Lists(self._sessions, clock, self._noms)
        self.erasures = Erasures(self._sessions, self.writer, jeux)
        bots = [bot for jeu in jeux for bot in jeu.bots]
        self.people = People(self._sessions, self.writer, clock, self._noms, bots, self.erasures.finish)
        self.devices = Devices(self.writer, clock)
        self.pairing = Pairing(self._sessions, self.writer, heartbeat, clock)
        self.closing = Closing(self._sessions, self.writer, self.commands, clock)
        self.contests = Contests(
            self._sessions, self.writer, self.commands, self.closing, clock, settings.timezone, jeux
        )
        self.chores = Chores(
            self._sessions,
            self.writer,
            heartbeat,
            self.commands,
            self.people,
            self.closing,
            clock,
            settings.retention_days,
        )
        self.check_health = health_check(self._sessions, self.writer)
        # One thread: however many ask, the solver takes one core and one move's worth of memory.
        self._solver = Batcher("solver", _call, capacity=settings.max_queue, size=1, timeout=30)

    def identify(self, token: str | None) -> Awaitable[Caller]:
        return identify(self._sessions, token)

    def query(self, query: Callable[..., _T], *args: Hashable) -> Awaitable[_T]:
        """Call `query` with a session and `args`, away from the event loop."""
        return self._sessions.query(query, *args)

    def think(self, work: Callable[[], _T]) -> Awaitable[_T]:
        """Run NumPy work, which lets other threads run meanwhile, away from the event loop and the writer."""
        return self._solver.submit(work)

    async def beat(self) -> None:
        """Only clocks and offers depend on heartbeats, so a server that has neither leaves its disk at rest."""
        if self.pairing.has_offers() or await self._sessions.query(queries.any_clock, self._noms):
            await self.writer.keep_beating()

    def close(self) -> None:
        self._solver.close()
        self.writer.queue.close()
        self._sessions.close()


@asynccontextmanager
async def open_service(
    settings: Settings, clock: Clock, jeux: Sequence[type[PartieCommune]], *, migrated: bool = False
) -> AsyncIterator[Service]:
    """If the database is known to be `migrated`, the service starts even while it is away."""
    database = Database(settings.database_url)
    log = database.file and Wal(database.file)

    async def flush_log() -> None:
        """For a server that gets no time to stop, as when Windows closes its console."""
        if log:
            await asyncio.to_thread(log.flush)

    try:
        if not migrated:
            migrate(database)
        service = Service(database, settings, clock, jeux, serving=True)
        with suppress(UnavailableError):
            await service.beat()  # which ends any outage before the first request
            await service.erasures.catch_up()
        schedule: list[tuple[float, Callable[[], Awaitable[None]]]] = [
            (POLL_INTERVAL, service.wakeups.poll),
            (BEAT_INTERVAL, service.beat),
            (_SWEEP_INTERVAL, service.chores.sweep),
            (_SWEEP_INTERVAL, service.chores.prolong),
            (_COUNTING_INTERVAL, service.people.count_results),
            (_COUNTING_INTERVAL, service.closing.score_boards),
            (_CLOSING_INTERVAL, service.closing.settle_those_due),
            (BEAT_INTERVAL, service.pairing.tidy),
            (_ERASURE_INTERVAL, service.erasures.finish),
            (_ERASURE_INTERVAL, service.erasures.catch_up),
            (_PACK_INTERVAL, service.chores.pack),
            (_PURGE_INTERVAL, service.chores.purge),
            (_PURGE_INTERVAL, service.pairing.purge),
        ]
        if not database.is_sqlite:
            schedule.append((0.5, Watchdog(database.writes, database.reads).cut_silent_connections))
        if log:
            schedule.append((_FLUSH_INTERVAL, flush_log))
        chores = [asyncio.create_task(every(seconds, chore)) for seconds, chore in schedule]
        try:
            yield service
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
            service.close()
            await flush_log()  # SQLite does so only for the last connection, and two workers may close at once
    finally:
        database.close()


def _call(batch: Batch[Callable[[], Any]]) -> list[Any]:
    try:
        return [batch.items[0]()]
    except Exception as error:
        return [error]
