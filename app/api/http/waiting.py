"""Holding a request open until something changes."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from fastapi import Request

from app.service.identifiers import digest
from app.service.identity import revocation_topic
from app.store.wakeups import Watch

_T = TypeVar("_T")


@contextmanager
def watching(request: Request, topic: str) -> Iterator[Watch]:
    """Subscribe to `topic`. The watch also wakes if the token is revoked, and closes if the client disconnects."""
    revocation = [revocation_topic(digest(token)) for token in request.headers.get("authorization", "").split()[-1:]]
    with request.app.state.service.wakeups.watch(topic, *revocation) as watch:
        listener = asyncio.create_task(_close_on_disconnect(request, watch))
        try:
            yield watch
        finally:
            listener.cancel()


async def _close_on_disconnect(request: Request, watch: Watch) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    watch.close()


async def read_until(
    request: Request, topic: str, read: Callable[[], Awaitable[_T]], ready: Callable[[_T], object], seconds: float
) -> _T:
    """A long poll: read again whenever `topic` changes, until the result is `ready` or `seconds` have passed."""
    if not seconds:
        return await read()
    with watching(request, topic) as watch:
        return await watch.until(read, ready, seconds)
