"""How much each address may add to the database. Each process keeps its own count."""

import math
import time
from collections import OrderedDict

from app.jeux.message import Message
from app.store.errors import OverLimitError
from app.store.turns import Address

BYTES_A_DAY = 10**9
_DAY = 24 * 3600
# An address that is past its quota may still play its games. This rate keeps those games from filling the disk.
_BYTES_A_SECOND, _BURST_SECONDS = 100_000, 10


class _Debts:
    """A rate limiter (the generic cell rate algorithm). Usage becomes a debt in seconds, which time pays off."""

    def __init__(self) -> None:
        self._paid_at: OrderedDict[str, float] = OrderedDict()

    def owed(self, name: str) -> float:
        return max(0, self._paid_at.get(name, 0) - time.monotonic())

    def add(self, name: str, seconds: float) -> None:
        paid_at, now = self._paid_at, time.monotonic()
        paid_at[name] = max(paid_at.get(name, 0), now) + seconds
        for _ in range(2):  # look at two addresses for each one added, so that those without debt do not pile up
            oldest = next(iter(paid_at))
            paid_at.move_to_end(oldest) if paid_at[oldest] >= now else paid_at.pop(oldest)


class Quota:
    """The quota only ever refuses. A command that it delayed could miss a deadline, or hold up an opponent."""

    def __init__(self) -> None:
        self._daily, self._past_quota = _Debts(), _Debts()

    def check_can_open(self, address: Address) -> None:
        """Refuse a new game, profile, place or token to an address that has used its daily quota."""
        if (seconds := math.ceil(self._daily.owed(address.name) - _DAY)) > 0:
            message = Message(
                "Your address has stored all that it may for now. Its games go on, and it can open more in "
                "{seconds} s.",
                seconds=seconds,
            )
            raise OverLimitError(message, seconds)

    def check_rate(self, address: Address) -> None:
        """Refuse a change that can wait to an address that is past its quota and still storing a lot."""
        if (seconds := math.ceil(self._past_quota.owed(address.name) - _BURST_SECONDS)) > 0:
            message = Message(
                "Your address is storing too much, too fast. For {seconds} s it can only make single moves, in "
                "games that have a clock.",
                seconds=seconds,
            )
            raise OverLimitError(message, seconds)

    def charge(self, address: Address, size: int) -> None:
        if not (address.allowance and size):
            return
        if self._daily.owed(address.name) > _DAY:
            self._past_quota.add(address.name, size / (_BYTES_A_SECOND * max(1, address.allowance)))
        else:
            self._daily.add(address.name, size / (BYTES_A_DAY * address.allowance) * _DAY)
