"""Running reads off the event loop, each in a short session."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Engine
from sqlmodel import Session

from app.jeux.exceptions import RefusException
from app.store import postgresql, queries
from app.store.batcher import Batch, Batcher
from app.store.queries import KnownToken

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Query = tuple[Callable[..., Any], tuple[Hashable, ...]]
_Found = tuple[str | None, KnownToken | None]

_CAPACITY = 50_000  # above the number of waiters, who may all wake at once


def freeze(session: Session, *, by_key: bool = False) -> None:
    """From here on, this query's statements all see one instant. `by_key` says that they scan no table."""
    connection = session.connection()
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        postgresql.begin_reading(connection, by_key=by_key)


class Sessions:
    """Look-ups, other queries and the poll each have a thread, so that none waits behind another."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._lookups = Batcher("lookups", self._look_up, capacity=_CAPACITY, size=256)
        self._queries = Batcher("queries", self._query, capacity=_CAPACITY)
        self._poll: Batcher[_Query] = Batcher("poll", lambda batch: [self._run(*batch.items[0])], capacity=1, size=1)

    def look_up(self, partie_id: str | None, token_hash: str | None) -> Awaitable[_Found]:
        """A game's snapshot and a token's row. Either may be left out, or not be found."""
        return self._lookups.submit((partie_id, token_hash))

    def query(self, query: Callable[Concatenate[Session, _P], _T], *args: _P.args, **_: _P.kwargs) -> Awaitable[_T]:
        """Call `query` with a session. Callers who ask the same thing at once share the result."""
        return self._queries.submit((query, args))

    def poll(self, query: Callable[Concatenate[Session, _P], _T], *args: _P.args, **_: _P.kwargs) -> Awaitable[_T]:
        return self._poll.submit((query, args))

    def close(self) -> None:
        for batcher in (self._lookups, self._queries, self._poll):
            batcher.close()

    def _look_up(self, batch: Batch[tuple[str | None, str | None]]) -> list[_Found]:
        asked = batch.items
        with self._engine.connect() as connection:
            snapshots = queries.snapshots(connection, {partie_id for partie_id, _ in asked if partie_id})
            known = queries.known_tokens(connection, {token_hash for _, token_hash in asked if token_hash})
        return [(snapshots.get(partie_id or ""), known.get(token_hash or "")) for partie_id, token_hash in asked]

    def _query(self, batch: Batch[_Query]) -> list[Any]:
        known, results = {}, []
        for question, _ in batch:
            if question not in known:
                known[question] = self._run(*question)
            results.append(known[question])
        return results

    def _run(self, query: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        with Session(self._engine) as session:
            try:
                return query(session, *args)
            except RefusException as refus:  # an answer like any other, and no reason to run the batch again
                return refus
