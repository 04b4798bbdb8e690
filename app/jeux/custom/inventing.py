"""Making up a value for a move's field, from its JSON schema."""

from collections.abc import Iterator, Sequence
from typing import Any

from app.jeux.contrat import Json
from app.jeux.hasard import Hasard

_TYPES = {"integer": int, "number": float, "string": str}


def invent(schema: Json, hasard: Hasard, seen: Sequence[Any] = (), definitions: Json | None = None) -> Any:
    """Most often one of the values `seen`, since a legal card is in a hand rather than among all texts."""
    known = definitions or schema.get("$defs", {})

    def part(schema: Json) -> Any:
        return invent(schema, hasard, seen, known)

    match schema:
        case {"$ref": name}:
            record = known[name.rpartition("/")[2]]
            alike = [v for v in seen if isinstance(v, dict) and v.keys() == record.get("properties", {}).keys()]
            return hasard.choisir(alike) if alike and hasard.tirer(4) else part(record)
        case {"anyOf": parts} | {"oneOf": parts}:
            return part(hasard.choisir(parts))
        case {"enum": values}:
            return hasard.choisir(values)
        case {"const": value}:
            return value
        case {"type": "boolean"}:
            return bool(hasard.tirer(2))
        case {"properties": properties}:
            return {name: part(field) for name, field in properties.items()}
        case {"prefixItems": items}:
            return [part(item) for item in items]
        case {"type": "array"}:
            low = schema.get("minItems", 0)
            length = low + hasard.tirer(min(schema.get("maxItems", low + 4) - low, 4) + 1)
            return [part(schema.get("items", {})) for _ in range(length)]
        case {"type": "object"}:
            return {}
        case {"minimum": low, "maximum": high}:
            return int(low) + hasard.tirer(min(int(high - low), 2**31) + 1)
        case {"examples": values} if not seen:
            return values[0]
        case {"type": name} if name in _TYPES:
            values = [value for value in seen if type(value) is _TYPES[name]]
            if values and hasard.tirer(4):
                return hasard.choisir(values)
            letters = range(max(1, schema.get("minLength", 0)))
            return "".join(chr(97 + hasard.tirer(26)) for _ in letters) if name == "string" else hasard.tirer(10)
    return None


def parts(value: Any) -> Iterator[Any]:
    """A JSON value and all that it holds."""
    yield value
    for inner in [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts(inner)
