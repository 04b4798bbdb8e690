"""The routes that open and close a game, written once for all games."""

from functools import partial
from inspect import getdoc
from typing import Annotated, Any

from fastapi import APIRouter, Response

from app.api.http.answers import answer, respond
from app.api.http.binding import new_router, problems
from app.api.http.fields import examples
from app.api.http.heavy import think
from app.api.http.rates import Rate
from app.api.http.requests import EntryRequest, WriteRequest
from app.api.parties import schemas
from app.api.parties.moves import PartieId
from app.api.parties.registration import JeuApi
from app.service.changes import Answer
from app.service.parties.commands import Creation, Newcomer
from app.service.parties.room import Room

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
    async def creer(request: EntryRequest, body: jeu.creation = None) -> Response:  # type: ignore[name-defined]
        """Everything is optional. The answer holds the game's `id` and your `token`: a new one unless you
        sent yours. Creating takes no seat, unless you name `joueurs`."""
        request.allowance.spend(Rate.CREATIONS)
        request.give_token()
        creation = body.creation(jeu.partie.tirage_field) if body else Creation()

        def render(room: Room[Any]) -> Answer:
            return answer(creee(token="", id=room.id, partie=room.vue()), 201, created=room.id)

        done = await request.service.commands.create(
            jeu.partie, request.intent(), creation, partial(think, request), render
        )
        return respond(request, done, collection=jeu.prefix)

    @router.post(
        "/{id}/joueurs",
        operation_id=f"rejoindre_{jeu.nom}",
        summary="Take a seat, or give one to a bot",
        status_code=201,
        response_model=assis,
        openapi_extra=problems("acces-refuse", "partie-complete", "nom-deja-pris", *jeu.secret_problems),
    )
    async def rejoindre(request: EntryRequest, id: PartieId, body: jeu.arrivee = None) -> Response:  # type: ignore[name-defined]
        """You get the lowest free seat, and the game starts when the last is taken. Join twice with one
        token to play both sides. Only the creator or a player may add a bot."""
        newcomer = body.newcomer() if body else Newcomer(None)
        if not newcomer.bot:
            request.give_token()

        def render(room: Room[Any], siege: int) -> Answer:
            nom = next(s.nom for s in room.partie.sieges if s.siege == siege)
            return answer(assis(token="", siege=siege, nom=nom, partie=room.vue()), 201)

        join = request.service.commands.join
        done = await join(jeu.partie, id, request.intent(), newcomer, partial(think, request), render)
        return respond(request, done)

    return router


def closing_routes(jeu: JeuApi) -> APIRouter:
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])
    suite = jeu.schema(schemas.Suite)

    @router.post(
        "/{id}/abandon",
        operation_id=f"abandonner_{jeu.nom}",
        summary="Resign, or leave before the start",
        response_model=jeu.etat,
        openapi_extra=problems("partie-terminee", "coup-perime", "trop-d-evenements"),
    )
    async def abandonner(
        request: WriteRequest, id: PartieId, body: Annotated[schemas.Depart | None, _DEPART] = None
    ) -> Response:
        """You may resign on any turn. Before the start, this frees your seat instead."""

        def render(room: Room[Any]) -> Answer:
            return answer(jeu.etat(partie=room.vue()))

        siege = body.siege if body else None
        return respond(
            request, await request.service.commands.abandonner(jeu.partie, id, request.intent(), siege, render)
        )

    async def revanche(request: WriteRequest, id: PartieId, body: jeu.revanche = None) -> Response:  # type: ignore[name-defined]
        """The first call opens a game with the same rules, clock and bots. Each caller gets their old seat
        in it, and it starts when all have called. Calling again changes nothing."""
        request.allowance.spend(Rate.CREATIONS)

        def render(room: Room[Any]) -> Answer:
            return answer(suite(id=room.id, partie=room.vue()))

        done = await request.service.commands.revanche(
            jeu.partie, id, request.intent(), body.secrets() if body else (), partial(think, request), render
        )
        return respond(request, done)

    async def revanche_without_body(request: WriteRequest, id: PartieId) -> Response:
        return await revanche(request, id)

    router.add_api_route(
        "/{id}/revanche",
        revanche if jeu.revanche else revanche_without_body,
        methods=["POST"],
        operation_id=f"revanche_{jeu.nom}",
        summary="Ask for a rematch",
        description=getdoc(revanche),
        response_model=suite,
        openapi_extra=problems("partie-non-commencee", "partie-en-cours", "trop-d-evenements", *jeu.secret_problems),
    )

    @router.delete(
        "/{id}",
        operation_id=f"supprimer_{jeu.nom}",
        summary="Delete a game",
        status_code=204,
        openapi_extra=problems("partie-en-cours", "partie-terminee"),
    )
    async def supprimer(request: WriteRequest, id: PartieId) -> Response:
        """For its creator only, and not once it has started with another token in a seat."""
        return respond(request, await request.service.commands.delete(jeu.partie, id, request.intent()))

    return router
