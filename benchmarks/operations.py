"""Costly requests for each operation of an OpenAPI document, so that a new route is covered with no edit."""

import json
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple
from urllib.parse import urlencode

from benchmarks.flood import CALLS, NEW_KEY, wire

Json = dict[str, Any]
Values = Mapping[str, Sequence[object]]
"""By name, what a parameter may be. An id's name is the path that leads to it, such as `/parties/{id}`."""

_LETTERS = "a\ufdfa"  # the second grows most when it is normalised


class Operation(NamedTuple):
    method: str
    template: str
    spec: Json
    schemas: Json

    @property
    def name(self) -> str:
        return f"{self.method} {self.template}"

    @property
    def parameters(self) -> list[Json]:
        return list(self.spec.get("parameters", ()))

    @property
    def body(self) -> Json:
        return dict(self.spec.get("requestBody", {}).get("content", {}).get("application/json", {}))

    @property
    def examples(self) -> list[Json]:
        return [example["value"] for example in self.body.get("examples", {}).values()]

    def branches(self, schema: Json) -> list[Json]:
        if "$ref" in schema:
            return self.branches(self.schemas[schema["$ref"].rpartition("/")[2]])
        choices = schema.get("anyOf") or schema.get("oneOf")
        return [leaf for choice in choices for leaf in self.branches(choice)] if choices else [schema]

    def path(self, values: Values) -> str:
        def value(found: re.Match[str]) -> str:
            return str(random.choice(values.get(self.template[: found.end()]) or values.get(found[1]) or [1]))

        return re.sub(r"\{(\w+)}", value, self.template)

    def requests(self, values: Values) -> list[bytes]:
        """As different as can be, since equal queries share an answer. Half of those that take a key have one."""
        keyed = any(parameter["name"] == "Idempotency-Key" for parameter in self.parameters)
        keys = [[], [("Idempotency-Key", NEW_KEY)] * keyed]
        return [
            wire(self.method, f"{self.path(values)}?{self._query(values)}", body, random.choice(keys))
            for body in islice(cycle([*map(encoded, self._bodies())] or [b""]), 5 * CALLS)
        ]

    def _query(self, values: Values) -> str:
        query = {}
        for parameter in self.parameters:
            name, schema = parameter["name"], self.branches(parameter["schema"])[0]
            if name == "attendre":  # a call that waits costs nothing, and the flood would dry up
                query[name] = str(random.choice([0, 0.05]))
            elif parameter["in"] == "query" and (parameter.get("required") or random.random() < 0.6):
                query[name] = str(random.choice(values.get(name) or _choices(schema)))
        return urlencode({name: value for name, value in query.items() if value})

    def _bodies(self) -> Iterator[object]:
        """The examples, then the first with each field at its largest in turn, then every field at once."""
        yield from self.examples
        for letter in _LETTERS if self.body else "":
            if isinstance(largest := self.largest(self.body["schema"], letter), dict):
                first = next(iter(self.examples), {})
                yield from (first | {name: value} for name, value in largest.items())
            yield largest

    def largest(self, schema: Json, letter: str, n: int = 0) -> object:
        """The items of a list differ by their `n`, since names may not be repeated."""
        widest = max(self.branches(schema), key=lambda branch: "properties" in branch or "items" in branch)
        if "properties" in widest:
            return {name: self.largest(field, letter, n) for name, field in widest["properties"].items()}
        if "items" in widest:
            return [self.largest(widest["items"], letter, n) for n in range(widest.get("maxItems", 100))]
        if "enum" in widest:
            return widest["enum"][-1]
        if widest.get("type") == "string":
            return str(n).ljust(widest.get("maxLength", 100), letter)
        return True if widest.get("type") == "boolean" else int(widest.get("maximum", 1))


def operations(document: Json) -> list[Operation]:
    return [
        Operation(method.upper(), template, spec, document["components"]["schemas"])
        for template, methods in document["paths"].items()
        for method, spec in methods.items()
    ]


def encoded(payload: object) -> bytes:
    """In whichever encoding lets the most through."""
    written = json.dumps(payload, ensure_ascii=False, separators=(",", ":"))
    return min(written.encode(), written.encode("utf-16"), key=len)


def _choices(schema: Json) -> Sequence[object]:
    if "maximum" in schema:
        least, most = int(schema.get("minimum", 0)), int(schema["maximum"])
        return [most, random.randint(max(least, most // 2), most), random.randint(least, min(most, 1_000))]
    return ["true"] if schema.get("type") == "boolean" else list(schema.get("enum", [""]))
