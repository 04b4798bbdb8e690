"""Opening a stored game to change it. Every change, by a player, a job or an operator, goes through `Games.edit`."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from app.jeux.contrat import PartieCommune
from app.jeux.vue import Statut
from app.service.changes import TimeSource
from app.service.errors import NotFoundError
from app.service.identity import Caller
from app.service.parties import codec, revanche
from app.service.parties.metadata import Metadata
from app.service.parties.room import Room
from app.service.parties.saving import outline, save
from app.service.parties.thinking import StillThinkingError
from app.store.errors import NotYetError
from app.store.transaction import Transaction

GRACE = 0.5
"""The seconds by which a forfeit is put off, since a move that came in time may be in another worker's queue."""
_HOLD = 3  # seconds: a command that is waiting for slow code runs again every second, and renews its hold
_CACHE_SIZE = 512
Jeux = Sequence[type[PartieCommune]]


class Games:
    def __init__(self, clock: TimeSource, jeux: Jeux) -> None:
        self._clock = clock
        self.jeux = {jeu.jeu: jeu for jeu in jeux}
        self.arrivals: dict[str, list[float]] = {}
        """For each game, when each of its commands that this worker has not answered yet arrived."""
        # Rebuilding a game is a fifth of the cost of a move, so games are cached under the snapshot that they gave.
        self._cache: OrderedDict[str, tuple[str | None, PartieCommune, Metadata]] = OrderedDict()

    @contextmanager
    def edit(
        self,
        transaction: Transaction,
        partie_id: str,
        caller: Caller | None = None,
        jeu: type[PartieCommune] | None = None,
    ) -> Iterator[Room[Any]]:
        """Load a game, bring its clock up to date, and save whatever the block changes, unless the block raises."""
        room = self._load(transaction, partie_id, caller, jeu)
        before = outline(room)
        if room.meta.clock.echeance and transaction.outages is not None:
            self._update_clock(transaction, room)
            before = save(transaction, room, before)  # now, since a forfeit stands even if the late move is refused
        try:
            yield room
        except StillThinkingError:
            self._hold_clock(transaction, partie_id, room.caller)
            raise
        if transaction.snapshot(partie_id):  # the block may have deleted the game
            save(transaction, room, before)
            self._cache[partie_id] = transaction.snapshot(partie_id), room.partie, room.meta
            if len(self._cache) > _CACHE_SIZE:
                self._cache.popitem(last=False)

    def edit_if_readable(
        self,
        transaction: Transaction,
        partie_id: str,
        change: Callable[[Room[Any]], object],
        caller: Caller | None = None,
    ) -> bool:
        """For work on many games, which one that is deleted or corrupt must not stop. Returns False for such a game."""
        with suppress(NotFoundError, codec.UnreadableSnapshotError), self.edit(transaction, partie_id, caller) as room:
            change(room)
            return True
        return False

    def add(self, transaction: Transaction, room: Room[Any]) -> None:
        """Save a new game, which the command's answer then shows."""
        save(transaction, room, None)
        transaction.command.subject = room.id

    def delete(self, transaction: Transaction, partie_id: str) -> None:
        """Delete a game if it exists. A rematch that has not started is then no longer on offer."""
        with suppress(NotFoundError, codec.UnreadableSnapshotError):
            room = self._load(transaction, partie_id, None, None)
            if room.meta.precedente and room.partie.statut is Statut.EN_ATTENTE:
                self.edit_if_readable(transaction, room.meta.precedente, partial(revanche.withdraw, apres=room))
        if transaction.snapshot(partie_id) is not None:
            transaction.delete(partie_id, self._clock())

    def _load(
        self, transaction: Transaction, partie_id: str, caller: Caller | None, jeu: type[PartieCommune] | None
    ) -> Room[Any]:
        snapshot, now = transaction.snapshot(partie_id), self._clock()
        # The game leaves the cache while it is in use, so a change that fails half way is never seen again.
        cached = self._cache.pop(partie_id, None)
        if cached and cached[0] == snapshot and jeu in (None, type(cached[1])):
            _, partie, meta = cached
        else:
            partie, meta = codec.load({jeu.jeu: jeu} if jeu else self.jeux, partie_id, snapshot)
        return Room(partie_id, partie, meta, caller or Caller(arrival=now), now)

    def _update_clock(self, transaction: Transaction, room: Room[Any]) -> None:
        """A move is late if it arrived late. The next turn starts now, so time in the queue counts against nobody."""
        room.adjust_clock((transaction.outages or {}).get(room.partie.jeu, ()))
        clock, arrival = room.meta.clock, min(room.caller.arrival, room.now)
        if not (clock.echeance and clock.has_run_out(arrival)):
            return
        if not clock.has_run_out(min(self.arrivals.get(room.id) or [arrival])):
            raise NotYetError(partial(asyncio.sleep, 0.01))  # a move that came in time is still in this worker's queue
        if room.now < clock.held_until <= room.now + _HOLD + GRACE:
            raise NotYetError(partial(asyncio.sleep, 0.1))  # or such a move is being worked out by another worker
        grace_left = GRACE - max(room.now - clock.echeance, time.monotonic() - transaction.command.queued_at)
        if grace_left > 0:
            raise NotYetError(partial(asyncio.sleep, grace_left))
        room.forfeit()

    def _hold_clock(self, transaction: Transaction, partie_id: str, caller: Caller) -> None:
        """Keep other workers from forfeiting a player whose move came in time, while a bot thinks about its reply."""
        room = self._load(transaction, partie_id, caller, None)
        before, clock, until = outline(room), room.meta.clock, room.now + _HOLD
        if clock.has_run_out(until) and not clock.has_run_out(caller.arrival):
            room.meta.clock = clock._replace(held_until=until)
            save(transaction, room, before)
