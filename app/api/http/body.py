"""Reading a request's body as JSON, whatever its Content-Type and within the limits."""

import codecs
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic_core import from_json
from starlette.requests import Request

from app.api.http.causes import explain_syntax
from app.api.problems import Fault, ProblemError
from app.jeux.message import Message

BODY_MAX = 64 * 1024
DEPTH_MAX = 16
VALUES_MAX = 1_000
TEXT_MAX = 1_000

_CHARSET = re.compile(rb'charset="?([\w.:-]{1,40})', re.IGNORECASE)
_LEGACY = re.compile(r"cp\d|iso8859|mac-|koi8|shift_jis|euc_|gb|big5")  # Python has others, and some are very slow
_SUPERSETS = {"iso8859-1": "cp1252"}  # what browsers and Windows mean by it, with œ and €
_FRACTION = re.compile(rb"\d\0*[.eE]")  # in UTF-16 too
_FORM = re.compile(r"\s*([\w.%\[\]-]+=|--)")


async def read_body(request: Request, headers: Mapping[bytes, bytes]) -> bytes:
    """Stops reading at the limit, whether or not the length was announced."""
    digits = headers.get(b"content-length", b"").lstrip(b"0")[:12]
    announced = int(digits) if digits.isdigit() else 0
    body, more = b"", True
    while more and max(announced, len(body)) <= BODY_MAX:
        message = await request.receive()
        if message["type"] != "http.request":
            raise ProblemError("json-invalide", Message("The connection closed before the body was complete."))
        body += message.get("body", b"")
        more = message.get("more_body", False)
    if max(announced, len(body)) > BODY_MAX:
        raise ProblemError("corps-trop-grand", Message("Send at most {max} bytes.", max=BODY_MAX))
    if not body and (announced or (b"upgrade" in headers and b"transfer-encoding" in headers)):
        # Outside `tapis serve`, uvicorn drops the body of a request that offers to upgrade.
        detail = Message("A body was announced, but did not arrive. Send it over HTTP/1.1, with no Upgrade header.")
        raise ProblemError("json-invalide", detail, headers={"Connection": "close"})
    request._body = body  # where `request.body()` looks first: it would otherwise wait for a second one
    return body


def parse_json(body: bytes, content_type: bytes) -> Any:
    """None for an empty body."""
    text = _decode(body, content_type)
    if not text.strip():
        return None
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if _FORM.match(text[:TEXT_MAX]):
            detail = Message('The body is a form, and Tapis takes JSON. Write field=value as {"field": "value"}.')
        else:
            detail = Message(
                'The body is not valid JSON: {cause}. Write it as {{"field": "value"}}, with double quotes.',
                cause=explain_syntax(error),
            )
        raise ProblemError("json-invalide", detail) from None


def tidy(payload: Any, body: bytes) -> Any:
    """A copy with whole numbers as such, even if written `1.0`. It stops at the first bound that is passed."""
    if len(body) < TEXT_MAX and body.count(b"[") + body.count(b"{") <= DEPTH_MAX and not _FRACTION.search(body):
        return payload  # as nearly every move is
    left = VALUES_MAX

    def visit(value: Any, path: tuple[str | int, ...]) -> Any:
        nonlocal left
        kind = type(value)
        if kind is str and len(value) > TEXT_MAX:
            raise ProblemError.invalid([Fault(path, Message("Give at most {max} characters.", max=TEXT_MAX))])
        if kind is float and value.is_integer() and abs(value) < 2**53:
            return int(value)
        if kind is not list and kind is not dict:
            return value
        if len(path) == DEPTH_MAX:
            detail = Message("The body is nested more than {max} levels deep.", max=DEPTH_MAX)
            raise ProblemError("json-invalide", detail)
        if (left := left - len(value)) < 0:
            raise ProblemError.invalid([Fault(path, Message("A body holds at most {max} values.", max=VALUES_MAX))])
        if kind is list:
            return [visit(item, (*path, n)) for n, item in enumerate(value)]
        return {name: visit(item, (*path, name)) for name, item in value.items()}

    return visit(payload, ())


def _decode(body: bytes, content_type: bytes) -> str:
    """UTF-16 and byte order marks are what PowerShell and Notepad write.

    A declared charset comes second: libraries often put a wrong one on UTF-8, and little else is valid as UTF-8.
    """
    with suppress(UnicodeError):
        return body.decode(json.detect_encoding(body))
    if declared := _CHARSET.search(content_type):
        with suppress(UnicodeError, LookupError):
            if _LEGACY.match(charset := codecs.lookup(declared[1].decode()).name):
                return body.decode(_SUPERSETS.get(charset, charset))
    raise ProblemError("json-invalide", Message("The body is not in UTF-8. Save or send it as UTF-8."))
