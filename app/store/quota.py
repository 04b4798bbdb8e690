"""What an address may add to the database, counted in each process."""

import math
import time
from collections import OrderedDict

from app.jeux.message import Message
from app.store.errors import OverLimitError
from app.store.turns import Address

BYTES_A_DAY = 10**9
_DAY = 24 * 3600
# Past its quota an address's games go on, but only ten times as fast as the quota comes back: they could fill a disk.
_DISCOUNT, _OVERDRAFT = 10, 600


class Quota:
    """For each address, the time by which it will have paid for what it stored (the generic cell rate algorithm)."""

    def __init__(self) -> None:
        self._paid: OrderedDict[str, float] = OrderedDict()

    def refusal(self, address: Address) -> OverLimitError | None:
        """What to raise if it opens something new."""
        if (over := self._over(address)) <= 0:
            return None
        message = Message(
            "Your address has stored all that it may for now. Its games go on, and it can open more in {seconds} s.",
            seconds=math.ceil(over),
        )
        return OverLimitError(message, math.ceil(over))

    def delay(self, address: Address) -> float:
        return max(0, self._over(address) - _OVERDRAFT)

    def charge(self, address: Address, size: int) -> None:
        if address.allowance and size:
            paid, now = self._paid, time.monotonic()
            seconds = size / (BYTES_A_DAY * address.allowance) * _DAY / (_DISCOUNT if self._over(address) > 0 else 1)
            paid[address.name] = max(paid.get(address.name, 0), now) + seconds
            for _ in range(2):  # those who owe nothing are forgotten faster than addresses come
                oldest = next(iter(paid))
                paid.move_to_end(oldest) if paid[oldest] >= now else paid.pop(oldest)

    def _over(self, address: Address) -> float:
        return self._paid.get(address.name, -math.inf) - time.monotonic() - _DAY
