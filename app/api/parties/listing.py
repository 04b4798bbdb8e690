"""The route that lists games of one kind, and what it shares with a person's list of all kinds."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from app.api.dependencies import (
    OptionalCallerDep,
    ServiceDep,
)
from app.api.fields import several_of
from app.api.paging import IdCurseur, Limite
from app.api.parties.registration import JeuApi
from app.jeux.vue import Statut
from app.service.errors import TokenRequiredError
from app.service.parties.lists import Page
from app.store.listings import Search

Statuts: Any = Annotated[
    several_of(Statut, Statut), Query(description="Only at this stage, or these, separated by commas.")
]


def listing_routes(jeu: JeuApi) -> APIRouter:
    router = jeu.router()
    noms: Any = Annotated[
        several_of(preset.nom for preset in jeu.menus.regles),
        Query(description="Only under this rule set, or these, separated by commas."),
    ]

    @router.get("", operation_id=f"lister_{jeu.nom}", summary="List games", response_model=jeu.liste)
    async def lister(
        request: Request,
        caller: OptionalCallerDep,
        service: ServiceDep,
        miennes: Annotated[bool, Query(description="List the games that your token created or sits in.")] = False,
        statut: Statuts = None,
        joignable: Annotated[
            bool, Query(description="Only games where somebody waits for an opponent, and has been seen lately.")
        ] = False,
        regles: noms = None,
        curseur: IdCurseur = None,
        limite: Limite = 20,
    ) -> Any:
        """Newest first: the public games, or your own."""
        if miennes and not caller.identity:
            raise TokenRequiredError
        search = Search((jeu.nom,), miennes, statut or (), regles or (), joignable)
        page = await service.lists.page(search, caller.identity, curseur, limite)
        return jeu.liste(parties=render_rows(request, {jeu.nom: jeu}, page), curseur_suivant=page.curseur_suivant)

    return router


def render_rows(request: Request, jeux: Mapping[str, JeuApi], page: Page) -> list[Any]:
    """Rows go through their schema, whose defaults fill in the fields that an older release did not store."""
    root = request.scope.get("root_path", "")
    return [
        jeux[row["jeu"]].resume(**row, chemin=f"{root}{jeux[row['jeu']].prefix}/{row['id']}") for row in page.parties
    ]
