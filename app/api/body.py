"""Reading a request's body as JSON, whatever its Content-Type and within the limits."""

import json
from typing import Any

from pydantic_core import from_json
from starlette.requests import Request

from app.api.problems import ProblemError

BODY_MAX = 64 * 1024
DEPTH_MAX = 16


async def read_body(request: Request, declared_length: bytes | None) -> bytes:
    """Stops reading at the limit, whether or not the length was announced."""
    too_large = bool(declared_length and declared_length.isdigit() and int(declared_length) > BODY_MAX)
    body, more = b"", True
    while more and not too_large:
        message = await request.receive()
        if message["type"] != "http.request":
            raise ProblemError("json-invalide", "The connection closed before the body was complete.")
        body += message.get("body", b"")
        too_large, more = len(body) > BODY_MAX, message.get("more_body", False)
    if too_large:
        raise ProblemError("corps-trop-grand", f"Send at most {BODY_MAX} bytes.")
    return body


def parse_json(body: bytes) -> Any:
    """None for an empty body. UTF-16 and byte order marks are what PowerShell and Notepad write."""
    try:
        text = body.decode(json.detect_encoding(body))
    except UnicodeError:
        raise ProblemError("json-invalide", "The body is not in UTF-8. Save or send it as UTF-8.") from None
    if not text.strip():
        return None
    try:
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        detail = f'The body is not valid JSON: {error}. Write it as {{"field": "value"}}, with double quotes.'
        raise ProblemError("json-invalide", detail) from None
    if text.count("[") + text.count("{") > DEPTH_MAX and _depth(value) > DEPTH_MAX:
        raise ProblemError("json-invalide", f"The body is nested more than {DEPTH_MAX} levels deep.")
    return value


def _depth(value: Any) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list) else 0
