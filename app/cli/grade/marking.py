"""Marking one bot, within its time and its memory."""

import os
import threading
import time
from concurrent.futures import Future, wait
from dataclasses import dataclass
from pathlib import Path

from app.cli.errors import printable
from app.cli.grade.process import BotProcess
from app.cli.judge import Judge, every_plateau, score
from app.cli.programme import ProgrammeError
from app.jeux.mastermind.options import OptionsMastermind

_WATCH = 0.05  # seconds between two looks at its memory
_GRACE = 5


@dataclass
class Mark:
    nom: str
    total: int | None = None
    moyenne: float | None = None
    pire: int | None = None
    non_trouves: int | None = None
    erreur: str | None = None


class Marker:
    def __init__(self, options: OptionsMastermind, seconds: float, megabytes: int) -> None:
        self._options, self._seconds, self._megabytes = options, seconds, megabytes
        self.stopping = threading.Event()

    def mark(self, nom: str, file: Path) -> Mark:
        try:
            scores = self._scores(file)
        except ProgrammeError as error:
            position = f" ({', '.join(error.position)})" if error.position else ""
            return Mark(nom, erreur=printable(f"{file.name} {error.what}{position}"))
        total, missed = sum(scores), scores.count(self._options.tours_max + 1)
        return Mark(nom, total, round(total / len(scores), 3), max(scores), missed)

    def _scores(self, file: Path) -> list[int]:
        if not os.access(file, os.R_OK):
            raise ProgrammeError("is not in this folder, or cannot be read.")
        bot, scores = BotProcess(self._options), Future[list[int]]()
        # Nothing waits for this thread, since what a bot leaves behind could hold its pipe for ever.
        threading.Thread(target=self._play, args=(bot, file, scores), daemon=True).start()
        try:
            self._watch(bot, scores)
        finally:
            bot.kill()
        if not wait([scores], _GRACE).done:
            raise ProgrammeError("exited, or crashed Python.")
        return scores.result()

    def _play(self, bot: BotProcess, file: Path, scores: Future[list[int]]) -> None:
        try:
            bot.load(file, self._seconds + _GRACE)
            judge, found = Judge(bot.ask, one_strategy=True), []
            for plateau in every_plateau(self._options):
                judge.jouer_plateau(plateau)
                found.append(score(plateau))
            scores.set_result(found)
        except Exception as error:
            scores.set_exception(error)
        bot.hang_up()

    def _watch(self, bot: BotProcess, scores: Future[list[int]]) -> None:
        deadline = time.monotonic() + self._seconds
        while not (wait([scores], _WATCH).done or bot.has_exited() or self.stopping.is_set()):
            if bot.memory() > self._megabytes * 2**20:
                raise ProgrammeError(f"took over {self._megabytes} MB of memory (--memoire).")
            if time.monotonic() > deadline:
                raise ProgrammeError(f"had not finished after {self._seconds:g} s (--delai).")
