"""The events of a game from one file.

A move is stored with its hidden part set aside, so what is public stays the same whatever becomes of the file.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, Self

from app.jeux.contrat import Json
from app.jeux.custom.definition import Definition
from app.jeux.custom.jeu import Mark
from app.jeux.custom.rules import Rules
from app.jeux.evenements import EVENEMENTS_COMMUNS, Evenement

_HIDDEN = "_cache"


@dataclass(kw_only=True)
class Recit(Evenement):
    """The game tells what came of a move."""

    type: Literal["recit"] = "recit"
    texte: str
    """In the words of the game's author. Show it as text, never as markup."""


@dataclass(kw_only=True)
class Elimination(Evenement):
    """A seat is out of the game."""

    type: Literal["elimination"] = "elimination"
    siege: int
    """The seat that is out."""


@dataclass(kw_only=True)
class CoupSecret(Evenement):
    """Somebody made a secret move. The game's export says who, and which."""

    type: Literal["secret"] = "secret"


@dataclass(kw_only=True, repr=False)
class Coup(Evenement):
    public: Json = field(default_factory=dict)
    hidden: Json = field(default_factory=dict)

    @classmethod
    def of(cls, rules: Rules, coup: str, siege: int, fields: Json) -> Self:
        members = rules.definition.coups[coup]
        values = rules.fields[coup].dump_python(fields, mode="json")
        if coup in rules.definition.secrets:
            return cls(type=CoupSecret.type, hidden={"type": coup, "siege": siege, **values})
        visible = {name: values.pop(name) for name, member in members.items() if member.mark is Mark.VISIBLE}
        return cls(type=coup, public={"siege": siege, **visible}, hidden=values)

    def record(self) -> Json:
        return {"type": self.type, **self.public, _HIDDEN: self.hidden}


def annonces(definition: Definition, told: Iterable[str | int]) -> list[Evenement]:
    evenements: list[Evenement] = [
        Recit(texte=each) if isinstance(each, str) else Elimination(siege=each) for each in told
    ]
    for evenement in evenements:
        if evenement.type in definition.coups:
            definition.refuse(f"the move {evenement.type} has the name of an event that it needs. Choose another.")
    return evenements


def expand(rules: Rules, record: Json, *, complete: bool) -> Json:
    """A stored event, with the default of any field that its move has gained since."""
    shown = {name: value for name, value in record.items() if name != _HIDDEN}
    if complete:
        shown |= record.get(_HIDDEN, {})
    members = rules.definition.coups.get(shown["type"])
    if _HIDDEN not in record and not complete and shown["type"] not in _NOT_MOVES - rules.definition.coups.keys():
        # This format does not say what is hidden, so only what today's file marks as visible is shown.
        visible = {"type", "siege", *(members.marked(Mark.VISIBLE) if members else ())}
        shown = {name: value for name, value in shown.items() if name in visible}
    if members and "siege" in shown:
        wanted = members if complete else members.marked(Mark.VISIBLE)
        added = {name: default for name, default in wanted.defaults().items() if name not in shown}
        added = {name: default for name, default in added.items() if name not in record.get(_HIDDEN, ())}
        shown |= rules.fields[shown["type"]].dump_python(added, mode="json", warnings=False) if added else {}
    return shown


_NOT_MOVES = {vars(kind)["type"] for kind in (*EVENEMENTS_COMMUNS, Recit, Elimination)}
