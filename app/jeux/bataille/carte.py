"""Playing cards: their order, their text, and reading them as people type them."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import total_ordering
from operator import attrgetter
from types import NoneType
from typing import Any, Self

from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import normalize, quote
from app.jeux.vue import Mot, Public


class Valeur(Mot):
    """A card's value, from the weakest."""

    DEUX = "DEUX"
    TROIS = "TROIS"
    QUATRE = "QUATRE"
    CINQ = "CINQ"
    SIX = "SIX"
    SEPT = "SEPT"
    HUIT = "HUIT"
    NEUF = "NEUF"
    DIX = "DIX"
    VALET = "VALET"
    DAME = "DAME"
    ROI = "ROI"
    AS = "AS"


class CouleurCarte(Mot):
    """A card's suit, from the strongest."""

    PIQUE = "PIQUE"
    COEUR = "COEUR"
    CARREAU = "CARREAU"
    TREFLE = "TREFLE"


@dataclass(frozen=True)
class VueCarte(Public):
    """A card that is face up."""

    id: str
    """`2` to `10`, `J`, `Q`, `K` or `A`, then `S`, `H`, `D` or `C`."""
    valeur: Valeur
    """The value."""
    couleur: CouleurCarte
    """The suit."""
    force: int
    """From 2 to 14, the ace."""
    texte: str
    """As on French cards: `D♥`, and `1♠` for the ace of spades."""


_NUMBERS = [str(n) for n in range(2, 11)]
_IDS = [*_NUMBERS, "J", "Q", "K", "A"]
_TEXTES = [*_NUMBERS, "V", "D", "R", "1"]


VALEURS = ["", "", *_NUMBERS, "Valet", "Dame", "Roi", "As"]
"""The name of each `Carte.valeur`."""
COULEURS = ["", "pique", "coeur", "carreau", "trefle"]
"""The name of each `Carte.couleur`."""

_FORCES: dict[object, int] = {key: n for n, valeur in enumerate(Valeur, 2) for key in (n, valeur)}
_NUMEROS: dict[object, int] = {key: n for n, couleur in enumerate(CouleurCarte, 1) for key in (n, couleur)}


@total_ordering
class Carte:
    """`Carte(Carte.VALEURS.dix, Carte.COULEURS.cœur)`, or `Carte(couleur=2, valeur=10)`.

    Cards are ordered by value, then by suit: ♠ > ♥ > ♦ > ♣. `force` is the value alone.
    """

    class VALEURS(IntEnum):
        """The values of a deck of 32."""

        Sept = sept = 7
        Huit = huit = 8
        Neuf = neuf = 9
        Dix = dix = 10
        Valet = valet = 11
        Dame = dame = 12
        Roi = roi = 13
        As = as_ = 14

    class COULEURS(IntEnum):
        """A suit's `value` is its strength. It equals the `couleur` of its cards, which counts the other way."""

        Pique = pique = 4
        Cœur = cœur = coeur = 3
        Carreau = carreau = 2
        Trèfle = trèfle = trefle = 1

        def __new__(cls, force: int) -> Self:
            couleur = int.__new__(cls, 5 - force)
            couleur._value_ = force
            return couleur

    def __init__(
        self,
        first: VALEURS | Valeur | None = None,
        second: COULEURS | CouleurCarte | None = None,
        /,
        *,
        valeur: int | Valeur | None = None,
        couleur: int | CouleurCarte | None = None,
    ) -> None:
        if not (
            isinstance(first, Carte.VALEURS | Valeur if valeur is None else NoneType)
            and isinstance(second, Carte.COULEURS | CouleurCarte if couleur is None else NoneType)
        ):
            raise TypeError(
                "Write Carte(Carte.VALEURS.dix, Carte.COULEURS.cœur) or Carte(couleur=2, valeur=10). "
                "Bare numbers need their names, since either could be the suit."
            )
        if (force := _FORCES.get(first or valeur)) is None:
            raise ValueError(f"valeur goes from 2 to 14 (the ace), not {valeur!r}")
        if (numero := _NUMEROS.get(second or couleur)) is None:
            raise ValueError(f"couleur goes from 1 to 4 (pique, coeur, carreau, trefle), not {couleur!r}")
        self.valeur = self.force = force
        self.couleur = numero
        v, c = force - 2, numero - 1
        self.id = _IDS[v] + "SHDC"[c]
        self.vue = VueCarte(self.id, list(Valeur)[v], list(CouleurCarte)[c], force, _TEXTES[v] + "♠♥♦♣"[c])
        self._rang = (v, -c)

    def get_nom(self) -> str:
        return VALEURS[self.valeur]

    def get_couleur(self) -> str:
        return COULEURS[self.couleur]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Carte) and self._rang == other._rang

    def __lt__(self, other: "Carte") -> bool:
        return self._rang < other._rang

    def __hash__(self) -> int:
        return hash(self._rang)

    def __str__(self) -> str:
        return self.vue.texte.replace("♣", "♣\ufe0e")  # as courses write it: text, never an emoji

    def __repr__(self) -> str:
        return f"<Carte {self.id}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> Any:
        """In a game from one file, a card is saved and sent as its id, and read as people type it."""
        from pydantic_core import core_schema

        text = core_schema.str_schema(metadata={"pydantic_js_updates": {"examples": ["QH"]}})
        dump = core_schema.plain_serializer_function_ser_schema(attrgetter("id"), return_schema=text, when_used="json")
        return core_schema.no_info_plain_validator_function(
            _as_carte, json_schema_input_schema=text, serialization=dump
        )


CARTES = {carte.id: carte for carte in (Carte(v, c) for c in CouleurCarte for v in Valeur)}
"""By id, in the order of a new deck: spades from 2 to the ace, then hearts, diamonds and clubs."""

_ENGLISH = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
_VALEURS = {
    normalize(text): valeur
    for texts in (_IDS, _TEXTES, Valeur, _ENGLISH, map(str, range(2, 15)))
    for text, valeur in zip(texts, Valeur, strict=True)
} | {"reine": Valeur.DAME}
# No initials: C could be cœur, carreau or clubs. Only an id has one.
_COULEURS = {
    normalize(text): couleur
    for texts in ("♠♥♦♣", "♤♡♢♧", CouleurCarte, ("spade", "heart", "diamond", "club"))
    for text, couleur in zip(texts, CouleurCarte, strict=True)
} | {"cœur": CouleurCarte.COEUR, "carreaux": CouleurCarte.CARREAU}
_NAME = re.compile(r"([0-9]+|[a-z]+)(?:[\s_-]+(?:(?:de|of)[\s_-]+)?|(?=\W))([a-zœ]+?|\W)s?")


def find_carte(saisie: str) -> Carte | None:
    """By its id, or by its value then its suit: `D♥`, `A♠`, `Valet de pique`, `ten of clubs`."""
    text = normalize(saisie)
    if (name := _NAME.fullmatch(text)) and name[1] in _VALEURS and name[2] in _COULEURS:
        text = Carte(_VALEURS[name[1]], _COULEURS[name[2]]).id
    return CARTES.get(text.upper())


def _as_carte(value: object) -> Carte:
    try:
        return value if isinstance(value, Carte) else CARTES.get(str(value)) or parse_carte(str(value))
    except SaisieInvalideException as invalid:
        raise ValueError(invalid.message) from None


def parse_carte(saisie: str, field: str = "donne") -> Carte:
    carte = find_carte(saisie)
    if carte is None:
        message = Message(
            "{text} is not a card. Write its id, like QH or 10S, its texte, like D♥, or its name, like dame de cœur.",
            text=quote(saisie),
        )
        raise SaisieInvalideException(message, field=field)
    return carte
