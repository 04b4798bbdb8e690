"""The server inside this process, for playing with no port and no file."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import httpx
from anyio.from_thread import BlockingPortal, start_blocking_portal

from app.main import create_app
from app.settings import Settings


@contextmanager
def local_client(clock: Callable[[], float] = time.time, *, solver: bool = True) -> Iterator[httpx.Client]:
    """The server has its own thread, so that its clock runs during a prompt and Ctrl-C interrupts only the prompt."""
    # Unlike the constructor, `model_construct` does not read TAPIS_* variables, which are meant for `tapis serve`.
    app = create_app(Settings.model_construct(database_url="sqlite://", rate_limit=0, solver=solver), clock)
    with start_blocking_portal() as portal:
        lifespan = portal.wrap_async_context_manager(app.router.lifespan_context(app))
        transport = _PortalTransport(portal, httpx.ASGITransport(app))
        with lifespan, httpx.Client(base_url="http://tapis.invalid", transport=transport, trust_env=False) as client:
            yield client


class _PortalTransport(httpx.BaseTransport):
    def __init__(self, portal: BlockingPortal, transport: httpx.AsyncBaseTransport) -> None:
        self._portal, self._transport = portal, transport

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        return self._portal.call(self._exchange, request)

    async def _exchange(self, request: httpx.Request) -> httpx.Response:
        response = await self._transport.handle_async_request(request)
        return httpx.Response(response.status_code, headers=response.headers, content=await response.aread())
