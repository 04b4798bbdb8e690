"""Idempotency keys, and the answer that is kept under each: writing it, and giving it again."""

import json
import re
from datetime import datetime
from functools import cache, partial
from typing import Any

from fastapi import Request, Response
from pydantic import TypeAdapter

from app.api.http.route import JSON
from app.api.problems import Fault, ProblemError
from app.jeux.message import Message
from app.service.changes import AlreadyAnsweredError, Answer, Key
from app.service.identifiers import derive_liaison

KEY_MAX = 255
KEY_PARAMETER = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Makes a retry safe: for 24 hours, the same request with the same key and token gets the "
    "first answer and changes nothing.",
    "schema": {"type": "string", "minLength": 1, "maxLength": KEY_MAX},
}
LOCATION: dict[int | str, dict[str, Any]] = {
    201: {"headers": {"Location": {"description": "The path of what was made.", "schema": {"type": "string"}}}}
}
"""The `responses` of a route that sets `location` to its answer's `id`. A replay then sets it too."""

_SECRETS = {"token", "liaison"}
_adapter = cache(TypeAdapter)


def key_text(header: str) -> str:
    text = header.strip()
    if 2 <= len(text) <= 2 * KEY_MAX + 2 and text[0] == text[-1] == '"':
        text = re.sub(r'\\(["\\])', r"\1", text[1:-1])
    if not (0 < len(text) <= KEY_MAX and text.isascii() and text.isprintable()):
        detail = Message("Use 1 to {max} printable ASCII characters, such as a UUID.", max=KEY_MAX)
        raise ProblemError.invalid([Fault(["Idempotency-Key"], detail, "header")])
    return text


async def read_key(header: str, request: Request, response: Response) -> Key:
    payload = await request.json() if await request.body() else None
    path = f"{request.scope['path']}?{request.url.query}".removesuffix("?")
    asked = "\n".join([request.method, path, json.dumps(payload or {}, sort_keys=True)])
    return Key(key_text(header), asked, partial(_record, request, response))


def _record(request: Request, response: Response, result: Any) -> Answer:
    """As FastAPI is about to write it, but for any `token` or `liaison`, which are never stored."""
    route = request.scope["route"]
    schema = _adapter(route.response_model or Any)
    body = schema.dump_json(schema.validate_python(result, from_attributes=True), by_alias=True, exclude=_SECRETS)
    status = response.status_code or route.status_code or 200
    return Answer(status, b"" if status == 204 else body)


async def replay(request: Request, error: Exception) -> Response:
    assert isinstance(error, AlreadyAnsweredError)
    route, (status, body) = request.scope["route"], error.answer
    headers = {"Idempotent-Replayed": "true", "Cache-Control": "no-store"}
    fields, token = getattr(route.response_model, "model_fields", ()), request.headers["authorization"].split()[-1]
    if "token" in fields:
        body = b'{"token":"%b",%b' % (token.encode(), body[1:])
    if "liaison" in fields:
        liaison = derive_liaison(token, datetime.fromisoformat(json.loads(body)["date_fin"]).timestamp())
        body = b'{"liaison":"%b",%b' % (liaison.encode(), body[1:])
    if "Location" in route.responses.get(status, {}).get("headers", ()):
        headers["Location"] = location(request, json.loads(body)["id"])
    return Response(body, status, headers, JSON if body else None)


def location(request: Request, made: str) -> str:
    """Of what this request made in its route's collection."""
    return f"{request.scope.get('root_path', '')}{request.scope['route'].path}/{made}"
