"""The routes that show games, written once for all games."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse
from pydantic import AfterValidator

from app.api.appel import Lecture, answer, respond
from app.api.drawing import draw
from app.api.jeu import JeuApi
from app.api.route import Id, new_router
from app.api.schema import one_of, to_json
from app.jeux.vue import Statut
from app.service.errors import TokenRequiredError
from app.service.identifiers import PARTIE_ID
from app.service.salon import Salon

ATTENDRE_MAX = 60
VERSION_MAX = 2**30


def _check_curseur(curseur: str) -> str:
    if not PARTIE_ID.fullmatch(curseur):
        raise ValueError("Use the curseur_suivant of the page before, as it was given.")
    return curseur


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
_ETAG = {"ETag": {"description": "Send it back as If-None-Match.", "schema": {"type": "string"}}}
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
            "schema": {"type": "string"},
        }
    ]
}


def view_routes(jeu: JeuApi) -> APIRouter:
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])

    async def read(appel: Lecture, partie_id: str, attendre: float, apres: int | None) -> Salon[Any]:
        reads = appel.service.reads
        if not attendre:
            return await reads.salon(jeu.partie, partie_id, appel.token_hash)
        with appel.watch(partie_id) as watch:
            return await reads.wait_salon(jeu.partie, partie_id, appel.token_hash, watch, attendre, apres)

    @router.get(
        "/{id}",
        operation_id=f"lire_{jeu.nom}",
        summary="See the game, or wait for your turn",
        response_model=jeu.vue,
        responses=_CACHED,
        openapi_extra=_IF_NONE_MATCH,
    )
    async def lire(appel: Lecture, id: Id, attendre: _Attendre = 0, apres: _Apres = None) -> Response:
        """The whole public state. With your token, `mes_sieges` and `actions` are yours."""
        salon = await read(appel, id, attendre, apres)
        headers = _cache_headers(salon)
        if _is_fresh(appel, headers["ETag"]):
            return Response(status_code=304, headers=headers)
        return Response(to_json(salon.vue()), headers=headers, media_type="application/json")

    @router.get(
        "/{id}/texte",
        operation_id=f"texte_{jeu.nom}",
        summary="See the game drawn as text",
        response_class=PlainTextResponse,
        responses=_CACHED,
        openapi_extra=_IF_NONE_MATCH,
    )
    async def texte(appel: Lecture, id: Id, attendre: _Attendre = 0, apres: _Apres = None) -> Response:
        """The same view, for a terminal. It is meant for people: its layout may change."""
        salon = await read(appel, id, attendre, apres)
        headers = _cache_headers(salon) | {"X-Content-Type-Options": "nosniff"}
        if _is_fresh(appel, headers["ETag"]):
            return Response(status_code=304, headers=headers)
        return PlainTextResponse(draw(salon.vue(), salon.partie.options["nom"], jeu.draw), headers=headers)

    return router


def listing_routes(jeu: JeuApi) -> APIRouter:
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])

    @router.get("", operation_id=f"lister_{jeu.nom}", summary="List games", response_model=jeu.liste)
    async def lister(
        appel: Lecture,
        miennes: Annotated[bool, Query(description="List the games that your token created or sits in.")] = False,
        statut: Annotated[Annotated[Statut, one_of(Statut)] | None, Query(description="Only at this stage.")] = None,
        curseur: Annotated[
            Annotated[str, AfterValidator(_check_curseur)] | None,
            Query(description="The `curseur_suivant` of the page before."),
        ] = None,
        limite: Annotated[int, Query(ge=1, le=100, description="How many games at most.")] = 20,
    ) -> Response:
        """Newest first: the public games, or your own."""
        if miennes and not appel.token:
            raise TokenRequiredError
        token_hash = appel.token_hash if miennes else None
        parties, suivant = await appel.service.reads.listing(
            jeu.nom, token_hash, statut and statut.value, curseur, limite
        )
        response = respond(answer(jeu.liste(parties=parties, curseur_suivant=suivant)))
        response.headers.update(_PRIVATE)
        return response

    return router


_PRIVATE = {"Vary": "Authorization", "Cache-Control": "private, no-cache"}


def _cache_headers(salon: Salon[Any]) -> dict[str, str]:
    # Two callers see the same version differently if they hold other seats, or if one is the creator.
    who = "".join(map(str, salon.mes_sieges)) + "c" * salon.est_createur
    return {"ETag": f'"{salon.dossier.version}-{who}"', **_PRIVATE}


def _is_fresh(appel: Lecture, etag: str) -> bool:
    # Weak tags count: a proxy that compresses turns ours into one.
    tags = ",".join(appel.headers.getlist("if-none-match")).split(",")
    return any(tag.strip().removeprefix("W/") in (etag, "*") for tag in tags)
