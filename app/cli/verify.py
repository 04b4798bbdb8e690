"""`tapis verify`: check an exported game, offline."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from app.cli.errors import fail, printable
from app.jeux import verification
from app.jeux.hasard import empreinte as empreinte_of

_DIFFERS, _UNREADABLE = 1, 2
_HINT = "Save the answer of GET /parties/ID/export or GET /batailles/ID/export, once the game is over."


def verify(
    file: Annotated[Path, typer.Argument(help="An export, or - for standard input.", allow_dash=True)],
    empreinte: Annotated[
        str | None, typer.Option(help="The empreinte that you noted at the start: the file must match it.")
    ] = None,
) -> None:
    """Replay an exported game offline. Exits with 1 if anything differs, 2 if the file cannot be read."""
    from app.api.schemas import EXPORT_FORMAT
    from app.main import JEUX

    if empreinte is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", empreinte.strip()):
        fail("--empreinte takes the whole empreinte, which is 64 hex digits.", _UNREADABLE)
    export = _read(file)
    if not isinstance(export, dict) or type(export.get("format")) is not int or "partie" not in export:
        said = f" It is an error answer: {export['detail']}" if isinstance(export, dict) and "detail" in export else ""
        fail(f"{file} is not a Tapis export.{said} {_HINT}", _UNREADABLE)
    if export["format"] != EXPORT_FORMAT:
        newer = "comes from a newer release: upgrade Tapis" if export["format"] > EXPORT_FORMAT else "is unknown"
        fail(f"{file} has format {export['format']}, which {newer}.", _UNREADABLE)
    try:
        vue = export["partie"]
        jeu = next((jeu.partie for jeu in JEUX if jeu.nom == vue["jeu"]), None)
        if jeu is None:
            fail(f"{file} is a game of {vue['jeu']!r}, which this release does not know.", _UNREADABLE)
        if empreinte is not None and empreinte.strip().lower() != empreinte_of(vue["graine"]):
            raise verification.DifferenceError("partie.graine does not match the empreinte that you gave")
        from_graine = verification.verify(jeu, export)
        if empreinte is not None and not from_graine:
            raise verification.DifferenceError(f"{jeu.tirage_field} did not come from partie.graine")
    except verification.DifferenceError as difference:
        fail(f"{file} does not check out: {difference}", _DIFFERS)
    except KeyError as error:
        fail(f"{file} is damaged: the field {error} is missing.", _UNREADABLE)
    except (TypeError, ValueError, AttributeError, IndexError):
        fail(f"{file} is damaged: a field has the wrong type or an impossible value.", _UNREADABLE)

    print(printable(f"OK: all {len(export['evenements'])} events of {vue['jeu']} game {vue['id']} follow the rules."))
    if vue["entrainement"]:
        print("It is an entrainement: its creator chose the chance, so nothing is proved about the draw.")
    else:
        print(f"All its chance comes from the graine whose empreinte is {vue['empreinte']}.")
        if empreinte is None:
            print("Check that this is the empreinte that you saw at the start, or pass it as --empreinte.")


def _read(file: Path) -> Any:
    try:
        data = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.", _UNREADABLE)
    try:
        return json.loads(data)  # given bytes, it reads UTF-16 and byte order marks too
    except UnicodeError:
        fail(f"{file} is not whole UTF-8 or UTF-16 text. {_HINT}", _UNREADABLE)
    except json.JSONDecodeError as error:
        begun = error.doc.lstrip().startswith("{")
        what = f"is cut short or damaged at line {error.lineno}, column {error.colno}" if begun else "is not JSON"
        fail(f"{file} {what}. {_HINT}", _UNREADABLE)
    except (RecursionError, ValueError):
        fail(f"{file} is not a Tapis export. {_HINT}", _UNREADABLE)
