"""A client written for the released OpenAPI document still fits this one. Bounds and defaults are not compared.

To record a release: python -m tests.released.test_openapi
"""

import json
import re
from functools import reduce
from itertools import product
from operator import getitem

import pytest

from app.main import create_app
from tests.released import records
from tests.released.manual.chasse import Chasse

PROSE = {"description", "summary", "title", "example", "examples", "tags"}
METHODS = {"get", "put", "post", "delete", "options", "head", "patch", "trace"}


def without_prose(node, parent=None):
    if isinstance(node, list):
        return [without_prose(item) for item in node]
    if isinstance(node, dict):
        named = parent == "properties"  # a field may be called `title`
        return {k: without_prose(v, None if named else k) for k, v in node.items() if named or k not in PROSE}
    return node


def inlined(node, document):
    """`node` with each $ref replaced by what it names."""
    if isinstance(node, list):
        return [inlined(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    target = inlined(reduce(getitem, node["$ref"].split("/")[1:], document), document) if "$ref" in node else {}
    return target | {k: inlined(v, document) for k, v in node.items() if k != "$ref"}


def operations(document):
    return {
        f"{method.upper()} {path}": operation
        | {"parameters": item.get("parameters", []) + operation.get("parameters", [])}
        for path, item in inlined(document["paths"], document).items()
        for method, operation in item.items()
        if method in METHODS
    }


def breaks(old, new):
    """A line for each thing that a client of `old` would miss in `new`."""
    for name in old["components"]["schemas"].keys() - new["components"]["schemas"].keys():
        yield f"schema {name} is gone"
    yield from each("operation", operations(old), operations(new), operation_breaks)


def each(where, old, new, compare, *arguments):
    for name in old:
        if name in new:
            yield from compare(f"{where} {name}", old[name], new[name], *arguments)
        else:
            yield f"{where} {name} is gone"


def operation_breaks(where, old, new):
    if old["operationId"] != new.get("operationId"):
        yield f"{where} is no longer named {old['operationId']}"
    if any(way not in (new.get("security") or [{}]) for way in old.get("security") or [{}]):
        yield f"{where} asks for other credentials"
    before, after = inputs(old), inputs(new)
    for name in after:
        if after[name].get("required") and not before.get(name, {}).get("required"):
            yield f"{where} {name} is now required"
    yield from each(where, before, after, input_breaks)
    yield from each(f"{where} response", old["responses"], new["responses"], response_breaks)


def inputs(operation):
    body = {"body": operation["requestBody"]} if "requestBody" in operation else {}
    return body | {f"{parameter['in']} {parameter['name']}": parameter for parameter in operation["parameters"]}


def input_breaks(where, old, new):
    if "content" in old:
        return each(where, media(old), media(new), schema_breaks, True)
    schema = new.get("schema", {})
    if old["in"] == "query":  # where one value is also a list of one
        schema = {"anyOf": [schema, *(shape["items"] for shape in shapes(schema) if "items" in shape)]}
    return schema_breaks(where, old["schema"], schema, True)


def response_breaks(where, old, new):
    yield from schema_breaks(f"{where} header", headers(old), headers(new), False)
    yield from each(where, media(old), media(new), schema_breaks, False)


def headers(response):
    """As the schema of an object."""
    found = {name.lower(): header for name, header in response.get("headers", {}).items()}
    return {
        "properties": {name: header.get("schema", {}) for name, header in found.items()},
        "required": [name for name, header in found.items() if header.get("required")],
    }


def media(holder):
    return {name: kind.get("itemSchema") or kind.get("schema", {}) for name, kind in holder.get("content", {}).items()}


def shapes(schema):
    """The alternatives that a schema allows, each with one type and at most one value."""
    schema = dict(schema)
    if parts := schema.pop("anyOf", None) or schema.pop("oneOf", None):
        return [merged(base, shape) for base in shapes(schema) for part in parts for shape in shapes(part)]
    if parts := schema.pop("allOf", None):
        pairs = product(shapes(schema | {"allOf": parts[1:]}), shapes(parts[0]))
        return [merged(one, other) for one, other in pairs if agree(one, other)]
    if isinstance(schema.get("type"), list):
        return [shape for kind in schema["type"] for shape in shapes(schema | {"type": kind})]
    if values := schema.pop("enum", None):
        return [schema | {"const": value} for value in values]
    return [schema]


def agree(one, other):
    return all(one[key] == other[key] for key in ("type", "const") if key in one and key in other)


def merged(one, other):
    ours, theirs = one.get("properties", {}), other.get("properties", {})
    properties = ours | theirs | {name: {"allOf": [theirs[name], ours[name]]} for name in ours.keys() & theirs.keys()}
    return one | other | {"properties": properties, "required": one.get("required", []) + other.get("required", [])}


def type_of(shape):
    return " ".join(filter(None, [shape.get("type", "any"), shape.get("format")]))


def schema_breaks(where, old, new, is_input):
    before, after = shapes(old), shapes(new)
    if not is_input and "any" not in (known := set(map(type_of, before))):
        yield from (f"{where} may now be {kind}" for kind in set(map(type_of, after)) - known)
    for shape in before:
        alike = [other for other in after if type_of(other) == type_of(shape)]
        if "const" in shape or is_input:  # only an answer may be narrowed to a list of values
            alike = [other for other in alike if other.get("const") == shape.get("const")]
        gone = [f"{where} can no longer be {shape.get('const', type_of(shape))}"]
        yield from min((list(shape_breaks(where, shape, other, is_input)) for other in alike), key=len, default=gone)


def shape_breaks(where, old, new, is_input):
    yield from each(where, members(old), members(new), schema_breaks, is_input)
    before, after = set(old.get("required", [])), set(new.get("required", []))
    if is_input:
        yield from (f"{where} {name} is now required" for name in after - before)
    else:
        yield from (f"{where} {name} is no longer required" for name in before - after)


def members(shape):
    inner = ("items", "additionalProperties", "contentSchema")
    return shape.get("properties", {}) | {key: shape[key] for key in inner if isinstance(shape.get(key), dict)}


def test_nothing_released_has_gone():
    found = sorted(set(breaks(records.read("openapi"), create_app().openapi())))
    assert not found, "\n".join(found)


def own_game():
    """The routes that Tapis gives to a game from one file, with the schemas that they name."""
    document = without_prose(create_app(jeux=[Chasse]).openapi())
    paths = {path: item for path, item in document["paths"].items() if path.startswith("/chasse")}
    components, unread = {}, [paths]
    while unread:
        for kind, name in re.findall(r'"#/components/(\w+)/([^"]+)"', json.dumps(unread.pop())):
            if name not in components.setdefault(kind, {}):
                components[kind][name] = document["components"][kind][name]
                unread.append(components[kind][name])
    return {"paths": paths, "components": components}


def test_nothing_has_gone_from_a_game_from_one_file():
    found = sorted(set(breaks(records.read("openapi_own_game"), own_game())))
    assert not found, "\n".join(found)


# The guard itself, on one operation of each kind

GONE = object()
STATUT, TEXT = {"$ref": "#/components/schemas/Statut"}, {"type": "string"}
LIST, CREATE = "paths /parties get", "paths /parties post"
STREAM = "paths /parties/{id}/flux get responses 200 content text/event-stream"
SCHEMAS = "components schemas"


def breaks_after(place, change):
    """`change` is GONE, a new value, or a function of the old one."""
    old, new = records.read("openapi"), records.read("openapi")
    for document in (old, new):
        document["paths"] = {path: document["paths"][path] for path in ("/parties", "/parties/{id}/flux", "/comparer")}
    *parents, last = (int(key[1:]) if key.startswith("#") else key for key in place.split())
    holder = reduce(getitem, parents, new)
    if change is GONE:
        del holder[last]
    else:
        holder[last] = change(holder[last]) if callable(change) else change
    return "\n".join(breaks(old, new))


@pytest.mark.parametrize(
    ("place", "change", "said"),
    [
        (LIST, GONE, "GET /parties is gone"),
        (f"{LIST} operationId", "lister", "no longer named lister_mastermind"),
        (f"{LIST} security", [{"token": []}], "other credentials"),
        (f"{LIST} parameters #1", GONE, "query statut is gone"),
        (f"{LIST} parameters #1 required", True, "query statut is now required"),
        (f"{LIST} parameters #1 schema", {"type": "array", "items": TEXT}, "can no longer be en_cours"),
        (f"{LIST} parameters #4 schema", STATUT, "curseur can no longer be string"),
        (f"{LIST} parameters", lambda old: [*old, {"in": "query", "name": "x", "required": True}], "x is now required"),
        (f"{LIST} responses 429", GONE, "response 429 is gone"),
        (f"{LIST} responses 429 headers Retry-After required", False, "retry-after is no longer required"),
        (f"{CREATE} responses 201 headers Location", GONE, "header location is gone"),
        (f"{CREATE} requestBody", GONE, "body is gone"),
        (f"{CREATE} requestBody required", True, "body is now required"),
        (STREAM, {"schema": TEXT}, "can no longer be object"),
        (f"{SCHEMAS} Health", GONE, "schema Health is gone"),
        (f"{SCHEMAS} Motif enum #0", GONE, "motif can no longer be code_trouve"),
        (f"{SCHEMAS} ArriveeMastermind properties bot", GONE, "joueurs items bot is gone"),
        (f"{SCHEMAS} NouveauMastermind required", ["delai"], "delai is now required"),
        (f"{SCHEMAS} NouveauMastermind properties delai anyOf #1", GONE, "delai can no longer be null"),
        (f"{SCHEMAS} Problem properties title", GONE, "title is gone"),
        (f"{SCHEMAS} Siege properties siege type", "string", "siege can no longer be integer"),
        (f"{SCHEMAS} Siege properties nom type", ["string", "null"], "nom may now be null"),
        (f"{SCHEMAS} Siege required", ["siege", "bot", "abandon"], "nom is no longer required"),
        (f"{SCHEMAS} Siege", lambda old: {"allOf": [old, {"properties": {"bot": TEXT}}]}, "bot can no longer be null"),
        (f"{SCHEMAS} EvenementNouveauJeton properties couleur", GONE, "data contentSchema"),
        (f"{SCHEMAS} EvenementMastermind oneOf #2", GONE, "type can no longer be refus"),
    ],
)
def test_a_break_is_named(place, change, said):
    assert said in breaks_after(place, change)


@pytest.mark.parametrize(
    ("place", "change"),
    [
        ("paths /nouveau", {"get": {}}),
        (f"{LIST} responses 418", {}),
        (f"{LIST} parameters", lambda old: [{"in": "query", "name": "x", "schema": TEXT}, *old]),
        (f"{LIST} parameters #4 schema", {"type": "array", "items": TEXT}),
        (f"{LIST} parameters #4 schema", {"anyOf": [STATUT, TEXT]}),
        (f"{LIST} parameters #4 schema maxLength", 64),
        (STREAM, lambda old: {"schema": old.get("itemSchema") or old["schema"]}),
        ("paths /comparer post requestBody required", False),
        (f"{SCHEMAS} Comparaison required", []),
        (f"{SCHEMAS} NouveauMastermind properties secrets anyOf #0 maxItems", 4),
        (f"{SCHEMAS} NouveauMastermind properties x", TEXT),
        (f"{SCHEMAS} Motif enum", lambda old: [*old, "x"]),
        (f"{SCHEMAS} Siege", lambda old: {"allOf": [old, {"properties": {"x": TEXT}, "required": ["x"]}]}),
        (f"{SCHEMAS} EvenementMastermind oneOf", lambda old: [{"type": "object"}, *old]),
    ],
)
def test_a_compatible_change_passes(place, change):
    assert not breaks_after(place, change)


if __name__ == "__main__":
    records.write("openapi", without_prose(create_app().openapi()), depth=3)
    records.write("openapi_own_game", own_game(), depth=3)
