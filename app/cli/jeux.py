"""The games that a command knows of, beside Tapis's own."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.errors import fail
from app.jeux import JeuError

if TYPE_CHECKING:
    from app.api.parties.registration import JeuApi

Files = Annotated[list[Path] | None, typer.Option("--jeu", metavar="FILE", help="A game of your own. May be repeated.")]


@contextmanager
def jeu_errors(code: int = 1) -> Iterator[None]:
    try:
        yield
    except JeuError as error:
        fail(error.explained(), code)


def by_nom(files: Iterable[Path], code: int = 1) -> dict[str, "JeuApi"]:
    from app.main import all_jeux

    with jeu_errors(code):
        return {jeu.nom: jeu for jeu in all_jeux(files)}
