"""Completing FastAPI's OpenAPI document with what `Route` does on every route's behalf."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from fastapi import FastAPI

from app.api.http.binding import Route, UnlimitedRoute
from app.api.http.credentials import KEY_MAX
from app.api.http.docstrings import describe_fields
from app.api.http.sse import StreamRoute
from app.api.problems import MEDIA_TYPE, Problem
from app.api.refusals import PROBLEMS

Json = dict[str, Any]
Samples = dict[str, Json]
"""Answers that were really given, by operation and status."""

_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "The `token` that creating or joining a game gave you. There are no accounts.",
}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Makes a retry safe: for 24 hours, the same request with the same key and token gets the "
    "first answer and changes nothing.",
    "schema": {"type": "string", "minLength": 1, "maxLength": KEY_MAX},
}
_REPLAYED = {
    "description": "`true` if this is the stored answer to an earlier request.",
    "schema": {"type": "string"},
}
_RETRY = {"Retry-After": {"description": "The seconds to wait.", "required": True, "schema": {"type": "integer"}}}


def complete(app: FastAPI, document: Json, samples: Samples) -> Json:
    for route in app.routes:
        if isinstance(route, Route) and route.include_in_schema:
            for method in route.methods or ():
                _complete_operation(route, method, document["paths"][route.path_format][method.lower()], samples)
    schemas = document["components"]["schemas"]
    if "HTTPValidationError" not in str(document["paths"]):  # a host's own routes may still answer with it
        del schemas["HTTPValidationError"], schemas["ValidationError"]
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}", mode="serialization")
    schemas.update(problem.pop("$defs"), Problem=problem)
    describe_fields(schemas)
    document["components"]["schemas"] = dict(sorted(schemas.items()))
    document["components"].setdefault("securitySchemes", {})["token"] = _BEARER
    return document


def _complete_operation(route: Route, method: str, operation: Json, samples: Samples) -> None:
    request, responses = route.request_class, operation["responses"]
    own = samples.get(operation["operationId"], {})
    operation["description"] = " ".join(operation.get("description", "").split())
    responses.pop("422", None)
    for code, response in responses.items():
        if code in own:
            next(iter(response["content"].values()))["example"] = own[code]
        if response["description"] == "Successful Response":
            response["description"] = "Done."
        if request.takes_key:
            response["headers"] = {**response.get("headers", {}), "Idempotent-Replayed": _REPLAYED}
    if request.reads_token:
        operation["security"] = [{"token": []}] if request.needs_token else [{"token": []}, {}]
    if request.takes_key:
        operation.setdefault("parameters", []).append(_KEY)
    for holder in [
        *operation.get("parameters", ()),
        *operation.get("requestBody", {}).get("content", {}).values(),
    ]:
        holder["schema"] = _without_null(holder["schema"])

    possible = {*operation.pop("x-problemes", ()), *_usual_problems(route, method)}
    for status, slugs in groupby((s for s in PROBLEMS if s in possible), lambda slug: PROBLEMS[slug].status):
        responses[str(status)] = _error_response(list(slugs), own.get(str(status)), samples)


def _error_response(slugs: list[str], own: Json | None, samples: Samples) -> Json:
    """The links are relative, so that they lead from /docs to the pages under any path prefix."""
    status = PROBLEMS[slugs[0]].status
    given = [own, *(answers.get(str(status)) for answers in samples.values())]
    example = next((problem for problem in given if problem and problem["type"].rpartition("/")[2] in slugs), None)
    media = {"schema": {"$ref": "#/components/schemas/Problem"}, **({"example": example} if example else {})}
    return {
        "description": " ".join(f"{PROBLEMS[slug].title}: [`{slug}`](problemes/{slug})." for slug in slugs),
        "content": {MEDIA_TYPE: media},
        **({"headers": _RETRY} if status in (429, 503) else {}),
    }


def _usual_problems(route: Route, method: str) -> Iterator[str]:
    yield from ("requete-invalide", "erreur-interne")
    if method != "GET":
        yield from ("json-invalide", "corps-trop-grand")
    if route.param_convertors:
        yield "introuvable"
    if not isinstance(route, StreamRoute | UnlimitedRoute):
        yield "trop-de-requetes"
    if route.request_class.reads_token:
        yield from ("token-requis", "token-remplace")
        if not isinstance(route, StreamRoute):
            yield "indisponible"
    if route.request_class.takes_key:
        yield from ("cle-reutilisee", "vue-perimee")
    if route.request_class.needs_token and route.param_convertors:
        yield "acces-refuse"


def _without_null(schema: Json) -> Json:
    """An optional parameter or body is one that is left out, not one that is null."""
    match schema.get("anyOf"):
        case [dict() as only, {"type": "null"}]:
            return only
    return schema
