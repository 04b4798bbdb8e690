"""Finding the marks in a type, however deep they are. A mark that went unnoticed could show a hidden card."""

import typing
from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import typing_extensions
from pydantic import BaseModel

from app.jeux.custom.jeu import Mark

_ALIASES = (typing_extensions.TypeAliasType, getattr(typing, "TypeAliasType", typing_extensions.TypeAliasType))


def marks_in(hint: Any, within: tuple[Any, ...] = ()) -> Iterator[Mark]:
    """Every mark in a type, its aliases and its classes' fields. `within` holds the types that lead to this one."""
    if isinstance(hint, Mark):
        yield hint
    elif not any(hint is outer for outer in within):  # a tree's node may name its own class
        for part in _parts(hint):
            yield from marks_in(part, (*within, hint))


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
