"""A drawing of a game from one file: its blocks as clients get them, and the same blocks as lines of text."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from app.jeux.texte import is_printable
from app.jeux.vue import Mot, Public


class Teinte(Mot):
    """The colour of a cell's text, or of its disc if it has no text."""

    ROUGE = "rouge"
    JAUNE = "jaune"
    VERT = "vert"
    BLEU = "bleu"
    ORANGE = "orange"
    VIOLET = "violet"
    NOIR = "noir"
    BLANC = "blanc"


@dataclass
class CaseDessinee(Public):
    """A cell of a grid."""

    texte: str
    """Show it as text, never as markup."""
    couleur: Teinte | None
    """With a colour and no text, the cell holds a disc."""
    valeur: Any
    """What a click on the cell gives to the next field of a possible move. Null if the cell is only to be seen."""


@dataclass
class BlocTexte(Public):
    """Some text, which may have several lines."""

    texte: str
    """Show it as text, never as markup, in a font of fixed width if it has several lines."""


@dataclass
class BlocGrille(Public):
    """A board. A grid of one row is a hand of cards."""

    titre: str | None
    """Show it as text, never as markup."""
    lignes: list[list[CaseDessinee]]
    """The rows, from the top down."""


Bloc = BlocTexte | BlocGrille
_DISCS: dict[Teinte | None, str] = dict(zip(Teinte, "🔴🟡🟢🔵🟠🟣⚫⚪", strict=True))


def as_lines(blocs: Iterable[Bloc]) -> list[str]:
    """With an empty line between blocks. No text in them can drive a terminal."""
    drawn = [bloc.texte if isinstance(bloc, BlocTexte) else _grid(bloc) for bloc in blocs]
    return [_printable(line) for line in "\n\n".join(drawn).split("\n")]


def _grid(grille: BlocGrille) -> str:
    looks = {(case.texte, case.couleur) for ligne in grille.lignes for case in ligne}
    ambiguous = {texte for texte, count in Counter(texte for texte, _ in looks).items() if count > 1}
    rows = [[_cell(case, ambiguous) for case in ligne] for ligne in grille.lignes]
    width = max((_width(cell) for row in rows for cell in row), default=0)
    lines = [" ".join(" " * (width - _width(cell)) + cell for cell in row) for row in rows]
    return "\n".join([grille.titre, *lines] if grille.titre else lines)


def _cell(case: CaseDessinee, ambiguous: set[str]) -> str:
    """A terminal's text has no colour, so pieces that differ only by colour get their disc beside their text."""
    disc = _DISCS.get(case.couleur, "") if case.texte in ambiguous or not case.texte else ""
    return disc + _printable(case.texte) or "·"


def _width(text: str) -> int:
    return sum(0 if unicodedata.category(c) == "Mn" else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _printable(text: str) -> str:
    return "".join(c if is_printable(c) else "?" for c in text)
