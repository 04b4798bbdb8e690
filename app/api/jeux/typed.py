"""Reading the fields of somebody's game as people type them, at any depth."""

from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, TypeAdapter

from app.api.fields import NOT_BOOLEAN, one_of
from app.jeux.contrat import Json
from app.jeux.message import Message
from app.jeux.texte import quote


def as_typed(hint: Any) -> Any:
    """`hint`, with a word in any case, a number as text, never `true` for 1, and no unknown field."""
    schema = TypeAdapter(hint).json_schema()
    return Annotated[hint, BeforeValidator(lambda value: _tidy(schema.get("$defs", {}), schema, value))]


def _tidy(definitions: Json, schema: Any, value: Any) -> Any:
    tidy = partial(_tidy, definitions)
    match schema, value:
        case {"$ref": name}, _:
            return tidy(definitions[name.rpartition("/")[2]], value)
        case {"anyOf": [only, {"type": "null"}]}, _ if value is not None:
            return tidy(only, value)
        case {"enum": values}, _ if not any(type(value) is type(known) and value == known for known in values):
            by_text = {str(known): known for known in values}
            return by_text[one_of(by_text).func(str(value))]  # type: ignore[call-arg]
        case {"type": "integer" | "number"}, _:
            return NOT_BOOLEAN.func(value)  # type: ignore[call-arg]
        case {"prefixItems": items}, list() if len(items) == len(value):
            return list(map(tidy, items, value))
        case {"items": item}, list():
            return [tidy(item, each) for each in value]
        case {"properties": fields}, dict() if unknown := [name for name in value if name not in fields]:
            raise ValueError(
                Message("{text} is not one of {choices}.", text=quote(unknown[0]), choices=", ".join(fields))
            )
        case {"properties": fields}, dict():
            return {name: tidy(fields[name], each) for name, each in value.items()}
        case {"properties": fields}, _ if fields:
            raise ValueError(Message('Give a JSON object, such as {{"{field}": …}}.', field=next(iter(fields))))
        case {"additionalProperties": item}, dict():
            return {name: tidy(item, each) for name, each in value.items()}
    return value
