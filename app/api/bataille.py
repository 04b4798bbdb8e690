"""Bataille over HTTP."""

from typing import Annotated, Any

from fastapi import Response
from pydantic import Field

from app.api.appel import Action, answer
from app.api.drawing import label
from app.api.jeu import JeuApi
from app.api.rates import Rate
from app.api.route import Id, new_router, problems
from app.api.schema import NOT_BOOLEAN, Entier, Input, Rang, Schema, bounds, choice, examples, one_of
from app.api.schemas import Arrivee, Etat, NouvellePartie, or_nom
from app.jeux.bataille.evenements import NouveauPli, Pli
from app.jeux.bataille.options import BOTS, CARTES_CACHEES, OPTIONS, PRESETS, TOURS_MAX, ACourt, Ramassage
from app.jeux.bataille.partie import Partie
from app.jeux.bataille.vue import VueBataille
from app.jeux.options import Choix, OptionBornee, OptionListe, Preset
from app.service.commands import Answer
from app.service.salon import Salon

_Nom: Any = choice("NomReglesBataille", "A rule set.", (p.nom for p in PRESETS), classiques="classique")
_Bot: Any = choice("BotBataille", "A kind of bot.", (bot.nom for bot in BOTS))


class ReglesBataille(Input):
    """A rule set, with any of its options overridden. `simplifiee` takes only `tours_max`."""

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


class ArriveeBataille(Arrivee):
    """Who takes the seat: a person by name, or a bot."""

    bot: _Bot | None = None
    """`auto` is always ready."""


class NouvelleBataille(NouvellePartie):
    """How to set up a game of Bataille."""

    regles: Annotated[ReglesBataille, or_nom(ReglesBataille, _Nom)] | None = None
    """A rule set's name, or an object that overrides its options. By default `classique`."""
    joueurs: Annotated[list[Annotated[ArriveeBataille, or_nom(ArriveeBataille)]], Field(max_length=2)] | None = None
    """Seats to fill at once, on your token: each a name, or what a join takes."""
    donne: list[list[str]] | None = None
    """The two hands, top card first, each card as its `id` or `texte`. It makes the game an `entrainement`."""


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


class MenusBataille(Schema):
    """What a game of Bataille can be set up with."""

    regles: list[Preset]
    """The rule sets, the default first."""
    options: list[OptionBornee | OptionListe]
    """The options that override them."""
    bots: list[Choix]
    """The bots."""


_CREATIONS = examples(
    ouverte=("Two free seats: join, or just play a trick", {"regles": "classique"}),
    bot=("Against the bot: starts at once", {"joueurs": ["Alice", {"bot": "auto"}]}),
    simplifiee=("32 cards, two at one keyboard", {"regles": "simplifiee", "joueurs": ["Alice", "Bob"]}),
    donne=("A chosen deal, with a bataille", {"donne": [["7S", "2H", "AS"], ["7H", "3H", "KD"]]}),
)
_ARRIVEES = examples(alice=("Alice", {"nom": "Alice"}), bob=("Bob", {"nom": "Bob"}), bot=("The bot", {"bot": "auto"}))
_PRETS = examples(un=("One trick", {"nombre": 1}), tout=("Play on without me", {"nombre": 1000}))

_router = new_router(prefix="/batailles", tags=["Bataille"])


@_router.post(
    "/{id}/tour",
    operation_id="jouer_tour",
    summary="Play a trick",
    response_model=PlisJoues,
    responses={202: {"model": PlisJoues, "description": "You are ready, and the other seat has yet to call."}},
    openapi_extra=problems("partie-non-commencee", "partie-terminee", "coup-perime"),
)
async def jouer_tour(appel: Action, id: Id, body: Annotated[Pret | None, _PRETS] = None) -> Response:
    """Says that your seats are ready. Tricks are played as long as both seats are. If nobody has sat down,
    the creator's call first takes both seats."""
    nombre, tour = (body.nombre or 1, body.tour) if body else (1, None)
    if nombre > 1:
        await appel.spend(Rate.RUNS, nombre)

    def action(salon: Salon[Partie]) -> Answer:
        if not salon.partie.sieges and salon.est_createur and not salon.dossier.reservee:
            for nom in ("Joueur 1", "Joueur 2"):
                salon.join(nom, None, {})
        evenements = salon.apply(salon.partie.jouer_tour(salon.mes_sieges, nombre, tour=tour))
        plis = [evenement.pli() for evenement in evenements if isinstance(evenement, NouveauPli)]
        return answer(PlisJoues(plis=plis, partie=salon.vue()), 200 if plis else 202)

    return await appel.act(Partie, id, action, slow=nombre > 20)


def _draw(vue: VueBataille) -> list[str]:
    lines, pli = [], vue.dernier_pli
    for joueur in vue.joueurs:
        defausse = f" + {joueur.defausse} set aside" if joueur.defausse else ""
        cartes = f", {joueur.pioche} card{'s' * (joueur.pioche != 1)}{defausse}" if vue.tour else ""
        lines.append(label(joueur, vue.mes_sieges) + cartes)
        if pli:
            tapis = " ".join(f"[{carte.texte if carte else '###':>3}]" for carte in pli.tapis[joueur.siege - 1])
            lines.append(f"    {tapis}" + (f"  takes trick {pli.tour}" if pli.gagnant == joueur.siege else ""))
    return lines


BATAILLE = JeuApi(
    partie=Partie,
    prefix=_router.prefix,
    description="The card game War. Create a game, then play tricks: alone, against the bot or with a friend.",
    vue=VueBataille,
    etat=EtatBataille,
    creation=Annotated[NouvelleBataille | None, _CREATIONS],
    arrivee=Annotated[ArriveeBataille, _ARRIVEES],
    tirage=list[list[str]],
    menus=MenusBataille(regles=list(PRESETS), options=list(OPTIONS), bots=list(BOTS)),
    draw=_draw,
    routers=(_router,),
)
