"""Work that any number of callers may ask for, and that is done once for all who are waiting."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

_T = TypeVar("_T")
_REST_MAX = 0.03


async def then_rest(step: Awaitable[_T]) -> _T:
    """For one of many steps that write. SQLite has no queue for its lock, so other workers need to find it free."""
    start = time.monotonic()
    result = await step
    await asyncio.sleep(min(time.monotonic() - start, _REST_MAX))
    return result


class Shared(Generic[_T]):
    """Each caller gets the outcome of a run that began after they asked. Runs are `pause` seconds apart."""

    def __init__(self, work: Callable[[], Awaitable[_T]], pause: float = 0) -> None:
        self._work, self._pause = work, pause
        self._next: asyncio.Task[_T] | None = None
        self._running = asyncio.Lock()
        self._ended = -pause

    async def __call__(self) -> _T:
        if self._next is None:
            self._next = asyncio.create_task(self._run())
            self._next.add_done_callback(lambda run: run.cancelled() or run.exception())  # its callers may have left
        return await asyncio.shield(self._next)

    async def _run(self) -> _T:
        async with self._running:
            await asyncio.sleep(self._ended + self._pause - time.monotonic())
            self._next = None
            try:
                return await self._work()
            finally:
                self._ended = time.monotonic()
