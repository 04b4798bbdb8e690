"""Bringing clocks up to date when no player is making a move. Every worker does this, and only the first changes it."""

import asyncio
from collections.abc import Sequence
from functools import partial

from app.service.core import Core
from app.service.logs import log_failure
from app.service.parties.games import GRACE
from app.store import queries
from app.store.errors import NotYetError, UnavailableError
from app.store.transaction import Transaction
from app.store.writer import Command

_BATCH = 50
_RETRY_BROKEN_AFTER = 60


class Deadlines:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._broken: dict[str, float] = {}
        """The games that failed, and when. They are left out for a while, or they would be first in every batch."""
        self._waiting: dict[str, asyncio.Task[bool]] = {}
        self._adjusted_for: dict[str, tuple[float, float]] = {}

    async def update(self, partie_id: str) -> None:
        """Give back the time of any outage, then save any forfeit. Opening a game does both."""
        await self._core.writer.submit(Command(partial(self._open, partie_id), partie_id))

    def _open(self, partie_id: str, transaction: Transaction) -> None:
        if transaction.snapshot(partie_id):
            with self._core.games.edit(transaction, partie_id):
                pass

    def close(self) -> None:
        for task in self._waiting.values():
            task.cancel()

    async def forfeit_overdue(self) -> None:
        core = self._core
        self._broken = {game: date for game, date in self._broken.items() if date > core.clock() - _RETRY_BROKEN_AFTER}
        tried = set(self._broken)
        while True:
            overdue = await core.query(queries.overdue, core.heartbeat.jeux, core.clock() - GRACE, _BATCH + len(tried))
            ids = [partie_id for partie_id in overdue if partie_id not in tried]
            await self._update_all(ids)
            if len(ids) < _BATCH:
                return
            tried = tried.intersection(overdue).union(ids)

    async def adjust_after_outage(self) -> None:
        """Save the new deadlines after an outage or a jump of the system clock, for lists and streams to show."""
        beat = self._core.heartbeat.last
        for jeu in self._core.heartbeat.jeux:
            ended = outages[-1].ended if (outages := beat.outages.get(jeu)) else 0
            if self._adjusted_for.get(jeu, (0, 0)) != (ended, beat.resumed_at):
                ids = await self._core.query(queries.clocks_to_adjust, jeu, ended, self._core.clock())
                done = [await self._update_all(ids[start : start + _BATCH]) for start in range(0, len(ids), _BATCH)]
                if all(done):
                    self._adjusted_for[jeu] = ended, beat.resumed_at

    async def _update_all(self, ids: Sequence[str]) -> bool:
        """Returns False if some games have to be tried again, as when another process has locked them."""
        ids = [partie_id for partie_id in ids if partie_id not in self._broken and partie_id not in self._waiting]
        return all(await asyncio.gather(*map(self._update_or_set_aside, ids)))

    async def _update_or_set_aside(self, partie_id: str) -> bool:
        """A game that must wait, as for a bot to think, goes on in a task of its own and delays no other forfeit."""
        loop, done_or_waiting = asyncio.get_running_loop(), asyncio.Event()

        def run(transaction: Transaction) -> None:
            try:
                self._open(partie_id, transaction)
            except NotYetError:
                loop.call_soon_threadsafe(done_or_waiting.set)
                raise

        async def update() -> bool:
            try:
                await self._core.writer.submit(Command(run, partie_id, background=True), lock_timeout=0)
            except UnavailableError:
                return False
            except Exception as error:
                self._broken[partie_id] = self._core.clock()
                log_failure(f"The clock of game {partie_id} could not be updated", error)
                return False
            finally:
                del self._waiting[partie_id]
                done_or_waiting.set()
            return True

        task = self._waiting[partie_id] = asyncio.create_task(update())
        await done_or_waiting.wait()
        return task.done() and task.result()
