"""Saving a game's state as JSON and loading it again, and refusing state that would come back different."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import fields, is_dataclass
from functools import cached_property, reduce
from typing import Any, NamedTuple, NoReturn

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError

from app.jeux.contrat import Json
from app.jeux.custom.definition import Definition
from app.jeux.custom.hints import found_in
from app.jeux.custom.jeu import Codec, Mark

Path = tuple[str | int, ...]
"""The way to an object in the state: an attribute's name, then positions in lists and dicts, and names of fields."""
PLAIN = frozenset([str, int, float, bool, type(None)])
"""The types that never change, and that JSON gives back as they were."""
_CONTAINERS = (list, tuple, dict)


class Saved(NamedTuple):
    json: bytes
    links: list[tuple[Path, Path]]
    """The pairs of places that hold one and the same object, which JSON alone would turn into two."""


class State:
    def __init__(self, definition: Definition) -> None:
        self._definition = definition
        self._adapter = definition.state.adapter(all_optional=True)
        self._defaults = definition.state.defaults()
        self.opaque = {name for name, member in definition.state.items() if any(found_in(Codec, member.type))}
        """The attributes that hold a library's objects."""

    def load(self, saved: Saved, *, with_defaults: bool = True) -> Json:
        """An attribute that was not saved has its default, so a game may gain one while it is being played."""
        values = self._adapter.validate_json(saved.json)
        if with_defaults and len(values) < len(self._definition.state):
            values |= deepcopy({name: value for name, value in self._defaults.items() if name not in values})
        return _linked(values, saved.links)

    def save(self, values: Json) -> tuple[Saved, Json]:
        """Also returns the copy that `load` would give, which is known to equal `values`."""
        if not (survivor := self._round_trip(values)):
            name = next(name for name, value in values.items() if not self._round_trip({name: value}))
            prive = " Prive[X] is a dict from seat to X." * (self._definition.state[name].mark is Mark.PRIVE)
            self._refuse(f"{name} does not survive saving: its value is not of the type that it declares.{prive}")
        (text, copy), links = survivor, list[tuple[Path, Path]]()
        self._inspect(values.items(), (), copy, {}, links)
        return Saved(text, links), _linked(copy, links)

    def _round_trip(self, values: Json) -> tuple[bytes, Json] | None:
        try:
            copy = self._adapter.validate_json(text := self._adapter.dump_json(values, warnings="error"))
        except (ValidationError, PydanticSerializationError):
            return None
        if self.opaque and self._adapter.dump_json(copy) != text:  # a library's objects may have no `==`
            return None
        return (text, copy) if all(name in self.opaque or copy[name] == values[name] for name in values) else None

    def _inspect(
        self, parts: Iterable[tuple[Any, Any]], path: Path, copy: Json, seen: dict[int, Path], links: list[Any]
    ) -> None:
        """Find the objects that are held in two places, and the attributes that a dataclass would not save."""
        for key, value in parts:
            if type(value) in PLAIN:
                continue
            here = (*path, key)
            if _is_changeable(value) and (first := seen.setdefault(id(value), here)) is not here:
                if path and first[:-1] == path and isinstance(value, list | dict):
                    self._refuse(
                        f"{path[0]} holds one {type(value).__name__} twice, as [[0] * 3] * 3 does. "
                        "Make a new one for each place, or to share it, put it in a dataclass."
                    )
                links.append((first, here))
                continue
            if inner := _parts(value):
                if is_dataclass(value):
                    self._check_attributes(value, here, copy)
                self._inspect(inner, here, copy, seen, links)

    def _check_attributes(self, value: Any, path: Path, copy: Json) -> None:
        for name in getattr(value, "__dict__", {}).keys() - value.__dataclass_fields__.keys():
            is_cache = isinstance(getattr(type(value), name, None), cached_property)
            if not is_cache and getattr(_find(copy, path), name, ...) != getattr(value, name):
                self._refuse(f"{type(value).__name__}.{name} was set, and would not be saved. Give it a type.")

    def _refuse(self, what: str) -> NoReturn:
        self._definition.refuse(what)


def _is_changeable(value: Any) -> bool:
    """Tuples, enums, cards and frozen dataclasses are hashed by value, which tells that they never change."""
    how_hashed: object = type(value).__hash__
    return how_hashed in (None, object.__hash__)


def _parts(value: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(value, _CONTAINERS):
        items = value.values() if isinstance(value, dict) else value
        return () if PLAIN.issuperset(map(type, items)) else enumerate(items)
    if is_dataclass(value):
        return ((field.name, getattr(value, field.name)) for field in fields(value))
    return [("cartes", value.cartes)] if isinstance(getattr(value, "cartes", None), list) else ()  # a Deck


def _part(holder: Any, key: Any) -> Any:
    if isinstance(holder, dict):
        return holder[key] if isinstance(key, str) else list(holder.values())[key]
    return getattr(holder, key) if isinstance(key, str) else holder[key]


def _find(values: Json, path: Path) -> Any:
    return reduce(_part, path, values)


def _linked(values: Json, links: Iterable[tuple[Path, Path]]) -> Json:
    for first, second in links:
        _put(values, second, _find(values, first))
    return values


def _put(holder: Any, path: Path, value: Any) -> Any:
    """Returns the holder, or a new one if it is a tuple."""
    key: Any = path[0]
    part = _put(_part(holder, key), path[1:], value) if path[1:] else value
    if isinstance(holder, tuple):
        return getattr(holder, "_make", tuple)([*holder[:key], part, *holder[key + 1 :]])
    if isinstance(holder, list | dict):
        holder[list(holder)[key] if isinstance(holder, dict) and isinstance(key, int) else key] = part
    else:
        object.__setattr__(holder, key, part)  # the dataclass may be frozen
    return holder


def links_that_hold(before: Json, after: Json, links: Iterable[tuple[Path, Path]]) -> list[tuple[Path, Path]]:
    """The links between attributes that a migration has left as they were."""
    return [link for link in links if all(before.get(str(path[0])) == after.get(str(path[0])) for path in link)]
