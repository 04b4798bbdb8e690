"""Bataille's rule sets, options and bot."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal

from app.jeux.options import Choix, OptionBornee, OptionListe, Preset, check_bounds, menu_of, resolve
from app.jeux.vue import Mot, Public


class Ramassage(Mot):
    """The order in which the winner of a trick puts the table under their hand."""

    GAGNANT_DABORD = "gagnant_dabord"
    JOUEUR1_DABORD = "joueur1_dabord"
    ORDRE_DE_POSE = "ordre_de_pose"
    NATUREL = "naturel"
    ALEATOIRE = "aleatoire"


class ACourt(Mot):
    """When a hand runs out during a bataille: it loses, or the game is a tie."""

    PERD = "perd"
    NULLE = "nulle"


TOURS_MAX = OptionBornee("tours_max", "Plis au plus", 1, 10_000)
_LIBELLES_RAMASSAGE = ["Gagnant d'abord", "Joueur 1 d'abord", "Ordre de pose", "Naturel", "Aléatoire"]
_LIBELLES_A_COURT = ["Perd la partie", "Partie nulle"]
_MELANGE = OptionListe("melange", "Défausse reprise", [True, False], ["Mélangée", "Telle quelle"])

_CLASSIQUE: dict[str, int | bool | str] = {
    "cartes_cachees": 1,
    "ramassage": Ramassage.GAGNANT_DABORD,
    "a_court": ACourt.PERD,
    "tours_max": 10_000,
}
PRESETS = (
    Preset("classique", "Règles classiques", _CLASSIQUE),
    Preset("nsi", "Algorithme de NSI", {**_CLASSIQUE, "ramassage": Ramassage.JOUEUR1_DABORD}),
    Preset("simplifiee", "Bataille simplifiée", {"tours_max": 1_000, "melange": True}),
)

BOTS = (Choix("auto", "Automate"),)


@dataclass(frozen=True)
class OptionsBataille(Public):
    """The rules of a game with 52 cards."""

    nom: Literal["classique", "nsi"]
    """The rule set that the options started from."""
    cartes_cachees: Annotated[int, OptionBornee("cartes_cachees", "Cartes cachées par bataille", 0, 3)]
    """The cards that each player lays face down in a bataille."""
    ramassage: Annotated[Ramassage, OptionListe("ramassage", "Ramassage", [*Ramassage], _LIBELLES_RAMASSAGE)]
    """The order in which a trick is picked up."""
    a_court: Annotated[ACourt, OptionListe("a_court", "À court de cartes", [*ACourt], _LIBELLES_A_COURT)]
    """What happens when a hand runs out during a bataille."""
    tours_max: Annotated[int, TOURS_MAX]
    """The number of tricks after which the game is a tie."""


@dataclass(frozen=True)
class OptionsSimplifiee(Public):
    """The rules of a game with 32 cards, where suits settle ties."""

    nom: Literal["simplifiee"]
    """The rule set."""
    tours_max: Annotated[int, TOURS_MAX]
    """The number of tricks after which the game is a tie."""
    melange: Annotated[bool, _MELANGE] = field(default=True, kw_only=True)
    """In `simplifiee`, whether an empty `pioche` takes the `defausse` shuffled, as by default, or as it lies."""


OPTIONS = menu_of(OptionsBataille, OptionsSimplifiee)


def parse_options(regles: Mapping[str, Any]) -> OptionsBataille | OptionsSimplifiee:
    """From a rule set's `nom` and any options that override it."""
    return _options(**regles)


@lru_cache(maxsize=256)  # every load of a game comes through here
def _options(**regles: Any) -> OptionsBataille | OptionsSimplifiee:
    options = resolve(PRESETS, regles)
    check_bounds(reversed(OPTIONS), options)  # if several are wrong, the error names tours_max
    if options["nom"] == "simplifiee":
        return OptionsSimplifiee(**options)
    options.update(ramassage=Ramassage(options["ramassage"]), a_court=ACourt(options["a_court"]))
    return OptionsBataille(**options)
