"""The route that lists games of one kind, and what it shares with a person's list of all kinds."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from app.api.http.answers import PRIVATE, json_response
from app.api.http.binding import new_router
from app.api.http.fields import several_of
from app.api.http.paging import IdCurseur, Limite
from app.api.http.rates import Rate
from app.api.http.requests import ReadRequest
from app.api.parties.registration import JeuApi
from app.jeux.vue import Statut
from app.service.errors import TokenRequiredError
from app.service.parties.lists import Page
from app.store.listings import Search

Statuts: Any = Annotated[
    several_of(Statut, Statut), Query(description="Only at this stage, or these, separated by commas.")
]
_ROW_COST = 4  # in events, which is what the rate counts


def listing_routes(jeu: JeuApi) -> APIRouter:
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])
    noms: Any = Annotated[
        several_of(jeu.noms_regles), Query(description="Only under this rule set, or these, separated by commas.")
    ]

    @router.get("", operation_id=f"lister_{jeu.nom}", summary="List games", response_model=jeu.liste)
    async def lister(
        request: ReadRequest,
        miennes: Annotated[bool, Query(description="List the games that your token created or sits in.")] = False,
        statut: Statuts = None,
        joignable: Annotated[
            bool, Query(description="Only games where somebody waits for an opponent, and has been seen lately.")
        ] = False,
        regles: noms = None,
        curseur: IdCurseur = None,
        limite: Limite = 20,
    ) -> Response:
        """Newest first: the public games, or your own."""
        if miennes and not request.token:
            raise TokenRequiredError
        request.allowance.check(Rate.ROWS)
        await request.allowance.pace(limite / 5)
        hidden = () if miennes or regles else jeu.regles_on_request
        search = Search((jeu.nom,), miennes, statut or (), regles or (), hidden, joignable)
        caller = await request.service.identify(request.token)
        page = await request.service.lists.page(search, caller.identity, curseur, limite)
        parties = await render_rows(request, {jeu.nom: jeu}, page)
        return json_response({"parties": parties, "curseur_suivant": page.curseur_suivant}, PRIVATE)

    return router


async def render_rows(request: ReadRequest, jeux: Mapping[str, JeuApi], page: Page) -> list[Any]:
    """Through their schema, which fills in what a row stored by an older release lacks."""
    request.allowance.charge(Rate.ROWS, _ROW_COST * len(page.parties))
    return [
        jeux[row["jeu"]].resume(**row, chemin=request.link(f"{jeux[row['jeu']].prefix}/{row['id']}"))
        for row in page.parties
    ]
