"""The query parameters that every list takes."""

import re
from typing import Annotated, Any

from fastapi import Query
from pydantic import AfterValidator

from app.api.fields import Word
from app.jeux.message import Message
from app.service.identifiers import ID

ATTENDRE_MAX = 60


def curseur(pattern: str) -> Any:
    shape = re.compile(pattern, re.ASCII)

    def check(text: str) -> str:
        if not shape.fullmatch(text):
            raise ValueError(Message("Use the curseur_suivant of the page before, as it was given."))
        return text

    described = Query(description="The `curseur_suivant` of the page before.")
    return Annotated[Annotated[Word, AfterValidator(check)] | None, described]


IdCurseur: Any = curseur(ID.pattern)
Limite = Annotated[int, Query(ge=1, le=100, description="How many rows at most.")]
Attendre = Annotated[
    float,
    Query(ge=0, le=ATTENDRE_MAX, description="Hold the answer for up to this many seconds, until there is news."),
]
Marque = Annotated[
    Word | None, Query(description="With `attendre`: the `marque` that you have. The answer comes once it changes.")
]
