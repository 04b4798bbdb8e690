"""All the work that the server does with nobody asking. To add some, write a function here under `@job`.

Jobs leave alone the rows of any kind of game that this worker has not loaded.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

from app.service import retention
from app.service.logs import log_failure
from app.service.names import erasure
from app.store import archives, queries
from app.store.errors import UnavailableError
from app.store.heartbeat import BEAT_INTERVAL
from app.store.turns import ADDRESS, Address
from app.store.writer import Command

if TYPE_CHECKING:
    from app.service.service import Service

Job = Callable[["Service"], Awaitable[None]]
JOBS: dict[str, tuple[float, Job]] = {}
"""Each job by its name, with the seconds between two of its runs."""
_PACK_AFTER = 60  # seconds after a game's end, within which its players mostly read it and ask for the rematch


def job(every: float) -> Callable[[Job], Job]:
    def register(function: Job) -> Job:
        JOBS[function.__name__] = every, function
        return function

    return register


@asynccontextmanager
async def running(service: "Service", names: Collection[str]) -> AsyncIterator[None]:
    """Each job has a task of its own, so that a long purge never delays a heartbeat or a forfeit."""
    tasks = [asyncio.create_task(_repeat(service, name)) for name in names]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def run_once(service: "Service", name: str) -> None:
    ADDRESS.set(Address(name))  # in every queue, a job takes its turn as a client's address does
    await JOBS[name][1](service)


async def _repeat(service: "Service", name: str) -> None:
    while True:
        await asyncio.sleep(JOBS[name][0])
        try:
            await run_once(service, name)
        except UnavailableError:
            pass  # the store has logged the cause, and the next run tries again
        except Exception as error:
            log_failure(f"The job {name} failed", error)


@job(every=0)
async def hear_other_workers(service: "Service") -> None:
    await service.wakeups.until_next_poll()
    await service.wakeups.poll()


@job(every=BEAT_INTERVAL)
async def heartbeat(service: "Service") -> None:
    """Only clocks and quick-play offers depend on heartbeats, so a server that has neither writes nothing."""
    needed = service.pairing.has_offers() or await service.query(queries.any_clock, service.heartbeat.jeux)
    if needed and service.heartbeat.is_due():
        await service.writer.submit(Command(lambda _: None))  # any transaction that commits carries a heartbeat


@job(every=0.25)
async def run_clocks(service: "Service") -> None:
    await service.deadlines.forfeit_overdue()


@job(every=0.25)
async def adjust_clocks(service: "Service") -> None:
    await service.deadlines.adjust_after_outage()


@job(every=BEAT_INTERVAL)
async def tidy_offers(service: "Service") -> None:
    await service.pairing.tidy()


@job(every=0.4)
async def count_results(service: "Service") -> None:
    await service.people.count_results()
    await service.closing.score_boards()


@job(every=1)
async def close_contests(service: "Service") -> None:
    await service.closing.settle_those_due()


@job(every=5)
async def finish_erasures(service: "Service") -> None:
    await erasure.finish(service)
    await erasure.finish_postponed(service)


@job(every=5)
async def pack_games(service: "Service") -> None:
    due = partial(archives.due_batches, before=service.clock() - _PACK_AFTER, jeux=service.heartbeat.jeux)
    await service.drain(due, archives.pack, archives.LOCK)


@job(every=60)
async def purge(service: "Service") -> None:
    await retention.delete_expired(service)
    if days := service.settings.retention_days:
        await retention.delete_old(service, service.people, service.closing, days)


@job(every=0.5)
async def cut_silent_connections(service: "Service") -> None:
    service.database.watchdog.cut_silent_connections()


@job(every=5)
async def flush_sqlite_log(service: "Service") -> None:
    """Keeps the database's own file complete if the server is killed, as when Windows closes its console."""
    await asyncio.to_thread(service.database.flush_log)
