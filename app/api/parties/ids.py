"""Which game a path names."""

from typing import Annotated

from fastapi import Path
from pydantic import AfterValidator
from starlette.convertors import StringConvertor, register_url_convertor

from app.jeux.message import Message
from app.service.errors import NotFoundError
from app.service.identifiers import ID


class _NotRapide(StringConvertor):
    regex = "(?!rapide$)[^/]+"


register_url_convertor("partie", _NotRapide())
GAME = "/{id:partie}"
"""The path of a game itself, which leaves `/rapide` to the route of that name."""


def _check_id(text: str) -> str:
    if not ID.fullmatch(text):
        raise NotFoundError(Message("That is not a game's id. Use the `id` that creating the game gave."))
    return text


PartieId = Annotated[
    str, Path(description="The game's id.", json_schema_extra={"maxLength": 27}), AfterValidator(_check_id)
]
