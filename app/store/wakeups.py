"""Waking the streams and long polls that wait on a topic, such as a game's id or a person's identity.

A waiting request holds no thread and no connection. A wake-up carries no data, so the request reads the database again.
Each transaction inserts a row of `signals` with the topics that it changed, and the other workers poll that table.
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
"""The most seconds between two polls for the changes that other workers have committed."""
_POLL_INTERVAL_MIN = 0.001

_T = TypeVar("_T")


class Watch:
    """A request's subscription to a few topics."""

    def __init__(self, closed: bool) -> None:
        self._woken = asyncio.Event()
        self.closed = closed
        """Set when the client has gone or the server is stopping."""

    async def wait(self, timeout: float) -> bool:
        """Returns True if a topic may have changed since the last call, or False on a timeout or once closed."""
        if not (self._woken.is_set() or self.closed):
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await self._woken.wait()
        changed = self._woken.is_set() and not self.closed
        self._woken.clear()
        return changed

    async def until(self, read: Callable[[], Awaitable[_T]], ready: Callable[[_T], object], seconds: float) -> _T:
        """Call `read` after each change, until its result is `ready` or `seconds` have passed."""
        deadline = time.monotonic() + seconds
        while True:
            state = await read()
            if ready(state) or (left := deadline - time.monotonic()) <= 0 or not await self.wait(left):
                return state

    def wake(self) -> None:
        self._woken.set()

    def close(self) -> None:
        self.closed = True
        self.wake()


class Wakeups:
    def __init__(self, sessions: Sessions, capacity: int) -> None:
        self._sessions, self._capacity = sessions, capacity
        self._loop = asyncio.get_running_loop()
        self._watches: dict[str, set[Watch]] = {}
        self._heard: dict[str, float] = {}  # for each other worker, the date of the last signal read from it
        self._polled, self._poll_took = time.monotonic(), 0.0
        self._expecting_since, self._expecting = -math.inf, asyncio.Event()
        self._closed = False
        self._by_address: Counter[str] = Counter()
        self.count = 0
        self.process = secrets.token_hex(6)
        """This worker's random id, which marks its signals, heartbeats and quick-play offers."""

    @contextmanager
    def watch(self, *topics: str) -> Iterator[Watch]:
        """Subscribe to topics. Do so before reading, or a commit between the read and the wait would be missed."""
        address, allowance = ADDRESS.get()
        if allowance and self._by_address[address] >= (most := math.ceil(WAITERS_PER_ADDRESS * allowance)):
            message = Message("Your address is allowed {limit} open streams and long polls. Close some.", limit=most)
            raise OverLimitError(message, 3)
        if self.count >= self._capacity:
            raise UnavailableError(Message("Too many clients are waiting on this server."))
        watch, watched = Watch(self._closed), tuple(set(map(short_topic, topics)))
        for topic in watched:
            self._watches.setdefault(topic, set()).add(watch)
        self._expect_news()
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
        """Wake this worker's requests that wait on these topics. The writer calls this from its own thread."""
        if any(topic in self._watches for topic in topics):
            with suppress(RuntimeError):  # the event loop has closed; raising would run a committed batch again
                self._loop.call_soon_threadsafe(self._wake, topics)

    def pause(self) -> float:
        """The seconds until the next poll. A reply is likeliest just after a wait begins, so polls start often."""
        busy = 2 * self._poll_took  # which is longer under load, so that polling never takes over a worker
        return min(POLL_INTERVAL, max(_POLL_INTERVAL_MIN, busy, (time.monotonic() - self._expecting_since) / 5))

    async def until_next_poll(self) -> None:
        self._expecting.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(self.pause()):
                await self._expecting.wait()
                await asyncio.sleep(self.pause())

    def _expect_news(self) -> None:
        if self._heard:  # a worker that is alone has nothing to poll for
            self._expecting_since = time.monotonic()
            self._expecting.set()

    async def poll(self) -> None:
        """Wake the requests that wait on topics which other workers have changed."""
        start = time.monotonic()
        if self._watches:
            since = system_clock() - SIGNAL_LIFE
            self._heard = {writer: date for writer, date in self._heard.items() if date > since}
            for writer, date, topics in await self._sessions.poll(queries.signals, self.process, since, self._heard):
                self._heard[writer] = date
                self._wake(topics.split())
            if time.monotonic() - self._polled > SIGNAL_LIFE / 2:  # after a long gap, unread signals may have expired
                self._wake(self._watches)
        self._polled = time.monotonic()
        self._poll_took = self._polled - start

    def close(self) -> None:
        """End every wait, and make later waits end at once, because the server is stopping."""
        self._closed = True
        for watches in self._watches.values():
            for watch in watches:
                watch.close()

    def _wake(self, topics: Collection[str]) -> None:
        for topic in topics:
            for watch in self._watches.get(topic, ()):
                watch.wake()
                self._expect_news()
