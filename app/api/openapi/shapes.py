"""The same JSON schemas, spelt as client generators need them. `make clients` tries each spelling."""

from typing import Any

from app.api.fields import WORD_MAX

_WORD = {"type": "string", "maxLength": WORD_MAX}


def reshape(node: Any, schemas: dict[str, Any]) -> None:
    """Changes `node` and all that it holds. What each schema allows stays as it is."""

    def kind(schema: dict[str, Any]) -> Any:
        found = schemas.get(schema.get("$ref", "").rpartition("/")[2], schema).get("type")
        return "number" if found == "integer" else found

    def spelt(schema: dict[str, Any]) -> dict[str, Any]:
        # openapi-generator's code for an enumeration fails in a union, and in a list of lists.
        # It reads this as a string, and other generators as the enumeration.
        named = "$ref" in schema and kind(schema) == "string"
        return {"type": "string", "allOf": [_WORD], "anyOf": [schema]} if named else schema

    match node:
        case {"anyOf": [*parts]} if sum(kind(part) != "null" for part in parts) > 1:
            # typescript-fetch merges an anyOf into one object, and silently drops a value that is not one.
            # It cannot compile a oneOf within another, so the parts keep their own unions.
            del node["anyOf"]
            node["oneOf"] = []
            for n, part in enumerate(parts):
                # A oneOf must match only once, so a part leaves out the earlier ones that may overlap it.
                earlier = [e for e in parts[:n] if kind(e) == kind(part) or not (kind(e) and kind(part))]
                node["oneOf"].append(spelt(part) | ({"not": {"anyOf": earlier}} if earlier else {}))
        case {"items": {"items": {"$ref": _}} as row}:
            row["items"] = spelt(row["items"])
        case dict() | list():
            for child in node.values() if isinstance(node, dict) else node:
                reshape(child, schemas)
