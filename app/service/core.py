"""The parts that every feature of the service is built on."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import count, islice
from typing import Any, TypeVar

from sqlmodel import Session

from app.service.changes import TimeSource
from app.service.parties.games import Games, Jeux
from app.service.parties.thinking import Thinking
from app.settings import Settings
from app.store.batcher import Batch, Batcher
from app.store.database import Database
from app.store.heartbeat import Heartbeat
from app.store.sessions import Sessions
from app.store.transaction import Transaction
from app.store.wakeups import Wakeups
from app.store.writer import Command, Writer

_T = TypeVar("_T")


class Core:
    def __init__(self, database: Database, settings: Settings, clock: TimeSource, jeux: Jeux, *, serving: bool) -> None:
        """An operator's command is not `serving`, so it writes no heartbeat."""
        self.database, self.settings, self.clock = database, settings, clock
        self.games = Games(clock, jeux)
        self.sessions = Sessions(database.reads)
        self.query = self.sessions.query
        self.wakeups = Wakeups(self.sessions, settings.max_waiters)
        self.heartbeat = Heartbeat(database, worker := self.wakeups.process, tuple(self.games.jeux), clock)
        heartbeat = self.heartbeat if serving else None
        self.thinking = Thinking(self.think)
        on_commit, around = self.wakeups.on_commit, self.thinking.in_command
        self.writer = Writer(database.writes, settings.max_queue, worker, on_commit, around, heartbeat)
        # One thread, so that however many ask, the solver takes one core and the memory of one move.
        self._solver = Batcher("solver", _call, capacity=settings.max_queue, size=1, timeout=30)

    def think(self, work: Callable[[], _T]) -> Awaitable[_T]:
        """Run slow work, such as a bot's or the solver's, away from the event loop and the writer."""
        return self._solver.submit(work)

    async def drain(
        self,
        pending: Callable[[Session], Sequence[_T]],
        step: Callable[[Transaction, _T], object],
        lock: str | Callable[[_T], str] | None = None,
        rounds: int | None = None,
    ) -> None:
        """Work off an outbox: read the `pending` items, and run `step` on each in a short transaction of its own.

        A step returns true if more may be left. The outbox is then read again, up to `rounds` times in all.
        Steps must be safe to run twice, since any worker may finish what another began.
        """
        for _ in islice(count(), rounds):
            more = False
            for item in await self.query(pending):
                name = lock(item) if callable(lock) else lock
                command = Command(partial(_run_step, step, item), alone=True, lock=name, background=True)
                more |= bool(await self.writer.submit(command))
            if not more:
                return

    def close(self) -> None:
        self._solver.close()
        self.writer.queue.close()
        self.sessions.close()


def _run_step(step: Callable[[Transaction, _T], object], item: _T, transaction: Transaction) -> object:
    return step(transaction, item)


def _call(batch: Batch[Callable[[], Any]]) -> list[Any]:
    try:
        return [batch.items[0]()]
    except Exception as error:
        return [error]
