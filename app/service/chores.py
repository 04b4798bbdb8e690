"""What the server does with nobody asking: running clocks, packing games, and deleting what has expired.

The rows of a game that is not loaded are left as they are.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from app.service.changes import Clock
from app.service.concours.closing import Closing
from app.service.identifiers import id_prefix
from app.service.logs import log_failure
from app.service.parties.commands import GRACE, Commands
from app.service.profils import devices
from app.service.profils.people import People
from app.service.sharing import then_rest
from app.store import archives, listings, queries
from app.store.errors import UnavailableError
from app.store.heartbeat import Heartbeat
from app.store.sessions import Sessions
from app.store.tables.parties import SIGNAL_LIFE
from app.store.transaction import Transaction
from app.store.turns import ADDRESS, Address
from app.store.writer import Writer

_DAY = 24 * 3600
_PACK_AFTER = 60  # seconds, within which its players mostly read a game and ask for the rematch
_SWEEP_BATCH = 50
_PARTIES_BATCH = 20
_RECEIPTS_BATCH = 500


class Chores:
    def __init__(
        self,
        sessions: Sessions,
        writer: Writer,
        heartbeat: Heartbeat,
        commands: Commands,
        people: People,
        closing: Closing,
        clock: Clock,
        retention_days: float,
    ) -> None:
        self._sessions, self._writer, self._commands = sessions, writer, commands
        self._heartbeat, self._people, self._closing = heartbeat, people, closing
        self._clock, self._retention = clock, retention_days * _DAY
        self._broken: set[str] = set()
        self._jeux = heartbeat.jeux
        self._made_up: dict[str, float] = {}
        """By game, the end of the last outage that every clock has been prolonged for."""

    async def sweep(self) -> None:
        """Make the late forfeit. Every process does this; the lock lets only one of them act."""
        tried = set(self._broken)
        while True:
            limit = _SWEEP_BATCH + len(tried)
            overdue = await self._sessions.query(queries.overdue, self._jeux, self._clock() - GRACE, limit)
            ids = [partie_id for partie_id in overdue if partie_id not in tried]
            done = await then_rest(asyncio.gather(*map(self._expire, ids)))
            if len(ids) < _SWEEP_BATCH:
                return
            tried.update(partie_id for partie_id, expired in zip(ids, done, strict=True) if not expired)

    async def prolong(self) -> None:
        """After an outage, save each new deadline for lists and streams to show. The sweep meets the others."""
        for jeu, outages in self._heartbeat.last.outages.items():
            if (ended := outages[-1].ended) <= self._made_up.get(jeu, 0):
                continue
            ids, done = await self._sessions.query(queries.untouched_clocks, jeu, ended, self._clock()), []
            for start in range(0, len(ids), _SWEEP_BATCH):
                batch = [partie_id for partie_id in ids[start : start + _SWEEP_BATCH] if partie_id not in self._broken]
                done += await then_rest(asyncio.gather(*map(self._expire, batch)))
            if all(done):
                self._made_up[jeu] = ended

    async def pack(self) -> None:
        """Pack finished games."""
        while await self._sessions.query(archives.any_due, before := self._clock() - _PACK_AFTER, self._jeux):
            pack_some = partial(archives.pack_some, before=before, jeux=self._jeux)
            if not await then_rest(self._writer.run_alone(pack_some, archives.LOCK)):
                return

    async def purge(self) -> None:
        """Delete idempotency records after a day, and games, contests and idle profiles after the retention period."""
        now = self._clock()
        self._broken.clear()
        await self._in_batches(lambda t: t.purge_receipts(now - _DAY, _RECEIPTS_BATCH))
        await self._in_batches(lambda t: t.purge_signals(time.time() - SIGNAL_LIFE, _RECEIPTS_BATCH))
        await self._in_batches(lambda t: t.purge_retouches(time.time() - _DAY, _RECEIPTS_BATCH))
        await self._in_batches(lambda t: devices.purge(t, now, _RECEIPTS_BATCH))
        await self._writer.run_alone(lambda t: self._heartbeat.purge(t.connection))
        if self._retention:
            await self._people.erase_idle(now - max(self._retention, 365 * _DAY))
            before = now - self._retention
            await self._closing.delete_closed(before)
            await self._purge_parties(before)

    async def _purge_parties(self, before: float) -> None:
        """A contest's boards wait for it to go, since its marks rest on them."""
        after = ""
        while old := await self._sessions.query(listings.older, id_prefix(before), after, 25 * _PARTIES_BATCH):
            ids = [
                partie_id for partie_id, jeu, date, board in old if jeu in self._jeux and date < before and not board
            ]
            for start in range(0, len(ids), _PARTIES_BATCH):
                batch = ids[start : start + _PARTIES_BATCH]
                await self._writer.run_alone(partial(Transaction.purge_parties, ids=batch, before=before))
            after = old[-1].id

    async def _expire(self, partie_id: str) -> bool:
        try:
            await self._commands.expire(partie_id, patience=0)  # a game that is locked waits for the next sweep
        except UnavailableError:
            return False
        except Exception as error:
            self._broken.add(partie_id)  # set aside for a while, or it would head every sweep
            log_failure(f"The clock of game {partie_id} could not be run out", error)
            return False
        return True

    async def _in_batches(self, delete: Callable[[Transaction], int]) -> None:
        # Each batch goes to the back of the queue, so moves get their turn in between.
        while await self._writer.run_alone(delete):
            pass


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    """Each chore takes its turn like an address."""
    ADDRESS.set(Address(chore.__qualname__))
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except UnavailableError:
            pass  # the store has logged it, and the next round tries again
        except Exception as error:
            log_failure(f"The {chore.__name__} failed", error)
