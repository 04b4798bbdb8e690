"""Bataille's own routes."""

from __future__ import annotations  # or each request would build its closures' annotations

from typing import Annotated

from fastapi import Query, Response

from app.api.http.answers import PRIVATE, json_response
from app.api.http.binding import new_router, problems
from app.api.http.fields import examples
from app.api.http.rates import Rate
from app.api.http.requests import ReadRequest, WriteRequest
from app.api.jeux.bataille.replay import replay
from app.api.jeux.bataille.schemas import PageMains, PlisJoues, Pret
from app.api.parties.moves import PartieId, play
from app.api.parties.views import VERSION_MAX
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

router = new_router(prefix="/batailles", tags=["Bataille"])


@router.post(
    "/{id}/tour",
    operation_id="jouer_tour",
    summary="Play a trick",
    response_model=PlisJoues,
    responses={202: {"model": PlisJoues, "description": "You are ready, and the other seat has yet to call."}},
    openapi_extra=problems("partie-non-commencee", "partie-terminee", "coup-perime"),
)
async def jouer_tour(request: WriteRequest, id: PartieId, body: Annotated[Pret | None, _PRETS] = None) -> Response:
    """Says that your seats are ready. Tricks are played as long as both seats are. If nobody has sat down,
    the creator's call first takes both seats."""
    nombre, tour = (body.nombre or 1, body.tour) if body else (1, None)

    def reply(vue: VueBataille, evenements: list[Evenement]) -> tuple[PlisJoues, int]:
        plis = [evenement.pli() for evenement in evenements if isinstance(evenement, NouveauPli)]
        return PlisJoues(plis=plis, partie=vue), 200 if plis else 202

    return await play(
        request, Partie, id, lambda partie, sieges: partie.jouer_tour(sieges, nombre, tour=tour), reply, run=nombre
    )


@router.get(
    "/{id}/mains",
    operation_id="lire_mains",
    summary="See the hands after each trick",
    response_model=PageMains,
    openapi_extra=problems("partie-en-cours"),
)
async def lire_mains(request: ReadRequest, id: PartieId, apres: _Apres = None, limite: _Limite = 100) -> Response:
    """To compare with a program of your own. Open to all once the game is over, and before that only to the
    creator of an `entrainement`."""
    request.allowance.check(Rate.REVIEWS)
    room = await request.service.reads.room(Partie, id, request.token)
    partie = room.partie
    if partie.statut is not Statut.TERMINEE and not (room.meta.entrainement and room.est_createur):
        raise PartieEnCoursException(
            Message("The hands are hidden until the game is over, except from the creator of an entrainement.")
        )
    first = 0 if apres is None else apres + 1
    tours = range(first, min(first + limite, partie.nb_plis + 1))
    request.allowance.check(Rate.ROWS)
    request.allowance.spend(Rate.REVIEWS)
    mains = await replay(request, partie, tours) if tours else []
    return json_response({"mains": mains, "nb_plis": partie.nb_plis}, PRIVATE)
