"""Reading a request's body as JSON, whatever its Content-Type and within the limits."""

import re
from typing import Any, Self

from fastapi import Request
from pydantic_core import from_json
from werkzeug.http import parse_options_header

from app.api.problems import Fault, ProblemError
from app.jeux.message import Message
from app.jeux.texte import decode

BODY_MAX = 64 * 1024
DEPTH_MAX = 16
VALUES_MAX = 1_000
TEXT_MAX = 1_000

_LOOKS_LIKE_FORM = re.compile(r"\s*([\w.%\[\]-]+=|--)")


class JsonRequest(Request):
    """A request whose body is already parsed. If FastAPI parsed the body, it would turn any error into a bare 400."""

    _raw, _payload = b"", None

    @classmethod
    async def read(cls, original: Request, takes_body: bool) -> Self:
        headers, request = original.headers, cls(original.scope, original.receive)
        if original.method not in ("GET", "HEAD") and (raw := await receive(original)):
            request._raw, request._payload = raw, _parse(decode(raw, charset_of(original)))
            request.scope["headers"] = [header for header in headers.raw if header[0] != b"content-type"]
        if (payload := request._payload) and not takes_body:
            paths = [[name] for name in payload] if isinstance(payload, dict) else [[]]
            raise ProblemError.invalid([Fault(path, Message("This route takes no body.")) for path in paths])
        return request

    async def body(self) -> bytes:
        return b"" if self._payload is None else self._raw

    async def json(self) -> Any:
        return self._payload


def charset_of(request: Request) -> str:
    content_type = request.headers.get("content-type", "")
    return parse_options_header(content_type)[1].get("charset", "") if ";" in content_type else ""


async def receive(request: Request, limit: int = BODY_MAX, advice: Message | None = None) -> bytes:
    """Read the body, and refuse it past `limit` bytes even with no Content-Length. `advice` is the 413's message."""
    announced, body, more = float(request.headers.get("content-length", 0)), bytearray(), True
    while more and max(announced, len(body)) <= limit:
        if (message := await request.receive())["type"] != "http.request":
            raise ProblemError("json-invalide", Message("The connection closed before the body was complete."))
        body += message.get("body", b"")
        more = message.get("more_body", False)
    if max(announced, len(body)) > limit:
        raise ProblemError("corps-trop-grand", advice or Message("Send at most {max} bytes.", max=limit))
    if not body and (announced or {"upgrade", "transfer-encoding"} <= set(request.headers)):
        # Outside `tapis serve`, uvicorn drops the body of a request that offers to upgrade.
        detail = Message("A body was announced, but did not arrive. Send it over HTTP/1.1, with no Upgrade header.")
        raise ProblemError("json-invalide", detail, headers={"Connection": "close"})
    return bytes(body)


def _parse(text: str) -> Any:
    try:
        return _bounded(from_json(text, allow_inf_nan=False), (), [VALUES_MAX]) if text.strip() else None
    except ValueError as error:
        # Valid JSON can exceed the parser's own limits, and must not be reported as a syntax error.
        if str(error).startswith("recursion limit"):
            raise _too_deep() from None
        if str(error).startswith("number out of range"):
            raise ProblemError("json-invalide", Message("The body has a number with too many digits.")) from None
        line, column = re.findall(r"\d+", str(error))[-2:]
        detail = Message(
            'The body is not valid JSON, at line {line}, column {column}. Write it as {{"field": "value"}}, with '
            "double quotes.",
            line=line,
            column=column,
        )
        if _LOOKS_LIKE_FORM.match(text[:TEXT_MAX]):
            detail = Message('The body is a form, and Tapis takes JSON. Write field=value as {"field": "value"}.')
        raise ProblemError("json-invalide", detail) from None


def _too_deep() -> ProblemError:
    return ProblemError("json-invalide", Message("The body is nested more than {max} levels deep.", max=DEPTH_MAX))


def _bounded(value: Any, path: tuple[str | int, ...], left: list[int]) -> Any:
    """Check `value` against the limits, and copy it with `1.0` as `1`, since game engines send integers as floats.

    `left[0]` is how many more values the body may hold. It is in a list so that the recursive calls share it.
    """
    if isinstance(value, str) and len(value) > TEXT_MAX:
        raise ProblemError.invalid([Fault(path, Message("Give at most {max} characters.", max=TEXT_MAX))])
    if not isinstance(value, list | dict):
        return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value
    if len(path) == DEPTH_MAX:
        raise _too_deep()
    left[0] -= len(value)
    if left[0] < 0:
        raise ProblemError.invalid([Fault(path, Message("A body holds at most {max} values.", max=VALUES_MAX))])
    if isinstance(value, list):
        return [_bounded(item, (*path, n), left) for n, item in enumerate(value)]
    return {name: _bounded(item, (*path, name), left) for name, item in value.items()}
