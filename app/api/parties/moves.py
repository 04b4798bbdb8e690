"""The one path for a move: a route names the move and its answer, and all the rest happens here."""

from __future__ import annotations  # or each request would build its closures' annotations

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Path, Response
from pydantic import AfterValidator, BaseModel

from app.api.http.answers import answer, respond
from app.api.http.failures import no_such_method
from app.api.http.heavy import heavy
from app.api.http.rates import Rate
from app.api.http.requests import WriteRequest
from app.jeux.evenements import Evenement
from app.jeux.message import Message
from app.service.changes import Answer
from app.service.errors import NotFoundError
from app.service.identifiers import ID
from app.service.parties.room import Move, P, Room

_SHORT_RUN = 20


def _check_id(text: str) -> str:
    if text == "rapide":  # a route of its own, which takes another method
        raise no_such_method("POST")
    if not ID.fullmatch(text):
        raise NotFoundError(Message("That is not a game's id. Use the `id` that creating the game gave."))
    return text


PartieId = Annotated[
    str, Path(description="The game's id.", json_schema_extra={"maxLength": 27}), AfterValidator(_check_id)
]

Reply = Callable[[Any, list[Evenement]], BaseModel | tuple[BaseModel, int]]
"""Given the caller's view and the move's events: the answer, with its status unless that is 200."""


async def play(
    request: WriteRequest, jeu: type[P], partie_id: str, move: Move[P], reply: Reply, *, run: int = 1
) -> Response:
    """`run` is how many rounds the move may play at once. A run is charged for those that it does play."""

    def render(room: Room[P], evenements: list[Evenement]) -> Answer:
        replied = reply(room.vue(), evenements)
        schema, status = replied if isinstance(replied, tuple) else (replied, 200)
        return answer(schema, status, cost=len(evenements))

    async def submit() -> Answer:
        done = await request.service.commands.play(jeu, partie_id, intent, move, render)
        request.allowance.charge(Rate.RUNS, min(run, done.cost))
        return done

    intent = request.intent()
    if run == 1:
        return respond(request, await request.service.commands.play(jeu, partie_id, intent, move, render))
    if run <= _SHORT_RUN:
        request.allowance.check(Rate.RUNS)
        await request.allowance.pace(run / 5)
        return respond(request, await submit())
    async with heavy(request, Rate.RUNS):
        return respond(request, await submit())
