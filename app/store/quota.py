"""What an address may add to the database, counted in each process."""

import math
import time
from collections import OrderedDict

from app.jeux.message import Message
from app.store.errors import OverLimitError
from app.store.turns import Address

BYTES_A_DAY = 10**9
_DAY = 24 * 3600
# Past its quota an address's games go on, but no faster than this, or they could still fill a disk.
_BYTES_A_SECOND, _BURST = 100_000, 10


class _Meter:
    """For each address, the time by which it will have paid for what it used (the generic cell rate algorithm)."""

    def __init__(self) -> None:
        self._paid: OrderedDict[str, float] = OrderedDict()

    def owed(self, name: str) -> float:
        return self._paid.get(name, -math.inf) - time.monotonic()

    def charge(self, name: str, seconds: float) -> None:
        paid, now = self._paid, time.monotonic()
        paid[name] = max(paid.get(name, 0), now) + seconds
        for _ in range(2):  # those who owe nothing are forgotten faster than addresses come
            oldest = next(iter(paid))
            paid.move_to_end(oldest) if paid[oldest] >= now else paid.pop(oldest)


class Quota:
    def __init__(self) -> None:
        self._stored, self._beyond = _Meter(), _Meter()

    def refusal(self, address: Address) -> OverLimitError | None:
        """What to raise if it opens something new."""
        if (over := self._stored.owed(address.name) - _DAY) <= 0:
            return None
        message = Message(
            "Your address has stored all that it may for now. Its games go on, and it can open more in {seconds} s.",
            seconds=math.ceil(over),
        )
        return OverLimitError(message, math.ceil(over))

    def delay(self, address: Address) -> float:
        return max(0, self._beyond.owed(address.name) - _BURST)

    def charge(self, address: Address, size: int) -> None:
        if not (address.allowance and size):
            return
        if self._stored.owed(address.name) > _DAY:
            self._beyond.charge(address.name, size / (_BYTES_A_SECOND * max(1, address.allowance)))
        else:
            self._stored.charge(address.name, size / (BYTES_A_DAY * address.allowance) * _DAY)
