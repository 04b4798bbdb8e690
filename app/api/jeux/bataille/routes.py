"""Bataille's own routes."""

from typing import Annotated

from fastapi import Response

from app.api.http.binding import new_router, problems
from app.api.http.fields import (
    examples,
)
from app.api.http.requests import WriteRequest
from app.api.jeux.bataille.schemas import (
    PlisJoues,
    Pret,
)
from app.api.parties.moves import PartieId, play
from app.jeux.bataille.evenements import NouveauPli
from app.jeux.bataille.partie import Partie
from app.jeux.bataille.vue import VueBataille
from app.jeux.evenements import Evenement

_PRETS = examples(un=("One trick", {"nombre": 1}), tout=("Play on without me", {"nombre": 1000}))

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
