"""A fair scheduler that shares the event loop between client addresses. Routes need no code for it.

Each step of a request, from one `await` to the next, is timed and charged to the client's address. An address that has
used more time than the others waits for its turn. The store shares its queues in the same way.

A scheduler is unusual here, but the usual alternative is not enough. With a cap of 32 requests in flight for each
address in its place, moves were at most 4% faster, and six floods of the abuse benchmark made other clients' calls
fail, some after a minute.
"""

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
_WORK_BETWEEN_POLLS = 0.02
"""Seconds of work after which steps must wait, so that the event loop can poll its sockets for new requests."""
_ACTIVE_FOR = 0.1
"""Seconds after a step for which its address still competes for turns, since its next step is probably coming."""


class Sharing:
    """Middleware that sets `ADDRESS` to the client's address, and runs the request through the scheduler."""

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
        # An IPv6 subscriber can use any address in a /64 network, so the whole network counts as one address.
        name = str(ip) if ip.version == 4 or exempt else f"{int(ip) >> 64:x}::/64"
        return Address(name, 0 if exempt else self._settings.rate_limit)


class SharedLoop:
    """The scheduler. It runs coroutines one step at a time, and serves first the address that has used least time."""

    def __init__(self) -> None:
        self._turns = Turns[asyncio.Future[None]](tolerance=0.002)
        self._in_flight: Counter[str] = Counter()
        self._last_step_at: dict[str, float] = {}
        self._work_since_poll, self._tick_scheduled = 0.0, False

    async def run(self, coroutine: Coroutine[Any, Any, _T]) -> _T:
        self._in_flight[address := ADDRESS.get().name] += 1
        try:
            return await self._step_by_step(address, coroutine)
        finally:
            self._in_flight[address] -= 1
            if not self._in_flight[address]:
                del self._in_flight[address]
                self._last_step_at.pop(address, None)

    @types.coroutine
    def _step_by_step(self, address: str, coroutine: Coroutine[Any, Any, _T]) -> Generator[Any, None, _T]:
        """Do what `await coroutine` does, but wait for a turn before a step if need be, and time each step."""
        turns, error = self._turns, None
        while True:
            self._tick_soon()
            alone = not turns and len(self._last_step_at) <= (address in self._last_step_at)
            must_poll = self._work_since_poll > _WORK_BETWEEN_POLLS
            if address in turns.lines or must_poll or (not alone and turns.is_ahead(address)):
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
                self._work_since_poll += seconds
            self._last_step_at[address], error = start + seconds, None
            try:
                yield awaited
            except (Exception, asyncio.CancelledError) as raised:
                error = raised  # type: ignore[assignment]

    async def each(self, items: AsyncIterable[_T]) -> AsyncIterator[_T]:
        """Schedule a streamed body too. Starlette reads it in a separate task, which the request's `run` misses."""
        iterator: Any = aiter(items)
        while (item := await self.run(anext(iterator, None))) is not None:
            yield item

    def _tick_soon(self) -> None:
        if not self._tick_scheduled:
            self._tick_scheduled = True
            asyncio.get_running_loop().call_soon(self._tick)

    def _tick(self) -> None:
        """Forget the addresses that are no longer active, and wake one step for each address whose turn has come."""
        since, self._work_since_poll, self._tick_scheduled = time.monotonic() - _ACTIVE_FOR, 0, False
        self._last_step_at = {address: date for address, date in self._last_step_at.items() if date > since}
        for address in (due := self._turns.due(self._last_step_at)[:16]):
            if not (turn := self._turns.take(address)).done():
                turn.set_result(None)
        if self._turns:
            self._tick_scheduled = True
            asyncio.get_running_loop().call_later(0 if due else 0.001, self._tick)
