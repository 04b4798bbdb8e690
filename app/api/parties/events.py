"""The routes that tell what happened in a game, written once for all games."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Response
from fastapi.responses import StreamingResponse

from app.api.http import sse
from app.api.http.answers import JSON, PRIVATE, to_json
from app.api.http.binding import new_router, problems
from app.api.http.rates import Rate
from app.api.http.requests import ReadRequest
from app.api.http.waiting import ATTENDRE_MAX
from app.api.parties import schemas
from app.api.parties.journal import Journal
from app.api.parties.moves import PartieId
from app.api.parties.registration import JeuApi
from app.api.parties.views import VERSION_MAX
from app.jeux.vue import Statut

_Apres = Annotated[int, Query(ge=0, le=VERSION_MAX, description="Only the events whose `numero` is higher.")]
_Limite = Annotated[int, Query(ge=1, le=1000, description="How many events at most.")]
_Attendre = Annotated[
    float, Query(ge=0, le=ATTENDRE_MAX, description="If there is none yet, wait up to this many seconds.")
]
_LastEventId = Annotated[
    int | None,
    Header(
        alias="Last-Event-ID",
        ge=0,
        le=VERSION_MAX,
        description="Takes the place of `apres`. EventSource sends it by itself when it reconnects.",
    ),
]
_Polyfill = Annotated[
    int | None,
    Query(
        alias="lastEventId", ge=0, le=VERSION_MAX, description="`Last-Event-ID`, as EventSource's polyfills send it."
    ),
]


def event_routes(jeu: JeuApi) -> APIRouter:
    router = new_router(prefix=jeu.prefix, tags=[jeu.tag])

    @router.get(
        "/{id}/evenements",
        operation_id=f"evenements_{jeu.nom}",
        summary="Read the events, or wait for one",
        response_model=jeu.schema(schemas.Journal, jeu.evenement),
    )
    async def evenements(
        request: ReadRequest, id: PartieId, apres: _Apres = 0, limite: _Limite = 100, attendre: _Attendre = 0
    ) -> Response:
        """Everything that happened, in order. All events are public."""
        page = await Journal(request, jeu.partie, id).page(apres, limite, attendre)
        return Response(
            b'{"evenements":[%b],"version":%d}' % (b",".join(page.evenements), page.version), media_type=JSON
        )

    async def flux(
        request: ReadRequest, id: PartieId, apres: _Apres = 0, header: _LastEventId = None, polyfill: _Polyfill = None
    ) -> Response:
        """The same events as Server-Sent Events, for `EventSource` or `curl -N`; Swagger UI cannot show a
        stream until it ends. Each has its `numero` as `id`, and no `event:` name. The stream closes once a
        finished game is all sent. An overloaded server answers 200, sends `retry:` and closes."""
        seen = next(numero for numero in (header, polyfill, apres) if numero is not None)
        return await sse.stream(Journal(request, jeu.partie, id).follow(seen))

    router.add_api_route(
        "/{id}/flux",
        flux,
        operation_id=f"flux_{jeu.nom}",
        summary="Follow the events live",
        route_class_override=sse.StreamRoute,
        response_class=Response,
        responses={
            200: {"content": {"text/event-stream": _describe_stream(jeu)}},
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
    async def exporter(request: ReadRequest, id: PartieId) -> Response:
        """Everything about the game, what was hidden included. `tapis verify FILE` checks it offline."""
        request.allowance.check(Rate.REVIEWS)
        room = await request.service.reads.room(jeu.partie, id, request.token)
        room.partie.require(Statut.TERMINEE)
        request.allowance.check(Rate.ROWS)
        request.allowance.spend(Rate.REVIEWS)
        request.allowance.charge(Rate.ROWS, room.meta.version)

        async def export() -> AsyncIterator[bytes]:
            yield b'{"format":%d,"partie":%b,"evenements":[' % (schemas.EXPORT_FORMAT, to_json(room.vue()))
            async for items in Journal(request, jeu.partie, id).items(room.meta.version):
                yield items
            yield b"],%b:%b}" % (to_json(jeu.partie.tirage_field), to_json(room.partie.tirage()))

        return StreamingResponse(export(), headers=PRIVATE, media_type=JSON)

    return router


def _describe_stream(jeu: JeuApi) -> dict[str, Any]:
    """OpenAPI 3.1 has no word for a stream's items, so this describes one, as tools for 3.1 expect."""
    evenement = {"$ref": f"#/components/schemas/{jeu.evenement.__name__}"}
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": evenement}
    fields = {"id": {"type": "string"}, "data": data, "retry": {"type": "integer"}}
    return {"schema": {"type": "object", "properties": fields}}
