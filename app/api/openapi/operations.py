"""Completing FastAPI's OpenAPI document with the problems that each route can answer, and with real examples."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts

from app.api.dependencies import IntentBearer
from app.api.http.route import TapisRoute
from app.api.http.sse import EventStream
from app.api.openapi.docstrings import describe_fields
from app.api.openapi.shapes import reshape
from app.api.problems import MEDIA_TYPE, Problem
from app.api.receipts import KEY_PARAMETER
from app.api.refusals import PROBLEMS

Json = dict[str, Any]
Samples = dict[str, Json]
"""Answers that were really given, by operation and status."""

_REPLAYED = {
    "description": "`true` if this is the stored answer to an earlier request.",
    "schema": {"type": "string"},
}
_RETRY = {"Retry-After": {"description": "The seconds to wait.", "required": True, "schema": {"type": "integer"}}}


def complete(app: FastAPI, document: Json, samples: Samples) -> Json:
    for context in iter_route_contexts(app.routes):
        if isinstance(route := context.original_route, TapisRoute) and context.include_in_schema:
            for method in context.methods or ():
                _complete_operation(route, method, document["paths"][context.path_format][method.lower()], samples)
    schemas = document["components"]["schemas"]
    if "HTTPValidationError" not in str(document["paths"]):  # a host's own routes may still answer with it
        del schemas["HTTPValidationError"], schemas["ValidationError"]
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}", mode="serialization")
    schemas.update(problem.pop("$defs"), Problem=problem)
    describe_fields(schemas)
    reshape([schema for name, schema in schemas.items() if name != "ValidationError"], schemas)  # that is a host's
    reshape(document["paths"], schemas)
    document["components"]["schemas"] = dict(sorted(schemas.items()))
    return document


def _complete_operation(route: TapisRoute, method: str, operation: Json, samples: Samples) -> None:
    responses, own = operation["responses"], samples.get(operation["operationId"], {})
    if takes_key := any(isinstance(bearer, IntentBearer) for bearer in route.bearers):
        operation.setdefault("parameters", []).append(KEY_PARAMETER)
    possible = {slug for response in responses.values() for slug in response.pop("x-problemes", ())}
    possible.update(_usual_problems(route, method, takes_key))
    operation["description"] = " ".join(operation.get("description", "").split())
    for code, response in responses.items():
        if code in own and code < "400":
            next(iter(response["content"].values()))["example"] = own[code]
        if response["description"] == "Successful Response":
            response["description"] = "Done."
        if takes_key:
            response["headers"] = {**response.get("headers", {}), "Idempotent-Replayed": _REPLAYED}
    if route.bearers:
        operation["security"] = [{"token": []}] if _needs_token(route) else [{"token": []}, {}]
    for holder in [
        *operation.get("parameters", ()),
        *operation.get("requestBody", {}).get("content", {}).values(),
    ]:
        holder["schema"] = _without_null(holder["schema"])
    for status, slugs in groupby((s for s in PROBLEMS if s in possible), lambda slug: PROBLEMS[slug].status):
        responses[str(status)] = _error_response(list(slugs), own.get(str(status)), samples)
    operation["responses"] = dict(sorted(responses.items()))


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


def _usual_problems(route: TapisRoute, method: str, takes_key: bool) -> Iterator[str]:
    streams = route.response_class is EventStream
    yield from ("requete-invalide", "erreur-interne")
    if method != "GET":
        yield from ("json-invalide", "corps-trop-grand")
    if route.param_convertors:
        yield from ("introuvable", "acces-refuse") if _needs_token(route) else ("introuvable",)
    if not streams and "Operations" not in route.tags:
        yield "trop-de-requetes"
    if route.bearers:
        yield from ("token-requis", "token-remplace") if streams else ("token-requis", "token-remplace", "indisponible")
    if takes_key:
        yield from ("cle-reutilisee", "vue-perimee")


def _needs_token(route: TapisRoute) -> bool:
    return any(bearer.auto_error for bearer in route.bearers)


def _without_null(schema: Json) -> Json:
    """An optional parameter or body is one that is left out, not one that is null."""
    match schema.get("anyOf"):
        case [dict() as only, {"type": "null"}]:
            return only
    return schema
