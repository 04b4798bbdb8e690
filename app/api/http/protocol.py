"""Uvicorn's HTTP/1.1 protocol, with limits on a request's size and duration.

It also keeps the body of a request that has an `Upgrade` header, which uvicorn would drop.
"""

import asyncio
import re
from typing import Any, cast

import httptools
from starlette.responses import PlainTextResponse, Response
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from app.api.http.body import BODY_MAX
from app.api.problems import ProblemError
from app.jeux.message import Message

HEAD_MAX = 32 * 1024
HEADERS_MAX = 200
REQUEST_TIMEOUT = 10.0
"""Seconds that a client has to send a whole request, counted from the first byte."""
SEND_TIMEOUT = 30.0
"""Seconds for which a client may leave an answer unread."""

_SLICE = 4096  # bytes parsed between two checks of the limits, so that a large packet is refused early
# Twice the largest body that a route takes. The server keeps reading a refused body up to this size, because a client
# that is cut off while sending would never see the error.
_REQUEST_MAX = 2 * 1024 * 1024
_PIPELINE_MAX = 32
_PATH_MAX = 2048  # uvicorn decodes the path before `sharing.py` can charge that time to the client's address
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_HEAD_TOO_LARGE = Message("Send fewer or shorter headers, or a shorter URL.")
_NOT_HTTP = (
    "This request is not valid HTTP. Check that the URL starts with http://, that a space in it is written %20, "
    "and that each header is written `Name: value`.\n"
)


class _HeadTooLargeError(Exception):
    """Stops the parser, so that the request never reaches the application."""


class _HeadWithBody:
    """A transport that sends an answer's head and body together. Uvicorn writes each, at 4% of a move apiece."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._held = transport, b""
        self._soon, self.is_closing = asyncio.get_running_loop().call_soon, transport.is_closing

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if self._held or not data.startswith(b"HTTP/"):
            data, self._held = self._held + data, b""
            self._transport.write(data)
        else:
            self._held = data
            self._soon(self._flush)  # in case no body follows at once

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        if self._held and not self.is_closing():
            self.write(b"")


class Protocol(HttpToolsProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._in_request, self._in_body = False, False
        self._bytes_read = 0
        self._request_timer: asyncio.TimerHandle | None = None
        self._send_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(asyncio.Transport, _HeadWithBody(transport)))
        # Browsers connect in advance, so a connection that has sent nothing gets the idle timeout, not a 408.
        self.timeout_keep_alive_task = self.loop.call_later(self.timeout_keep_alive, self.timeout_keep_alive_handler)

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in self._request_timer, self._send_timer:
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
            if not self._in_body and (self._bytes_read > HEAD_MAX or (self._in_request and self._head_is_too_large())):
                self._refuse("en-tetes-trop-grands", _HEAD_TOO_LARGE)
            elif self._bytes_read > _REQUEST_MAX or headers > 10 * HEADERS_MAX:
                self._refuse("corps-trop-grand", Message("Send at most {max} bytes.", max=BODY_MAX))
            elif len(self.pipeline) > _PIPELINE_MAX:
                self.transport.abort()
            if self.transport.is_closing():
                return
        # Bytes between two requests, such as blank lines, also start the request timer.
        if not self._request_timer and (self._in_request or self.cycle is None or self.cycle.response_complete):
            self._request_timer = self.loop.call_later(REQUEST_TIMEOUT, self._on_request_timeout)

    def _feed(self, data: bytes) -> None:
        self._bytes_read += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError as error:
            if isinstance(error.__context__, _HeadTooLargeError):
                return self._refuse("en-tetes-trop-grands", _HEAD_TOO_LARGE)
            self.send_400_response(_NOT_HTTP)
        except httptools.HttpParserUpgrade as upgrade:
            if self.parser.get_method() == b"CONNECT":
                return self.send_400_response("This is not a proxy.")
            # The parser treats everything after the headers as another protocol. Decline the upgrade by parsing the
            # request again without its `Upgrade` header.
            line = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
            headers = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
            self.parser, self._bytes_read = httptools.HttpRequestParser(self), 0
            self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
            self._feed(b"\r\n".join([line, *headers, b"", data[upgrade.args[0] :]]))

    def on_message_begin(self) -> None:
        self._in_request = True
        super().on_message_begin()

    def _head_is_too_large(self) -> bool:
        if len(self.headers) > HEADERS_MAX or len(self.url.partition(b"?")[0]) > _PATH_MAX:
            return True
        # Most requests are too short to exceed HEAD_MAX, so their headers need not be added up.
        if self._bytes_read <= HEAD_MAX - _SLICE:
            return False
        return len(self.url) + sum(len(name) + len(value) + 4 for name, value in self.headers) > HEAD_MAX

    def on_headers_complete(self) -> None:
        if self._head_is_too_large():
            raise _HeadTooLargeError
        if not self.parser.should_upgrade():
            self._in_body = True
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self._in_request, self._in_body, self._bytes_read = False, False, 0
            if self._request_timer:
                self._request_timer.cancel()
                self._request_timer = None
            super().on_message_complete()

    def pause_writing(self) -> None:
        self._send_timer = self.loop.call_later(SEND_TIMEOUT, self.transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._send_timer:
            self._send_timer.cancel()
        super().resume_writing()

    def _on_request_timeout(self) -> None:
        self._request_timer = None
        if self.flow.read_paused:  # the server has paused reading, so the delay is not the client's fault
            self._request_timer = self.loop.call_later(REQUEST_TIMEOUT, self._on_request_timeout)
        elif self._in_request:
            self._refuse("requete-trop-lente", Message("Send the whole request within {max:g} s.", max=REQUEST_TIMEOUT))
        else:
            self.timeout_keep_alive_task = self.loop.call_later(0, self.timeout_keep_alive_handler)

    def _refuse(self, slug: str, detail: Message) -> None:
        """Send the problem, unless another response is in progress, and close the connection."""
        idle = self.cycle is None or self.cycle.response_complete
        if not (self.cycle.response_started or self.pipeline) if self._in_body else idle:
            scope = dict(self.scope or {"headers": []})  # there is no scope if the client sent only blank lines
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
    """curl sends `?pseudo=Léa` as it was typed. The parser takes only ASCII, so escape the URL as browsers do."""
    line, end, rest = data.partition(b"\n")
    if line.isascii() or len(line) > _SLICE:
        return data
    return _NOT_ASCII.sub(lambda byte: b"%%%02X" % ord(byte[0]), line) + end + rest
