"""The one write path: commands wait in a queue, and each batch of them is one transaction."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Collection
from typing import Any, NamedTuple, TypeVar, cast
from weakref import WeakValueDictionary

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from app.jeux.message import Message
from app.store.batcher import TIMEOUT, Batcher
from app.store.database import LOCK_TIMEOUT, begin
from app.store.errors import BusyError, NotYetError, UnavailableError, is_lock_timeout
from app.store.heartbeat import Heartbeat
from app.store.lane import Lane
from app.store.tables.parties import signals
from app.store.transaction import Transaction

_T = TypeVar("_T")
_WARY = 5  # seconds for which locked games are skipped rather than waited for, once one has been met
_log = logging.getLogger("tapis")


class Command(NamedTuple):
    run: Callable[[Transaction], Any]
    """Called in the writer's thread, and again after a rollback: it must change nothing but the transaction."""
    partie_id: str | None = None
    """The game to lock for it."""
    key: str | None = None
    """The receipt to read for it."""
    token_hash: str | None = None
    """The token to look up for it."""
    alone: bool = False
    """Whether it needs a transaction of its own, as it does to take any other lock."""
    lock: str | None = None
    """A name to lock first, if it runs alone. Should it then raise, all that it wrote is undone."""
    address: str = ""
    """Who asked. Commands that run alone are taken from each address in turn."""


class Writer:
    def __init__(
        self,
        engine: Engine,
        capacity: int,
        name: str,
        on_commit: Callable[[Collection[str]], None],
        heartbeat: Heartbeat | None = None,
    ) -> None:
        """Without a `heartbeat`, what it writes does not count as service."""
        self._engine, self._name, self._heartbeat = engine, name, heartbeat
        self._signalled = 0.0
        self._on_commit = on_commit
        self._wary_until = 0.0
        self.counted: deque[tuple[str, str]] = deque()
        """That of committed transactions, until the metrics take it."""
        self._alone = Lane(timeout=TIMEOUT)  # one in the queue at a time, so that moves get in between
        self._contenders: WeakValueDictionary[str, Lane] = WeakValueDictionary()
        self.queue = Batcher("writer", self._commit, capacity=capacity, pauses=2)

    async def submit(self, command: Command, patience: float = LOCK_TIMEOUT) -> Any:
        """The command's result, or its exception, once all that it saved is on disk.

        If another process holds a lock that it needs, it steps aside and tries again, for `patience` seconds.
        """
        while True:
            try:
                if not command.lock:
                    return await self._insist(command, patience, longest_pause=0.1)
                # Only the first in line tries for a named lock. It keeps its place, and tries often, since another
                # process with a line of its own leaves the lock free only for instants.
                async with self._contenders.setdefault(command.lock, Lane(timeout=TIMEOUT)).turn(command.address):
                    return await self._insist(command, patience, longest_pause=0.01)
            except NotYetError as not_yet:
                first = not_yet.first
            await first()

    async def _insist(self, command: Command, patience: float, longest_pause: float) -> Any:
        give_up, pause = time.monotonic() + patience, 0.002
        while True:
            try:
                if not command.alone:
                    return await self.queue.submit(command)
                async with self._alone.turn(command.address):
                    return await self.queue.submit(command, alone=True)
            except BusyError:
                if time.monotonic() > give_up:
                    raise UnavailableError(Message("The server could not finish in time.")) from None
            await asyncio.sleep(pause)
            pause = min(2 * pause, longest_pause)

    async def run_alone(self, run: Callable[[Transaction], _T], lock: str | None = None, address: str = "") -> _T:
        return cast(_T, await self.submit(Command(run, alone=True, lock=lock, address=address)))

    async def keep_beating(self) -> None:
        """A writer that has work beats as it does it."""
        if self._heartbeat and self._heartbeat.is_due() and self.queue.is_idle():
            await self.submit(Command(lambda _: None))

    def _commit(self, commands: list[Command]) -> list[Any]:
        wary = time.monotonic() < self._wary_until
        try:
            return self._transact(commands, skip_locked=wary)
        except BusyError as busy:
            return [busy]  # only a named lock raises it here, and only for a command that runs alone
        except DBAPIError as error:
            if not is_lock_timeout(error):
                raise
            self._wary_until = time.monotonic() + _WARY
            if not wary:
                _log.warning("Another process is holding a lock. Commands that need it wait apart from the others.")
                return self._commit(commands)
            if len(commands) > 1:
                raise  # they are now tried one by one
            return [BusyError()]

    def _transact(self, commands: list[Command], skip_locked: bool) -> list[Any]:
        with self._engine.connect() as connection:
            if not (beat := self._heartbeat.begin(connection) if self._heartbeat else None):
                begin(connection, by_key=True)
            transaction = Transaction(connection, skip_locked, beat.outages if beat else ())
            if lock := commands[0].lock:
                transaction.lock_name(lock)
            transaction.hold_tokens({c.token_hash for c in commands if c.token_hash})
            transaction.lock({c.partie_id for c in commands if c.partie_id}, {c.key for c in commands if c.key})
            results = [_outcome(command, transaction) for command in commands]
            if lock and isinstance(results[0], Exception):
                return results
            if transaction.topics:
                self._signalled = max(time.time(), self._signalled + 1e-5)
                signal = {"date": self._signalled, "writer": self._name, "topics": " ".join(transaction.topics)}
                transaction.append(signals, signal)
            transaction.flush()
            try:
                connection.commit()
            except DBAPIError as error:
                # It may have gone through all the same, so it must not be run again.
                connection.invalidate()
                raise UnavailableError from error
        if self._heartbeat and beat:
            self._heartbeat.last = beat
        if transaction.busy:
            self._wary_until = time.monotonic() + _WARY
        self.counted += transaction.counted
        self._on_commit(transaction.topics)
        return results


def _outcome(command: Command, transaction: Transaction) -> Any:
    try:
        return command.run(transaction)
    except DBAPIError:
        raise  # the transaction is lost, for every command in it
    except Exception as error:
        return error
