"""The routes that open and close a game, written once for all games."""

from inspect import getdoc
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response

from app.api.dependencies import EntryIntent, OptionalTokenDep, ServiceDep, WriteIntent
from app.api.fields import examples
from app.api.parties import schemas
from app.api.parties.ids import GAME, PartieId
from app.api.parties.registration import JeuApi
from app.api.problems import problems
from app.api.receipts import LOCATION, location
from app.jeux.message import Message
from app.service.errors import TokenRequiredError
from app.service.parties.commands import Creation, Newcomer
from app.service.parties.room import Room

_DEPART = examples(abandon=("Resign", {}), siege=("Resign seat 1, if you hold several", {"siege": 1}))


def opening_routes(jeu: JeuApi) -> APIRouter:
    router, creee, assis = jeu.router(), jeu.schema(schemas.Creee), jeu.schema(schemas.Assis)

    @router.post(
        "",
        operation_id=f"creer_{jeu.nom}",
        summary="Create a game",
        status_code=201,
        response_model=creee,
        responses=LOCATION | problems("acces-refuse", "nom-deja-pris", "defi-en-attente", *jeu.creation_problems),
    )
    async def creer(
        request: Request,
        response: Response,
        intent: EntryIntent,
        service: ServiceDep,
        body: jeu.creation = None,  # type: ignore[name-defined]
    ) -> Any:
        """Everything is optional. The answer holds the game's `id` and your `token`: a new one unless you
        sent yours. Creating takes no seat, unless you name `joueurs`. With a profile, you may challenge
        another by putting `{"pseudo": "Léa"}` among them."""
        creation = body.creation(jeu.partie.tirage_field) if body else Creation()

        def reply(room: Room[Any]) -> Any:
            return creee(token=intent.token, id=room.id, partie=room.vue())

        made = await service.commands.create(jeu.partie, intent, creation, reply)
        response.headers["Location"] = location(request, made.id)
        return made

    @router.post(
        "/{id}/joueurs",
        operation_id=f"rejoindre_{jeu.nom}",
        summary="Take a seat, or give one to a bot",
        status_code=201,
        response_model=assis,
        responses=problems("acces-refuse", "partie-complete", "nom-deja-pris", *jeu.secret_problems),
    )
    async def rejoindre(
        id: PartieId,
        intent: EntryIntent,
        token: OptionalTokenDep,
        service: ServiceDep,
        body: jeu.arrivee = None,  # type: ignore[name-defined]
    ) -> Any:
        """You get the seat that is kept for you, or else the lowest free one, and the game starts when the last
        is taken. Join twice with one token to play both sides. Only the creator or a player may add a bot."""
        newcomer = body.newcomer() if body else Newcomer(None)
        if newcomer.bot and not token:
            raise TokenRequiredError(Message("Only the creator or a player may add a bot. Send your token."))

        def reply(room: Room[Any], siege: int) -> Any:
            nom = next(s.nom for s in room.partie.sieges if s.siege == siege)
            return assis(token=intent.token, siege=siege, nom=nom, partie=room.vue())

        return await service.commands.join(jeu.partie, id, intent, newcomer, reply)

    return router


def closing_routes(jeu: JeuApi) -> APIRouter:
    router, suite = jeu.router(), jeu.schema(schemas.Suite)

    @router.post(
        "/{id}/abandon",
        operation_id=f"abandonner_{jeu.nom}",
        summary="Resign, or leave before the start",
        response_model=jeu.etat,
        responses=problems("partie-terminee", "coup-perime", "trop-d-evenements"),
    )
    async def abandonner(
        id: PartieId, intent: WriteIntent, service: ServiceDep, body: Annotated[schemas.Depart | None, _DEPART] = None
    ) -> Any:
        """You may resign on any turn. Before the start, this frees your seat instead."""
        siege = body.siege if body else None
        return await service.commands.abandonner(
            jeu.partie, id, intent, siege, lambda room: jeu.etat(partie=room.vue())
        )

    async def revanche(id: PartieId, intent: WriteIntent, service: ServiceDep, body: jeu.revanche = None) -> Any:  # type: ignore[name-defined]
        """The first call opens a game with the same rules, clock and bots. Each caller gets their old seat
        in it, and it starts when all have called. Calling again changes nothing."""
        extras = body.extras() if body else ()
        return await service.commands.revanche(
            jeu.partie, id, intent, extras, lambda room: suite(id=room.id, partie=room.vue())
        )

    async def revanche_without_body(id: PartieId, intent: WriteIntent, service: ServiceDep) -> Any:
        return await revanche(id, intent, service)

    router.post(
        "/{id}/revanche",
        operation_id=f"revanche_{jeu.nom}",
        summary="Ask for a rematch",
        description=getdoc(revanche),
        response_model=suite,
        responses=problems("partie-non-commencee", "partie-en-cours", "trop-d-evenements", *jeu.secret_problems),
    )(revanche if jeu.revanche else revanche_without_body)

    @router.post(
        "/{id}/refus",
        operation_id=f"refuser_{jeu.nom}",
        summary="Decline a challenge or a rematch",
        response_model=jeu.etat,
        responses=problems("partie-en-cours", "partie-terminee"),
    )
    async def refuser(id: PartieId, intent: WriteIntent, service: ServiceDep) -> Any:
        """On a game that keeps you a seat, or on a finished one whose rematch you are offered. The waiting game gets
        an event `refus`, and your seat in it stays closed."""
        return await service.commands.refuser(jeu.partie, id, intent, lambda room: jeu.etat(partie=room.vue()))

    @router.delete(
        GAME,
        operation_id=f"supprimer_{jeu.nom}",
        summary="Delete a game",
        status_code=204,
        responses=problems("partie-en-cours", "partie-terminee"),
    )
    async def supprimer(id: PartieId, intent: WriteIntent, service: ServiceDep) -> None:
        """For its creator only, and not once it has started with another token in a seat. It withdraws a
        challenge."""
        await service.commands.delete(jeu.partie, id, intent)

    return router
