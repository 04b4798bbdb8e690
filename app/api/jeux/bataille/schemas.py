"""Bataille's requests and answers."""

from typing import Annotated, Any

from pydantic import Field

from app.api.fields import NOT_BOOLEAN, Input, Rang, Schema, Word, choice, list_of
from app.api.jeux.options import NomBataille, ReglesBataille
from app.api.parties.schemas import Arrivee, Etat, MenusJeu, NouvellePartie, or_nom
from app.jeux.bataille.evenements import Pli
from app.jeux.bataille.options import BOTS
from app.jeux.bataille.vue import VueBataille, VueMains

_Bot: Any = choice("BotBataille", "A kind of bot.", (bot.nom for bot in BOTS))


class ArriveeBataille(Arrivee):
    """Who takes the seat: a person by name, or a bot."""

    bot: _Bot | None = None
    """`auto` is always ready."""


_Joueurs: Any = list_of(Annotated[ArriveeBataille, or_nom(ArriveeBataille)], 2)
_Donne: Any = list_of(list_of(Word, 52), 2)


class NouvelleBataille(NouvellePartie):
    """How to set up a game of Bataille."""

    regles: Annotated[ReglesBataille, or_nom(ReglesBataille, NomBataille)] | None = None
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


class MenusBataille(MenusJeu):
    """What a game of Bataille can be set up with."""
