"""Which contest a path names."""

import re
from typing import Annotated

from fastapi import Depends, Path
from pydantic import AfterValidator

from app.api.dependencies import ServiceDep
from app.jeux.mastermind.partie import Partie
from app.service.concours.contests import Setup
from app.service.concours.errors import NoSuchConcoursError
from app.service.identifiers import ID

_TODAY = "du-jour"
_ANY_ID = re.compile(rf"{ID.pattern}|\d{{4}}-\d\d-\d\d", re.ASCII)
_DAILY = Setup(Partie.create({"nom": "solo"}, ""), manches=3, titre="Concours du jour")


def _check_id(text: str) -> str:
    if text != _TODAY and not _ANY_ID.fullmatch(text):
        raise NoSuchConcoursError
    return text


_IdOrToday = Annotated[
    str,
    Path(description="The contest's id, or `du-jour` for today's daily contest.", json_schema_extra={"maxLength": 27}),
    AfterValidator(_check_id),
]
Numero = Annotated[int, Path(ge=1, le=2**31 - 1, description="The participant's number.")]


async def _resolve(id: _IdOrToday, service: ServiceDep) -> str:
    """The first to ask for today's contest opens it."""
    if id not in (_TODAY, today := service.contests.today()):
        return id
    await service.contests.open_day(today, _DAILY)
    return today


ConcoursId = Annotated[str, Depends(_resolve)]
