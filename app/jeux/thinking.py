"""Slow work that a game needs done, such as working out a bot's moves.

From Python the work is simply done on the spot. A server does it outside its writer, and a replay skips it.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, cast

_T = TypeVar("_T")
Thinker = Callable[[Hashable, Callable[[], Any]], Any]

_THINKER: ContextVar[Thinker] = ContextVar("thinker", default=lambda _, work: work())


def think(key: Hashable, work: Callable[[], _T]) -> _T | None:
    """The result of `work`, which must depend only on `key`. With None, the game leaves its bots waiting."""
    return cast(_T | None, _THINKER.get()(key, work))


@contextmanager
def thinking_with(thinker: Thinker) -> Iterator[None]:
    previous = _THINKER.set(thinker)
    try:
        yield
    finally:
        _THINKER.reset(previous)
