"""The running service: its features put together, started and stopped."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Collection
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress

from app.service import jobs
from app.service.changes import TimeSource
from app.service.concours.closing import Closing
from app.service.concours.contests import Contests
from app.service.core import Core
from app.service.health import HealthCheck
from app.service.identity import Caller, identify
from app.service.names import erasure
from app.service.parties.commands import Commands
from app.service.parties.deadlines import Deadlines
from app.service.parties.games import Jeux
from app.service.parties.lists import Lists
from app.service.parties.reads import Reads
from app.service.parties.shapes import check_stored_games
from app.service.profils.devices import Devices
from app.service.profils.pairing import Pairing
from app.service.profils.people import People
from app.settings import Settings
from app.store.database import Database
from app.store.errors import UnavailableError
from app.store.migrate import migrate


class Service(Core):
    def __init__(
        self, database: Database, settings: Settings, clock: TimeSource, jeux: Jeux, *, serving: bool = False
    ) -> None:
        super().__init__(database, settings, clock, jeux, serving=serving)
        self.commands, self.deadlines, self.lists = Commands(self), Deadlines(self), Lists(self)
        self.reads = Reads(self, self.deadlines)
        self.people, self.devices, self.pairing = People(self), Devices(self), Pairing(self)
        self.closing = Closing(self)
        self.contests = Contests(self, self.closing)
        self.check_health = HealthCheck(self)

    def identify(self, token: str | None) -> Awaitable[Caller]:
        return identify(self.sessions, token)

    def close(self) -> None:
        self.deadlines.close()
        super().close()


@asynccontextmanager
async def open_service(
    settings: Settings, clock: TimeSource, jeux: Jeux, *, migrated: bool, job_names: Collection[str]
) -> AsyncIterator[Service]:
    """If the database is known to be `migrated`, the service starts even while the database is away."""
    async with AsyncExitStack() as stack:
        database = stack.enter_context(closing(Database(settings.database_url)))
        if not migrated:
            migrate(database)
            check_stored_games(database, jeux)
        # SQLite empties its log only when its last connection closes, and two workers may close at the same time.
        stack.push_async_callback(asyncio.to_thread, database.flush_log)
        service = stack.enter_context(closing(Service(database, settings, clock, jeux, serving=True)))
        with suppress(UnavailableError):
            await jobs.heartbeat(service)  # records any outage before the first request
            await erasure.finish_postponed(service)
        await stack.enter_async_context(jobs.running(service, job_names))
        yield service
