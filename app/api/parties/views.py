"""The routes that show games, written once for all games."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from app.api.http.answers import PRIVATE, json_response
from app.api.http.binding import new_router
from app.api.http.language import language_of
from app.api.http.requests import TAGS_MAX, ReadRequest
from app.api.http.waiting import ATTENDRE_MAX, read_until
from app.api.parties.drawing import draw
from app.api.parties.moves import PartieId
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
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])

    async def read(request: ReadRequest, partie_id: str, attendre: float, apres: int | None) -> Room[Any]:
        def ready(room: Room[Any]) -> bool:
            if apres is not None:
                return room.meta.version > apres
            return room.mon_tour or room.partie.statut is Statut.TERMINEE

        room = partial(request.service.reads.room, jeu.partie, partie_id, request.token)
        return await read_until(request, partie_id, room, ready, attendre)

    @router.get(
        "/{id}",
        operation_id=f"lire_{jeu.nom}",
        summary="See the game, or wait for your turn",
        response_model=jeu.vue,
        responses=_CACHED,
        openapi_extra=_IF_NONE_MATCH,
    )
    async def lire(request: ReadRequest, id: PartieId, attendre: _Attendre = 0, apres: _Apres = None) -> Response:
        """The whole public state. With your token, `mes_sieges` and `actions` are yours."""
        room = await read(request, id, attendre, apres)
        headers = _cache_headers(room)
        if _is_fresh(request, headers["ETag"]):
            return Response(status_code=304, headers=headers)
        return json_response(room.vue(), headers)

    @router.get(
        "/{id}/texte",
        operation_id=f"texte_{jeu.nom}",
        summary="See the game drawn as text",
        response_class=PlainTextResponse,
        responses=_CACHED,
        openapi_extra=_IF_NONE_MATCH,
    )
    async def texte(request: ReadRequest, id: PartieId, attendre: _Attendre = 0, apres: _Apres = None) -> Response:
        """The same view, for a terminal, as `Accept-Language` asks. It is meant for people: its layout may change."""
        await request.allowance.pace(2)
        room = await read(request, id, attendre, apres)
        language = language_of(request.scope)
        headers = _cache_headers(room, "" if language == ENGLISH else f"-{language}") | {
            "Content-Language": language,
            "Vary": "Authorization, Accept-Language",
            "X-Content-Type-Options": "nosniff",
        }
        if _is_fresh(request, headers["ETag"]):
            return Response(status_code=304, headers=headers)
        return PlainTextResponse(draw(room.vue(), room.partie, jeu.draw, language), headers=headers)

    return router


def _cache_headers(room: Room[Any], variant: str = "") -> dict[str, str]:
    return {"ETag": f'"{room.tag()}{variant}"', **PRIVATE}


def _is_fresh(request: ReadRequest, etag: str) -> bool:
    return not request.tags("if-none-match").isdisjoint([etag.strip('"'), "*"])
