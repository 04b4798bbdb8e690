"""The one write path: commands wait in a queue, and each batch of them is one transaction."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from app.store.batcher import TIMEOUT, Batcher
from app.store.database import begin
from app.store.errors import UnavailableError
from app.store.transaction import Transaction

_T = TypeVar("_T")


class _Command(NamedTuple):
    run: Callable[[Transaction], Any]
    partie_id: str | None
    key: str | None


class Writer:
    def __init__(self, engine: Engine, capacity: int, on_commit: Callable[[Mapping[str, int | None]], None]) -> None:
        self._engine = engine
        self._on_commit = on_commit
        self._slow_lane = asyncio.Lock()
        self.queue = Batcher("writer", self._commit, capacity=capacity)

    def submit(
        self,
        run: Callable[[Transaction], _T],
        partie_id: str | None = None,
        key: str | None = None,
        *,
        alone: bool = False,
    ) -> Awaitable[_T]:
        """Call `run` in the writer's thread, with that game locked and that receipt read.

        Its result, or its exception, comes back once all that it saved is on disk. It may be called again
        after a rollback, so it must change nothing but the transaction.
        """
        return self.queue.submit(_Command(run, partie_id, key), alone=alone)

    async def submit_slow(self, run: Callable[[Transaction], _T], partie_id: str | None, key: str | None) -> _T:
        """Like `submit`, but only one such command is in the queue at a time."""
        try:
            async with asyncio.timeout(TIMEOUT), self._slow_lane:
                return await self.submit(run, partie_id, key)
        except TimeoutError:
            raise UnavailableError("The server could not finish in time.") from None

    def _commit(self, commands: list[_Command]) -> list[Any]:
        with self._engine.connect() as connection:
            begin(connection)
            transaction = Transaction(connection)
            transaction.lock({c.partie_id for c in commands if c.partie_id}, {c.key for c in commands if c.key})
            results = [_outcome(command, transaction) for command in commands]
            versions = transaction.flush()
            try:
                connection.commit()
            except DBAPIError as error:
                # It may have gone through all the same, so it must not be run again.
                connection.invalidate()
                raise UnavailableError from error
        self._on_commit(versions)
        return results


def _outcome(command: _Command, transaction: Transaction) -> Any:
    try:
        return command.run(transaction)
    except DBAPIError:
        raise  # the transaction is lost, for every command in it
    except Exception as error:
        return error
