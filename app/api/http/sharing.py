"""Sharing the event loop by address, as the store's queues are shared. A route need know nothing of it."""

import asyncio
import ipaddress
import time
import types
from collections import Counter
from collections.abc import AsyncIterable, AsyncIterator, Coroutine, Generator
from functools import lru_cache
from typing import Any, TypeVar

from starlette.types import ASGIApp, Receive, Scope, Send

from app.settings import Settings
from app.store.turns import ADDRESS, Address, Turns

_T = TypeVar("_T")
_BETWEEN_POLLS = 0.02  # seconds of work, after which the loop must look for new requests
_UNDER_WAY = 0.1  # seconds for which a request's next step is expected, and others who are ahead hold back for it


class Sharing:
    """Says whose request this is, and runs it in turn with those of other addresses."""

    def __init__(self, app: ASGIApp, settings: Settings, loop: "SharedLoop") -> None:
        self._app, self._settings, self._loop = app, settings, loop
        self.address = lru_cache(maxsize=4096)(self._address)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
        else:
            ADDRESS.set(self.address((scope.get("client") or [""])[0]))
            await self._loop.run(self._app(scope, receive, send))  # type: ignore[arg-type]

    def _address(self, host: str) -> Address:
        try:
            ip = ipaddress.ip_address(host)
        except ValueError:
            return Address(f"?{host[:64]}", self._settings.rate_limit)
        ip = getattr(ip, "ipv4_mapped", None) or ip
        exempt = any(ip in network for network in self._settings.rate_exempt)
        # One IPv6 subscriber has a whole /64 to pick addresses from.
        name = str(ip) if ip.version == 4 or exempt else f"{int(ip) >> 64:x}::/64"
        return Address(name, 0 if exempt else self._settings.rate_limit)


class SharedLoop:
    """A coroutine's steps, from one `await` to the next, are jobs. Each is timed, and may have to wait its turn."""

    def __init__(self) -> None:
        self._turns = Turns[asyncio.Future[None]](tolerance=0.002)
        self._open: Counter[str] = Counter()
        self._under_way: dict[str, float] = {}
        self._spent, self._ticking = 0.0, False

    async def run(self, coroutine: Coroutine[Any, Any, _T]) -> _T:
        self._open[address := ADDRESS.get().name] += 1
        try:
            return await self._step_by_step(address, coroutine)
        finally:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]
                self._under_way.pop(address, None)

    @types.coroutine
    def _step_by_step(self, address: str, coroutine: Coroutine[Any, Any, _T]) -> Generator[Any, None, _T]:
        turns, error = self._turns, None
        while True:
            self._tick_soon()
            alone = not turns and len(self._under_way) <= (address in self._under_way)
            if address in turns.lines or self._spent > _BETWEEN_POLLS or (not alone and turns.is_ahead(address)):
                turns.put(address, turn := asyncio.get_running_loop().create_future())
                try:
                    yield from turn
                except asyncio.CancelledError as cancelled:
                    error = cancelled
                self._tick_soon()
            start = time.monotonic()
            try:
                awaited = coroutine.throw(error) if error else coroutine.send(None)
            except StopIteration as done:
                return done.value  # type: ignore[no-any-return]
            finally:
                turns.charge(address, seconds := time.monotonic() - start)
                self._spent += seconds
            self._under_way[address], error = start + seconds, None
            try:
                yield awaited
            except (Exception, asyncio.CancelledError) as raised:
                error = raised  # type: ignore[assignment]

    async def each(self, items: AsyncIterable[_T]) -> AsyncIterator[_T]:
        """For a stream, which Starlette reads in a task of its own."""
        rest: Any = aiter(items)
        while (item := await self.run(anext(rest, None))) is not None:
            yield item

    def _tick_soon(self) -> None:
        if not self._ticking:
            self._ticking = True
            asyncio.get_running_loop().call_soon(self._tick)

    def _tick(self) -> None:
        since, self._spent, self._ticking = time.monotonic() - _UNDER_WAY, 0, False
        self._under_way = {address: date for address, date in self._under_way.items() if date > since}
        for address in (due := self._turns.due(self._under_way)[:16]):
            if not (turn := self._turns.take(address)).done():
                turn.set_result(None)
        if self._turns:
            self._ticking = True
            asyncio.get_running_loop().call_later(0 if due else 0.001, self._tick)
