"""The routes that show a contest's ranking."""

from typing import Annotated, Any, Literal

from fastapi import Query, Response
from fastapi.responses import StreamingResponse

from app.api.concours.ids import IdOrToday, Numero, resolve
from app.api.concours.routes import TAG
from app.api.concours.schemas import ClassementConcours
from app.api.concours.spreadsheet import spreadsheet
from app.api.http.answers import PRIVATE, json_response, to_json
from app.api.http.binding import new_router, problems
from app.api.http.paging import Attendre, Limite, Marque, curseur
from app.api.http.rates import Rate
from app.api.http.requests import ReadRequest
from app.api.http.waiting import read_until
from app.service.concours import vue
from app.service.identifiers import digest

router = new_router(prefix="/concours", tags=[TAG])

_Curseur: Any = curseur(r"\d{1,5}\.\d{1,9}")
_Separateur = Annotated[
    Literal[",", ";"],
    Query(description="`;`, written `%3B`, also gives decimal commas, as French spreadsheets expect."),
]


@router.get(
    "/{id}/classement",
    operation_id="classement_concours",
    summary="See the ranking, or wait for it to change",
    response_model=ClassementConcours,
    openapi_extra=problems("acces-refuse"),
)
async def classement(
    request: ReadRequest,
    id: IdOrToday,
    curseur: _Curseur = None,
    limite: Limite = 20,
    attendre: Attendre = 0,
    apres: Marque = None,
) -> Response:
    """Everyone who has a place, even before their first board. In a contest by invitation, only they and the
    organiser may see it."""
    contests, concours_id = request.service.contests, await resolve(request, id)
    total, _, numero = (curseur or "0.0").partition(".")

    async def read() -> dict[str, Any]:
        request.allowance.spend(Rate.ROWS, 20 + limite)
        await request.allowance.pace(4)
        caller = await request.service.identify(request.token)
        row, rows, moi = await contests.ranking(concours_id, caller, (int(total), int(numero)), limite + 1)
        page = {
            "classement": rows[:limite],
            "curseur_suivant": f"{rows[limite - 1].total}.{rows[limite - 1].numero}" if len(rows) > limite else None,
            "moi": moi,
        }
        return {**page, "marque": digest(to_json([page, row.settled]).decode())[:16]}

    page = await read_until(request, concours_id, read, lambda page: page["marque"] != apres, attendre)
    return json_response(page, PRIVATE)


@router.get(
    "/{id}/classement.csv",
    operation_id="classement_csv",
    summary="Download the ranking",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
    openapi_extra=problems("acces-refuse"),
)
async def classement_csv(request: ReadRequest, id: IdOrToday, separateur: _Separateur = ",") -> Response:
    """All of it, with a column for each board, for a spreadsheet. No cell can run as a formula. In a contest by
    invitation, it is for the organiser."""
    caller = await request.service.identify(request.token)
    row = await request.service.contests.find_whole(await resolve(request, id), caller)
    request.allowance.check(Rate.ROWS)
    request.allowance.spend(Rate.REVIEWS)
    request.allowance.charge(Rate.ROWS, row.nb_participants * (2 + row.manches // 10))
    headers = {**PRIVATE, "Content-Disposition": f'attachment; filename="classement-{row.id}.csv"'}
    lines = await spreadsheet(request, row, separateur)
    return StreamingResponse(lines, headers=headers, media_type="text/csv; charset=utf-8")


@router.get(
    "/{id}/participants/{numero}",
    operation_id="lire_participant",
    summary="See a participant's boards",
    response_model=vue.ParticipantDetaille,
    openapi_extra=problems("acces-refuse"),
)
async def participant(request: ReadRequest, id: IdOrToday, numero: Numero) -> Response:
    """For whoever may see the ranking. Until the close, the games' ids are shown only to that participant and to
    the organiser."""
    contests, caller = request.service.contests, await request.service.identify(request.token)
    row = await contests.find_ranked(await resolve(request, id), caller)
    request.allowance.spend(Rate.ROWS, 20 + row.manches)
    await request.allowance.pace(4 + row.manches / 20)
    return json_response(await contests.read(vue.participant, row, numero, caller.identity), PRIVATE)
