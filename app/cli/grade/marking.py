"""Marking one pupil."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from app.cli.errors import printable
from app.cli.grade.process import Limits, running
from app.cli.grade.pupils import Pupil
from app.cli.judge import GRAINE_TOUS, Judge, position, score
from app.cli.programme import FilesError, ProgrammeError
from app.jeux.mastermind.options import OptionsMastermind


@dataclass
class Mark:
    nom: str
    total: int | None = None
    moyenne: float | None = None
    pire: int | None = None
    non_trouves: int | None = None
    erreur: str | None = None


def mark(pupil: Pupil, options: OptionsMastermind, limits: Limits) -> Mark:
    with TemporaryDirectory(prefix="tapis-") as scratch:
        try:
            programme = pupil.programme(Path(scratch))
        except FilesError as error:
            return Mark(pupil.nom, erreur=printable(str(error)))
        try:
            with running(programme, options, GRAINE_TOUS, limits) as bot:
                scores = list(map(score, Judge(bot, options).games()))
        except ProgrammeError as error:
            where = f" ({', '.join(position(error.plateau))})" if error.plateau else ""
            return Mark(pupil.nom, erreur=printable(f"{error.helper or programme.main} {error.what}{where}"))
    total, missed = sum(scores), scores.count(options.tours_max + 1)
    return Mark(pupil.nom, total, round(total / len(scores), 3), max(scores), missed)
