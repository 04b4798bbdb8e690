"""Running database reads in threads, so that they never block the event loop."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Engine
from sqlmodel import Session

from app.jeux.exceptions import RefusException
from app.store import queries
from app.store.batcher import Batch, Batcher
from app.store.queries import KnownToken

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Query = tuple[Callable[..., Any], tuple[Hashable, ...]]
_Found = tuple[str | None, KnownToken | None]

_CAPACITY = 50_000  # more than the open streams and long polls, which may all wake and read at once


class Sessions:
    """Look-ups by key, other queries and the poll for signals each have a thread, so none delays another."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._lookups = Batcher("lookups", self._look_up, capacity=_CAPACITY, size=256)
        self._queries = Batcher("queries", self._query, capacity=_CAPACITY)
        self._poll: Batcher[_Query] = Batcher("poll", lambda batch: [self._run(*batch.items[0])], capacity=1, size=1)

    def look_up(self, partie_id: str | None, token_hash: str | None) -> Awaitable[_Found]:
        """Read a game's snapshot and a token's row. Each is None if it was not asked for or does not exist."""
        return self._lookups.submit((partie_id, token_hash))

    def query(self, query: Callable[Concatenate[Session, _P], _T], *args: _P.args, **_: _P.kwargs) -> Awaitable[_T]:
        """Call `query` with a session. Identical calls in the same batch run once and share the result."""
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
            except RefusException as refus:  # a refusal is a normal result: raising it would run the batch again
                return refus
