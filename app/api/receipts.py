"""The answer that is kept under an idempotency key: writing it from the route's schema, and giving it again."""

import json
from functools import cache
from typing import Any

from fastapi import Request, Response
from pydantic import TypeAdapter

from app.api.http.route import JSON
from app.service.changes import AlreadyAnsweredError, Answer

LOCATION: dict[int | str, dict[str, Any]] = {
    201: {"headers": {"Location": {"description": "The path of what was made.", "schema": {"type": "string"}}}}
}
"""The `responses` of a route that sets `location`."""

_adapter = cache(TypeAdapter)


def record(request: Request, response: Response, result: Any) -> Answer:
    """As FastAPI is about to write it, but for any `token`, which is never stored."""
    route = request.scope["route"]
    schema = _adapter(route.response_model or Any)
    body = schema.dump_json(schema.validate_python(result, from_attributes=True), exclude={"token"})
    status = response.status_code or route.status_code or 200
    return Answer(status, b"" if status == 204 else body)


async def replay(request: Request, error: Exception) -> Response:
    assert isinstance(error, AlreadyAnsweredError)
    route, (status, body) = request.scope["route"], error.answer
    headers = {"Idempotent-Replayed": "true", "Cache-Control": "no-store"}
    if "token" in getattr(route.response_model, "model_fields", ()):
        body = b'{"token":"%b",%b' % (request.headers["authorization"].split()[-1].encode(), body[1:])
    if status == 201 and (made := json.loads(body).get("id")):
        headers["Location"] = location(request, made)
    return Response(body, status, headers, JSON if body else None)


def location(request: Request, made: str) -> str:
    """Of what this request made in its route's collection."""
    return f"{request.scope.get('root_path', '')}{request.scope['route'].path}/{made}"
