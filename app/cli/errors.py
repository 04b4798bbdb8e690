"""How a command gives up."""

import sys
from collections.abc import Sequence
from typing import NoReturn

import typer

from app.jeux.texte import is_printable


def fail(message: str, code: int = 1, *, details: Sequence[str] = ()) -> NoReturn:
    """One line on standard error, any details under it, and no traceback."""
    print(f"tapis: {printable(message)}", *map(printable, details), sep="\n  ", file=sys.stderr)
    raise typer.Exit(code)


def printable(text: str) -> str:
    """Text from a file or a server, with whatever could drive a terminal escaped."""
    return "".join(c if is_printable(c) else ascii(c)[1:-1] for c in text)
