"""Playing cards: their order, their text, and reading them as people type them."""

import re
from dataclasses import dataclass
from functools import total_ordering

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


@total_ordering
class Carte:
    """Cards are ordered by value, then by suit: ♠ > ♥ > ♦ > ♣. `force` is the value alone."""

    def __init__(self, valeur: Valeur, couleur: CouleurCarte) -> None:
        v, c = list(Valeur).index(valeur), list(CouleurCarte).index(couleur)
        self.valeur = valeur
        self.couleur = couleur
        self.force = v + 2
        self.id = _IDS[v] + "SHDC"[c]
        self.vue = VueCarte(self.id, valeur, couleur, self.force, _TEXTES[v] + "♠♥♦♣"[c])
        self._rang = (v, -c)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Carte) and self._rang == other._rang

    def __lt__(self, other: "Carte") -> bool:
        return self._rang < other._rang

    def __hash__(self) -> int:
        return hash(self._rang)

    def __str__(self) -> str:
        return self.vue.texte

    def __repr__(self) -> str:
        return f"<Carte {self.id}>"


CARTES = {carte.id: carte for carte in (Carte(v, c) for c in CouleurCarte for v in Valeur)}
"""By id, in the order of a new deck: spades from 2 to the ace, then hearts, diamonds and clubs."""

_ENGLISH = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
_VALEURS = {
    normalize(text): valeur
    for texts in (_IDS, _TEXTES, Valeur, _ENGLISH, map(str, range(2, 15)))
    for text, valeur in zip(texts, Valeur, strict=True)
}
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


def parse_carte(saisie: str, field: str = "donne") -> Carte:
    carte = find_carte(saisie)
    if carte is None:
        message = Message(
            "{text} is not a card. Write its id, like QH or 10S, its texte, like D♥, or its name, like dame de cœur.",
            text=quote(saisie),
        )
        raise SaisieInvalideException(message, field=field)
    return carte
