"""Sharing something slow between clients, so that none can keep the others from it."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.jeux.message import Message
from app.store.errors import UnavailableError


class Lane:
    """One job at a time, taken from each address in turn.

    While jobs are waiting, each is followed by a pause of `rest` times its length, which leaves the processor to moves.
    """

    def __init__(self, *, timeout: float, rest: float = 0) -> None:
        self._timeout, self._rest = timeout, rest
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        self._busy = False

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    @asynccontextmanager
    async def turn(self, address: str, patience: float = 0) -> AsyncIterator[None]:
        """A job that has more `patience` than the lane's timeout waits that long."""
        if self._busy:
            await self._wait(address, max(self._timeout, patience))
        self._busy, start = True, time.monotonic()
        try:
            yield
        finally:
            if address in self._waiting:
                self._waiting[address] = self._waiting.pop(address)  # behind those who came meanwhile
            if self._waiting and self._rest:
                asyncio.get_running_loop().call_later(self._rest * (time.monotonic() - start), self._pass_on)
            else:
                self._pass_on()

    async def _wait(self, address: str, timeout: float) -> None:
        called = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(address, deque()).append(called)
        try:
            async with asyncio.timeout(timeout):
                await called
        except BaseException as error:
            if called.done() and not called.cancelled():  # its turn came at the same moment
                self._pass_on()
            if isinstance(error, TimeoutError):
                raise UnavailableError(Message("The server could not finish in time.")) from None
            raise

    def _pass_on(self) -> None:
        while self._waiting:
            address = next(iter(self._waiting))
            called = self._waiting[address].popleft()
            if not self._waiting[address]:
                del self._waiting[address]
            if not called.done():
                called.set_result(None)
                return
        self._busy = False
