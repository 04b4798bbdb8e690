"""Server-Sent Events."""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.jeux.exceptions import RefusException
from app.store.errors import UnavailableError

PING = b": ping\n\n"
_MEDIA_TYPE = "text/event-stream; charset=utf-8"
_HEADERS = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}  # the second is for nginx


def frame(number: int, data: bytes) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (number, data)


def retry() -> Response:
    """`EventSource` gives up for good on a 429 or a 503, so a stream's route answers this in their place."""
    return Response("retry: 3000\n\n", headers=_HEADERS, media_type=_MEDIA_TYPE)


async def stream(chunks: AsyncGenerator[bytes, None]) -> Response:
    """What `chunks` raises before its first is an ordinary error. If it has none, the answer is a 204."""
    first = await anext(chunks, None)
    return Response(status_code=204) if first is None else _Stream(first, chunks)


class EventStream(Response):
    """The `response_class` of a route that calls `stream`."""


class _Stream(EventStream):
    """Written on ASGI directly: it needs no task group, and so little memory while it is idle."""

    def __init__(self, first: bytes, rest: AsyncGenerator[bytes, None]) -> None:
        super().__init__(headers=_HEADERS, media_type=_MEDIA_TYPE)
        del self.headers["content-length"]
        self._first, self._rest = first, rest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._rest) as chunks:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            chunk: bytes | None = b"retry: 1000\n\n" + self._first
            del self._first
            # Once it has begun, a stream can only end. The client then reconnects, and is told why.
            with suppress(RefusException, UnavailableError):
                while chunk is not None and scope["method"] != "HEAD":
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
                    del chunk  # an idle stream should not keep it
                    chunk = await anext(chunks, None)
        await send({"type": "http.response.body"})
