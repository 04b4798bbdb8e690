"""Running reads off the event loop, each in a short session."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Engine
from sqlmodel import Session

from app.store import queries
from app.store.batcher import Batcher

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Query = tuple[Callable[..., Any], tuple[Hashable, ...]]

_CAPACITY = 50_000  # above the number of waiters, who may all wake at once


class Sessions:
    """Views, other queries and the poll each have a thread, so that none waits behind another."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._views = Batcher("views", self._load, capacity=_CAPACITY, size=256)
        self._queries = Batcher("queries", self._query, capacity=_CAPACITY)
        self._poll = Batcher("poll", self._query, capacity=1)

    def snapshot(self, partie_id: str) -> Awaitable[str | None]:
        return self._views.submit(partie_id)

    def query(self, query: Callable[Concatenate[Session, _P], _T], *args: _P.args, **_: _P.kwargs) -> Awaitable[_T]:
        """Run one of `queries`. Callers who ask the same thing at once share the result."""
        return self._queries.submit((query, args))

    def newer(self, known: str) -> Awaitable[dict[str, int | None]]:
        return self._poll.submit((queries.newer, (known,)))

    def close(self) -> None:
        for batcher in (self._views, self._queries, self._poll):
            batcher.close()

    def _load(self, ids: list[str]) -> list[str | None]:
        with Session(self._engine) as session:
            found = queries.snapshots(session, list(set(ids)))
        return [found.get(partie_id) for partie_id in ids]

    def _query(self, asked: list[_Query]) -> list[Any]:
        with Session(self._engine) as session:
            results = {(query, args): query(session, *args) for query, args in dict.fromkeys(asked)}
        return [results[query] for query in asked]
