"""The routes that show games, written once for all games."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from app.api.dependencies import (
    TAGS_MAX,
    OptionalTokenDep,
    entity_tags,
    service_of,
)
from app.api.http.language import language_of
from app.api.http.route import JSON
from app.api.http.waiting import read_until
from app.api.paging import ATTENDRE_MAX
from app.api.parties.drawing import draw
from app.api.parties.ids import GAME, PartieId
from app.api.parties.registration import JeuApi
from app.jeux.vue import Statut
from app.locale import ENGLISH
from app.service.parties.room import Room

VERSION_MAX = 2**30


_Attendre = Annotated[
    float,
    Query(
        ge=0,
        le=ATTENDRE_MAX,
        description="Hold the answer for up to this many seconds, until one of your seats is expected or the "
        "game is over.",
    ),
]
_Apres = Annotated[
    int | None,
    Query(ge=0, le=VERSION_MAX, description="With `attendre`, wait instead for `version` to pass this number."),
]
_ETAG = {
    "ETag": {
        "description": "Send it back as If-None-Match, or with a change as If-Match.",
        "schema": {"type": "string"},
    }
}
_CACHED: dict[int | str, dict[str, Any]] = {
    200: {"headers": _ETAG},
    304: {"description": "The view is still the one that If-None-Match names.", "headers": _ETAG},
}
_IF_NONE_MATCH = {
    "parameters": [
        {
            "name": "If-None-Match",
            "in": "header",
            "description": "The ETag of the view that you have.",
            "schema": {"type": "string", "maxLength": TAGS_MAX},
        }
    ]
}


def view_routes(jeu: JeuApi) -> APIRouter:
    router = jeu.router()

    async def read(request: Request, id: str, token: str | None, attendre: float, apres: int | None) -> Room[Any]:
        def ready(room: Room[Any]) -> bool:
            if apres is not None:
                return room.meta.version > apres
            return room.mon_tour or room.partie.statut is Statut.TERMINEE

        room = partial(service_of(request).reads.room, jeu.partie, id, token)
        return await read_until(request, id, room, ready, attendre)

    @router.get(
        GAME,
        operation_id=f"lire_{jeu.nom}",
        summary="See the game, or wait for your turn",
        response_model=jeu.vue,
        responses=_CACHED,
        openapi_extra=_IF_NONE_MATCH,
    )
    async def lire(
        request: Request, id: PartieId, token: OptionalTokenDep, attendre: _Attendre = 0, apres: _Apres = None
    ) -> Response:
        """The whole public state. With your token, `mes_sieges` and `actions` are yours."""
        vue, tag = (await read(request, id, token, attendre, apres)).tagged_vue()
        if _is_fresh(request, (headers := {"ETag": f'"{tag}"'})["ETag"]):
            return Response(status_code=304, headers=headers)
        return Response(vue, headers=headers, media_type=JSON)

    @router.get(
        "/{id}/texte",
        operation_id=f"texte_{jeu.nom}",
        summary="See the game drawn as text",
        response_class=PlainTextResponse,
        responses=_CACHED,
        openapi_extra=_IF_NONE_MATCH,
    )
    async def texte(
        request: Request, id: PartieId, token: OptionalTokenDep, attendre: _Attendre = 0, apres: _Apres = None
    ) -> Response:
        """The same view, for a terminal, as `Accept-Language` asks. It is meant for people: its layout may change."""
        room, language = await read(request, id, token, attendre, apres), language_of(request.scope)
        headers = {
            "ETag": f'"{room.tag()}"' if language == ENGLISH else f'"{room.tag()}-{language}"',
            "Content-Language": language,
            "Vary": "Authorization, Accept-Language",
            "X-Content-Type-Options": "nosniff",
        }
        if _is_fresh(request, headers["ETag"]):
            return Response(status_code=304, headers=headers)
        text = await service_of(request).thinking.read(partial(draw, room.vue(), room.partie, jeu.draw, language))
        return PlainTextResponse(text, headers=headers)

    return router


def _is_fresh(request: Request, etag: str) -> bool:
    return "if-none-match" in request.headers and not entity_tags(request, "if-none-match").isdisjoint(
        [etag.strip('"'), "*"]
    )
