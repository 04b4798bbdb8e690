"""Fields' descriptions for the OpenAPI document, taken from the docstring under each field.

Pydantic can do this too, but it skips what a dataclass inherits, and it would add a second to every start.
"""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from app.api.fields import Input, Schema
from app.jeux.vue import Public


def describe_fields(schemas: dict[str, Any]) -> None:
    kinds = [kind for base in (Public, Schema, Input) for kind in _subclasses(base)]
    for kind in sorted(kinds, key=lambda kind: hasattr(kind, "source")):  # ours first, should two share a name
        bases = [base for base in kind.__mro__ if base.__module__.startswith("app.")]
        bases += getattr(kind, "source", object).__mro__[:-1]  # the `Jeu` that it was made from
        for field, described in schemas.get(kind.__name__, {}).get("properties", {}).items():
            described.pop("title", None)
            for base in bases:
                if text := _docstrings(base.__module__).get((base.__name__, field)):
                    described.setdefault("description", text)


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """By class and field."""
    found = {}
    try:
        classes = ast.parse(inspect.getsource(sys.modules[module])).body
    except (OSError, TypeError, KeyError):  # a game typed at a prompt has no source
        return {}
    for kind in (node for node in classes if isinstance(node, ast.ClassDef)):
        for pair in pairwise(kind.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[kind.name, field] = " ".join(text.split())
    return found


def _subclasses(kind: type[object]) -> Iterator[type]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)
