"""Where a game's slow or unknown code runs. From Python it runs on the spot; a server keeps it out of its writer."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

_T = TypeVar("_T")


class Runner:
    """A result must depend only on its `key`, since a server may stop a command and run it again with the result."""

    bots_play = True

    def plan(self, key: Hashable, work: Callable[[], _T]) -> _T | None:
        """Work out a built-in bot's moves in advance. With None, the game leaves that bot waiting."""
        return work() if self.bots_play else None

    def require_plans(self) -> None:
        """Called before a game is saved. A server that has not made the plans yet stops the command here."""

    def run(self, key: Hashable, work: Callable[[Callable[[], None]], _T], file: str, kind: Hashable) -> _T:
        """Run code from an author's `file`. Before each bot's move, `work` calls its argument to restart the timer.

        Slow work may have to wait for other work of the same `kind`.
        """
        return work(lambda: None)

    def report(self, error: Exception) -> None:
        """Hear of a fault in an author's code that the game could do without. A server only logs it."""
        raise error


class Replay(Runner):
    """An export has the bots' moves, so the bots are not asked again."""

    bots_play = False


RUNNER = ContextVar("runner", default=Runner())  # noqa: B039 (it has no state)


@contextmanager
def using(runner: Runner) -> Iterator[None]:
    previous = RUNNER.set(runner)
    try:
        yield
    finally:
        RUNNER.reset(previous)
