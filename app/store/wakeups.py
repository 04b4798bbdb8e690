"""Waking those who wait on a topic: a game, a person, an offer. A waiter holds no thread and no connection.

A wake-up carries nothing: the waiter then reads the database, which is the truth. Each transaction leaves one row
that lists its topics, so other processes hear of them in one query, however many wait.
"""

import asyncio
import math
import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from app.jeux.message import Message
from app.store import queries
from app.store.errors import OverLimitError, UnavailableError
from app.store.sessions import Sessions
from app.store.system_clock import system_clock
from app.store.tables.parties import SIGNAL_LIFE, short_topic
from app.store.turns import ADDRESS

WAITERS_PER_ADDRESS = 1_000
POLL_INTERVAL = 0.1
"""Seconds between two looks for what other processes have committed."""

_T = TypeVar("_T")


class Watch:
    """One waiter's interest in a few topics."""

    __slots__ = ("_future", "_woken", "closed")

    def __init__(self, closed: bool) -> None:
        self._future: asyncio.Future[None] | None = None
        self._woken = False
        self.closed = closed
        """Set when the client has gone or the server is stopping."""

    async def wait(self, timeout: float) -> bool:
        """Whether the topic may have changed since the last call, rather than the time running out, or `close`."""
        if not (self._woken or self.closed):
            self._future = asyncio.get_running_loop().create_future()
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await self._future
        woken, self._woken = self._woken, False
        return woken and not self.closed

    async def until(self, read: Callable[[], Awaitable[_T]], ready: Callable[[_T], object], seconds: float) -> _T:
        """Read again at each change, until what is read is `ready` or the time has run out."""
        deadline = time.monotonic() + seconds
        while True:
            state = await read()
            if ready(state) or (left := deadline - time.monotonic()) <= 0 or not await self.wait(left):
                return state

    def wake(self) -> None:
        self._woken = True
        if self._future and not self._future.done():
            self._future.set_result(None)

    def close(self) -> None:
        self.closed = True
        self.wake()


class Wakeups:
    def __init__(self, sessions: Sessions, capacity: int) -> None:
        self._sessions, self._capacity = sessions, capacity
        self._loop = asyncio.get_running_loop()
        self._watches: dict[str, set[Watch]] = {}
        self._heard: dict[str, float] = {}  # the date of each other writer's last signal
        self._polled = time.monotonic()
        self._closed = False
        self._by_address: Counter[str] = Counter()
        self.count = 0
        self.process = secrets.token_hex(6)
        """What tells this process from the others."""

    @contextmanager
    def watch(self, *topics: str) -> Iterator[Watch]:
        """Enter this before reading, so that no commit falls between the read and the wait."""
        address, allowance = ADDRESS.get()
        if allowance and self._by_address[address] >= (most := math.ceil(WAITERS_PER_ADDRESS * allowance)):
            message = Message("Your address is allowed {limit} open streams and long polls. Close some.", limit=most)
            raise OverLimitError(message, 3)
        if self.count >= self._capacity:
            raise UnavailableError(Message("Too many clients are waiting on this server."))
        watch, watched = Watch(self._closed), tuple(set(map(short_topic, topics)))
        for topic in watched:
            self._watches.setdefault(topic, set()).add(watch)
        self.count += 1
        self._by_address[address] += 1
        try:
            yield watch
        finally:
            self.count -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
            for topic in watched:
                self._watches[topic].remove(watch)
                if not self._watches[topic]:
                    del self._watches[topic]

    def on_commit(self, topics: Collection[str]) -> None:
        """Called in the writer's thread."""
        if any(topic in self._watches for topic in topics):
            with suppress(RuntimeError):  # the loop has closed, and raising here would run the batch again
                self._loop.call_soon_threadsafe(self._wake, topics)

    async def poll(self) -> None:
        """Hear of other processes' commits."""
        if self._watches:
            since = system_clock() - SIGNAL_LIFE
            self._heard = {writer: date for writer, date in self._heard.items() if date > since}
            for writer, date, topics in await self._sessions.poll(queries.signals, self.process, since, self._heard):
                self._heard[writer] = date
                self._wake(topics.split())
            if time.monotonic() - self._polled > SIGNAL_LIFE / 2:  # the database was away, and some may be missed
                self._wake(self._watches)
        self._polled = time.monotonic()

    def close(self) -> None:
        """Let every waiter go, now and from now on."""
        self._closed = True
        for watches in self._watches.values():
            for watch in watches:
                watch.close()

    def _wake(self, topics: Collection[str]) -> None:
        for topic in topics:
            for watch in self._watches.get(topic, ()):
                watch.wake()
