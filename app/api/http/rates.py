"""What one client address may use, counted in each process."""

import asyncio
import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager
from contextvars import ContextVar
from enum import Enum
from functools import lru_cache

from starlette.types import Scope

from app.api.problems import ProblemError
from app.jeux.message import Message
from app.store.batcher import TIMEOUT
from app.store.lane import Lane

WAITERS_PER_ADDRESS = 1_000
PACE = 500
"""Requests a second. Those that come faster are delayed, so that a burst never fills the event loop."""
_BURST = 0.1  # seconds' worth of that pace that may come at once
_DELAY_MAX = 10


class Rate(Enum):
    """What is counted, and how much of it one address may use in a minute."""

    REQUESTS = (Message("requests"), 12_000)
    CREATIONS = (Message("new games"), 300)
    ENTRIES = (Message("contest entries and boards"), 1_500)
    RUNS = (Message("tricks played in runs"), 50_000)
    SOLVER = (Message("solver calls and bots seated"), 240)
    REVIEWS = (Message("analyses and exports"), 60)
    ROWS = (Message("events and rows read"), 300_000)
    RECEIPTS = (Message("bytes stored under idempotency keys"), 12_000_000)


class _Meter:
    """For each address, the time by which it will have paid for what it used (the generic cell rate algorithm)."""

    def __init__(self, per_second: float) -> None:
        self.unit = 1 / per_second
        self._paid: OrderedDict[str, float] = OrderedDict()

    def owed(self, address: str) -> float:
        """In seconds."""
        return max(0, self._paid.get(address, 0) - time.monotonic())

    def charge(self, address: str, cost: float) -> None:
        paid, now = self._paid, time.monotonic()
        paid[address] = max(paid.get(address, 0), now) + cost * self.unit
        paid.move_to_end(address)
        for _ in range(2):  # addresses are forgotten faster than they come, and never all at once
            if paid and paid[oldest := next(iter(paid))] < now:
                del paid[oldest]


class Rates:
    def __init__(self, factor: float, exempt: Sequence[ipaddress.IPv4Network | ipaddress.IPv6Network] = ()) -> None:
        """`factor` multiplies every limit; 0 lifts them."""
        self._factor, self._exempt = factor, exempt
        self.limits = {rate: math.ceil(rate.value[1] * factor) for rate in Rate}
        self.meters = {rate: _Meter(limit / 60) for rate, limit in self.limits.items() if limit}
        self.pace = _Meter(PACE * max(1, factor))
        self.waiters: Counter[str] = Counter()
        self.waiters_max = math.ceil(WAITERS_PER_ADDRESS * factor)
        self.lanes = {Rate.RUNS: Lane(timeout=TIMEOUT, rest=1), Rate.ROWS: Lane(timeout=30, rest=1)}
        self.lanes[Rate.SOLVER] = Lane(timeout=30)
        self.of = lru_cache(maxsize=4096)(self._of)

    def _of(self, address: str) -> "Allowance":
        try:
            ip = ipaddress.ip_address(address)
        except ValueError:
            return Allowance(self, address[:64], limited=bool(self._factor))
        ip = getattr(ip, "ipv4_mapped", None) or ip
        # One IPv6 subscriber has a whole /64 to pick addresses from.
        subscriber = str(ip) if ip.version == 4 else f"{int(ip) >> 64:x}::/64"
        return Allowance(self, subscriber, bool(self._factor) and not any(ip in network for network in self._exempt))


class Allowance:
    """One address's share of the rates. What is refused is never counted."""

    def __init__(self, rates: Rates, address: str, limited: bool) -> None:
        self._rates, self.address, self.limited = rates, address, limited

    def spend(self, rate: Rate, cost: int = 1) -> None:
        """For work whose cost is known beforehand."""
        if self.limited:
            self.check(rate, min(cost, self._rates.limits[rate]))
            self.charge(rate, cost)

    def check(self, rate: Rate, cost: int = 1) -> None:
        """Refuse unless that much is left. Work whose cost is known only afterwards is then charged for."""
        if self.limited:
            meter = self._rates.meters[rate]
            if (wait := meter.owed(self.address) + cost * meter.unit - 60) > 1e-6:
                raise self._too_many(rate, wait)

    def charge(self, rate: Rate, cost: int) -> None:
        if self.limited and cost:
            self._rates.meters[rate].charge(self.address, cost)

    async def pace(self, weight: float = 1) -> None:
        """Wait for this address's next slot. `weight` is the work to come, in ordinary requests."""
        if self.limited and weight:
            delay = self._rates.pace.owed(self.address) - _BURST
            if delay > _DELAY_MAX:
                await asyncio.sleep(1)  # or a client that tries again at once would fill the loop with refusals
                raise self._too_many(Rate.REQUESTS, delay)
            self._rates.pace.charge(self.address, weight)
            if delay > 0:
                await asyncio.sleep(delay)

    def turn(self, rate: Rate) -> AbstractAsyncContextManager[None]:
        return self._rates.lanes[rate].turn(self.address)

    @contextmanager
    def waiter(self) -> Iterator[None]:
        """So that one address cannot take every place, and leave none for the others."""
        waiters, most = self._rates.waiters, self._rates.waiters_max
        if self.limited and waiters[self.address] >= most:
            detail = Message("Your address is allowed {limit} open streams and long polls. Close some.", limit=most)
            raise ProblemError("trop-de-requetes", detail, headers={"Retry-After": "3"})
        waiters[self.address] += 1
        try:
            yield
        finally:
            waiters[self.address] -= 1
            if not waiters[self.address]:
                del waiters[self.address]

    def _too_many(self, rate: Rate, wait: float) -> ProblemError:
        limit, seconds = self._rates.limits[rate], math.ceil(wait)
        detail = Message(
            "Your address is allowed {limit} {what} a minute. Try again in {seconds} s.",
            limit=limit,
            what=rate.value[0],
            seconds=seconds,
        )
        return ProblemError("trop-de-requetes", detail, headers={"Retry-After": str(seconds)})


_CURRENT: ContextVar[Allowance] = ContextVar("allowance")
allowance = _CURRENT.get
"""That of the request being served."""


def allowance_of(scope: Scope) -> Allowance:
    found: Allowance = scope["app"].state.rates.of((scope.get("client") or [""])[0])
    return found


async def admit(scope: Scope, counted: bool) -> None:
    _CURRENT.set(found := allowance_of(scope))
    await found.pace()
    if counted:
        found.spend(Rate.REQUESTS)
