"""The server inside this process, for playing with no port and no file."""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from anyio.from_thread import BlockingPortal, start_blocking_portal
from fastapi import FastAPI

from app.api.application import build
from app.api.parties.registration import JeuApi
from app.service import logs
from app.settings import Settings
from app.store.system_clock import system_clock


def local_settings(*, solver: bool = True) -> Settings:
    # Unlike the constructor, `model_construct` does not read TAPIS_* variables, which are meant for `tapis serve`.
    return Settings.model_construct(database_url="sqlite://", rate_limit=0, solver=solver)


@contextmanager
def local_game(jeu: JeuApi) -> Iterator[httpx.Client]:
    logs.show_messages()  # whoever plays a game from its file here may read all of it anyway
    try:
        with local_client(build(local_settings(), system_clock, (jeu,), games_only=True)) as client:
            yield client
    finally:
        logs.show_messages(False)


@contextmanager
def local_client(app: FastAPI) -> Iterator[httpx.Client]:
    """The server has its own thread, so that its clock runs during a prompt and Ctrl-C interrupts only the prompt."""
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
