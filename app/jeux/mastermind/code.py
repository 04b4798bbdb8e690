"""Pegs, codes, and how a guess is scored against a secret."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from app.jeux.mastermind.exceptions import (
    CodeCompletException,
    CodeIncompletException,
    CodeInvalideException,
    CodeVideException,
    IndiceCodeException,
    TailleCodeException,
)
from app.jeux.message import Message
from app.jeux.options import OptionBornee
from app.jeux.vue import Mot

TAILLE_CODE = OptionBornee("taille_code", "Jetons par code", 2, 6)


class Couleur(Mot):
    """The colour of a peg. A game uses the first `nb_couleurs`."""

    ROUGE = "ROUGE"
    VERT = "VERT"
    BLEU = "BLEU"
    JAUNE = "JAUNE"
    NOIR = "NOIR"
    BLANC = "BLANC"
    ORANGE = "ORANGE"
    VIOLET = "VIOLET"


class Indicateur(Mot):
    """The right colour in the right place, or the right colour in another place."""

    BONNE_PLACE = "BONNE_PLACE"
    BONNE_COULEUR = "BONNE_COULEUR"
    BONNEPLACE: ClassVar["Indicateur"]
    BONNECOULEUR: ClassVar["Indicateur"]


# As members, these other spellings would put each value twice in the OpenAPI file.
Indicateur.BONNEPLACE, Indicateur.BONNECOULEUR = Indicateur


@dataclass(frozen=True, slots=True)
class Jeton:
    """A peg. Its colour may be given by name, in any case."""

    couleur: Couleur

    def __post_init__(self) -> None:
        if type(self.couleur) is not Couleur:
            if (couleur := Couleur.__members__.get(str(self.couleur).upper())) is None:
                raise CodeInvalideException(f"{self.couleur!r} is not a Couleur. Use {', '.join(Couleur)}.")
            object.__setattr__(self, "couleur", couleur)


COULEURS = tuple(Couleur)
_DIGITS = {couleur: str(n) for n, couleur in enumerate(COULEURS, 1)}
JETON_BY_DIGIT = {digit: Jeton(couleur) for couleur, digit in _DIGITS.items()}


class Code:
    """A row of pegs, filled from the left. Give it a length to start empty, or its pegs to start full."""

    def __init__(self, jetons: int | Iterable[Jeton] = (), *, taille_code: int | None = None) -> None:
        self._jetons: list[Jeton] = []
        if isinstance(jetons, int):
            self._taille = jetons
        else:
            self._jetons += map(_check_jeton, jetons)
            self._taille = len(self._jetons) if taille_code is None else taille_code
            if len(self._jetons) > self._taille:
                raise CodeCompletException
        TAILLE_CODE.check(self._taille, TailleCodeException)

    @classmethod
    def from_digits(cls, digits: str, taille: int | None = None) -> Self:
        """The reverse of `digits`. With `taille`, the code may be incomplete."""
        code = cls(taille or len(digits))
        code._jetons = [JETON_BY_DIGIT[digit] for digit in digits]
        return code

    @property
    def digits(self) -> str:
        """The compact form: `1123` is ROUGE ROUGE VERT BLEU."""
        return "".join([_DIGITS[jeton.couleur] for jeton in self._jetons])

    @property
    def nb_jetons(self) -> int:
        return len(self._jetons)

    def taille_maximale(self) -> int:
        return self._taille

    def est_complet(self) -> bool:
        return len(self._jetons) == self._taille

    def jetons(self) -> list[Jeton]:
        return list(self._jetons)

    def couleurs(self) -> list[Couleur]:
        return [jeton.couleur for jeton in self._jetons]

    def recuperer_jeton(self, indice: int) -> Jeton:
        if not 0 <= indice < len(self._jetons):
            raise IndiceCodeException(Message("There is no jeton at index {index}.", index=indice))
        return self._jetons[indice]

    def ajouter_jeton(self, jeton: Jeton) -> None:
        if self.est_complet():
            raise CodeCompletException
        self._jetons.append(_check_jeton(jeton))

    def supprimer_dernier_jeton(self) -> None:
        if not self._jetons:
            raise CodeVideException
        self._jetons.pop()

    def comparer(self, autre_code: "Code") -> list[Indicateur]:
        """Every BONNE_PLACE, then every BONNE_COULEUR, so that the order tells nothing."""
        miennes, siennes = self.couleurs(), autre_code.couleurs()
        check_taille(len(miennes), self._taille)
        check_taille(len(siennes), self._taille)
        places = sum(map(operator.is_, miennes, siennes))
        for couleur in miennes:
            if couleur in siennes:
                siennes.remove(couleur)
        communes = self._taille - len(siennes)
        return indicateurs(places, communes - places)

    def __eq__(self, other: object) -> bool:
        """Codes are equal when they have the same size and the same pegs. Like lists, they change and have no hash."""
        if not isinstance(other, Code):
            return NotImplemented
        return (self._taille, self._jetons) == (other._taille, other._jetons)

    def __repr__(self) -> str:
        return f"<Code of {self._taille}>"  # it may be a secret, and a repr may reach a log


def _check_jeton(jeton: object) -> Jeton:
    if not isinstance(jeton, Jeton):
        raise TypeError(f"A code holds jetons, such as Jeton(Couleur.ROUGE), not {jeton!r}.")
    return jeton


def to_digits(couleurs: Iterable[Couleur]) -> str:
    return "".join([_DIGITS[couleur] for couleur in couleurs])


def indicateurs(bonne_place: int, bonne_couleur: int) -> list[Indicateur]:
    return [Indicateur.BONNE_PLACE] * bonne_place + [Indicateur.BONNE_COULEUR] * bonne_couleur


def check_taille(nb_jetons: int, taille: int, field: str = "jetons") -> None:
    if nb_jetons != taille:
        refus = CodeIncompletException if nb_jetons < taille else CodeInvalideException
        raise refus(
            Message("A code has {taille} jetons here; this one has {length}.", taille=taille, length=nb_jetons),
            field=field,
        )
