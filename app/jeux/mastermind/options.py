"""Mastermind's rule sets, options and bots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations, product
from typing import Annotated, Any

from app.jeux.exceptions import SaisieInvalideException
from app.jeux.mastermind.code import COULEURS, TAILLE_CODE, Code, Couleur, Jeton, check_taille
from app.jeux.mastermind.exceptions import CodeInvalideException, TailleCodeException, TailleGrilleException
from app.jeux.mastermind.plateau import TAILLE_GRILLE
from app.jeux.mastermind.saisie import SaisieCode, parse_jetons
from app.jeux.message import Message
from app.jeux.options import Choix, OptionBornee, OptionListe, Preset, check_bounds, menu_of, resolve
from app.jeux.vue import Public

NB_JOUEURS = OptionBornee("nb_joueurs", "Joueurs", 1, 4)

DUEL = "duel"
_CLASSIQUE = {"nb_joueurs": 2, "taille_code": 4, "nb_couleurs": 6, "tours_max": 12, "doublons": True}
PRESETS = (
    Preset("classique", "Règles classiques", {**_CLASSIQUE}),
    Preset("solo", "En solitaire", {**_CLASSIQUE, "nb_joueurs": 1}),
    Preset("super", "Super Mastermind", {**_CLASSIQUE, "taille_code": 5, "nb_couleurs": 8}),
    Preset(DUEL, "Duel", {**_CLASSIQUE}),
)

BOTS = (
    Choix("debutant", "Débutant"),
    Choix("logique", "Logique"),
    Choix("knuth", "Knuth"),
    Choix("optimal", "Optimal"),
)


@dataclass(frozen=True)
class OptionsMastermind(Public):
    """The rules that a game of Mastermind is played under."""

    nom: str
    """The rule set that the options started from."""
    nb_joueurs: Annotated[int, NB_JOUEURS]
    """The number of seats."""
    taille_code: Annotated[int, TAILLE_CODE]
    """The number of pegs in a code."""
    nb_couleurs: Annotated[int, OptionBornee("nb_couleurs", "Couleurs", 2, len(COULEURS))]
    """The number of colours in play."""
    tours_max: Annotated[int, TAILLE_GRILLE]
    """The number of rounds."""
    doublons: Annotated[bool, OptionListe("doublons", "Couleurs répétées", [True, False], ["Permises", "Interdites"])]
    """Whether a colour may repeat, in secrets and guesses alike."""

    def __post_init__(self) -> None:
        check_bounds(OPTIONS, vars(self), taille_code=TailleCodeException, tours_max=TailleGrilleException)
        if self.nom == DUEL and self.nb_joueurs < 2:
            raise SaisieInvalideException(Message("A duel needs two seats or more."), field="regles/nb_joueurs")
        if not self.doublons and self.nb_couleurs < self.taille_code:
            raise SaisieInvalideException(
                Message(
                    "Without doublons, a code of {taille} jetons needs at least as many colours.",
                    taille=self.taille_code,
                ),
                field="regles/nb_couleurs",
            )

    @property
    def couleurs(self) -> tuple[Couleur, ...]:
        return COULEURS[: self.nb_couleurs]

    def tous_les_codes(self) -> Iterator[Code]:
        """Every legal code, from the lowest."""
        jetons, taille = map(Jeton, self.couleurs), self.taille_code
        return map(Code, product(jetons, repeat=taille) if self.doublons else permutations(jetons, taille))

    def parse_code(self, saisie: SaisieCode, field: str = "jetons") -> Code:
        """A complete code that is legal under these options."""
        jetons = parse_jetons(saisie, self.couleurs, field)
        check_taille(len(jetons), self.taille_code, field)
        self.check_doublons(jetons, field)
        return Code(jetons)

    def check_doublons(self, jetons: Sequence[Jeton], field: str) -> None:
        if not self.doublons and len(set(jetons)) < len(jetons):
            couleur = next(jeton.couleur for jeton in jetons if jetons.count(jeton) > 1)
            raise CodeInvalideException(
                Message("{couleur} is repeated, and this game forbids repeats (doublons is false).", couleur=couleur),
                field=field,
            )


OPTIONS = menu_of(OptionsMastermind)


def parse_options(regles: Mapping[str, Any]) -> OptionsMastermind:
    """From a rule set's `nom` and any options that override it."""
    return _options(**regles)


@lru_cache(maxsize=256)  # every load of a game comes through here
def _options(**regles: Any) -> OptionsMastermind:
    return OptionsMastermind(**resolve(PRESETS, regles))
