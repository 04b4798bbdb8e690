"""From a schema to bytes, and from bytes to a response."""

from collections.abc import Mapping

import orjson
from pydantic import BaseModel
from starlette.responses import Response

from app.api.http.rates import Rate
from app.api.http.requests import ApiRequest, EntryRequest
from app.service.changes import Answer

JSON = "application/json; charset=utf-8"
"""JSON is always UTF-8, but Windows PowerShell must be told."""
PRIVATE = {"Vary": "Authorization", "Cache-Control": "private, no-cache"}


def to_json(public: object) -> bytes:
    """A schema or a view, as Pydantic would write it but in a quarter of the time."""
    return orjson.dumps(public, default=dict, option=orjson.OPT_UTC_Z)


def json_response(public: object, headers: Mapping[str, str] | None = None) -> Response:
    return Response(to_json(public), 200, headers, JSON)


def answer(schema: BaseModel, status: int = 200, *, created: str | None = None, cost: int = 0) -> Answer:
    """What a change answers. Any `token` is left out: answers are stored for replay, and tokens never are."""
    fields = vars(schema)
    if "token" in fields:
        fields = {name: value for name, value in fields.items() if name != "token"}
    return Answer(status, to_json(fields), created, False, cost)


def respond(request: ApiRequest, done: Answer, *, collection: str | None = None) -> Response:
    """An entry's answer gets the caller's token back. With `collection`, Location is what was made in it."""
    body, headers = done.body, {}
    if isinstance(request, EntryRequest) and request.token:
        body = b'{"token":"%b",%b' % (request.token.encode(), body[1:])
        headers["Cache-Control"] = "no-store"
    if done.replayed:
        headers["Idempotent-Replayed"] = "true"
    if collection:
        headers["Location"] = request.link(
            f"{collection}/{orjson.loads(body)['id'] if done.replayed else done.created}"
        )
    if done.stored:
        request.allowance.charge(Rate.RECEIPTS, done.stored)
    return Response(body, done.status, headers or None, JSON if body else None)
