"""Fair queueing by client address: the address that has used the least time is served first."""

import time
from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from typing import Generic, NamedTuple, TypeVar

_T = TypeVar("_T")
_LEAD_MAX = 0.25  # the most seconds held against an address, since a job may be slow through no fault of its own


class Address(NamedTuple):
    name: str
    allowance: float = 0
    """The factor that multiplies this address's limits. 0 means no limits, though the address still takes turns."""


ADDRESS: ContextVar[Address] = ContextVar("address", default=Address("server"))  # noqa: B039
"""The client or background job that the current task works for. Every queue reads this when it is given a job."""


class Turns(Generic[_T]):
    """A line of jobs for each address. An address's lead is the seconds it has used beyond the least served address."""

    def __init__(self, tolerance: float) -> None:
        """An address whose lead is at most `tolerance` seconds does not have to wait for the others."""
        self.lines: dict[str, deque[_T]] = {}
        self._leads: dict[str, float] = {}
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
            self.lines[address] = line  # inserting the line again moves it behind the other addresses
        return job

    def keep(self, wanted: Callable[[_T], bool]) -> None:
        self.lines = {address: kept for address, line in self.lines.items() if (kept := deque(filter(wanted, line)))}
        self._size = sum(map(len, self.lines.values()))

    def charge(self, address: str, seconds: float) -> None:
        self._leads[address] = min(self._leads.get(address, 0) + seconds, _LEAD_MAX)

    def is_ahead(self, address: str) -> bool:
        return self._leads.get(address, 0) > self._tolerance

    def due(self, present: Collection[str] = ()) -> list[str]:
        """The addresses to serve now, least served first. `present` names addresses that are about to queue a job."""
        contenders, now = {*self.lines, *present}, time.monotonic()
        least = min([self._leads.get(address, 0) for address in contenders], default=0)
        # A lead also wears off with time, so that no address starves and idle addresses are forgotten.
        elapsed, self._settled = now - self._settled, now
        share = max(least, elapsed / (2 * len(contenders) or 1))
        left = {address: lead - (share if address in contenders else elapsed) for address, lead in self._leads.items()}
        self._leads = {address: lead for address, lead in left.items() if lead > 0}
        return sorted((a for a in self.lines if not self.is_ahead(a)), key=lambda a: self._leads.get(a, 0))
