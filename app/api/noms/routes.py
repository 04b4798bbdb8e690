"""`POST /noms`."""

import json

from fastapi import APIRouter, Request, Response

from app.api.concours.routes import TAG
from app.api.concours.schemas import PARTICIPANTS_MAX
from app.api.fields import Schema
from app.api.http.body import BODY_MAX, receive
from app.api.http.language import language_headers, language_of
from app.api.http.route import FileRoute
from app.api.noms.columns import Row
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
    noms, others = await request.app.state.lists.read(await receive(request), request.headers.get("content-type"))
    if not noms:
        raise SaisieInvalideException(_no_name(others))
    if len(noms) > PARTICIPANTS_MAX or len(json.dumps(noms)) > BODY_MAX - _OTHER_FIELDS:
        message = Message("These {n} names are more than a contest can be opened with. Split the list.", n=len(noms))
        raise SaisieInvalideException(message)
    language = language_of(request.scope)
    response.headers.update(language_headers(language) | {"Cache-Control": "no-store"})
    ignorees = [
        LigneIgnoree(ligne=row.number, texte=row.text[:_TEXTE_MAX], raison=translate(reason, language))
        for row, reason in others
    ]
    return Noms(noms=noms, ignorees=ignorees)


def _no_name(others: list[tuple[Row, str]]) -> Message:
    advice = Message("No name was found. Put one pupil on each line.")
    if not others:
        return advice
    last, reason = max(others, key=lambda other: other[0].number)
    return Message("{advice} Line {line}: {reason}", advice=advice, line=last.number, reason=reason)
