"""A game's clock: when the seats that are expected will forfeit."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from app.store.heartbeat import OUTAGE_GAP, Outage

_RECONNECT_TIME = 30  # the seconds that a player has at least after an outage, to find the server again


class Clock(NamedTuple):
    delai: int | None = None
    """The seconds allowed for each move."""
    echeance: float | None = None
    started_at: float = 0
    """When `echeance` was set. The clock has not been given time back for any outage that ended later."""
    closes_at: float = math.inf
    """For a contest's board, the end of the contest, which no deadline may pass."""
    held_until: float = 0
    """No forfeit is made before this date, since a move that came in time is still being worked out."""

    @property
    def is_timed(self) -> bool:
        return bool(self.delai) or self.closes_at < math.inf

    def has_run_out(self, at: float) -> bool:
        return self.echeance is not None and self.echeance <= at

    def stopped(self) -> "Clock":
        return self._replace(echeance=None)

    def started(self, now: float, time_left: float = math.inf) -> "Clock":
        seconds = min(self.delai or math.inf, max(time_left, _RECONNECT_TIME))
        return self._replace(echeance=min(round(now + seconds, 3), self.closes_at), started_at=round(now, 3))

    def adjusted(self, outages: Sequence[Outage], now: float) -> "Clock":
        """The clock with the time of these outages given back. A deadline that passed before an outage stands."""
        if not (self.echeance and self.delai):
            return self
        clock, future = self, now + OUTAGE_GAP
        if self.started_at > future:  # the system clock has been set back since
            clock = self.started(now, self.echeance - self.started_at)
        for began, ended in outages:
            if clock.started_at < ended <= future and clock.echeance and began < clock.echeance:
                clock = clock.started(ended, clock.echeance - began)
        return self if clock.echeance == self.echeance else clock
