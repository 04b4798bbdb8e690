"""Bataille's own routes."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.api.dependencies import (
    OptionalTokenDep,
    ServiceDep,
    WriteIntent,
    service_of,
)
from app.api.fields import examples
from app.api.http.route import TapisRoute
from app.api.jeux.bataille.replay import replay
from app.api.jeux.bataille.schemas import PageMains, PlisJoues, Pret
from app.api.parties.ids import PartieId
from app.api.parties.views import VERSION_MAX
from app.api.problems import problems
from app.jeux.bataille.evenements import NouveauPli
from app.jeux.bataille.partie import Partie
from app.jeux.bataille.vue import VueBataille
from app.jeux.evenements import Evenement
from app.jeux.exceptions import PartieEnCoursException
from app.jeux.message import Message
from app.jeux.vue import Statut

_PRETS = examples(un=("One trick", {"nombre": 1}), tout=("Play on without me", {"nombre": 1000}))
_Apres = Annotated[
    int | None,
    Query(ge=0, le=VERSION_MAX, description="Only the tricks past this one. By default, it starts with the deal."),
]
_Limite = Annotated[int, Query(ge=1, le=1000, description="How many tricks at most, the deal counting as one.")]

router = APIRouter(prefix="/batailles", tags=["Bataille"], route_class=TapisRoute)


@router.post(
    "/{id}/tour",
    operation_id="jouer_tour",
    summary="Play a trick",
    responses={202: {"model": PlisJoues, "description": "You are ready, and the other seat has yet to call."}}
    | problems("partie-non-commencee", "partie-terminee", "coup-perime"),
)
async def jouer_tour(
    id: PartieId,
    intent: WriteIntent,
    request: Request,
    response: Response,
    body: Annotated[Pret | None, _PRETS] = None,
) -> PlisJoues:
    """Says that your seats are ready. Tricks are played as long as both seats are. If nobody has sat down,
    the creator's call first takes both seats."""
    nombre, tour = (body.nombre or 1, body.tour) if body else (1, None)

    def reply(vue: VueBataille, evenements: list[Evenement]) -> PlisJoues:
        plis = [evenement.pli() for evenement in evenements if isinstance(evenement, NouveauPli)]
        response.status_code = 200 if plis else 202
        return PlisJoues(plis=plis, partie=vue)

    def move(partie: Partie, sieges: list[int]) -> list[Evenement]:
        return partie.jouer_tour(sieges, nombre, tour=tour)

    commands = service_of(request).commands
    return await commands.play(Partie, id, intent, move, reply, Partie.noms_d_office, is_long_run=nombre > 1)


@router.get(
    "/{id}/mains",
    operation_id="lire_mains",
    summary="See the hands after each trick",
    responses=problems("partie-en-cours"),
)
async def lire_mains(
    id: PartieId, token: OptionalTokenDep, service: ServiceDep, apres: _Apres = None, limite: _Limite = 100
) -> PageMains:
    """To compare with a program of your own. Open to all once the game is over, and before that only to the
    creator of an `entrainement`."""
    room = await service.reads.room(Partie, id, token)
    partie = room.partie
    if partie.statut is not Statut.TERMINEE and not (room.meta.entrainement and room.est_createur):
        raise PartieEnCoursException(
            Message("The hands are hidden until the game is over, except from the creator of an entrainement.")
        )
    first = 0 if apres is None else apres + 1
    tours = range(first, min(first + limite, partie.nb_plis + 1))
    mains = await replay(partie, tours) if tours else []
    return PageMains(mains=mains, nb_plis=partie.nb_plis)
