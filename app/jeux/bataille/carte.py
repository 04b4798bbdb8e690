"""Playing cards: their order, their text, and reading them as people type them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import total_ordering

from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import normalize, quote
from app.jeux.vue import Public


class Valeur(StrEnum):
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


class CouleurCarte(StrEnum):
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

_BY_TEXT = {normalize(text): carte for carte in CARTES.values() for text in (carte.id, str(carte))}


def parse_carte(saisie: str, field: str = "donne") -> Carte:
    carte = _BY_TEXT.get(normalize(saisie))
    if carte is None:
        message = Message(
            "{text} is not a card. Write its id, like QH or 10S, or its texte, like D♥.", text=quote(saisie)
        )
        raise SaisieInvalideException(message, field=field)
    return carte
