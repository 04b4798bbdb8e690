"""A queue that hands blocking work to one thread in batches, so that many jobs share a thread switch and a commit."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from queue import SimpleQueue
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy.exc import DBAPIError

from app.jeux.message import Message
from app.store.errors import UnavailableError, is_outage, reason
from app.store.turns import ADDRESS, Address, Turns

_Item = TypeVar("_Item")
TIMEOUT = 8
"""Seconds after which a job that has not finished fails with a 503."""
SLICE = 0.02
"""Seconds after which a batch takes no further job."""

_QUIET_TURNS = 3  # a request takes two turns of the event loop to get from its socket to the queue
_PAUSE = 0.001
_log = logging.getLogger("tapis")


class Job(NamedTuple):
    item: Any
    address: Address
    future: asyncio.Future[Any]
    deadline: float
    alone: bool

    @property
    def line(self) -> str:
        """The line that the job waits in. Jobs that run alone have a separate line, so they do not delay moves."""
        return f"{self.address.name} alone" if self.alone else self.address.name


class Batch(Generic[_Item]):
    """Iterating over a batch times each job, and stops after `SLICE` seconds. The remaining jobs are queued again."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self.jobs = jobs
        self.items: list[_Item] = [job.item for job in jobs]
        self.seconds: list[float] = []

    def __iter__(self) -> Iterator[tuple[_Item, Address]]:
        self.seconds, start = [], time.monotonic()
        for job in self.jobs:
            before = time.monotonic()
            yield job.item, job.address
            self.seconds.append((now := time.monotonic()) - before)
            if now - start > SLICE:
                return


class Batcher(Generic[_Item]):
    """`run` returns a result for each item that it handled. A result that is an exception is raised to its caller.

    If `run` itself raises, it must have changed nothing, since the items are then tried again one by one.

    A batch waits up to `pauses` milliseconds for the previous batch's callers to come back. Without that wait,
    clients that play without a break split into two alternating groups, which doubles the number of commits.
    """

    def __init__(
        self,
        name: str,
        run: Callable[[Batch[_Item]], Sequence[Any]],
        *,
        capacity: int,
        size: int = 64,
        timeout: float = TIMEOUT,
        pauses: int = 0,
    ) -> None:
        self._run, self._capacity, self._size, self._timeout = run, capacity, size, timeout
        self._loop = asyncio.get_running_loop()
        self._waiting = Turns[Job](tolerance=SLICE / 4)
        self._running: list[Job] = []
        self._scheduled = False
        self._pauses, self._expected = pauses, 0
        self._last_warning = 0.0
        self._inbox: SimpleQueue[Batch[_Item] | None] = SimpleQueue()
        # The thread is a daemon, so that a statement stuck on a dead network cannot keep the process from exiting.
        self._thread = threading.Thread(target=self._work, name=f"tapis-{name}", daemon=True)
        self._thread.start()
        self._expiry_timer = self._loop.call_later(1, self._expire)

    def __len__(self) -> int:
        return len(self._waiting)

    def submit(self, item: _Item, *, alone: bool = False, patience: float = 0) -> asyncio.Future[Any]:
        """A job that is `alone` gets a batch to itself. `patience` lengthens the job's timeout to that many seconds."""
        deadline, lines = time.monotonic() + max(self._timeout, patience), self._waiting.lines
        job = Job(item, ADDRESS.get(), self._loop.create_future(), deadline, alone)
        # A full queue refuses only the addresses that already fill an equal share of it.
        if len(self._waiting) >= self._capacity and len(lines.get(job.line, ())) >= self._capacity // len(lines):
            raise UnavailableError(Message("The server has too much work waiting."))
        self._waiting.put(job.line, job)
        self._schedule()
        return job.future

    def close(self) -> None:
        self._expiry_timer.cancel()
        self._waiting.keep(lambda _: False)
        self._inbox.put(None)
        self._thread.join(timeout=1)

    # The methods below run on the event loop.

    def _schedule(self) -> None:
        if self._waiting and not self._running and not self._scheduled:
            self._scheduled = True
            self._loop.call_soon(self._gather, len(self._waiting), 0, self._pauses)

    def _gather(self, seen: int, quiet: int, pauses: int) -> None:
        """Delay the batch until the queue stops growing, so that requests that have already arrived can join it."""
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
        batch, lines, due = self._running, self._waiting.lines, deque(self._waiting.due())
        while due and len(batch) < self._size and not (batch and batch[0].alone):
            if not (lines[line := due.popleft()][0].alone and batch):
                job = self._waiting.take(line)
                batch += [] if job.future.done() else [job]
                due += [line] if line in lines else []
        if batch:
            self._inbox.put(Batch(batch))
        self._schedule()

    def _deliver(self, results: Sequence[Any], seconds: Sequence[float]) -> None:
        batch, self._running = self._running, []
        self._expected = len(self._waiting) + len(batch) if len(batch) > 1 else 0
        for job in reversed(batch[len(results) :]):
            self._waiting.put(job.line, job, first=True)
        for job, result, spent in zip(batch, results, seconds, strict=False):
            self._waiting.charge(job.line, spent)
            if not job.future.done():
                job.future.set_exception(result) if isinstance(result, Exception) else job.future.set_result(result)
        self._schedule()

    def _expire(self) -> None:
        now = time.monotonic()
        for job in [*self._running, *self._waiting]:
            if job.deadline < now and not job.future.done():
                job.future.set_exception(UnavailableError(Message("The server could not finish in time.")))
        self._waiting.keep(lambda job: not job.future.done())
        self._expiry_timer = self._loop.call_later(min(1, self._timeout), self._expire)

    # The methods below run in the batcher's thread.

    def _work(self) -> None:
        while (batch := self._inbox.get()) is not None:
            start = time.monotonic()
            results = self._attempt(batch)
            own = batch.seconds if len(batch.seconds) == len(results) else [0] * len(results)
            common = (time.monotonic() - start - sum(own)) / len(results)
            if not self._loop.is_closed():
                self._loop.call_soon_threadsafe(self._deliver, results, [seconds + common for seconds in own])
            del batch, results  # free their memory while the thread waits for the next batch

    def _attempt(self, batch: Batch[_Item], *, again: bool = True) -> Sequence[Any]:
        try:
            return self._run(batch)
        except Exception as error:
            if again and isinstance(error, DBAPIError) and error.connection_invalidated:
                _log.info("Connecting to the database again: %s", reason(error))
                return self._attempt(batch, again=False)  # the database may have restarted since it was connected to
            if isinstance(error, UnavailableError) or is_outage(error):
                self._warn(error.__cause__ or error)
                return [UnavailableError(Message("The database is not available.")) for _ in batch.jobs]
            if again or len(batch.jobs) > 1:
                return [self._attempt(Batch([job]), again=len(batch.jobs) > 1)[0] for job in batch.jobs]
            return [error]

    def _warn(self, error: BaseException) -> None:
        if time.monotonic() - self._last_warning > 5:
            self._last_warning = time.monotonic()
            _log.warning("The database is not available: %s", reason(error))
