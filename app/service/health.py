"""Whether the server can do its job: read from the database, and write to it."""

import asyncio
import secrets

from app.jeux.message import Message
from app.service.core import Core
from app.store import queries
from app.store.errors import UnavailableError
from app.store.transaction import Receipt, Transaction
from app.store.turns import ADDRESS, Address
from app.store.writer import Command

_TIMEOUT = 2
_PAUSE = 0.025


class HealthCheck:
    """Callers share one check that begins after they ask. However many they are, at most forty run each second."""

    def __init__(self, core: Core) -> None:
        self._core, self._running = core, asyncio.Lock()
        self._next: asyncio.Task[None] | None = None

    async def __call__(self) -> None:
        if self._next is None:
            self._next = asyncio.create_task(self._check())
            self._next.add_done_callback(lambda task: task.cancelled() or task.exception())  # its callers may have left
        await asyncio.shield(self._next)

    async def _check(self) -> None:
        ADDRESS.set(Address("health"))  # not the first caller's address, which may have a long queue
        await self._running.acquire()
        self._next = None
        try:
            async with asyncio.timeout(_TIMEOUT):
                await self._core.query(queries.ping)
                await self._core.writer.submit(Command(_write))
        except TimeoutError:
            raise UnavailableError(Message("The database is not available.")) from None
        finally:
            asyncio.get_running_loop().call_later(_PAUSE, self._running.release)


def _write(transaction: Transaction) -> None:
    """Only a real write reveals a read-only database. This receipt has already expired, so the next purge takes it."""
    transaction.remember(Receipt(secrets.token_hex(16), "", 0, 0, b""))
