"""Blocking work, handed to one thread many items at a time: the hop and the commit are paid once for all."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy.exc import DBAPIError

from app.jeux.message import Message
from app.store.errors import UnavailableError, is_outage, reason

_Item = TypeVar("_Item")
TIMEOUT = 8
"""Seconds after which a caller is refused rather than left hanging."""

_QUIET_TURNS = 3  # from its socket to the queue, a request takes two turns of the event loop
_PAUSE = 0.001
_log = logging.getLogger("tapis")


class _Job(NamedTuple):
    item: Any
    future: asyncio.Future[Any]
    deadline: float
    alone: bool


class Batcher(Generic[_Item]):
    """`run` gives one result for each item; a result that is an exception is raised to that item's caller.

    If `run` itself raises it must have changed nothing, since its items are then tried again one by one.

    A batch waits up to `pauses` milliseconds for the callers who were just answered. Without that, clients that
    play without a break fall into two groups, and each pays for a batch of its own.
    """

    def __init__(
        self,
        name: str,
        run: Callable[[list[_Item]], Sequence[Any]],
        *,
        capacity: int,
        size: int = 64,
        timeout: float = TIMEOUT,
        pauses: int = 0,
    ) -> None:
        self._run, self._capacity, self._size, self._timeout = run, capacity, size, timeout
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[_Job] = deque()
        self._running: list[_Job] = []
        self._scheduled = False
        self._pauses, self._expected = pauses, 0
        self._last_warning = 0.0
        self._inbox: SimpleQueue[list[_Item] | None] = SimpleQueue()
        # A daemon, so that a statement stuck on a dead network cannot keep the process from exiting.
        self._thread = threading.Thread(target=self._work, name=f"tapis-{name}", daemon=True)
        self._thread.start()
        self._watchdog = self._loop.call_later(1, self._expire)

    def __len__(self) -> int:
        return len(self._waiting)

    def is_idle(self) -> bool:
        return not (self._waiting or self._running)

    def submit(self, item: _Item, *, alone: bool = False) -> asyncio.Future[Any]:
        if len(self._waiting) >= self._capacity:
            raise UnavailableError(Message("The server has too much work waiting."))
        future = self._loop.create_future()
        self._waiting.append(_Job(item, future, time.monotonic() + self._timeout, alone))
        self._schedule()
        return future

    def close(self) -> None:
        self._watchdog.cancel()
        self._waiting.clear()
        self._inbox.put(None)
        self._thread.join(timeout=1)

    # On the event loop

    def _schedule(self) -> None:
        if self._waiting and not self._running and not self._scheduled:
            self._scheduled = True
            self._loop.call_soon(self._gather, len(self._waiting), 0, self._pauses)

    def _gather(self, seen: int, quiet: int, pauses: int) -> None:
        """Let the loop first read the requests that have already arrived. An idle loop takes microseconds."""
        waiting = len(self._waiting)
        quiet = quiet + 1 if waiting == seen else 0
        if waiting < self._size and quiet < _QUIET_TURNS:
            self._loop.call_soon(self._gather, waiting, quiet, pauses)
        elif pauses and waiting < min(self._size, self._expected):
            self._loop.call_later(_PAUSE, self._gather, waiting, 0, pauses - 1)
        else:
            self._dispatch()

    def _dispatch(self) -> None:
        self._scheduled = False
        batch = self._running
        while self._waiting and len(batch) < self._size:
            if batch and (batch[0].alone or self._waiting[0].alone):
                break
            job = self._waiting.popleft()
            if not job.future.done():
                batch.append(job)
        if batch:
            self._inbox.put([job.item for job in batch])

    def _deliver(self, results: Sequence[Any]) -> None:
        batch, self._running = self._running, []
        self._expected = len(self._waiting) + len(batch) if len(batch) > 1 else 0
        for job, result in zip(batch, results, strict=True):
            if job.future.done():
                continue
            if isinstance(result, Exception):
                job.future.set_exception(result)
            else:
                job.future.set_result(result)
        self._schedule()

    def _expire(self) -> None:
        now = time.monotonic()
        late = [job for job in self._running if job.deadline < now]
        while self._waiting and self._waiting[0].deadline < now:
            late.append(self._waiting.popleft())
        for job in late:
            if not job.future.done():
                job.future.set_exception(UnavailableError(Message("The server could not finish in time.")))
        self._watchdog = self._loop.call_later(min(1, self._timeout), self._expire)

    # In the thread

    def _work(self) -> None:
        while (items := self._inbox.get()) is not None:
            results = self._attempt(items)
            if not self._loop.is_closed():
                self._loop.call_soon_threadsafe(self._deliver, results)

    def _attempt(self, items: list[_Item], *, again: bool = True) -> Sequence[Any]:
        try:
            return self._run(items)
        except Exception as error:
            if again and isinstance(error, DBAPIError) and error.connection_invalidated:
                _log.info("Connecting to the database again: %s", reason(error))
                return self._attempt(items, again=False)  # the pooled connection predates a restart
            if isinstance(error, UnavailableError) or is_outage(error):
                self._warn(error.__cause__ or error)
                return [UnavailableError(Message("The database is not available.")) for _ in items]
            if again or len(items) > 1:
                return [self._attempt([item], again=len(items) > 1)[0] for item in items]
            return [error]

    def _warn(self, error: BaseException) -> None:
        if time.monotonic() - self._last_warning > 5:
            self._last_warning = time.monotonic()
            _log.warning("The database is not available: %s", reason(error))
