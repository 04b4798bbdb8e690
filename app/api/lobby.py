"""The routes that open and close a game, written once for all games."""

from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Response

from app.api import schemas
from app.api.appel import Action, Entree, answer, respond
from app.api.jeu import JeuApi
from app.api.rates import Rate
from app.api.route import Id, new_router, problems
from app.api.schema import examples
from app.service.commands import Answer, Creation
from app.service.identifiers import new_token
from app.service.salon import Salon

_LOCATION = {"Location": {"description": "The new game's path.", "schema": {"type": "string"}}}
_DEPART = examples(abandon=("Resign", {}), siege=("Resign seat 1, if you hold several", {"siege": 1}))


def opening_routes(jeu: JeuApi) -> APIRouter:
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])
    creee, assis = jeu.schema(schemas.Creee), jeu.schema(schemas.Assis)

    @router.post(
        "",
        operation_id=f"creer_{jeu.nom}",
        summary="Create a game",
        status_code=201,
        response_model=creee,
        responses={201: {"headers": _LOCATION}},
        openapi_extra=problems("nom-deja-pris", *jeu.creation_problems),
    )
    async def creer(appel: Entree, body: jeu.creation = None) -> Response:  # type: ignore[name-defined]
        """Everything is optional. The answer holds the game's `id` and your `token`: a new one unless you
        sent yours. Creating takes no seat, unless you name `joueurs`."""
        await appel.spend(Rate.CREATIONS)
        appel.token = appel.token or new_token()
        creation = body.creation(jeu.partie.tirage_field) if body else Creation()

        def render(salon: Salon[Any]) -> Answer:
            return answer(creee(token="", id=salon.id, partie=salon.vue()), 201)

        done = await appel.service.commands.create(jeu.partie, appel.caller(), creation, appel.think, render)
        response = respond(done, appel.token)
        root = appel.scope.get("root_path", "")
        response.headers["Location"] = f"{root}{jeu.prefix}/{orjson.loads(done.body)['id']}"
        return response

    @router.post(
        "/{id}/joueurs",
        operation_id=f"rejoindre_{jeu.nom}",
        summary="Take a seat, or give one to a bot",
        status_code=201,
        response_model=assis,
        openapi_extra=problems("acces-refuse", "partie-complete", "nom-deja-pris"),
    )
    async def rejoindre(appel: Entree, id: Id, body: jeu.arrivee) -> Response:  # type: ignore[name-defined]
        """You get the lowest free seat, and the game starts when the last is taken. Join twice with one
        token to play both sides. Only the creator or a player may add a bot."""
        if not body.bot:
            appel.token = appel.token or new_token()

        def render(salon: Salon[Any], siege: int) -> Answer:
            nom = next(s.nom for s in salon.partie.sieges if s.siege == siege)
            return answer(assis(token="", siege=siege, nom=nom, partie=salon.vue()), 201)

        commands, arrivee = appel.service.commands, (body.nom, body.bot)
        return respond(await commands.join(jeu.partie, id, appel.caller(), arrivee, appel.think, render), appel.token)

    return router


def closing_routes(jeu: JeuApi) -> APIRouter:
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])
    suite = jeu.schema(schemas.Suite)

    @router.post(
        "/{id}/abandon",
        operation_id=f"abandonner_{jeu.nom}",
        summary="Resign, or leave before the start",
        response_model=jeu.etat,
        openapi_extra=problems("partie-terminee", "coup-perime"),
    )
    async def abandonner(appel: Action, id: Id, body: Annotated[schemas.Depart | None, _DEPART] = None) -> Response:
        """You may resign on any turn. Before the start, this frees your seat instead."""

        def action(salon: Salon[Any]) -> Answer:
            salon.abandonner(body.siege if body else None)
            return answer(jeu.etat(partie=salon.vue()))

        return await appel.act(jeu.partie, id, action)

    @router.post(
        "/{id}/revanche",
        operation_id=f"revanche_{jeu.nom}",
        summary="Ask for a rematch",
        response_model=suite,
        openapi_extra=problems("partie-non-commencee", "partie-en-cours"),
    )
    async def revanche(appel: Action, id: Id) -> Response:
        """The first call opens a game with the same rules, clock and bots. Each caller gets their old seat
        in it, and it starts when all have called. Calling again changes nothing."""
        await appel.spend(Rate.CREATIONS)

        def render(salon: Salon[Any]) -> Answer:
            return answer(suite(id=salon.id, partie=salon.vue()))

        return respond(await appel.service.commands.revanche(jeu.partie, id, appel.caller(), appel.think, render))

    @router.delete(
        "/{id}",
        operation_id=f"supprimer_{jeu.nom}",
        summary="Delete a game",
        status_code=204,
        openapi_extra=problems("partie-en-cours", "partie-terminee"),
    )
    async def supprimer(appel: Action, id: Id) -> Response:
        """For its creator only, and not once it has started with another token in a seat."""
        return respond(await appel.service.commands.delete(jeu.partie, id, appel.caller(), Answer(204, b"")))

    return router
