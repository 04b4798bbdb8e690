"""`POST /noms`."""

import json
import re
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.api.concours.routes import TAG
from app.api.concours.schemas import PARTICIPANTS_MAX
from app.api.fields import Schema
from app.api.http.body import BODY_MAX, charset_of, receive
from app.api.http.language import language_headers, language_of
from app.api.http.route import FileRoute
from app.api.problems import Fault, ProblemError, problems
from app.class_lists.columns import ColumnsError
from app.class_lists.files import is_archive
from app.class_lists.names import ClassList
from app.class_lists.workbook import EXCERPT_MAX
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message
from app.locale import translate

router = APIRouter(tags=[TAG], route_class=FileRoute)

WORKBOOK_MAX = 1024 * 1024
_TOO_LARGE = Message("Send at most 64 KiB of text, or an .xlsx or .ods workbook of at most 1 MiB.")
_OTHER_FIELDS = 4096  # the bytes left for the rest of a request to create a contest
_EXAMPLE = "Nom;Prénom;Classe\nMARTIN;Léa;1G3\nDURAND;Noé;1G3\n"
_BODY = {
    # Text too: not every generator of clients knows of text/plain.
    "application/octet-stream": {
        "schema": {"type": "string", "format": "binary", "maxLength": WORKBOOK_MAX},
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


class ColonneDeListe(Schema):
    """A column of a class list."""

    numero: int
    """Its place in the file, from 1, as `?colonnes=` takes it."""
    titre: str | None
    """Its heading, if the list has a header."""
    exemple: str | None
    """Its cell for the first pupil who has one."""
    retenue: bool
    """Whether it is part of the names."""


class Noms(Schema):
    """What a class list holds."""

    noms: list[str]
    """In the file's order, ready to be a contest's `participants`."""
    ignorees: list[LigneIgnoree]
    """Titles, headers, hidden rows and the like. Check that no pupil is among them."""
    colonnes: list[ColonneDeListe]
    """Every column that has a heading or a pupil's cell. Check that no part of the name was left out."""


@router.post(
    "/noms",
    operation_id="lire_noms",
    summary="Read a class list",
    responses=problems("indisponible"),
    openapi_extra={"requestBody": {"required": True, "content": _BODY}},
)
async def lire(
    request: Request,
    response: Response,
    colonnes: Annotated[
        str | None,
        Query(max_length=40, description="The columns that make the name, from 1 and in order, such as `2,5`."),
    ] = None,
) -> Noms:
    """The body is the list as it was saved or pasted: text or CSV of up to 64 KiB, or an `.xlsx` or `.ods` workbook of
    up to 1 MiB. Name columns are joined and others left out, and a second `Léa Martin` is `Léa Martin 2`. If it is not
    clear which columns make the name, a 422 asks for `colonnes`. Nothing is stored."""
    data = await receive(request, WORKBOOK_MAX, _TOO_LARGE)
    if len(data) > BODY_MAX and not is_archive(data):
        raise ProblemError("corps-trop-grand", _TOO_LARGE)
    try:
        found: ClassList = await request.app.state.lists.read(data, charset_of(request), _parse_columns(colonnes))
    except ColumnsError as error:
        raise ProblemError("requete-invalide", error.message, [Fault(["colonnes"], error.message, "query")]) from None
    if not (noms := list(found.names.values())):
        raise SaisieInvalideException(_no_name(found))
    if len(noms) > PARTICIPANTS_MAX or len(json.dumps(noms)) > BODY_MAX - _OTHER_FIELDS:
        message = Message("These {n} names are more than a contest can be opened with. Split the list.", n=len(noms))
        raise SaisieInvalideException(message)
    language = language_of(request.scope)
    response.headers.update(language_headers(language) | {"Cache-Control": "no-store"})
    ignorees = [
        LigneIgnoree(ligne=row.number, texte=row.text[:EXCERPT_MAX], raison=translate(reason, language))
        for row, reason in found.ignored.items()
    ]
    return Noms(noms=noms, ignorees=ignorees, colonnes=_describe_columns(found))


def _parse_columns(text: str | None) -> list[int]:
    numbers = re.findall(r"[^,;\s]+", text or "")
    if not all(re.fullmatch("[1-9][0-9]{,2}", number) for number in numbers):
        raise ColumnsError(Message("Give the numbers of the columns, counted from 1, as in ?colonnes=2,5."))
    return [int(number) - 1 for number in dict.fromkeys(numbers)]


def _describe_columns(found: ClassList) -> list[ColonneDeListe]:
    titles = {column: cell[:EXCERPT_MAX] for column, cell in found.header.cells.items()} if found.header else {}
    examples = {column: cell[:EXCERPT_MAX] for row in reversed(found.names) for column, cell in row.cells.items()}
    return [
        ColonneDeListe(numero=n + 1, titre=titles.get(n), exemple=examples.get(n), retenue=n in found.columns)
        for n in sorted(titles | examples)
    ]


def _no_name(found: ClassList) -> Message:
    advice = Message("No name was found. Put one pupil on each line.")
    if not found.ignored:
        return advice
    last = max(found.ignored, key=lambda row: row.number)
    return Message("{advice} Line {line}: {reason}", advice=advice, line=last.number, reason=found.ignored[last])
