"""Somebody's game over HTTP: the schemas and the routes that follow from what it declares."""

import re
from functools import cache
from inspect import cleandoc, getdoc
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field, create_model

from app.api.dependencies import ServiceDep, WriteIntent, service_of
from app.api.fields import Input, Rang, Schema, choice, examples, list_of
from app.api.http.route import TapisRoute
from app.api.jeux.playing import playing_routes
from app.api.jeux.typed import as_typed
from app.api.parties.drawing import label
from app.api.parties.ids import PartieId
from app.api.parties.registration import JeuApi
from app.api.parties.schemas import Arrivee, Etat, MenusJeu, NouvellePartie, or_nom
from app.api.problems import problems
from app.jeux.custom.adapting import camel
from app.jeux.custom.definition import SIEGES_MAX, Member
from app.jeux.custom.errors import blaming
from app.jeux.custom.inventing import invent
from app.jeux.custom.partie import Partie
from app.jeux.dessin import as_lines
from app.jeux.evenements import Evenement
from app.jeux.hasard import Hasard
from app.jeux.options import Choix


class _Coup(Input):
    tour: Rang | None = None
    """The round that this move is meant for. If the game is elsewhere, nothing is played."""
    siege: Rang | None = None
    """The seat that plays. By default, the first of yours that is expected."""


class MenuCoup(Schema):
    """A kind of move."""

    nom: str
    """The last segment of the path to post it to."""
    libelle: str
    """The first line of its docstring, in the author's language."""
    hors_tour: bool
    """Whether a seat may make it when it is not expected."""
    champs: dict[str, Any]
    """A JSON schema of its own fields, which are in the order that clicks fill them in."""


class MenusJeuFichier(MenusJeu):
    """What a game from one file can be set up with, and what a client needs to offer it without knowing its rules."""

    titre: str
    """The first sentence of its docstring if that has five words at most, or else its name. Show it as text."""
    description: str
    """The rest of its docstring's first paragraph. Show it as text."""
    prefixe: str
    """The first segment of its paths."""
    nb_sieges: int
    """Its seats, unless the option of that name is given."""
    sieges_min: int | None
    """The fewest players that its creator may start with. Null if every seat must be taken."""
    rapide: bool
    """Whether it has quick play."""
    classable: bool
    """Whether its quick games can be rated."""
    fins: dict[str, str]
    """The author's words for each `motif` of its own. Show them as text."""
    coups: list[MenuCoup]
    """Its kinds of move."""


@cache
def over_http(kind: type[Partie]) -> JeuApi:
    definition = kind.rules.definition
    with blaming(definition.file, definition.jeu.__name__):
        title = camel(kind.jeu)
        etat = create_model(f"Etat{title}", __base__=Etat[kind.vue_class], __doc__=Etat.__doc__)  # type: ignore[name-defined]
        router = APIRouter(prefix=f"/{kind.jeu}", tags=[title], route_class=TapisRoute)
        for coup in definition.coups:
            _add_move(router, kind, coup, etat)
        if kind.sieges_min:
            _add_start(router, kind, etat)
        creation, arrivee = _entry_bodies(kind, title)

    def draw(vue: Any, partie: Partie) -> list[str]:
        lines = as_lines(partie.dessin(vue.mes_sieges))
        return [*(label(joueur, vue.mes_sieges) for joueur in vue.joueurs), "", *lines]

    menus = _menus(kind)
    return JeuApi(
        partie=kind,
        prefix=router.prefix,
        description=cleandoc(definition.jeu.__doc__ or title),
        vue=kind.vue_class,
        etat=etat,
        creation=creation,
        arrivee=arrivee,
        tirage=dict[str, Any],
        menus=menus,
        draw=draw,
        routers=(router, playing_routes(kind, title)),
        regles_rapides=(kind.preset.nom,) if menus.rapide else (),
    )


def _menus(kind: type[Partie]) -> MenusJeuFichier:
    definition = kind.rules.definition
    paragraph = " ".join(cleandoc(definition.jeu.__doc__ or "").partition("\n\n")[0].split())
    titled = re.fullmatch(r"((?:\S+ ){0,4}?\S+)\.(?: (.*))?", paragraph)
    return MenusJeuFichier(
        regles=[kind.preset],
        options=definition.menu,
        bots=[Choix(bot, _in_words(bot)) for bot in kind.bots],
        titre=titled[1] if titled else _in_words(kind.jeu),
        description=titled[2] or "" if titled else paragraph,
        prefixe=kind.jeu,
        nb_sieges=definition.jeu.nb_sieges,
        sieges_min=kind.sieges_min,
        rapide=definition.jeu.nb_sieges == 2,
        classable=bool(kind.classable),
        fins={motif: str(words) for motif, words in definition.jeu.fins.items()},
        coups=[
            MenuCoup(
                nom=coup,
                libelle=(getdoc(getattr(definition.jeu, coup)) or _in_words(coup)).partition("\n")[0].rstrip("."),
                hors_tour=coup in definition.hors_tour,
                champs=kind.rules.schemas[coup],
            )
            for coup in definition.coups
        ],
    )


def _in_words(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _add_move(router: APIRouter, kind: type[Partie], coup: str, etat: Any) -> None:
    members = kind.rules.definition.coups[coup]
    fields: dict[str, Any] = {name: _field(member) for name, member in members.items()}
    model = create_model(f"Coup{camel(kind.jeu)}{camel(coup)}", __base__=_Coup, __doc__="A move.", **fields)
    example = examples(exemple=("A move", invent(kind.rules.schemas[coup], Hasard(coup, "exemple")) or {}))
    optional = not any(member.required for member in members.values())

    async def jouer(id: PartieId, intent: WriteIntent, request: Request, body: Any = None) -> Any:
        given = body.model_dump(mode="json", exclude_unset=True, warnings=False) if body else {}
        tour, siege = given.pop("tour", None), given.pop("siege", None)

        def move(partie: Partie, sieges: list[int]) -> list[Evenement]:
            return partie.jouer(sieges, coup, given, tour, siege)

        return await service_of(request).commands.play(kind, id, intent, move, lambda vue, _: etat(partie=vue))

    jouer.__annotations__["body"] = Annotated[model | None if optional else model, example]
    jouer.__defaults__ = (None,) if optional else None
    summary, _, details = (getdoc(getattr(kind.rules.definition.jeu, coup)) or f"Play {coup}").partition("\n")
    router.post(
        f"/{{id}}/{coup}",
        operation_id=f"jouer_{kind.jeu}_{coup}",
        summary=summary.rstrip("."),
        description=details.strip() or summary,
        response_model=etat,
        responses=problems("partie-non-commencee", "partie-terminee", "pas-votre-tour", "coup-perime", "coup-illegal"),
    )(jouer)


def _add_start(router: APIRouter, kind: type[Partie], etat: Any) -> None:
    @router.post(
        "/{id}/debut",
        operation_id=f"demarrer_{kind.jeu}",
        summary="Start with the players who are seated",
        description=f"For the creator, once there are at least {kind.sieges_min}. Players move up to fill any gap.",
        response_model=etat,
        responses=problems("partie-non-commencee", "partie-en-cours", "partie-terminee"),
    )
    async def demarrer(id: PartieId, intent: WriteIntent, service: ServiceDep) -> Any:
        return await service.commands.start(kind, id, intent, lambda room: etat(partie=room.vue()))


def _entry_bodies(kind: type[Partie], title: str) -> tuple[Any, Any]:
    """Those of a creation and of a join."""
    definition = kind.rules.definition
    nom = choice(f"NomRegles{title}", "A rule set.", [kind.preset.nom], classiques="classique")
    options: dict[str, Any] = {name: (as_typed(m.type) | None, None) for name, m in definition.options.items()}
    doc = "The rule set, with any of its options overridden."
    regles = create_model(f"Regles{title}", __base__=Input, __doc__=doc, nom=(nom | None, None), **options)
    regles.source = definition.jeu  # type: ignore[attr-defined]
    bot: dict[str, Any] = (
        {"bot": (choice(f"Bot{title}", "A kind of bot.", kind.bots) | None, None)} if kind.bots else {}
    )
    arrivee = create_model(f"Arrivee{title}", __base__=Arrivee, __doc__=Arrivee.__doc__, **bot)
    joueurs = list_of(Annotated[arrivee, or_nom(arrivee)], SIEGES_MAX)
    either: Any = Annotated[regles, or_nom(regles, nom)] | None
    creation = create_model(
        f"Nouvelle{title}",
        __base__=NouvellePartie,
        __doc__="How to set up a game.",
        regles=(either, Field(None, description="Any options.")),
        joueurs=(joueurs | None, Field(None, description="Seats to fill at once, on your token.")),
    )
    others = range(2, definition.jeu.nb_sieges + 1)
    creations: dict[str, Any] = {
        **{f"bot_{b}": (f"Against {b}", {"joueurs": ["Alice", *({"bot": b} for _ in others)]}) for b in kind.bots},
        "clavier": ("All seats at one keyboard", {"joueurs": ["J1", *(f"J{n}" for n in others)]}),
        "amis": ("With friends: you sit down, and they join", {"joueurs": ["Alice"]}),
    }
    arrivees = examples(bob=("Bob", {"nom": "Bob"}))
    return Annotated[creation | None, examples(**creations)], Annotated[arrivee | None, arrivees]


def _field(member: Member) -> tuple[Any, Any]:
    return as_typed(member.type), ... if member.required else member.default
