"""The command-line options that choose a rule set, read exactly as the API reads them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from app.cli.errors import fail
from app.jeux.exceptions import RefusException
from app.jeux.message import Message
from app.locale import ENGLISH, translate

if TYPE_CHECKING:
    from pydantic import BaseModel

_T = TypeVar("_T")
ReglesOption = Annotated[str | None, typer.Option("--regles", "-r", help="The rule set. By default, classique.")]
OptionsOption = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="Override one of its options. May be repeated."),
]


def regles_body(nom: str | None, options: list[str] | None, language: str = ENGLISH) -> dict[str, Any]:
    """The `regles` object of a create request."""
    regles: dict[str, Any] = {"nom": nom} if nom else {}
    for option in options or ():
        name, equals, value = option.partition("=")
        if not equals:
            message = Message("Write --option as NAME=VALUE, such as tours_max=10, not {text!r}.", text=option)
            fail(translate(message, language), 2)
        regles[name.strip().replace("-", "_")] = value
    return regles


def read_as(schema: type["BaseModel"], typed: dict[str, Any], parse: Callable[[dict[str, Any]], _T]) -> _T:
    """Check what was typed against a schema of the API, then against the rules."""
    from pydantic import ValidationError

    try:
        return parse(schema.model_validate(typed).model_dump(exclude_none=True))
    except ValidationError as error:
        first = error.errors()[0]
        fail(f"{first['loc'][0]}: {first['msg'].removeprefix('Value error, ')}", 2)
    except RefusException as refus:
        fail(str(refus), 2)
