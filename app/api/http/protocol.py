"""Uvicorn's HTTP/1.1, with bounds on how large and how slow a request may be, and a fix for `Upgrade`."""

import asyncio
import re
from typing import Any

import httptools
from starlette.responses import PlainTextResponse, Response
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from app.api.http.body import BODY_MAX
from app.api.problems import ProblemError
from app.jeux.message import Message

HEAD_MAX = 32 * 1024
HEADERS_MAX = 200
REQUEST_TIMEOUT = 10.0
"""Seconds from the first byte of a request, or from the opening of a connection, to its last."""
SEND_TIMEOUT = 30.0
"""Seconds for which a client may leave an answer unread."""

_SLICE = 4096  # the parser is checked after each, so that no packet can keep it busy for long
# Twice the largest body that a route takes: a refused body is read on for a while, so that its sender hears why.
_REQUEST_MAX = 2 * 1024 * 1024
_PIPELINE_MAX = 32
_PATH_MAX = 2048  # uvicorn decodes a path before anybody's turn is counted
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_HEAD_TOO_LARGE = Message("Send fewer or shorter headers, or a shorter URL.")
_NOT_HTTP = (
    "This request is not valid HTTP. Check that the URL starts with http://, that a space in it is written %20, "
    "and that each header is written `Name: value`.\n"
)


class _HeadTooLargeError(Exception):
    """Stops the parser, so that the request never reaches the application."""


class Protocol(HttpToolsProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._in_request, self._in_body = False, False
        self._size = 0
        self._reading: asyncio.TimerHandle | None = None
        self._sending: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Browsers open connections ahead of need, so one that has sent nothing is merely idle.
        self.timeout_keep_alive_task = self.loop.call_later(self.timeout_keep_alive, self.timeout_keep_alive_handler)

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in self._reading, self._sending:
            if timer:
                timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        if not self._in_request:
            data = _with_escaped_url(data)
        for start in range(0, len(data), _SLICE):
            self._feed(data[start : start + _SLICE])
            headers = len(self.headers) if self._in_request else 0
            if self.transport.is_closing():
                return
            if not self._in_body and (self._size > HEAD_MAX or (self._in_request and self._head_is_too_large())):
                self._refuse("en-tetes-trop-grands", _HEAD_TOO_LARGE)
            elif self._size > _REQUEST_MAX or headers > 10 * HEADERS_MAX:
                self._refuse("corps-trop-grand", Message("Send at most {max} bytes.", max=BODY_MAX))
            elif len(self.pipeline) > _PIPELINE_MAX:
                self.transport.abort()
            if self.transport.is_closing():
                return
        # Bytes between two requests, such as blank lines, start the clock too.
        if not self._reading and (self._in_request or self.cycle is None or self.cycle.response_complete):
            self._reading = self.loop.call_later(REQUEST_TIMEOUT, self._too_slow)

    def _feed(self, data: bytes) -> None:
        self._size += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError as error:
            if isinstance(error.__context__, _HeadTooLargeError):
                return self._refuse("en-tetes-trop-grands", _HEAD_TOO_LARGE)
            self.send_400_response(_NOT_HTTP)
        except httptools.HttpParserUpgrade as upgrade:
            if self.parser.get_method() == b"CONNECT":
                return self.send_400_response("This is not a proxy.")
            # The parser takes what follows the head for another protocol. Decline, and read it again without the offer.
            line = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
            headers = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
            self.parser, self._size = httptools.HttpRequestParser(self), 0
            self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
            self._feed(b"\r\n".join([line, *headers, b"", data[upgrade.args[0] :]]))

    def on_message_begin(self) -> None:
        self._in_request = True
        super().on_message_begin()

    def _head_is_too_large(self) -> bool:
        if len(self.headers) > HEADERS_MAX or len(self.url.partition(b"?")[0]) > _PATH_MAX:
            return True
        # Only a request that has sent this much can have too long a head, so most are spared the sum.
        might = self._size > HEAD_MAX - _SLICE
        return might and len(self.url) + sum(len(name) + len(value) + 4 for name, value in self.headers) > HEAD_MAX

    def on_headers_complete(self) -> None:
        if self._head_is_too_large():
            raise _HeadTooLargeError
        if not self.parser.should_upgrade():
            self._in_body = True
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self._in_request, self._in_body, self._size = False, False, 0
            if self._reading:
                self._reading.cancel()
                self._reading = None
            super().on_message_complete()

    def pause_writing(self) -> None:
        self._sending = self.loop.call_later(SEND_TIMEOUT, self.transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._sending:
            self._sending.cancel()
        super().resume_writing()

    def _too_slow(self) -> None:
        self._reading = None
        if self.flow.read_paused:  # it is the server that is not reading
            self._reading = self.loop.call_later(REQUEST_TIMEOUT, self._too_slow)
        elif self._in_request:
            self._refuse("requete-trop-lente", Message("Send the whole request within {max:g} s.", max=REQUEST_TIMEOUT))
        else:
            self.timeout_keep_alive_task = self.loop.call_later(0, self.timeout_keep_alive_handler)

    def _refuse(self, slug: str, detail: Message) -> None:
        """Answer, unless an answer is already on its way, and hang up."""
        idle = self.cycle is None or self.cycle.response_complete
        if not (self.cycle.response_started or self.pipeline) if self._in_body else idle:
            scope = dict(self.scope or {"headers": []})  # blank lines alone begin no request
            self._send(ProblemError(slug, detail).response(scope))
        if not idle:
            self.cycle.disconnected = True
        self.transport.close()

    def send_400_response(self, msg: str) -> None:
        self._send(PlainTextResponse(msg, 400))
        self.transport.close()

    def _send(self, response: Response) -> None:
        if cors := self.app_state.get("cors"):
            response.headers.update(cors(dict(self.headers or ()).get(b"origin", b"").decode("latin-1")))
        headers = [*self.server_state.default_headers, *response.raw_headers, (b"connection", b"close")]
        head = b"".join(b"%b: %b\r\n" % header for header in headers)
        self.transport.write(STATUS_LINE[response.status_code] + head + b"\r\n" + response.body)


def _with_escaped_url(data: bytes) -> bytes:
    """curl sends `?pseudo=Léa` as it was typed. The parser takes only ASCII, so escape it as a browser would."""
    line, end, rest = data.partition(b"\n")
    if line.isascii() or len(line) > _SLICE:
        return data
    return _NOT_ASCII.sub(lambda byte: b"%%%02X" % ord(byte[0]), line) + end + rest
