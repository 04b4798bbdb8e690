"""The games that a command knows of, beside Tapis's own."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.errors import fail
from app.jeux import JeuError

if TYPE_CHECKING:
    from app.api.parties.registration import JeuApi
    from app.jeux.contrat import PartieCommune
    from app.jeux.custom.partie import Partie

Files = Annotated[list[Path] | None, typer.Option("--jeu", metavar="FILE", help="A game of your own. May be repeated.")]


@contextmanager
def jeu_errors(code: int = 1) -> Iterator[None]:
    try:
        yield
    except JeuError as error:
        fail(error.explained(), code)


def by_nom(files: Iterable[Path], code: int = 1) -> dict[str, type["PartieCommune"]]:
    """The rules of every game, without the server, which is slow to import."""
    from app.jeux.bataille.partie import Partie as Bataille
    from app.jeux.custom.loading import load
    from app.jeux.mastermind.partie import Partie as Mastermind

    with jeu_errors(code):
        kinds: list[type[PartieCommune]] = [Mastermind, Bataille, *load(files)]
    return {kind.jeu: kind for kind in kinds}


def find(nom: str, files: Iterable[Path]) -> type["Partie"]:
    """A game from one of these files, or from an installed package."""
    from app.jeux.custom.loading import load

    with jeu_errors(2):
        kinds = {kind.jeu: kind for kind in load(files)}
    if nom not in kinds:
        choices = ", ".join(["mastermind", "bataille", *kinds])
        fail(f"There is no game named {nom}. Use {choices}, or give a game's file with --jeu.", 2)
    return kinds[nom]


def served(nom: str, known: Mapping[str, type["PartieCommune"]]) -> "JeuApi":
    """One game's routes and schemas, without building those of the others. A built-in game need not be `known`."""
    if nom == "mastermind":
        from app.api.jeux.mastermind import MASTERMIND

        return MASTERMIND
    if nom == "bataille":
        from app.api.jeux.bataille import BATAILLE

        return BATAILLE
    from app.api.jeux.custom import over_http

    return over_http(known[nom])
