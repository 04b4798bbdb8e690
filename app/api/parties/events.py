"""The routes that tell what happened in a game, written once for all games."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BeforeValidator

from app.api.dependencies import (
    OptionalTokenDep,
    ServiceDep,
)
from app.api.http import sse
from app.api.http.route import JSON
from app.api.paging import ATTENDRE_MAX
from app.api.parties import schemas
from app.api.parties.feed import Feed
from app.api.parties.ids import PartieId
from app.api.parties.registration import JeuApi
from app.api.parties.views import VERSION_MAX
from app.api.problems import problems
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
    BeforeValidator(lambda text: text or None),
]
_Polyfill = Annotated[
    int | None,
    Query(
        alias="lastEventId", ge=0, le=VERSION_MAX, description="`Last-Event-ID`, as EventSource's polyfills send it."
    ),
]


def event_routes(jeu: JeuApi) -> APIRouter:
    router = jeu.router()

    async def get_feed(request: Request, id: PartieId, token: OptionalTokenDep, service: ServiceDep) -> Feed:
        return Feed(request, service, token, jeu, id)

    FeedDep = Annotated[Feed, Depends(get_feed)]

    @router.get(
        "/{id}/evenements",
        operation_id=f"evenements_{jeu.nom}",
        summary="Read the events, or wait for one",
        response_model=jeu.schema(schemas.Journal, jeu.evenement),
    )
    async def evenements(feed: FeedDep, apres: _Apres = 0, limite: _Limite = 100, attendre: _Attendre = 0) -> Response:
        """Everything that happened, in order. All events are public."""
        return Response(await feed.journal(apres, limite, attendre), media_type=JSON)

    @router.get(
        "/{id}/flux",
        operation_id=f"flux_{jeu.nom}",
        summary="Follow the events live",
        response_class=sse.EventStream,
        responses={
            200: {"content": {"text/event-stream": _describe_stream(jeu)}},
            204: {"description": "The game is over and nothing is left to send."},
        },
    )
    async def flux(
        feed: FeedDep, apres: _Apres = 0, header: _LastEventId = None, polyfill: _Polyfill = None
    ) -> Response:
        """The same events as Server-Sent Events, for `EventSource` or `curl -N`; Swagger UI cannot show a
        stream until it ends. Each has its `numero` as `id`, and no `event:` name. The stream closes once a
        finished game is all sent. An overloaded server answers 200, sends `retry:` and closes."""
        return await sse.stream(feed.follow(next(seen for seen in (header, polyfill, apres) if seen is not None)))

    @router.get(
        "/{id}/export",
        operation_id=f"exporter_{jeu.nom}",
        summary="Export a finished game",
        response_model=jeu.export,
        responses=problems("partie-non-commencee", "partie-en-cours"),
    )
    async def exporter(id: PartieId, token: OptionalTokenDep, service: ServiceDep, feed: FeedDep) -> Response:
        """Everything about the game, what was hidden included. `tapis verify FILE` checks it offline."""
        room = await service.reads.room(jeu.partie, id, token)
        room.partie.require(Statut.TERMINEE)

        tirage = {jeu.partie.tirage_field: await service.thinking.read(room.partie.tirage)}
        frame = jeu.export(partie=room.vue(), evenements=[], **tirage).model_dump_json().encode()
        head, _, tail = frame.rpartition(b'"evenements":[]')

        async def export() -> AsyncIterator[bytes]:
            """The events of a long game would weigh megabytes, so they are sent as they are read."""
            yield head + b'"evenements":['
            async for items in feed.items(room.meta.version):
                yield items
            yield b"]" + tail

        return StreamingResponse(export(), media_type=JSON)

    return router


def _describe_stream(jeu: JeuApi) -> dict[str, Any]:
    """OpenAPI 3.1 has no word for a stream's items, so this describes one, as tools for 3.1 expect."""
    evenement = {"$ref": f"#/components/schemas/{jeu.evenement.__name__}"}
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": evenement}
    fields = {"id": {"type": "string"}, "data": data, "retry": {"type": "integer"}}
    return {"schema": {"type": "object", "properties": fields}}
