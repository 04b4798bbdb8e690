"""Rate limits, counted per client address and per process."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from functools import lru_cache

from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from app.api.problems import ProblemError

WAITERS_PER_ADDRESS = 1_000


class Rate(Enum):
    """What is counted, and how much of it one address may use in a minute."""

    REQUESTS = ("requests", 12_000)
    CREATIONS = ("new games", 300)
    RUNS = ("tricks asked for in runs", 50_000)
    SOLVER = ("solver calls and bots seated", 240)
    REVIEWS = ("analyses and exports", 60)


class Rates:
    def __init__(self, factor: float) -> None:
        """`factor` multiplies every limit; 0 lifts them."""
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._limits = {rate: RateLimitItemPerMinute(math.ceil(rate.value[1] * factor)) for rate in Rate if factor}
        self._waiters: Counter[str] = Counter()
        self._waiters_max = math.ceil(WAITERS_PER_ADDRESS * factor) or math.inf

    @contextmanager
    def waiter(self, address: str) -> Iterator[None]:
        """So that one address cannot take every place, and leave none for the others."""
        network = _network(address)
        if self._waiters[network] >= self._waiters_max:
            detail = f"Your address is allowed {self._waiters_max} open streams and long polls. Close some."
            raise ProblemError("trop-de-requetes", detail, headers={"Retry-After": "3"})
        self._waiters[network] += 1
        try:
            yield
        finally:
            self._waiters[network] -= 1
            if not self._waiters[network]:
                del self._waiters[network]

    async def spend(self, rate: Rate, address: str, cost: int = 1) -> None:
        if not (limit := self._limits.get(rate)):
            return
        keys = (rate.name, _network(address))
        if not await self._limiter.hit(limit, *keys, cost=min(cost, limit.amount)):
            window = await self._limiter.get_window_stats(limit, *keys)
            wait = max(1, math.ceil(window.reset_time - time.time()))
            detail = f"Your address is allowed {limit.amount} {rate.value[0]} a minute. Try again in {wait} s."
            raise ProblemError("trop-de-requetes", detail, headers={"Retry-After": str(wait)})


@lru_cache(maxsize=4096)
def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
