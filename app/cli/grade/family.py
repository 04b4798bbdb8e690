"""A bot's process and all those that it starts: weighing them and ending them."""

import os
import signal
import sys
from collections.abc import Container
from contextlib import suppress

import psutil


class Family:
    def __init__(self, pid: int) -> None:
        """The process must lead a session of its own."""
        self._root = psutil.Process(pid)
        self._members = {self._root}

    def takes_over(self, limit: float, ignored: Container[int]) -> bool:
        """Whether the members hold over `limit` bytes together. A page that several of them share counts once."""
        members = [member for member in self._find_members() if member.pid not in ignored]
        # Shares are slow to read, so the plain sizes are tried first. Shares also grow while workers exit, which can
        # make one reading count a page twice.
        return all(sum(_memory(member, share) for member in members) > limit for share in (False, True, True))

    def interrupt(self) -> None:
        if sys.platform != "win32":  # there, the console has sent Ctrl-C to all of them
            with suppress(OSError):
                os.killpg(self._root.pid, signal.SIGINT)

    def kill(self) -> None:
        for member in self._find_members():
            with suppress(psutil.Error):
                member.kill()
        if sys.platform != "win32":  # and those whose parent left before they were seen
            with suppress(OSError):
                os.killpg(self._root.pid, signal.SIGKILL)

    def _find_members(self) -> set[psutil.Process]:
        """They are remembered, since an orphan is nobody's child."""
        with suppress(psutil.Error):
            self._members.update(self._root.children(recursive=True))
        self._members = {member for member in self._members if member.is_running()}
        return self._members


def _memory(process: psutil.Process, share: bool) -> int:
    """With `share`, a page counts in proportion to those who use it. Only Linux tells that, and forks by default."""
    with suppress(psutil.Error):
        if share and sys.platform == "linux":
            return process.memory_full_info().pss
        return process.memory_info().rss
    return 0
