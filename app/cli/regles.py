"""The command-line options that choose a rule set, read exactly as the API reads them."""

from typing import Annotated, Any

import typer

from app.cli.errors import fail

ReglesOption = Annotated[str | None, typer.Option("--regles", "-r", help="The rule set. By default, classique.")]
OptionsOption = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="Override one of its options. May be repeated."),
]


def regles_body(nom: str | None, options: list[str] | None) -> dict[str, Any]:
    """The `regles` object of a create request."""
    regles: dict[str, Any] = {"nom": nom} if nom else {}
    for option in options or ():
        name, equals, value = option.partition("=")
        if not equals:
            fail(f"Write --option as NAME=VALUE, such as tours_max=10, not {option!r}.", 2)
        regles[name.strip().replace("-", "_")] = value
    return regles
