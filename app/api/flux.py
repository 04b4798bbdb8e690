"""A game's events as Server-Sent Events."""

from contextlib import suppress
from typing import Any

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.api.appel import Appel
from app.api.jeu import JeuApi
from app.api.problems import ProblemError
from app.api.route import Route
from app.api.schema import to_json
from app.service.errors import NotFoundError
from app.service.reads import Page
from app.store.errors import UnavailableError
from app.store.wakeups import Watch

PING_INTERVAL = 15.0
_PAGE = 200
_MEDIA_TYPE = "text/event-stream; charset=utf-8"
_HEADERS = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}  # the second is for nginx


def come_back_later(seconds: int = 3) -> Response:
    """`EventSource` gives up for good on a 429 or a 503, but it does obey this."""
    return Response(f"retry: {seconds * 1000}\n\n", headers=_HEADERS, media_type=_MEDIA_TYPE)


class FluxRoute(Route):
    async def respond(self, appel: Appel) -> Response:
        try:
            return await super().respond(appel)
        except ProblemError as error:
            if error.problem.status != 429:
                raise
            return come_back_later(int(error.headers["Retry-After"]))


class Flux(Response):
    """Written on ASGI directly: it needs no task group, and so little memory while it is idle."""

    def __init__(self, appel: Appel, jeu: JeuApi, partie_id: str, apres: int) -> None:
        super().__init__(headers=_HEADERS, media_type=_MEDIA_TYPE)
        del self.headers["content-length"]
        self._appel, self._jeu, self._partie_id, self._apres = appel, jeu, partie_id, apres

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            with self._appel.watch(self._partie_id) as watch:
                page = await self._read()
                if page.terminee and not page.evenements:
                    await Response(status_code=204)(scope, receive, send)
                    return
                await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
                # Once it has begun, a stream can only end. The client then reconnects, and is told why.
                with suppress(NotFoundError, UnavailableError):
                    await self._stream(page, watch, send)
        except (UnavailableError, ProblemError):  # no place for a waiter, here or for this address
            await come_back_later()(scope, receive, send)
            return
        await send({"type": "http.response.body"})

    async def _read(self) -> Page:
        return await self._appel.service.reads.page(self._jeu.partie, self._partie_id, self._apres, _PAGE)

    async def _stream(self, page: Page, watch: Watch, send: Send) -> None:
        async def write(chunk: bytes) -> None:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})

        await write(b"retry: 1000\n\n")
        while not watch.closed:
            if page.evenements:
                self._apres = page.evenements[-1]["numero"]
                await write(b"".join(map(self._format, page.evenements)))
                page.evenements.clear()  # an idle stream should not keep them
            if self._apres >= page.version:
                if page.terminee:
                    return
                while not await watch.wait(page.version, PING_INTERVAL):
                    if watch.closed:
                        return
                    await write(b": ping\n\n")
            page = await self._read()

    def _format(self, evenement: dict[str, Any]) -> bytes:
        data = to_json(self._jeu.evenement_adapter.validate_python(evenement))
        return b"id: %d\ndata: %b\n\n" % (evenement["numero"], data)
