"""The one write path: commands wait in a queue, and each batch of them is one transaction."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from app.jeux.message import Message
from app.store.batcher import TIMEOUT, Batcher
from app.store.database import LOCK_TIMEOUT, begin
from app.store.errors import BusyError, UnavailableError, is_lock_timeout
from app.store.lane import Lane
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
    alone: bool = False
    """Whether it needs a transaction of its own, as it does to take any other lock."""
    address: str = ""
    """Who asked. Commands that run alone are taken from each address in turn."""


class Writer:
    def __init__(self, engine: Engine, capacity: int, on_commit: Callable[[Mapping[str, int | None]], None]) -> None:
        self._engine = engine
        self._on_commit = on_commit
        self._wary_until = 0.0
        self._alone = Lane(timeout=TIMEOUT)  # one in the queue at a time, so that moves get in between
        self.queue = Batcher("writer", self._commit, capacity=capacity)

    async def submit(self, command: Command, patience: float = LOCK_TIMEOUT) -> Any:
        """The command's result, or its exception, once all that it saved is on disk.

        If another process holds a lock that it needs, it steps aside and tries again, for `patience` seconds.
        """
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
            pause = min(2 * pause, 0.1)

    async def run_alone(self, run: Callable[[Transaction], _T]) -> _T:
        return cast(_T, await self.submit(Command(run, alone=True)))

    def _commit(self, commands: list[Command]) -> list[Any]:
        wary = time.monotonic() < self._wary_until
        try:
            return self._transact(commands, skip_locked=wary)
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
            begin(connection, by_key=True)
            transaction = Transaction(connection, skip_locked)
            transaction.lock({c.partie_id for c in commands if c.partie_id}, {c.key for c in commands if c.key})
            results = [_outcome(command, transaction) for command in commands]
            versions = transaction.flush()
            try:
                connection.commit()
            except DBAPIError as error:
                # It may have gone through all the same, so it must not be run again.
                connection.invalidate()
                raise UnavailableError from error
        if transaction.busy:
            self._wary_until = time.monotonic() + _WARY
        self._on_commit(versions)
        return results


def _outcome(command: Command, transaction: Transaction) -> Any:
    try:
        return command.run(transaction)
    except DBAPIError:
        raise  # the transaction is lost, for every command in it
    except Exception as error:
        return error
