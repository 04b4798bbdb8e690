"""Stored games that an earlier version of a game's file wrote: migrating them, and noticing when they need it."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import dropwhile
from types import CodeType
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from app.jeux.contrat import Json
from app.jeux.custom.definition import Definition, Members
from app.jeux.custom.errors import JeuError
from app.jeux.custom.state import links_that_hold

_LOWER, _UPPER = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")
_OPTIONS_FIRST = "a @migration must convert the options first, since a waiting game has nothing else."


class Versions:
    def __init__(self, definition: Definition, bots: Sequence[str]) -> None:
        self._definition = definition
        self._members = Members(definition.options | definition.state)
        self._adapter = self._members.adapter()
        self.shape: Json = {"etat": self._adapter.json_schema(), "migrations": definition.migrations, "bots": bots}
        """What this version of the file saves, as a JSON schema, and the migrations and bots that it has."""
        self.fingerprint = hashlib.sha256(json.dumps(self.shape, sort_keys=True).encode()).hexdigest()[:12]

    def migrated(self, snapshot: Json) -> Json:
        """The snapshot after each migration that the file did not have when the snapshot was saved."""
        definition, state, stored = self._definition, snapshot["state"], _etat(snapshot)
        etat = self._converted(stored, state.get("migrations", ()), has_started=bool(state["tour"]))
        if unknown := etat.keys() - self._members.keys():
            raise self._misread(min(unknown))
        if etat is stored:
            return snapshot
        own = {name: value for name, value in etat.items() if name in definition.state}
        return snapshot | {
            "regles": self._options_in(etat),
            "state": state | {"jeu": own, "liens": links_that_hold(stored, etat, state.get("liens", ()))},
        }

    def _converted(self, etat: Json, done: Sequence[str], *, has_started: bool) -> Json:
        """A game that has not started has only options, so a migration stops at the first attribute that it lacks."""
        for name in self._definition.migrations:
            if name not in done:
                function = getattr(self._definition.jeu, name)
                with self._definition.running(name):
                    try:
                        returned = function(etat := deepcopy(etat))
                        etat = dict(etat if returned is None else returned)
                    except KeyError as missing:
                        if has_started:
                            raise
                        self._check_options_come_first(list(_texts_in(function.__code__)), missing.args)
        return etat

    def _check_options_come_first(self, texts: list[str], missing: Sequence[object]) -> None:
        if self._definition.options.keys() & dropwhile(lambda text: text not in missing, texts):
            self._definition.refuse(_OPTIONS_FIRST)

    def _options_in(self, etat: Json) -> Json:
        return {name: value for name, value in etat.items() if name in self._definition.options}

    def check(self, shape: Json | None, snapshots: Sequence[Json]) -> None:
        """Refuse this file if it would misread these stored games, or any others that their shape allowed."""
        converted = set[str]()
        for snapshot in snapshots:
            before, after = _etat(snapshot), _etat(self.migrated(snapshot))
            converted.update(name for name in {*before, *after} if before.get(name, ...) != after.get(name, ...))
            self._check_snapshot(snapshot, after)
        if shape:
            for name in set(self._definition.migrations).difference(shape["migrations"]):
                converted.update(_texts_in(getattr(self._definition.jeu, name).__code__))  # it may convert a rare value
            old, new = shape["etat"], self.shape["etat"]
            if misread := set(_Schemas(old, new).misread_fields(old, new)) - converted:
                raise self._misread(min(misread))

    def _check_snapshot(self, snapshot: Json, etat: Json) -> None:
        state, options = snapshot["state"], {name: v for name, v in snapshot["regles"].items() if name != "nom"}
        if not snapshot["fin"] and (
            gone := {bot for _, _, bot, *_ in snapshot["sieges"] if bot} - {*self.shape["bots"]}
        ):
            self._definition.refuse(f"the bot {min(gone)} is gone, but still has a seat in a game. Keep its name.")
        if self._options_in(
            self._converted(options, state.get("migrations", ()), has_started=False)
        ) != self._options_in(etat):
            self._definition.refuse(_OPTIONS_FIRST)
        adapter = self._adapter if state["tour"] else self._definition.options.adapter()
        try:
            again = from_json(adapter.dump_json(adapter.validate_json(to_json(etat))))
        except ValidationError as invalid:
            raise self._misread(str(invalid.errors()[0]["loc"][0])) from None
        for name, value in from_json(to_json(etat)).items():
            if name in again and not _holds(again[name], value):
                raise self._misread(name)

    def _misread(self, name: str) -> JeuError:
        cause = "is new or has another type" if name in self._members else "is gone"
        return self._definition.error(
            f"{name} {cause}, so stored games would be misread. Convert their state in a function with @migration."
        )


def _etat(snapshot: Json) -> Json:
    """A stored game's options and state, as a migration gets them."""
    return {name: value for name, value in snapshot["regles"].items() if name != "nom"} | dict(snapshot["state"]["jeu"])


def _texts_in(code: CodeType) -> Iterator[str]:
    """The texts written in a function, such as the keys that it reads."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _texts_in(constant)
        else:
            yield from map(str, constant if isinstance(constant, tuple) else [constant])


def _holds(now: Any, stored: Any) -> bool:
    """Whether `now` has all that `stored` has. A dataclass may have gained a field."""
    if isinstance(stored, dict):
        return isinstance(now, dict) and all(key in now and _holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return isinstance(now, list) and len(now) == len(stored) and all(map(_holds, now, stored))
    return bool(now == stored)


class _Schemas:
    """Tells whether every value of an old JSON schema is a value of a new one."""

    def __init__(self, old: Json, new: Json) -> None:
        self._old, self._new = old.get("$defs", {}), new.get("$defs", {})
        self._entered: set[tuple[str, str]] = set()

    def misread_fields(self, old: Json, new: Json) -> Iterator[str]:
        before, after = old.get("properties", {}), new.get("properties", {})
        yield from (name for name in before if name not in after or not self.fits(before[name], after[name]))
        yield from (name for name in new.get("required", ()) if name not in before)

    def fits(self, old: Any, new: Any) -> bool:
        old, new = (schema if isinstance(schema, dict) else {} for schema in (old, new))
        if "$ref" in old or "$ref" in new:
            return self._references_fit(old, new)
        if "anyOf" in old or "enum" in old:
            return all(self.fits(part, new) for part in old.get("anyOf") or [{"const": v} for v in old["enum"]])
        if "anyOf" in new:
            return any(self.fits(old, part) for part in new["anyOf"])
        if "const" in old:
            return _allows(new, old["const"])
        if "enum" in new or "const" in new:
            return False
        if "type" not in new or "type" not in old:  # a Codec or a bare type, which only real games can try
            return True
        return (
            new["type"] in (old["type"], "number" if old["type"] == "integer" else None)
            and all(old.get(bound, -1e308) >= new[bound] for bound in _LOWER if bound in new)
            and all(old.get(bound, 1e308) <= new[bound] for bound in _UPPER if bound in new)
            and self._parts_fit(old, new)
        )

    def _parts_fit(self, old: Json, new: Json) -> bool:
        before, after = old.get("prefixItems"), new.get("prefixItems")
        items = zip(before or [old.get("items")] * len(after or [0]), after or [new.get("items")] * 99, strict=False)
        values = [(old.get(name), new.get(name)) for name in ("additionalProperties", "propertyNames")]
        return all(self.fits(*pair) for pair in [*items, *values]) and not any(self.misread_fields(old, new))

    def _references_fit(self, old: Json, new: Json) -> bool:
        names = old.get("$ref", "").rpartition("/")[2], new.get("$ref", "").rpartition("/")[2]
        if all(names) and names in self._entered:  # a recursive type, which fits if its other parts do
            return True
        self._entered.add(names)
        fits = self.fits(self._old.get(names[0], old), self._new.get(names[1], new))
        self._entered.discard(names)
        return fits


def _allows(schema: Json, value: Any) -> bool:
    if "enum" in schema or "const" in schema:
        return value in schema.get("enum", [schema.get("const")])
    types = {str: ["string"], bool: ["boolean"], int: ["integer", "number"], float: ["number"], list: ["array"]}
    within = not isinstance(value, int | float) or schema.get("minimum", value) <= value <= schema.get("maximum", value)
    return "type" not in schema or (schema["type"] in types.get(type(value), ["null"]) and within)
