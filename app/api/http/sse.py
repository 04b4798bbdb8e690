"""Server-Sent Events."""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.jeux.exceptions import RefusException
from app.store.errors import UnavailableError

PING = b": ping\n\n"
_MEDIA_TYPE = "text/event-stream; charset=utf-8"
_HEADERS = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}  # nginx would otherwise buffer the events


def frame(number: int, data: bytes) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (number, data)


def retry() -> Response:
    """An empty stream that asks the client to reconnect. It replaces a 429 or 503, after which `EventSource` stops."""
    return Response("retry: 3000\n\n", headers=_HEADERS, media_type=_MEDIA_TYPE)


async def stream(chunks: AsyncGenerator[bytes, None]) -> Response:
    """Stream `chunks`, or answer 204 if there are none. An error before the first chunk gets a normal response."""
    first = await anext(chunks, None)
    return Response(status_code=204) if first is None else _Stream(first, chunks)


class EventStream(Response):
    """The `response_class` of a route that calls `stream`."""


class _Stream(EventStream):
    """Uses ASGI directly. Without `StreamingResponse`'s task group, an idle stream takes little memory."""

    def __init__(self, first: bytes, rest: AsyncGenerator[bytes, None]) -> None:
        super().__init__(headers=_HEADERS, media_type=_MEDIA_TYPE)
        del self.headers["content-length"]
        self._first, self._rest = first, rest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._rest) as chunks:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            chunk: bytes | None = b"retry: 1000\n\n" + self._first
            del self._first
            # The status is already sent, so an error just ends the stream. The client sees the error on reconnecting.
            with suppress(RefusException, UnavailableError):
                while chunk is not None and scope["method"] != "HEAD":
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
                    del chunk  # free the memory while waiting for the next chunk
                    chunk = await anext(chunks, None)
        await send({"type": "http.response.body"})
