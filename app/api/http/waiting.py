"""Holding a request open until something changes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from app.api.http.requests import ApiRequest
from app.store.wakeups import Watch

ATTENDRE_MAX = 60


@contextmanager
def watching(request: ApiRequest, topic: str) -> Iterator[Watch]:
    """A subscription, which closes by itself when the client goes away."""
    with request.allowance.waiter(), request.service.wakeups.watch(topic) as watch:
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
