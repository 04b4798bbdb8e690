"""Waking those who wait for a game to change. A waiter holds no thread and no database connection.

A wake-up carries nothing but a version: the waiter then reads the database, which is the truth.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

import orjson

from app.jeux.message import Message
from app.store.errors import UnavailableError
from app.store.sessions import Sessions

POLL_INTERVAL = 0.15
"""Seconds between two looks for what other processes have committed."""

_DELETED = sys.maxsize


class Watch:
    """One waiter's interest in one game."""

    __slots__ = ("_future", "_partie_id", "_wakeups", "closed", "pace")

    def __init__(self, wakeups: "Wakeups", partie_id: str) -> None:
        self._wakeups, self._partie_id = wakeups, partie_id
        self._future: asyncio.Future[None] | None = None
        self.closed = False
        """Set when the client has gone or the server is stopping."""
        self.pace: Callable[[], Awaitable[None]] | None = None
        """Awaited after each wake-up, so that one client's many waiters do not all read at once."""

    async def wait(self, version: int, timeout: float) -> bool:
        """Whether the game went past `version`, or was deleted, before the time ran out or `close`."""
        if (changed := await self._wait(version, timeout)) and self.pace:
            await self.pace()
        return changed

    async def _wait(self, version: int, timeout: float) -> bool:
        self._wakeups.advance({self._partie_id: version})
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while not self.closed:
                    if self._wakeups.versions[self._partie_id] > version:
                        return True
                    self._future = asyncio.get_running_loop().create_future()
                    await self._future
        return False

    def wake(self) -> None:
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
        self._closed = False
        self.count = 0
        self.versions: dict[str, int] = {}
        """The highest version heard of, for each game that is being watched."""

    @contextmanager
    def watch(self, partie_id: str) -> Iterator[Watch]:
        """Enter this before reading the game, so that no commit falls between the read and the wait."""
        if self.count >= self._capacity:
            raise UnavailableError(Message("Too many clients are waiting on this server."))
        watch = Watch(self, partie_id)
        watch.closed = self._closed
        self.versions.setdefault(partie_id, 0)
        watches = self._watches.setdefault(partie_id, set())
        watches.add(watch)
        self.count += 1
        try:
            yield watch
        finally:
            self.count -= 1
            watches.remove(watch)
            if not watches:
                del self._watches[partie_id], self.versions[partie_id]

    def advance(self, versions: Mapping[str, int | None]) -> None:
        for partie_id, version in versions.items():
            known = self.versions.get(partie_id, _DELETED)
            if (version := _DELETED if version is None else version) > known:
                self.versions[partie_id] = version
                for watch in self._watches[partie_id]:
                    watch.wake()

    def on_commit(self, versions: Mapping[str, int | None]) -> None:
        """Called in the writer's thread."""
        if any(partie_id in self.versions for partie_id in versions):
            with suppress(RuntimeError):  # the loop has closed, and raising here would run the batch again
                self._loop.call_soon_threadsafe(self.advance, versions)

    async def poll(self) -> None:
        """Hear of other processes' commits and deletions, in one query for all waiters."""
        if self.versions:
            known = {partie_id: v for partie_id, v in self.versions.items() if v != _DELETED}
            self.advance(await self._sessions.newer(orjson.dumps(known).decode()))

    def close(self) -> None:
        """Let every waiter go, now and from now on."""
        self._closed = True
        for watches in self._watches.values():
            for watch in watches:
                watch.close()
