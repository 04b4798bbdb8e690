"""The only way to write: commands wait in a queue, and each batch of commands is one transaction."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Collection, Hashable
from contextlib import AbstractContextManager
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
from app.store.system_clock import system_clock
from app.store.tables.parties import signals
from app.store.transaction import CommandState, Transaction

_T = TypeVar("_T")
_SKIP_LOCKED_FOR = 5  # seconds: after meeting a locked game, batches skip locked games instead of waiting for them
_PAUSE_MAX = 0.03
_log = logging.getLogger("tapis")


class Command(NamedTuple):
    run: Callable[[Transaction], Any]
    """Runs in the writer's thread, and runs again after a rollback. It must change nothing but the transaction."""
    partie_id: str | None = None
    """A game to lock before the command runs. One statement locks the games of a whole batch."""
    key: str | None = None
    """The key of a receipt to read before the command runs."""
    token_hash: str | None = None
    """The hash of a token to look up before the command runs."""
    alone: bool = False
    """Whether the command needs its own transaction, to take further locks. If it then raises, nothing is saved."""
    lock: str | None = None
    """A named lock to take first, for a command that runs alone."""
    patience: float = 0
    """The seconds that the command may wait in the queue, if that is more than the usual timeout."""
    background: bool = False
    """Whether the command is one step of long work. The writer pauses between such steps."""


_Queued = tuple[Command, float, dict[Hashable, Any]]  # with the `queued_at` and the `memo` of its `CommandState`


class Writer:
    def __init__(
        self,
        engine: Engine,
        capacity: int,
        name: str,
        on_commit: Callable[[Collection[str]], None],
        around: Callable[[CommandState], AbstractContextManager[object]],
        heartbeat: Heartbeat | None = None,
    ) -> None:
        """Each command runs inside `around`.

        An operator's command has no `heartbeat`, so it neither ends an outage nor judges a deadline.
        """
        self._around = around
        self._engine, self._name, self._heartbeat, self._on_commit = engine, name, heartbeat, on_commit
        self._last_signal_date = self._skip_locked_until = self._pause_until = 0.0
        self.uncounted: deque[tuple[str, str]] = deque()
        """Events from committed transactions that the metrics have not counted yet."""
        self.quota = Quota()
        self.queue = Batcher("writer", self._run_batch, capacity=capacity, pauses=2)

    async def submit(self, command: Command, lock_timeout: float = LOCK_TIMEOUT) -> Any:
        """Returns the command's result, or raises its exception, once all that it saved is on disk.

        If another process holds a lock that the command needs, the command is tried again for `lock_timeout` seconds.
        """
        if command.background and (pause := self._pause_until - time.monotonic()) > 0:
            await asyncio.sleep(pause)
        queued: _Queued = command, time.monotonic(), {}
        give_up, pause = None, 0.002
        while True:
            try:
                return await self.queue.submit(queued, alone=command.alone, patience=command.patience)
            except NotYetError as not_yet:
                wait = not_yet.wait
            except BusyError:
                if time.monotonic() >= (give_up := give_up or time.monotonic() + lock_timeout):
                    raise UnavailableError(Message("The server could not finish in time.")) from None
                wait = partial(asyncio.sleep, pause := min(2 * pause, 0.1))
            await wait()

    async def run_alone(self, run: Callable[[Transaction], _T], lock: str | None = None) -> _T:
        return cast(_T, await self.submit(Command(run, alone=True, lock=lock)))

    def _run_batch(self, batch: Batch[_Queued]) -> list[Any]:
        skip_locked = (start := time.monotonic()) < self._skip_locked_until
        try:
            return self._transact(batch, skip_locked)
        except BusyError as busy:
            return [busy]  # only a named lock raises this here, so the batch has one command
        except (DBAPIError, UnavailableError) as error:
            if not (isinstance(error, DBAPIError) and is_lock_timeout(error)):
                if self._heartbeat:
                    self._heartbeat.space_checked_at = 0
                raise
            self._skip_locked_until = time.monotonic() + _SKIP_LOCKED_FOR
            if not skip_locked:
                _log.warning("Another process is holding a lock. Commands that need it wait apart from the others.")
                return self._run_batch(batch)
            if len(batch.items) > 1:
                raise  # the batcher then tries the commands one by one
            return [BusyError()]
        finally:
            # SQLite has no queue for its write lock, so other workers get the lock only by finding it free.
            if any(command.background for command, *_ in batch.items):
                self._pause_until = (now := time.monotonic()) + min(now - start, _PAUSE_MAX)

    def _transact(self, batch: Batch[_Queued], skip_locked: bool) -> list[Any]:
        commands, results, states = [command for command, *_ in batch.items], [], []
        with self._engine.connect() as connection:
            if not (beat := self._heartbeat.begin(connection) if self._heartbeat else None):
                begin(connection, by_key=True)
            outages = beat.outages if beat and not system_clock.is_ahead() else None
            transaction = Transaction(connection, skip_locked, outages, self.quota)
            if lock := commands[0].lock:
                transaction.lock_name(lock, wait=not skip_locked)
            transaction.lock_tokens({c.token_hash for c in commands if c.token_hash})
            transaction.lock({c.partie_id for c in commands if c.partie_id}, {c.key for c in commands if c.key})
            for (command, queued_at, memo), address in batch:
                transaction.command = CommandState(address, queued_at, command.partie_id, memo)
                states.append(transaction.command)
                with self._around(transaction.command):
                    results.append(_outcome(command, transaction))
            if commands[0].alone and isinstance(results[0], Exception):
                return results
            if transaction.topics:
                self._last_signal_date = date = max(system_clock(), self._last_signal_date + 1e-5)
                transaction.append(
                    signals, {"date": date, "writer": self._name, "topics": " ".join(transaction.topics)}
                )
            transaction.flush()
            try:
                connection.commit()
            except DBAPIError as error:
                # The commit may have gone through all the same, so the batch must not be run again.
                connection.invalidate()
                raise UnavailableError from error
        if self._heartbeat and beat:
            self._heartbeat.last = beat
        if transaction.busy:
            self._skip_locked_until = time.monotonic() + _SKIP_LOCKED_FOR
        for state in states:
            self.quota.charge(state.address, state.size)
        self.uncounted += transaction.metric_events
        self._on_commit(transaction.topics)
        return results


def _outcome(command: Command, transaction: Transaction) -> Any:
    try:
        result = command.run(transaction)
        if command.alone:
            transaction.session.flush()
        return result
    except DBAPIError:
        raise  # the transaction is lost, for every command in it
    except Exception as error:
        return error
