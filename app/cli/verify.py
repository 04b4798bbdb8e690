"""`tapis verify`: check exported games, offline."""

import json
import re
import sys
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.errors import fail, printable
from app.cli.jeux import Files, by_nom, served
from app.jeux import JeuError
from app.jeux.evenements import EXPORT_FORMAT
from app.jeux.hasard import empreinte as empreinte_of
from app.jeux.texte import decode

if TYPE_CHECKING:
    from app.jeux.contrat import PartieCommune

_DIFFERS, _UNREADABLE = 1, 2
_HINT = "Save the answer of GET /parties/ID/export or GET /batailles/ID/export, once the game is over."


def verify(
    files: Annotated[list[str], typer.Argument(help="Exports: files, - for standard input, or games' URLs.")],
    empreinte: Annotated[
        list[str] | None,
        typer.Option(help="An empreinte that you noted at the start, the game's or a duellist's. May be repeated."),
    ] = None,
    jeux: Files = None,
) -> None:
    """Replay exported games offline. Exits with 1 if anything differs, else with 2 if one cannot be read."""
    noted = {text.strip().lower() for text in empreinte or ()}
    if not all(re.fullmatch(r"[0-9a-f]{64}", text) for text in noted):
        fail("--empreinte takes the whole empreinte, which is 64 hex digits.", _UNREADABLE)
    if noted and files[1:]:
        fail("An empreinte belongs to one game. With --empreinte, give one export.", _UNREADABLE)
    failures, known = [], by_nom(jeux or (), _UNREADABLE)
    for file in files:
        try:
            verdict = _check(file, noted, known)
        except typer.Exit as failure:  # it has been told, and the others are still worth checking
            failures.append(failure.exit_code)
        else:
            lines = [f"{file}: {verdict[0]}", f"  {verdict[1]}"] if files[1:] else verdict
            print(*map(printable, lines), sep="\n", flush=True)
    if files[1:]:
        print(f"{len(files) - len(failures)} of {len(files)} check out.")
    raise typer.Exit(min(failures, default=0))


def _check(file: str, noted: set[str], known: Mapping[str, type["PartieCommune"]]) -> list[str]:
    """What has been proved, and then any advice."""
    from app.jeux import verification

    export = _read(file)
    if not isinstance(export, dict) or not export.keys() & {"partie", "evenements"}:
        said = f" It is an error answer: {export['detail']}" if isinstance(export, dict) and "detail" in export else ""
        fail(f"{file} is not a Tapis export.{said} {_HINT}", _UNREADABLE)
    if type(export.get("format")) is not int:
        fail(f"{file} is not a Tapis export: the field format is missing, or not a whole number. {_HINT}", _UNREADABLE)
    if export["format"] != EXPORT_FORMAT:
        newer = "comes from a newer release: upgrade Tapis" if export["format"] > EXPORT_FORMAT else "is unknown"
        fail(f"{file} has format {export['format']}, which {newer}.", _UNREADABLE)
    try:
        vue = export["partie"]
        if vue["jeu"] not in known:
            fail(f"{file} is a game of {vue['jeu']!r}, which is not known here. Give its file with --jeu.", _UNREADABLE)
        jeu = known[vue["jeu"]]
        from_graine = verification.verify(jeu, export)
        choix = verification.engagements(export)
        if noted - {empreinte_of(vue["graine"]), *choix.values()}:
            what = "neither partie.graine nor a chosen code matches" if choix else "partie.graine does not match"
            raise verification.DifferenceError(f"{what} the empreinte that you gave")
        if noted and not from_graine:
            raise verification.DifferenceError(f"{jeu.tirage_field} did not come from partie.graine")
    except verification.DifferenceError as difference:
        fail(f"{file} does not check out: {difference}", _DIFFERS)
    except JeuError as error:
        fail(f"{file} cannot be replayed: {error.explained()}", _UNREADABLE)
    except (TypeError, ValueError, AttributeError, LookupError):
        fail(f"{file} is damaged: {_damage(export, known)}.", _UNREADABLE)

    verdict = [f"OK: all {len(export['evenements'])} events of {vue['jeu']} game {vue['id']} follow the rules."]
    if vue["entrainement"]:
        verdict.append("It is an entrainement: its creator chose the chance, so nothing is proved about the draw.")
    else:
        verdict.append(f"All its chance comes from the graine whose empreinte is {vue['empreinte']}.")
        verdict += [f"Seat {siege} set the code whose empreinte is {choix[siege]}." for siege in sorted(choix)]
        if choix and not noted >= {*choix.values()}:
            verdict.append("Check that these are the ones that you saw at the start, or pass each as --empreinte.")
        elif not noted:
            verdict.append("Check that this is the empreinte that you saw at the start, or pass it as --empreinte.")
    return verdict


def _damage(export: dict[str, Any], known: Mapping[str, type["PartieCommune"]]) -> str:
    """The first field that the export's schema refuses."""
    from pydantic import ValidationError

    vue = export.get("partie")
    if not isinstance(vue, dict) or not isinstance(vue.get("jeu"), str):
        return f"the field {'partie' if vue is None else 'partie.jeu'} is missing"
    try:
        served(vue["jeu"], known).export.model_validate_json(json.dumps(export), strict=True)
    except ValidationError as invalid:
        # Where several schemas could apply, each one complains. The right one complains least.
        found = [_locate(export, error) for error in invalid.errors()]
        complaints = Counter(schemas for schemas, _ in found)
        return min(found, key=lambda pair: complaints[pair[0]])[1]
    return "the field partie.graine is null" if vue["graine"] is None else "its fields contradict each other"


def _locate(value: Any, error: Mapping[str, Any]) -> tuple[str, str]:
    """The steps of an error's path that name a schema rather than a field, and the error in words."""
    steps, field, schemas = list(error["loc"]), "", ""
    missing = steps.pop() if error["type"] == "missing" else "type" if error["type"] == "union_tag_not_found" else None
    for step in steps:
        if isinstance(step, int) or (isinstance(value, dict) and step in value):
            value, field = value[step], field + (f"[{step}]" if isinstance(step, int) else f".{step}")
        else:
            schemas += step
    damage = f"{field}.{missing} is missing" if missing else f"{field} cannot be read ({error['msg']})"
    return schemas, f"the field {damage[1:]}"


def _number(text: str) -> float:
    """Game engines write every number with a point."""
    return int(number) if (number := float(text)).is_integer() else number


def _load(file: str) -> bytes:
    if file.lower().startswith(("http://", "https://")):
        from app.cli.download import DownloadError, download_export

        try:
            return download_export(file)
        except DownloadError as error:
            fail(f"Cannot read {file}: {error}", _UNREADABLE)
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.", _UNREADABLE)


def _read(file: str) -> Any:
    text = decode(_load(file))
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        begun = text.lstrip().startswith("{")
        what = f"is cut short or damaged at line {error.lineno}, column {error.colno}" if begun else "is not JSON"
        fail(f"{file} {what}. {_HINT}", _UNREADABLE)
    except (RecursionError, ValueError):
        fail(f"{file} is not a Tapis export. {_HINT}", _UNREADABLE)
