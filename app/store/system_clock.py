"""The time of day, unaffected by a system clock that is wrong for a moment.

A clock that jumped an hour ahead would close contests and expire codes, which setting it back could not undo.
"""

import time

_JUMP = 1  # a change of the system clock by fewer seconds than this is accepted at once
_PATIENCE = 10  # seconds that a jump must last before it is believed


class SystemClock:
    """Call it as you would `time.time`. It counts on from the last time that it trusted while a jump is recent."""

    def __init__(self) -> None:
        self._trusted_at = time.monotonic()
        self._offset = time.time() - self._trusted_at

    def __call__(self) -> float:
        elapsed = time.monotonic()
        offset = time.time() - elapsed
        if abs(offset - self._offset) < _JUMP or elapsed - self._trusted_at > _PATIENCE:
            self._offset, self._trusted_at = offset, elapsed
        return elapsed + self._offset

    def is_ahead(self) -> bool:
        """Whether the system clock has just been set back. Other workers may already be using the earlier time."""
        return self() - time.time() > _JUMP


system_clock = SystemClock()
