"""The routes that tell what happened in a game, written once for all games."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Response

from app.api import schemas
from app.api.appel import Lecture, answer, respond
from app.api.flux import Flux, FluxRoute
from app.api.jeu import JeuApi
from app.api.rates import Rate
from app.api.route import Id, new_router, problems
from app.api.views import ATTENDRE_MAX, VERSION_MAX
from app.jeux.vue import Statut

_PAGE_MAX = 1000

_Apres = Annotated[int, Query(ge=0, le=VERSION_MAX, description="Only the events whose `numero` is higher.")]
_LastEventId = Annotated[
    int | None,
    Header(
        alias="Last-Event-ID",
        ge=0,
        le=VERSION_MAX,
        description="Takes the place of `apres`. EventSource sends it by itself when it reconnects.",
    ),
]


def event_routes(jeu: JeuApi) -> APIRouter:
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])
    journal = jeu.schema(schemas.Journal, jeu.evenement)

    @router.get(
        "/{id}/evenements",
        operation_id=f"evenements_{jeu.nom}",
        summary="Read the events, or wait for one",
        response_model=journal,
    )
    async def evenements(
        appel: Lecture,
        id: Id,
        apres: _Apres = 0,
        limite: Annotated[int, Query(ge=1, le=_PAGE_MAX, description="How many events at most.")] = 100,
        attendre: Annotated[
            float,
            Query(ge=0, le=ATTENDRE_MAX, description="If there is none yet, wait up to this many seconds."),
        ] = 0,
    ) -> Response:
        """Everything that happened, in order. All events are public."""
        reads = appel.service.reads
        if attendre:
            with appel.watch(id) as watch:
                page = await reads.wait_page(jeu.partie, id, apres, limite, watch, attendre)
        else:
            page = await reads.page(jeu.partie, id, apres, limite)
        return respond(answer(journal(evenements=page.evenements, version=page.version)))

    async def flux(appel: Lecture, id: Id, apres: _Apres = 0, last_event_id: _LastEventId = None) -> Response:
        """The same events as Server-Sent Events, for `EventSource` or `curl -N`; Swagger UI cannot show a
        stream until it ends. Each has its `numero` as `id`, and no `event:` name. The stream closes once a
        finished game is all sent. An overloaded server answers 200, sends `retry:` and closes."""
        return Flux(appel, jeu, id, apres if last_event_id is None else last_event_id)

    router.add_api_route(
        "/{id}/flux",
        flux,
        operation_id=f"flux_{jeu.nom}",
        summary="Follow the events live",
        route_class_override=FluxRoute,
        response_class=Response,
        responses={
            200: {"content": {"text/event-stream": {"itemSchema": _sse_schema(jeu)}}},
            204: {"description": "The game is over and nothing is left to send."},
        },
    )

    @router.get(
        "/{id}/export",
        operation_id=f"exporter_{jeu.nom}",
        summary="Export a finished game",
        response_model=jeu.export,
        openapi_extra=problems("partie-non-commencee", "partie-en-cours"),
    )
    async def exporter(appel: Lecture, id: Id) -> Response:
        """Everything about the game, what was hidden included. `tapis verify FILE` checks it offline."""
        await appel.spend(Rate.REVIEWS)
        salon = await appel.service.reads.salon(jeu.partie, id, appel.token_hash)
        salon.partie.require(Statut.TERMINEE)
        version = salon.dossier.version
        tous: list[Any] = []
        for apres in range(0, version, _PAGE_MAX):
            page = await appel.service.reads.page(jeu.partie, id, apres, min(_PAGE_MAX, version - apres))
            tous += map(jeu.evenement_adapter.validate_python, page.evenements)
        tirage = {jeu.partie.tirage_field: salon.partie.tirage()}
        return respond(answer(jeu.export(partie=salon.vue(), evenements=tous, **tirage)))

    return router


def _sse_schema(jeu: JeuApi) -> dict[str, Any]:
    evenement = {"$ref": f"#/components/schemas/{jeu.evenement.__name__}"}
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": evenement}
    return {"type": "object", "properties": {"id": {"type": "string"}, "data": data, "retry": {"type": "integer"}}}
