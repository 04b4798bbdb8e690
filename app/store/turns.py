"""Sharing by address. Every job is somebody's, and whoever has used the least time goes first."""

import time
from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from typing import Generic, NamedTuple, TypeVar

_T = TypeVar("_T")
_AHEAD_MAX = 0.25  # seconds: a job may have been slow through no fault of its own


class Address(NamedTuple):
    name: str
    allowance: float = 0
    """What the limits are multiplied by. With 0 it has none, though it takes its turn like any other."""


ADDRESS: ContextVar[Address] = ContextVar("address", default=Address("server"))  # noqa: B039
"""Whose work this is: a client's, or a chore's. Queues read it for themselves, so no caller can forget to say."""


class Turns(Generic[_T]):
    """A line of jobs for each address, and how many seconds of service each has had beyond the least served."""

    def __init__(self, tolerance: float) -> None:
        """An address that is no more than `tolerance` ahead need not give way."""
        self.lines: dict[str, deque[_T]] = {}
        self._ahead: dict[str, float] = {}
        self._tolerance, self._settled, self._size = tolerance, time.monotonic(), 0

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[_T]:
        return iter([job for line in list(self.lines.values()) for job in line.copy()])

    def put(self, address: str, job: _T, *, first: bool = False) -> None:
        line = self.lines.setdefault(address, deque())
        line.appendleft(job) if first else line.append(job)
        self._size += 1

    def take(self, address: str) -> _T:
        line = self.lines.pop(address)
        job, self._size = line.popleft(), self._size - 1
        if line:
            self.lines[address] = line  # behind the others
        return job

    def keep(self, wanted: Callable[[_T], bool]) -> None:
        self.lines = {address: kept for address, line in self.lines.items() if (kept := deque(filter(wanted, line)))}
        self._size = sum(map(len, self.lines.values()))

    def charge(self, address: str, seconds: float) -> None:
        self._ahead[address] = min(self._ahead.get(address, 0) + seconds, _AHEAD_MAX)

    def is_ahead(self, address: str) -> bool:
        return self._ahead.get(address, 0) > self._tolerance

    def due(self, present: Collection[str] = ()) -> list[str]:
        """Those whose turn it is, the least served first. Those `present` have no job waiting, but are about to."""
        contenders, now = {*self.lines, *present}, time.monotonic()
        least = min([self._ahead.get(address, 0) for address in contenders], default=0)
        # A lead also wears off with time, so that nobody starves and those who have left are forgotten.
        elapsed, self._settled = now - self._settled, now
        share = max(least, elapsed / (2 * len(contenders) or 1))
        left = {address: lead - (share if address in contenders else elapsed) for address, lead in self._ahead.items()}
        self._ahead = {address: lead for address, lead in left.items() if lead > 0}
        return sorted((a for a in self.lines if not self.is_ahead(a)), key=lambda a: self._ahead.get(a, 0))
