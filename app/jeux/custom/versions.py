"""Stored games that an earlier version of a game's file wrote: migrating them, and noticing when they need it."""

import hashlib
import json
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from app.jeux.contrat import Json
from app.jeux.custom.definition import Definition, Members
from app.jeux.custom.errors import JeuError
from app.jeux.custom.state import links_that_hold

_LOWER, _UPPER = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


class Versions:
    def __init__(self, definition: Definition) -> None:
        self._definition = definition
        self._members = Members(definition.options | definition.state)
        self._adapter = self._members.adapter()
        self.shape: Json = {"etat": self._adapter.json_schema(), "migrations": definition.migrations}
        """What this version of the file saves, as a JSON schema, and the migrations that it has."""
        self.fingerprint = hashlib.sha256(json.dumps(self.shape, sort_keys=True).encode()).hexdigest()[:12]

    def migrated(self, snapshot: Json) -> Json:
        """The snapshot after each migration that the file did not have when the snapshot was saved."""
        definition, state = self._definition, snapshot["state"]
        options = {name: value for name, value in snapshot["regles"].items() if name != "nom"}
        if not state["tour"]:  # a game that has not started has only options, and keeps those that are still valid
            valid = {name: value for name, value in options.items() if self._is_valid_option(name, value)}
            return snapshot | {"regles": valid}
        etat = stored = options | state["jeu"]
        for name in definition.migrations:
            if name not in state.get("migrations", ()):
                with definition.running(name):
                    returned = getattr(definition.jeu, name)(etat := deepcopy(etat))
                    etat = dict(etat if returned is None else returned)
        if unknown := etat.keys() - self._members.keys():
            raise self._misread(min(unknown))
        if etat is stored:
            return snapshot
        own = {name: value for name, value in etat.items() if name in definition.state}
        return snapshot | {
            "regles": {name: value for name, value in etat.items() if name in definition.options},
            "state": state | {"jeu": own, "liens": links_that_hold(stored, etat, state.get("liens", ()))},
        }

    def _is_valid_option(self, name: str, value: Any) -> bool:
        schema = self.shape["etat"]
        return name in self._definition.options and _Schemas({}, schema).fits(
            {"const": value}, schema["properties"][name]
        )

    def check_shape(self, shape: Json) -> None:
        """Refuse this file if it cannot read everything that an earlier shape allowed, and has no new migration."""
        if set(self._definition.migrations) <= set(shape["migrations"]):
            old, new = shape["etat"], self.shape["etat"]
            if name := next(_Schemas(old, new).misread_fields(old, new), None):
                raise self._misread(name)

    def check_snapshot(self, snapshot: Json) -> None:
        """Refuse this file if, after its migrations, it would lose or reject anything in this stored game."""
        if not (snapshot := self.migrated(snapshot))["state"]["tour"]:
            return
        etat = {name: value for name, value in snapshot["regles"].items() if name != "nom"} | snapshot["state"]["jeu"]
        try:
            with_types = self._adapter.validate_json(to_json(etat))
        except ValidationError as invalid:
            raise self._misread(str(invalid.errors()[0]["loc"][0])) from None
        again = from_json(self._adapter.dump_json(with_types))
        if name := next(
            (name for name, value in from_json(to_json(etat)).items() if not _holds(again[name], value)), None
        ):
            raise self._misread(name)

    def _misread(self, name: str) -> JeuError:
        cause = "is new or has another type" if name in self._members else "is gone"
        return self._definition.error(
            f"{name} {cause}, so stored games would be misread. Convert their state in a function with @migration."
        )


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
