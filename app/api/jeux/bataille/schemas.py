"""Bataille's requests and answers."""

from typing import Annotated, Any

from pydantic import Field

from app.api.fields import (
    NOT_BOOLEAN,
    Entier,
    Flag,
    Input,
    Rang,
    Schema,
    Word,
    bounds,
    choice,
    list_of,
    one_of,
)
from app.api.parties.schemas import Arrivee, Etat, NouvellePartie, or_nom
from app.jeux.bataille.evenements import Pli
from app.jeux.bataille.options import BOTS, CARTES_CACHEES, PRESETS, TOURS_MAX, ACourt, Ramassage
from app.jeux.bataille.vue import VueBataille, VueMains
from app.jeux.options import Choix, OptionBornee, OptionListe, Preset

_Nom: Any = choice("NomReglesBataille", "A rule set.", (p.nom for p in PRESETS), classiques="classique")
_Bot: Any = choice("BotBataille", "A kind of bot.", (bot.nom for bot in BOTS))


class ReglesBataille(Input):
    """A rule set, with any of its options overridden. `simplifiee` takes only `tours_max` and `melange`."""

    nom: _Nom | None = None
    """By default `classique`."""
    cartes_cachees: Annotated[Entier, bounds(CARTES_CACHEES)] | None = None
    """The cards that each player lays face down in a bataille."""
    ramassage: Annotated[Ramassage, one_of(Ramassage)] | None = None
    """The order in which a trick is picked up."""
    a_court: Annotated[ACourt, one_of(ACourt)] | None = None
    """What happens when a hand runs out during a bataille."""
    tours_max: Annotated[Entier, bounds(TOURS_MAX)] | None = None
    """The number of tricks after which the game is a tie."""
    melange: Flag | None = None
    """In `simplifiee`, whether an empty `pioche` takes the `defausse` shuffled, as by default, or as it lies."""


class ArriveeBataille(Arrivee):
    """Who takes the seat: a person by name, or a bot."""

    bot: _Bot | None = None
    """`auto` is always ready."""


_Joueurs: Any = list_of(Annotated[ArriveeBataille, or_nom(ArriveeBataille)], 2)
_Donne: Any = list_of(list_of(Word, 52), 2)


class NouvelleBataille(NouvellePartie):
    """How to set up a game of Bataille."""

    regles: Annotated[ReglesBataille, or_nom(ReglesBataille, _Nom)] | None = None
    """A rule set's name, or an object that overrides its options. By default `classique`."""
    joueurs: _Joueurs | None = None
    """Seats to fill at once, on your token: each a name, or what a join takes."""
    donne: _Donne | None = None
    """The two hands, top card first, each card by its `id`, `texte` or name. It makes the game an `entrainement`."""


class Pret(Input):
    """How far you are ready to play."""

    nombre: Annotated[int, Field(ge=1, le=1000), NOT_BOOLEAN] | None = None
    """How many tricks, 1 by default. It replaces what you said before."""
    tour: Rang | None = None
    """The trick that you mean to play next. If the game is elsewhere, nothing is played."""


class EtatBataille(Etat[VueBataille]):
    """The game after your action."""


class PlisJoues(Schema):
    """The tricks that your call brought about."""

    plis: list[Pli]
    """In order. Empty if the other seat has yet to call."""
    partie: VueBataille
    """Your view of the game."""


class PageMains(Schema):
    """A page of hands."""

    mains: list[VueMains]
    """Oldest first."""
    nb_plis: int
    """How many tricks have been played. If the page stops short of it, there is more."""


class MenusBataille(Schema):
    """What a game of Bataille can be set up with."""

    regles: list[Preset]
    """The rule sets, the default first."""
    options: list[OptionBornee | OptionListe]
    """The options that override them."""
    bots: list[Choix]
    """The bots."""
