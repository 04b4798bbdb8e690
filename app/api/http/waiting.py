"""Holding a request open until something changes."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from app.api.http.requests import ApiRequest
from app.service.identity import replacement_topic
from app.store.wakeups import Watch

ATTENDRE_MAX = 60

_T = TypeVar("_T")


@contextmanager
def watching(request: ApiRequest, topic: str) -> Iterator[Watch]:
    """A subscription, which closes by itself when the client goes away."""
    topics = [topic, replacement_topic(request.token)] if request.token else [topic]
    with request.allowance.waiter(), request.service.wakeups.watch(*topics) as watch:
        watch.pace = request.allowance.pace
        listener = asyncio.create_task(_close_on_disconnect(request, watch))
        try:
            yield watch
        finally:
            listener.cancel()


async def _close_on_disconnect(request: ApiRequest, watch: Watch) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    watch.close()


async def read_until(
    request: ApiRequest, topic: str, read: Callable[[], Awaitable[_T]], ready: Callable[[_T], object], seconds: float
) -> _T:
    """A long poll: read again whenever `topic` changes, until what is read is `ready` or the time has run out."""
    if not seconds:
        return await read()
    with watching(request, topic) as watch:
        return await watch.until(read, ready, seconds)
