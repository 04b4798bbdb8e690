"""The route that finds an opponent, written once for all games."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from app.api.dependencies import (
    ServiceDep,
    TokenDep,
)
from app.api.fields import choice, examples
from app.api.http.waiting import watching
from app.api.paging import ATTENDRE_MAX
from app.api.parties.registration import JeuApi
from app.api.profils.schemas import Rapide, Souhait
from app.service.changes import Intent
from app.service.identifiers import new_id
from app.service.profils.pairing import DELAI, Wish

_SOUHAITS = examples(
    defaut=("Anyone, with the usual rules", {}), lent=("Under a name, slowly", {"nom": "Léa", "delai": 300})
)
_Attendre = Annotated[float, Query(ge=0, le=ATTENDRE_MAX, description="How many seconds to wait for somebody.")]


def quick_play_routes(jeu: JeuApi) -> APIRouter:
    router, rapide = jeu.router(), jeu.schema(Rapide)
    if not jeu.regles_rapides:
        return router
    noms = choice(f"ReglesRapides{jeu.tag}", "A rule set for quick play.", jeu.regles_rapides, classiques="classique")
    souhait: Any = Annotated[jeu.schema(Souhait, noms) | None, _SOUHAITS]

    @router.post(
        "/rapide",
        operation_id=f"rapide_{jeu.nom}",
        summary="Find an opponent",
        response_model=rapide,
        responses={202: {"model": rapide, "description": "Nobody came. Call again."}},
    )
    async def chercher(
        request: Request,
        response: Response,
        token: TokenDep,
        service: ServiceDep,
        attendre: _Attendre = 30,
        body: souhait = None,
    ) -> Any:
        """Waits for somebody who asks for the same `regles` and `delai`, then starts your game and its clock. You
        are on offer only while the call is open. Until you have made a move in that game, calling again gives it
        again, so a lost answer costs nothing."""
        nom, regles, delai = (body.nom, body.regles, body.delai) if body else (None, None, None)
        wish, intent = (
            Wish(jeu.partie, regles or jeu.regles_rapides[0], delai or DELAI, nom),
            Intent(token, service.clock()),
        )
        offer_id = new_id(intent.arrival)
        with watching(request, offer_id) as watch:
            found = await service.pairing.seek(offer_id, wish, intent, watch, attendre)
        if not found:
            response.status_code = 202
            return rapide(id=None, partie=None)
        return rapide(id=found, partie=(await service.reads.room(jeu.partie, found, token)).vue())

    return router
