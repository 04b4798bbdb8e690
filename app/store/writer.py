"""The one write path: commands wait in a queue, and each batch of them is one transaction."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from app.jeux.message import Message
from app.store.batcher import Batch, Batcher
from app.store.database import LOCK_TIMEOUT, begin
from app.store.errors import BusyError, NotYetError, UnavailableError, is_lock_timeout
from app.store.heartbeat import Heartbeat
from app.store.quota import Quota
from app.store.tables.parties import signals
from app.store.transaction import Transaction
from app.store.turns import ADDRESS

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
    patience: float = 0
    """The seconds that it may wait in the queue, if more than others do."""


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
        self.quota = Quota()
        self.queue = Batcher("writer", self._commit, capacity=capacity, pauses=2)

    async def submit(self, command: Command, patience: float = LOCK_TIMEOUT) -> Any:
        """The command's result, or its exception, once all that it saved is on disk.

        If another process holds a lock that it needs, it steps aside and tries again, for `patience` seconds.
        """
        if delay := self.quota.delay(ADDRESS.get()):
            await asyncio.sleep(delay)
        give_up, pause = None, 0.002
        while True:
            try:
                return await self.queue.submit(command, alone=command.alone, patience=command.patience)
            except NotYetError as not_yet:
                first = not_yet.first
            except BusyError:
                if time.monotonic() >= (give_up := give_up or time.monotonic() + patience):
                    raise UnavailableError(Message("The server could not finish in time.")) from None
                first = partial(asyncio.sleep, pause := min(2 * pause, 0.1))
            await first()

    async def run_alone(self, run: Callable[[Transaction], _T], lock: str | None = None) -> _T:
        return cast(_T, await self.submit(Command(run, alone=True, lock=lock)))

    async def keep_beating(self) -> None:
        """A writer that has work beats as it does it."""
        if self._heartbeat and self._heartbeat.is_due() and self.queue.is_idle():
            await self.submit(Command(lambda _: None))

    def _commit(self, batch: Batch[Command]) -> list[Any]:
        wary = time.monotonic() < self._wary_until
        try:
            return self._transact(batch, skip_locked=wary)
        except BusyError as busy:
            return [busy]  # only a named lock raises it here, and only for a command that runs alone
        except DBAPIError as error:
            if not is_lock_timeout(error):
                raise
            self._wary_until = time.monotonic() + _WARY
            if not wary:
                _log.warning("Another process is holding a lock. Commands that need it wait apart from the others.")
                return self._commit(batch)
            if len(batch.items) > 1:
                raise  # they are now tried one by one
            return [BusyError()]

    def _transact(self, batch: Batch[Command], skip_locked: bool) -> list[Any]:
        commands, results, sizes = batch.items, [], []
        with self._engine.connect() as connection:
            if not (beat := self._heartbeat.begin(connection) if self._heartbeat else None):
                begin(connection, by_key=True)
            transaction = Transaction(connection, skip_locked, beat.outages if beat else None)
            if lock := commands[0].lock:
                transaction.lock_name(lock, wait=not skip_locked)
            transaction.hold_tokens({c.token_hash for c in commands if c.token_hash})
            transaction.lock({c.partie_id for c in commands if c.partie_id}, {c.key for c in commands if c.key})
            for command, address in batch:
                transaction.stored, transaction.refusal = 0, self.quota.refusal(address)
                results.append(_outcome(command, transaction))
                sizes.append((address, transaction.stored))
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
        for address, size in sizes:
            self.quota.charge(address, size)
        self.counted += transaction.counted
        self._on_commit(transaction.topics)
        return results


def _outcome(command: Command, transaction: Transaction) -> Any:
    try:
        return transaction.metered(command.run) if command.alone else command.run(transaction)
    except DBAPIError:
        raise  # the transaction is lost, for every command in it
    except Exception as error:
        return error
