"""Every string, list and map that a client may send has a bound, in the routes to come as well."""

import json

import pytest

from tests.support.client import ok, problem

UNBOUNDED = [
    {},
    {"type": "string"},
    {"type": "array", "items": {"type": "integer"}},
    {"type": "array", "maxItems": 2},
    {"type": "array", "maxItems": 2, "items": {"anyOf": [{"type": "null"}, {"type": "string"}]}},
    {"type": "object"},
    {"type": "object", "additionalProperties": {"type": "integer"}, "maxProperties": 2},
    {"type": "object", "additionalProperties": False, "properties": {"nom": {"type": ["string", "null"]}}},
]


def unbounded(schema, schemas, at):
    """The places in `schema` where input may be of any size."""
    if schema.get("$ref", "").endswith("/OptionsMastermind"):
        return  # an answer's type, which /solveur reads as the ReglesMastermind beside it
    if "$ref" in schema:
        yield from unbounded(schemas[schema["$ref"].rpartition("/")[2]], schemas, at)
    elif branches := [*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())]:
        for branch in branches:
            yield from unbounded(branch, schemas, at)
    elif not {"enum", "const"} & set(schema):
        kinds = schema.get("type", "string")  # what has no type may be anything
        if "string" in kinds and "maxLength" not in schema:
            yield at
        if "array" in kinds:
            if "maxItems" not in schema:
                yield at
            for item in schema.get("prefixItems") or [schema.get("items", {})]:
                yield from unbounded(item, schemas, f"{at}/*")
        if "object" in kinds:
            for name, field in schema.get("properties", {}).items():
                yield from unbounded(field, schemas, f"{at}/{name}")
            if (others := schema.get("additionalProperties", True)) is not False:
                if "maxProperties" not in schema:
                    yield at
                yield from unbounded(schema.get("propertyNames", {}), schemas, f"{at}/(key)")
                yield from unbounded({} if others is True else others, schemas, f"{at}/*")


def inputs(document):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            for parameter in operation.get("parameters", ()):
                yield f"{method} {path} {parameter['name']}", parameter["schema"]
            for content in operation.get("requestBody", {}).get("content", {}).values():
                yield f"{method} {path} #", content["schema"]


def test_no_input_is_without_a_bound(stranger):
    document = ok(stranger.get("/openapi.json"))
    schemas, found = document["components"]["schemas"], dict(inputs(document))
    assert "post /batailles #" in found
    assert "get /parties curseur" in found
    assert [place for at, schema in found.items() for place in unbounded(schema, schemas, at)] == []


@pytest.mark.parametrize("schema", UNBOUNDED, ids=json.dumps)
def test_a_missing_bound_would_be_found(schema):
    assert list(unbounded({"$ref": "#/components/schemas/New"}, {"New": schema}, "#"))


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        ("/parties", {"joueurs": ["a" + "\u0301" * 16_000 + "\u0316" * 16_000]}, "#/joueurs/0"),
        ("/batailles", {"donne": [1] * 32_000}, "#/donne"),
        ("/batailles", {"donne": [1] * 900}, "#/donne"),
        ("/solveur", dict.fromkeys(map(str, range(5_000)), 1), "#"),
    ],
    ids=["text", "values", "list", "map"],
)
def test_what_is_too_long_is_refused_whole_before_its_parts_are_looked_at(stranger, path, body, pointer):
    response = stranger.post(path, content=json.dumps(body, ensure_ascii=False, separators=(",", ":")))
    [error] = response.json()["errors"]
    assert (problem(response), error["pointer"]) == ("requete-invalide", pointer)
    assert "at most" in error["detail"]


def test_no_bot_thinks_for_a_table_that_is_then_refused(server, alice, monkeypatch):
    monkeypatch.setattr(server.service, "think", None)
    body = {"regles": {"nb_joueurs": 3}, "joueurs": [{"bot": "optimal"}, "A", "A"]}
    assert problem(alice.post("/parties", json=body)) == "nom-deja-pris"
