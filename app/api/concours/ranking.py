"""The routes that show a contest's ranking."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from app.api.concours.ids import ConcoursId, Numero
from app.api.concours.routes import TAG
from app.api.concours.schemas import ClassementConcours
from app.api.concours.spreadsheet import spreadsheet
from app.api.dependencies import (
    OptionalCallerDep,
    OptionalTokenDep,
    ServiceDep,
)
from app.api.http.route import TapisRoute
from app.api.http.waiting import read_until
from app.api.paging import Attendre, Limite, Marque, curseur
from app.api.problems import problems
from app.service.concours import vue
from app.service.identifiers import digest

router = APIRouter(prefix="/concours", tags=[TAG], route_class=TapisRoute)

_Curseur: Any = curseur(r"\d{1,5}\.\d{1,9}")
_Separateur = Annotated[
    Literal[",", ";"],
    Query(description="`;`, written `%3B`, also gives decimal commas, as French spreadsheets expect."),
]


@router.get(
    "/{id}/classement",
    operation_id="classement_concours",
    summary="See the ranking, or wait for it to change",
    responses=problems("acces-refuse"),
)
async def classement(
    request: Request,
    token: OptionalTokenDep,
    id: ConcoursId,
    service: ServiceDep,
    curseur: _Curseur = None,
    limite: Limite = 20,
    attendre: Attendre = 0,
    apres: Marque = None,
) -> ClassementConcours:
    """Everyone who has a place, even before their first board. In a contest by invitation, only they and the
    organiser may see it."""
    total, _, numero = (curseur or "0.0").partition(".")

    async def read() -> ClassementConcours:
        caller = await service.identify(token)
        row, rows, moi = await service.contests.ranking(id, caller, (int(total), int(numero)), limite + 1)
        suivant = f"{rows[limite - 1].total}.{rows[limite - 1].numero}" if len(rows) > limite else None
        page = ClassementConcours(classement=rows[:limite], curseur_suivant=suivant, moi=moi, marque="")
        page.marque = digest(page.model_dump_json(), str(row.settled))[:16]
        return page

    return await read_until(request, id, read, lambda page: page.marque != apres, attendre)


@router.get(
    "/{id}/classement.csv",
    operation_id="classement_csv",
    summary="Download the ranking",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}} | problems("acces-refuse"),
)
async def classement_csv(
    caller: OptionalCallerDep, id: ConcoursId, service: ServiceDep, separateur: _Separateur = ","
) -> Response:
    """All of it, with a column for each board, for a spreadsheet. No cell can run as a formula. In a contest by
    invitation, it is for the organiser."""
    row = await service.contests.find_whole(id, caller)
    headers = {"Content-Disposition": f'attachment; filename="classement-{row.id}.csv"'}
    lines = await spreadsheet(service.contests, row, separateur)
    return StreamingResponse(lines, headers=headers, media_type="text/csv; charset=utf-8")


@router.get(
    "/{id}/participants/{numero}",
    operation_id="lire_participant",
    summary="See a participant's boards",
    responses=problems("acces-refuse"),
)
async def participant(
    caller: OptionalCallerDep, id: ConcoursId, numero: Numero, service: ServiceDep
) -> vue.ParticipantDetaille:
    """For whoever may see the ranking. Until the close, the games' ids are shown only to that participant and to
    the organiser."""
    row = await service.contests.find_ranked(id, caller)
    return await service.contests.read(vue.participant, row, numero, caller.identity)
