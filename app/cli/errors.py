"""How a command gives up."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

import typer

from app.jeux.texte import is_printable


def fail(message: str, code: int = 1, *, details: Sequence[str] = ()) -> NoReturn:
    """One line on standard error, any details under it, and no traceback."""
    print(f"tapis: {printable(message)}", *map(printable, details), sep="\n  ", file=sys.stderr)
    raise typer.Exit(code)


def warn(message: str) -> None:
    print(f"tapis: {printable(message)}", file=sys.stderr)


@contextmanager
def database_errors(outcome: str = "") -> Iterator[None]:
    """Fail with the cause, then `outcome`."""
    from sqlalchemy.exc import DBAPIError

    from app.store.errors import StartupError, UnavailableError, reason

    try:
        yield
    except (StartupError, UnavailableError) as error:
        fail(f"{error} {outcome}".strip())
    except DBAPIError as error:
        fail(f"The database failed: {reason(error).rstrip('.')}. {outcome}".strip())
    except PermissionError as error:
        fail(f"Cannot reach {error.filename}: {error.strerror}. {outcome}".strip())


def printable(text: str) -> str:
    """Text from a file or a server, with whatever could drive a terminal escaped."""
    return "".join(c if is_printable(c) else ascii(c)[1:-1] for c in text)
