"""Completing FastAPI's OpenAPI document with what `Route` does on every route's behalf."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from fastapi import FastAPI

from app.api.appel import KEY_MAX
from app.api.docstrings import describe_fields
from app.api.flux import FluxRoute
from app.api.problems import MEDIA_TYPE, PROBLEMS, Problem
from app.api.route import Route, UnlimitedRoute

Json = dict[str, Any]

INTRODUCTION = """\
Mastermind and Bataille (War), over HTTP. You can play right here:

1. **Create a game** with `POST /parties`. Choose the example *Against a bot* and press **Execute**.
2. **Play a code** with `POST /parties/{id}/codes`. This page remembers your `token` and the game's `id`.
3. **See the board** with `GET /parties/{id}/texte`.

For Bataille, call `POST /batailles`, then `POST /batailles/{id}/tour`. To play with a friend, send them the \
`id`: they take a seat with `/joueurs`."""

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


def complete(app: FastAPI, document: Json) -> Json:
    for route in app.routes:
        if isinstance(route, Route) and route.include_in_schema:
            for method in route.methods or ():
                _complete_operation(route, method, document["paths"][route.path][method.lower()])
    schemas = document["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}", mode="serialization")
    schemas.update(problem.pop("$defs"), Problem=problem)
    describe_fields(schemas)
    document["components"] = {"schemas": dict(sorted(schemas.items())), "securitySchemes": {"token": _BEARER}}
    return document


def _complete_operation(route: Route, method: str, operation: Json) -> None:
    appel, responses = route.appel, operation["responses"]
    operation["description"] = " ".join(operation.get("description", "").split())
    responses.pop("422", None)
    for response in responses.values():
        if response["description"] == "Successful Response":
            response["description"] = "Done."
        if appel.changes_partie:
            response["headers"] = {**response.get("headers", {}), "Idempotent-Replayed": _REPLAYED}
    if appel.reads_token:
        operation["security"] = [{"token": []}] if appel.needs_token else [{"token": []}, {}]
    if appel.changes_partie:
        operation.setdefault("parameters", []).append(_KEY)
    for holder in [
        *operation.get("parameters", ()),
        *operation.get("requestBody", {}).get("content", {}).values(),
    ]:
        holder["schema"] = _without_null(holder["schema"])

    possible = {*operation.pop("x-problemes", ()), *_usual_problems(route, method)}
    for status, slugs in groupby((s for s in PROBLEMS if s in possible), lambda slug: PROBLEMS[slug].status):
        responses[str(status)] = {
            "description": "\n".join(f"- `{slug}`: {PROBLEMS[slug].explanation}" for slug in slugs),
            "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
            **({"headers": _RETRY} if status in (429, 503) else {}),
        }


def _usual_problems(route: Route, method: str) -> Iterator[str]:
    yield from ("requete-invalide", "erreur-interne")
    if method != "GET":
        yield from ("json-invalide", "corps-trop-grand")
    if "{id}" in route.path:
        yield "introuvable"
    if not isinstance(route, FluxRoute | UnlimitedRoute):
        yield "trop-de-requetes"
    if route.appel.reads_token:
        yield "token-requis"
        if not isinstance(route, FluxRoute):
            yield "indisponible"
    if route.appel.changes_partie:
        yield "cle-reutilisee"
    if route.appel.needs_token:
        yield "acces-refuse"


def _without_null(schema: Json) -> Json:
    """An optional parameter or body is one that is left out, not one that is null."""
    match schema.get("anyOf"):
        case [dict() as only, {"type": "null"}]:
            return only
    return schema
