"""Looking inside the types that a game declares."""

import typing
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from functools import partial
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

import typing_extensions
from pydantic import BaseModel
from pydantic_core import core_schema

from app.jeux.custom.jeu import Mark

_T = TypeVar("_T")
_ALIASES = (typing_extensions.TypeAliasType, getattr(typing, "TypeAliasType", typing_extensions.TypeAliasType))


def found_in(kind: type[_T], hint: Any, within: tuple[Any, ...] = ()) -> Iterator[_T]:
    """Every `kind` in a type, its aliases and its classes' fields. `within` holds the types that lead to this one."""
    if isinstance(hint, kind):
        yield hint
    elif not any(hint is outer for outer in within):  # a tree's node may name its own class
        for part in _parts(hint):
            yield from found_in(kind, part, (*within, hint))


def marks_in(hint: Any) -> Iterator[Mark]:
    """The marks at any depth. One that went unnoticed could show a hidden card."""
    return found_in(Mark, hint)


def without_alias(hint: Any) -> Any:
    """The type that a `type` statement names, or the type itself."""
    return without_alias(hint.__value__) if isinstance(hint, _ALIASES) else hint


def outer_mark(hint: Any) -> Mark | None:
    """The mark around the whole type, which is the only place where a mark has a meaning."""
    notes = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((note for note in notes if isinstance(note, Mark)), None)


def _parts(hint: Any) -> list[Any]:
    if origin := get_origin(hint):
        return [origin, *get_args(hint)]
    if isinstance(hint, _ALIASES):
        return [hint.__value__]
    if isinstance(hint, typing.NewType):
        return [hint.__supertype__]
    if not isinstance(hint, type):
        return []
    if issubclass(hint, BaseModel):
        return [field.rebuild_annotation() for field in hint.model_fields.values()]
    if is_dataclass(hint) or issubclass(hint, dict | tuple):  # the last two for TypedDict and NamedTuple
        return list(get_type_hints(hint, include_extras=True).values())
    return []


class WithTuples:
    """In `Annotated`, reads back the tuples that JSON has changed: a dict's key `"1,2"`, an enum's `[1, 2]`."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        _accept_tuples(schema := handler(source), handler.resolve_ref_schema, set())
        return schema


def _accept_tuples(node: Any, resolve: Callable[[Any], Any], seen: set[int]) -> None:
    if not isinstance(node, dict | list | tuple) or id(node) in seen:
        return
    seen.add(id(node))
    if not isinstance(node, dict):
        for part in node:
            _accept_tuples(part, resolve, seen)
        return
    for name, part in node.items():
        if name not in ("default", "metadata"):
            _accept_tuples(part, resolve, seen)
    match node:
        case {"type": "definition-ref"}:
            _accept_tuples(resolve(node), resolve, seen)
        case {"type": "dict", "keys_schema": keys} if resolve(keys)["type"] in ("tuple", "call", "named-tuple"):
            node["keys_schema"] = core_schema.no_info_before_validator_function(_split_key, keys)
        case {"type": "enum", "members": members} if any(isinstance(member.value, tuple) for member in members):
            ref, enum = node.pop("ref", None), dict(node)
            node.clear()
            node.update(core_schema.no_info_before_validator_function(partial(_member, members), enum, ref=ref))
            seen.add(id(enum))


def _split_key(key: Any) -> Any:
    return key.split(",") if isinstance(key, str) else key


def _member(members: list[Any], value: Any) -> Any:
    parts = list(map(str, _split_key(value))) if isinstance(value, str | list) else None
    return next((m for m in members if isinstance(m.value, tuple) and list(map(str, m.value)) == parts), value)
