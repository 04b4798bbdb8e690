"""The stable Python names are still there, and can be called and subclassed as they were released.

A name may move if its old module imports it. Values and annotations are not compared.
To record a release: python -m tests.released.test_python
"""

from pathlib import Path

import griffe
import pytest
from fastapi import FastAPI

import app.main
from tests.released import records

SOURCE = Path(app.main.__file__).parent
STABLE = ("app.main.create_app", "app.settings.Settings", "app.jeux")
INTERNAL = "app.jeux.mastermind.solveur"
Kind = griffe.ParameterKind


def describe(source, released):
    """Each stable name, and what callers rely on. An imported name counts only if it was `released` there."""
    package = griffe.load(source.name, search_paths=[source.parent], try_relative_path=False, allow_inspection=False)
    found = {}

    def visit(path, member):
        found[path] = facts(member)
        for name, inner in member.all_members.items() if member.is_module or member.is_class else ():
            inner_path = f"{path}.{name}"
            hidden = name.startswith("_") and not (member.is_class and inner.is_special and name != "__init__")
            imported = inner.is_alias and member.is_module
            if not hidden and inner_path != INTERNAL and (not imported or inner_path in released):
                visit(inner_path, inner)

    for path in STABLE:
        module, _, name = path.removeprefix("app.").rpartition(".")
        if member := (package[module] if module else package).members.get(name):
            visit(path, member)
    return found


def facts(member):
    found = {"kind": member.kind.value}
    if member.is_class:
        found["bases"] = [base.name for base in member.mro() if not base.name.startswith("_")]
        found["abstract"] = sorted(
            name for name, inner in member.all_members.items() if "abstractmethod" in inner.labels
        )
    if member.is_class or member.is_function:
        parameters = [parameter for parameter in member.parameters if parameter.name not in ("self", "cls")]
        by_name = (Kind.keyword_only, Kind.var_keyword)
        found["positional"] = [spelling(parameter) for parameter in parameters if parameter.kind not in by_name]
        found["keyword"] = [spelling(parameter) for parameter in parameters if parameter.kind in by_name]
        found["required"] = [spelling(parameter) for parameter in parameters if parameter.required]
    return {key: value for key, value in found.items() if value}


def spelling(parameter):
    unnamed = {Kind.positional_only: "/", Kind.var_positional: "*", Kind.var_keyword: "**"}
    return unnamed.get(parameter.kind, parameter.name)


def breaks(old, new):
    for path, before in old.items():
        if (after := new.get(path)) is None:
            yield f"{path} is gone"
        elif before["kind"] != after["kind"]:
            yield f"{path} is no longer a {before['kind']}"
        else:
            yield from (f"{path} {change}" for change in changes(before, after))


def changes(old, new):
    def extra(key, one, other):
        return [name for name in one.get(key, []) if name not in other.get(key, [])]

    before, after = old.get("positional", []), new.get("positional", [])
    if after[: len(before)] != before:
        yield f"took ({', '.join(before)}) and takes ({', '.join(after)})"
    yield from (f"no longer takes {name}" for name in extra("keyword", old, new) if name not in after)
    yield from (f"now requires {name}" for name in extra("required", new, old))
    yield from (f"has a new abstract method, {name}" for name in extra("abstract", new, old))
    yield from (f"no longer derives from {name}" for name in extra("bases", old, new))


def breaks_in(source):
    released = records.read("python")
    return "\n".join(breaks(released, describe(source, released)))


def test_nothing_released_has_gone():
    found = breaks_in(SOURCE)
    assert not found, found


def test_the_application_is_still_there():
    assert isinstance(app.main.app, FastAPI)  # made on first use, so griffe cannot see it


# The guard itself, on a small package

SAMPLE = """
from abc import ABC, abstractmethod
from dataclasses import dataclass

PRESETS = ["solo"]
def jouer(code, tour=1, *, siege=None): ...

@dataclass
class Siege:
    nom: str
    bot: str = ""

class Commune(ABC):
    def __init__(self):
        self.graine = ""
    def _save(self): ...

class Partie(Commune):
    def vue(self): ...
"""


@pytest.fixture
def breaks_after(tmp_path):
    def description(text, released):
        source = tmp_path / "app"
        source.mkdir(exist_ok=True)
        for name, content in {"__init__": "", "main": "", "settings": "", "ailleurs": SAMPLE, "jeux": text}.items():
            (source / f"{name}.py").write_text(content)
        return describe(source, released)

    def run(before, after):
        assert before in SAMPLE
        old = description(SAMPLE, {})
        return "\n".join(breaks(old, description(SAMPLE.replace(before, after), old)))

    return run


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("PRESETS", "_PRESETS", "app.jeux.PRESETS is gone"),
        ("self.graine", "self.seed", "Partie.graine is gone"),
        ("def vue", "@property\n    def vue", "vue is no longer a function"),
        ("code, tour=1", "code", "jouer took (code, tour) and takes (code)"),
        ("code, tour=1", "jetons, tour=1", "takes (jetons, tour)"),
        ("code, tour=1", "tour, code=1", "takes (tour, code)"),
        ("tour=1, *", "*, tour=1", "and takes (code)"),
        ("code, tour=1", "code, /, tour=1", "takes (/, tour)"),
        ("siege=None", "place=None", "no longer takes siege"),
        ("tour=1", "tour", "now requires tour"),
        ("siege=None", "siege=None, x", "now requires x"),
        ("nom: str", "nom: str\n    age: int", "Siege now requires age"),
        ("def _save", "@abstractmethod\n    def _save", "Commune has a new abstract method, _save"),
        ("Partie(Commune)", "Partie", "no longer derives from Commune"),
    ],
)
def test_a_break_is_named(breaks_after, before, after, said):
    assert said in breaks_after(before, after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('["solo"]', '["solo", "super"]\nAUTRE = 1'),
        ("code, tour=1, *, siege=None", "code=None, tour=1, x=0, *, y=0, siege=None"),
        ("*, siege", "siege"),
        ('bot: str = ""', 'bot: str = ""\n    age: int = 0'),
        ("_save", "_store"),
        ("\nclass Partie(Commune):\n    def vue(self): ...", "    def vue(self): ...\nclass Partie(Commune): ..."),
        pytest.param(SAMPLE, "from app.ailleurs import PRESETS, Commune, Partie, Siege, jouer", id="moved"),
    ],
)
def test_a_compatible_change_passes(breaks_after, before, after):
    assert not breaks_after(before, after)


if __name__ == "__main__":
    records.write("python", describe(SOURCE, records.read("python")))
