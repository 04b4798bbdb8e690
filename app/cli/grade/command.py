"""The command: finding the bots, marking them on every core, and writing the marks."""

import codecs
import json
import os
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, fields
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.cores import cores, progress
from app.cli.errors import fail
from app.cli.regles import OptionsOption, ReglesOption, read_as, regles_body

if TYPE_CHECKING:
    from app.cli.grade.marking import Mark


def grade(
    folder: Annotated[Path, typer.Argument(help="A folder or a .zip, with NAME.py or a folder NAME for each pupil.")],
    regles: ReglesOption = None,
    option: OptionsOption = None,
    delai: Annotated[float, typer.Option(min=0.1, max=86_400, help="Seconds for all the games of one bot.")] = 120,
    memoire: Annotated[int, typer.Option(min=64, help="Megabytes for one bot.")] = 1024,
    separateur: Annotated[str, typer.Option(help="With ';', decimals have a comma too.")] = ",",
    as_json: Annotated[bool, typer.Option("--json", help="Print the marks as JSON rather than CSV.")] = False,
) -> None:
    """Mark each Mastermind bot of a class on every secret. It is no sandbox: they run with your rights."""
    from app.api.jeux.options import ReglesMastermind
    from app.cli.grade.marking import mark
    from app.cli.grade.process import Limits, stop_as_on_ctrl_c
    from app.cli.grade.pupils import handed_in
    from app.cli.programme import FilesError
    from app.jeux.mastermind.options import parse_options

    options, limits = read_as(ReglesMastermind, regles_body(regles, option), parse_options), Limits(delai, memoire)
    if separateur not in (",", ";"):
        fail("--separateur is ',' or ';'.", 2)
    with stop_as_on_ctrl_c(), TemporaryDirectory(prefix="tapis-") as scratch:
        try:
            pupils = handed_in(folder, Path(scratch))
        except FilesError as error:
            fail(str(error), 2)
        pool = ThreadPoolExecutor(cores())
        try:
            marks = list(progress(pool.map(lambda pupil: mark(pupil, options, limits), pupils), len(pupils)))
        finally:
            limits.stopping.set()
            pool.shutdown(cancel_futures=True)
    if as_json:
        print(json.dumps(list(map(asdict, marks))))
    else:
        _write_csv(marks, separateur)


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
