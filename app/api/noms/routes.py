"""`POST /noms`."""

import asyncio
import json

from fastapi import APIRouter, Request, Response

from app.api.concours.routes import TAG
from app.api.concours.schemas import PARTICIPANTS_MAX
from app.api.fields import Schema
from app.api.http.body import BODY_MAX, receive
from app.api.http.language import language_headers, language_of
from app.api.http.route import FileRoute
from app.api.noms.columns import Row
from app.api.noms.files import Lines, read_sheets
from app.api.noms.finding import find_noms
from app.api.problems import problems
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.locale import translate

router = APIRouter(tags=[TAG], route_class=FileRoute)

_TEXTE_MAX = 200
_OTHER_FIELDS = 4096  # the bytes left for the rest of a request to create a contest
_EXAMPLE = "Nom;Prénom;Classe\nMARTIN;Léa;1G3\nDURAND;Noé;1G3\n"
_BODY = {
    # Text too: not every generator of clients knows of text/plain.
    "application/octet-stream": {
        "schema": {"type": "string", "format": "binary", "maxLength": BODY_MAX},
        "examples": {"export": {"summary": "A school's export", "value": _EXAMPLE}},
    },
}


class LigneIgnoree(Schema):
    """A line that has text, and gave no name."""

    ligne: int
    """Its number in the file, from 1."""
    texte: str
    """Its cells, up to 200 characters."""
    raison: str
    """Why, in the language that `Accept-Language` asks for."""


class Noms(Schema):
    """What a class list holds."""

    noms: list[str]
    """In the file's order, ready to be a contest's `participants`."""
    ignorees: list[LigneIgnoree]
    """Titles, headers and the like. Check that no pupil is among them."""


@router.post(
    "/noms",
    operation_id="lire_noms",
    summary="Read a class list",
    responses=problems("indisponible"),
    openapi_extra={"requestBody": {"required": True, "content": _BODY}},
)
async def lire(request: Request, response: Response) -> Noms:
    """The body is the list as it was saved or pasted: text, CSV or `.xlsx`. Name columns are joined and others left
    out, and a second `Léa Martin` is `Léa Martin 2`. A list that could be read two ways is refused. Nothing is
    stored."""
    read = await read_sheets(await receive(request), request.headers.get("content-type"), request.app.state.workbooks)
    sheets = {title: await _rows(lines) for title, lines in read.items()}
    noms, reasons = find_noms(sheets)
    if not noms:
        raise SaisieInvalideException(_no_name(reasons))
    if len(noms) > PARTICIPANTS_MAX or len(json.dumps(noms)) > BODY_MAX - _OTHER_FIELDS:
        message = Message("These {n} names are more than a contest can be opened with. Split the list.", n=len(noms))
        raise SaisieInvalideException(message)
    language = language_of(request.scope)
    response.headers.update(language_headers(language) | {"Cache-Control": "no-store"})
    ignorees = [
        LigneIgnoree(ligne=row.number, texte=row.text[:_TEXTE_MAX], raison=translate(reasons[row], language))
        for rows in sheets.values()
        for row in rows
        if row in reasons
    ]
    return Noms(noms=noms, ignorees=ignorees)


async def _rows(lines: Lines) -> list[Row]:
    rows = []
    for number, cells in lines:
        if (row := Row(number, cells)).cells:
            rows.append(row)
        await asyncio.sleep(0)
    return rows


def _no_name(reasons: dict[Row, str]) -> Message:
    advice = Message("No name was found. Put one pupil on each line.")
    if not reasons:
        return advice
    last = max(reasons, key=lambda row: row.number)
    return Message("{advice} Line {line}: {reason}", advice=advice, line=last.number, reason=reasons[last])
