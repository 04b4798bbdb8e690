"""The routes that let a client play any game from one file without knowing its rules."""

from functools import partial
from typing import Any

from fastapi import APIRouter

from app.api.dependencies import OptionalTokenDep, ServiceDep
from app.api.fields import Schema
from app.api.http.route import TapisRoute
from app.api.parties.ids import PartieId
from app.jeux.custom.partie import Partie
from app.jeux.dessin import Bloc


class CoupPossible(Schema):
    """A move that you may make now."""

    siege: int
    """The seat that may make it."""
    action: str
    """The last segment of the path to post to."""
    corps: dict[str, Any] | None
    """The body to post. Null if the move has fields and the game does not list their values."""


class CoupsPossibles(Schema):
    """The moves open to your seats."""

    version: int
    """The game's version when they were listed."""
    coups: list[CoupPossible]
    """Empty if you have nothing to play."""


class Dessin(Schema):
    """The game as its author draws it."""

    version: int
    """The game's version when it was drawn."""
    blocs: list[Bloc]
    """From the top down. Empty until the game starts."""


def playing_routes(kind: type[Partie], tag: str) -> APIRouter:
    router = APIRouter(prefix=f"/{kind.jeu}", tags=[tag], route_class=TapisRoute)

    @router.get("/{id}/coups", operation_id=f"coups_{kind.jeu}", summary="List your possible moves")
    async def coups(id: PartieId, token: OptionalTokenDep, service: ServiceDep) -> CoupsPossibles:
        """Post a move's `corps` to its `action` to play it."""
        room = await service.reads.room(kind, id, token)
        listed = await service.thinking.read(partial(room.partie.coups_possibles, room.mes_sieges))
        # A token that holds several seats must say which of them plays.
        named = len(room.mes_sieges) > 1
        found = [
            CoupPossible(
                siege=siege, action=action, corps=corps | {"siege": siege} if named and corps is not None else corps
            )
            for siege, action, corps in listed
        ]
        return CoupsPossibles(version=room.meta.version, coups=found)

    @router.get("/{id}/dessin", operation_id=f"dessin_{kind.jeu}", summary="See the game as texts and grids")
    async def dessin(id: PartieId, token: OptionalTokenDep, service: ServiceDep) -> Dessin:
        """With your token, the drawing has what only your seats may see."""
        room = await service.reads.room(kind, id, token)
        blocs = await service.thinking.read(partial(room.partie.dessin, room.mes_sieges))
        return Dessin(version=room.meta.version, blocs=blocs)

    return router
