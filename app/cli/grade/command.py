"""The command: finding the bots, marking them on every core, and writing the marks."""

import codecs
import json
import os
import signal
import stat
import sys
import unicodedata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.errors import fail, printable, warn
from app.cli.regles import OptionsOption, ReglesOption, read_as, regles_body
from app.cli.simulate import progress
from app.jeux.texte import normalize

if TYPE_CHECKING:
    from app.cli.grade.marking import Mark


def grade(
    folder: Annotated[Path, typer.Argument(help="It holds NAME.py or NAME/bot.py for each pupil.")],
    regles: ReglesOption = None,
    option: OptionsOption = None,
    delai: Annotated[float, typer.Option(min=0.1, max=86_400, help="Seconds for all the games of one bot.")] = 120,
    memoire: Annotated[int, typer.Option(min=64, help="Megabytes for one bot.")] = 1024,
    separateur: Annotated[str, typer.Option(help="With ';', decimals have a comma too.")] = ",",
    as_json: Annotated[bool, typer.Option("--json", help="Print the marks as JSON rather than CSV.")] = False,
) -> None:
    """Mark each Mastermind bot in a folder on every secret. It is no sandbox: they run with your rights."""
    from app.api.jeux.mastermind.schemas import ReglesMastermind
    from app.cli.grade.marking import Marker
    from app.jeux.mastermind.options import parse_options

    marker = Marker(read_as(ReglesMastermind, regles_body(regles, option), parse_options), delai, memoire)
    if separateur not in (",", ";"):
        fail("--separateur is ',' or ';'.", 2)
    try:
        bots = list(_bots(folder))
    except OSError as error:
        fail(f"Cannot read the folder {folder}: {error.strerror}.", 2)
    if not bots:
        fail(f"{folder} holds no NAME.py and no NAME/bot.py.", 2)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count())
    try:
        marks = list(progress(pool.map(lambda bot: marker.mark(*bot), bots), len(bots)))
    finally:
        marker.stopping.set()
        pool.shutdown(cancel_futures=True)
    if as_json:
        print(json.dumps(list(map(asdict, marks))))
    else:
        _write_csv(marks, separateur)


def _bots(folder: Path) -> Iterator[tuple[str, Path]]:
    """A folder with no bot is still a pupil, who gets a line that says so."""
    for path in sorted(folder.iterdir(), key=lambda path: (normalize(path.stem), path.name)):
        nom = printable(unicodedata.normalize("NFC", path.name))
        if nom.startswith((".", "__")):
            continue
        if path.is_dir():
            yield nom, path / "bot.py"
        elif path.suffix.lower() == ".py":
            yield nom if path.with_suffix("").is_dir() else nom[:-3], path
        elif path.suffix != ".csv":  # such as the marks themselves
            warn(f"{nom} is left out, since it does not end in .py.")


def _write_csv(marks: list["Mark"], separator: str) -> None:
    from app.api.concours.spreadsheet import as_decimal, as_line, as_text

    rows: list[list[object]] = [[field.name for field in fields(marks[0])]]
    for mark in marks:
        numbers = [mark.total, as_decimal(mark.moyenne, separator), mark.pire, mark.non_trouves]
        rows.append([as_text(mark.nom), *numbers, as_text(mark.erreur or "")])
    with suppress(OSError):  # Excel needs the mark in a file, and a program at the end of a pipe would trip on it
        if stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode):
            sys.stdout.buffer.write(codecs.BOM_UTF8)
    sys.stdout.buffer.write("".join(as_line(row, separator) for row in rows).encode())
