"""Reading a move of a game from one file as its player types it, and writing one in the same way."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from app.cli.play.api import Json
from app.jeux.bataille.carte import CARTES, find_carte
from app.jeux.message import Message
from app.jeux.texte import normalize, quote

Labels = dict[str, set[str]]
"""For a value as it is `written`, the texts of the cells that stand for it."""

_WORD = re.compile(r"""[^\s,;()\[\]{}"']+""")
_NAMED = re.compile(r"(?:^|(?<=[\s,;]))(\w+)\s*=")


class UnreadableError(Exception):
    """The line is no move. The argument tells the player why."""


def written(value: Any) -> str:
    """A value as a player may type it: `4`, `QH`, or `2,3` for a pair."""
    if isinstance(value, list | dict):
        return ",".join(map(written, value.values() if isinstance(value, dict) else value)) or "[]"
    return value if isinstance(value, str) else json.dumps(value)


def values_of(coup: Json) -> Json:
    return {name: value for name, value in (coup["corps"] or {}).items() if name != "siege"}


def read_coup(line: str, coups: Sequence[Json], kinds: dict[str, Json], labels: Labels) -> Json:
    """The one of `coups` that the line means, with its `corps` filled in if the game does not list it.

    A move out of turn needs its name, so that a slip of the finger never offers a draw or goes to a chat.
    """
    first, rest = [*line.split(maxsplit=1), "", ""][:2]
    named = [coup for coup in coups if normalize(coup["action"]) == normalize(first)]
    coups = [coup for coup in coups if not kinds[coup["action"]]["hors_tour"]]
    if named:
        line, coups = rest, named
    if not line and len(coups) == 1 and coups[0]["corps"] is not None and (named or not values_of(coups[0])):
        return coups[0]
    if not (line or named):
        raise UnreadableError(Message("Type a move, or help."))
    if line and (found := _listed(line, coups, labels)):
        return found
    if not named and normalize(first) in map(normalize, kinds):
        raise UnreadableError(Message("The move {text} is not open to you now.", text=quote(first)))
    free = [coup for coup in coups if coup["corps"] is None]
    if free and (named or not any(map(values_of, coups))):
        if len(actions := dict.fromkeys(coup["action"] for coup in free)) > 1:
            raise UnreadableError(_which([f"{action} {line}" for action in actions]))
        return free[0] | {"corps": _free_fields(line, kinds[free[0]["action"]]["champs"])}
    typed = _words(line, normalize)
    if begun := [coup for coup in coups if _words(written(values_of(coup)), normalize)[: len(typed)] == typed]:
        raise UnreadableError(_which([" ".join(map(written, values_of(coup).values())) for coup in begun]))
    raise UnreadableError(Message("{text} is not one of your possible moves.", text=quote(line)))


def _which(choices: list[str]) -> Message:
    return Message("Which one? {choices}", choices=" | ".join([*choices[:20], *["..."][: len(choices[20:])]]))


def _words(text: str, fold: Callable[[str], str]) -> list[str]:
    return _WORD.findall(fold(text))


def _listed(line: str, coups: Sequence[Json], labels: Labels) -> Json | None:
    """The strictest reading that fits wins, so `Q` and `q` may be two moves, and a value comes before a cell's text."""
    carte = find_carte(line)

    def exact(typed: str, values: list[Any]) -> bool:
        return typed == " ".join(map(written, values))

    def in_any_case(typed: str, values: list[Any]) -> bool:
        return _words(typed, normalize) == _words(written(values), normalize) != []

    def as_shown(typed: str, values: list[Any]) -> bool:
        if carte and values == [carte.id]:
            return True
        return _squeezed(typed) in _spellings(values, labels, _squeezed(typed))

    for fits in (exact, in_any_case, as_shown):
        listed = ((coup, values) for coup in coups if (values := values_of(coup)))
        found = [coup for coup, values in listed if fits(_in_order(line, list(values)), list(values.values()))]
        # Two cards of the same face are listed twice, and are one move.
        if len(lines := {" ".join([c["action"], *map(written, values_of(c).values())]) for c in found}) > 1:
            raise UnreadableError(_which(sorted(lines)))
        if found:
            return found[0]
    return None


def _squeezed(text: str) -> str:
    """`e2-e4` and `e2e4` read as `e2 e4`. Digits stay apart, so that 12 is never taken for 1 and 2."""
    words = _words(re.sub(r"(?<=\w)(->|-)(?=\w)|[\ufe0e\ufe0f]", lambda m: " " if m[1] else "", text), normalize)
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def _spellings(values: list[Any], labels: Labels, typed: str) -> set[str]:
    """The ways of writing these values that `typed` begins with."""
    spellings = {""}
    for text in map(written, values):
        names = {text, *labels.get(text, ()), *([CARTES[text].vue.texte] if text in CARTES else ())}
        longer = {_squeezed(f"{start} {name}") for start in spellings for name in names}
        spellings = set(filter(typed.startswith, longer))
    return spellings - {""}


def _by_name(line: str, fields: list[str]) -> dict[str, str] | None:
    """The values of a line such as `de=3 vers=7`. None if it is not written so."""
    before, *parts = _NAMED.split(line)
    known = {normalize(name): name for name in fields}
    if before or not parts or not all(normalize(name) in known for name in parts[::2]):
        return None
    return {known[normalize(name)]: text.strip(" ,;") for name, text in zip(parts[::2], parts[1::2], strict=True)}


def _in_order(line: str, fields: list[str]) -> str:
    named = _by_name(line, fields)
    return " ".join(named[name] for name in fields) if named and len(named) == len(fields) else line


def _free_fields(line: str, schema: Json) -> Json:
    """Each field takes a word, or a list of fixed length that many. The last field takes the rest of the line."""
    fields = {name: _resolved(each, schema) for name, each in schema["properties"].items()}
    texts = _by_name(line, list(fields))
    if texts is None:
        texts = dict(zip(fields, _shares(line, list(fields.values())), strict=False))
    return {name: _as_json(text, fields[name], schema) for name, text in texts.items()}


def _shares(line: str, fields: list[Json]) -> Iterator[str]:
    for field in fields[:-1]:
        word = r"""(?:\[[^\]]*\]|"[^"]*"|[^\s,;]+)[\s,;]*"""
        size = 1 if line.startswith("[") else len(field.get("prefixItems", [None]))
        pattern = r"\S+\s*" if "items" in field and not line.startswith("[") else f"(?:{word}){{1,{size}}}"
        if not (taken := re.match(pattern, line)):
            break
        yield taken[0].strip(" ,;")
        line = line[taken.end() :]
    if line:
        yield line


def _resolved(field: Json, schema: Json) -> Json:
    match field:
        case {"$ref": name}:
            return _resolved(schema["$defs"][name.rpartition("/")[2]], schema)
        case {"anyOf": [only, {"type": "null"}]}:
            return _resolved(only, schema)
    return field


def _as_json(text: str, field: Json, schema: Json) -> Any:
    """The server reads numbers and words from text, and says what is wrong with them."""
    kind = field.get("type")
    if text.startswith('"') or (kind != "string" and text.startswith(("[", "{"))):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    if kind not in ("array", "object"):
        return text
    words = _WORD.findall(text)
    if "properties" in field and len(words) == len(field["properties"]):
        return dict(zip(field["properties"], words, strict=True))
    size = len(_resolved(field.get("items", {}), schema).get("prefixItems", ()))
    return [words[n : n + size] for n in range(0, len(words), size)] if size else words
