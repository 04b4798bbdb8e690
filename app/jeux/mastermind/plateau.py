"""A player's board: the code that this player must find, and the guesses so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from app.jeux.hasard import Hasard
from app.jeux.mastermind.code import COULEURS, Code, Couleur, Indicateur, Jeton, indicateurs, to_digits
from app.jeux.mastermind.exceptions import GrilleCompleteException, TailleGrilleException
from app.jeux.options import OptionBornee
from app.jeux.vue import Public

TAILLE_GRILLE = OptionBornee("tours_max", "Tours", 1, 20)


@dataclass(frozen=True)
class Ligne(Public):
    """A guess and its score."""

    jetons: tuple[Couleur, ...]
    """The guess."""
    indicateurs: tuple[Indicateur, ...]
    """Every BONNE_PLACE, then every BONNE_COULEUR: the order tells nothing."""
    bonne_place: int
    """How many pegs have the right colour in the right place."""
    bonne_couleur: int
    """How many others have a right colour in the wrong place."""

    @classmethod
    def of(cls, code: Code, score: Sequence[Indicateur]) -> "Ligne":
        places = score.count(Indicateur.BONNE_PLACE)
        return cls(tuple(code.couleurs()), tuple(score), places, len(score) - places)

    def save(self) -> str:
        return _save_ligne(self.jetons, self.bonne_place, self.bonne_couleur)


# Every move loads and saves every ligne of the game, and lignes never change.
@lru_cache(maxsize=2**14)
def _save_ligne(jetons: tuple[Couleur, ...], bonne_place: int, bonne_couleur: int) -> str:
    return f"{to_digits(jetons)}:{bonne_place}{bonne_couleur}"


@lru_cache(maxsize=2**14)
def _load_ligne(text: str) -> Ligne:
    digits, (bonne_place, bonne_couleur) = text[:-3], map(int, text[-2:])
    return Ligne.of(Code.from_digits(digits), indicateurs(bonne_place, bonne_couleur))


def tirer_code(hasard: Hasard, taille: int, couleurs: Sequence[Couleur] = COULEURS[:6], doublons: bool = True) -> Code:
    code, restantes = Code(taille), list(couleurs)
    while not code.est_complet():
        couleur = hasard.choisir(restantes)
        code.ajouter_jeton(Jeton(couleur))
        if not doublons:
            restantes.remove(couleur)
    return code


class Plateau:
    """Without a `secret`, it draws one."""

    def __init__(self, taille_code: int, taille_grille: int, secret: Code | None = None) -> None:
        TAILLE_GRILLE.check(taille_grille, TailleGrilleException)
        self._taille_grille = taille_grille
        self.taille_code = taille_code
        self.secret = secret or tirer_code(Hasard(), taille_code)
        self.lignes: list[Ligne] = []

    @property
    def victoire(self) -> bool:
        return bool(self.lignes) and self.lignes[-1].bonne_place == self.taille_code

    @property
    def tour(self) -> int:
        """The row that the next code goes on, from 1."""
        return len(self.lignes) + 1

    def generer_code_aleatoire(
        self, hasard: Hasard | None = None, couleurs: Sequence[Couleur] = COULEURS[:6], doublons: bool = True
    ) -> None:
        self.secret = tirer_code(hasard or Hasard(), self.taille_code, couleurs, doublons)

    def est_complet(self) -> bool:
        return len(self.lignes) == self._taille_grille

    def est_bon_code(self, code: Code) -> bool:
        return self.secret.comparer(code).count(Indicateur.BONNE_PLACE) == self.taille_code

    def ajouter_code(self, code: Code) -> Ligne:
        if self.est_complet():
            raise GrilleCompleteException
        self.lignes.append(Ligne.of(code, self.secret.comparer(code)))
        return self.lignes[-1]

    def grille(self) -> list[list[Jeton]]:
        return [[Jeton(couleur) for couleur in ligne.jetons] for ligne in self.lignes]

    def indicateurs(self) -> list[list[Indicateur]]:
        return [list(ligne.indicateurs) for ligne in self.lignes]

    def save(self) -> str:
        """The secret, then each ligne: `3632 1122:10 1344:01`."""
        return " ".join([self.secret.digits, *map(Ligne.save, self.lignes)])

    @classmethod
    def load(cls, text: str, taille_grille: int) -> "Plateau":
        secret, *lignes = text.split()
        plateau = cls(len(secret), taille_grille, Code.from_digits(secret))
        plateau.lignes = list(map(_load_ligne, lignes))
        return plateau
