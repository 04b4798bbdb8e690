"""A pupil's Mastermind program: running it, and saying where it went wrong."""

import random
import reprlib
import runpy
import sys
import traceback
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from app.cli.errors import fail
from app.jeux.exceptions import RefusException
from app.jeux.mastermind.code import Code, to_digits
from app.jeux.mastermind.options import OptionsMastermind
from app.jeux.mastermind.plateau import Plateau

_FAULTY, _UNUSABLE, _INTERRUPTED = 1, 2, 130


class Programme:
    def __init__(self, file: Path, options: OptionsMastermind, graine: str, *, one_strategy: bool) -> None:
        """With `one_strategy`, the same lignes must lead to the same guess in every game."""
        self._file, self._options, self._graine, self._one_strategy = file, options, graine, one_strategy
        self._strategy: dict[str, str] = {}
        self._missed: list[Plateau] = []
        if not file.is_file():
            fail(f"There is no file {file}.", _UNUSABLE)
        sys.path.insert(0, str(file.resolve().parent))  # as `python FILE` does, so that it can import its neighbours
        _seed(graine)
        with self._running(None):
            jouer = runpy.run_path(str(file), run_name="programme").get("jouer")
        if not callable(jouer):
            fail(f"{file} has no function jouer. Write: def jouer(regles, lignes):", _UNUSABLE)
        self._jouer = jouer

    def jouer_plateau(self, plateau: Plateau) -> None:
        while not (plateau.victoire or plateau.est_complet()):
            plateau.ajouter_code(self._ask_strategy(plateau) if self._one_strategy else self._ask(plateau))
        if not plateau.victoire:
            self._missed.append(plateau)

    def check_all_found(self) -> None:
        if self._missed:
            missed, tours = len(self._missed), self._options.tours_max
            guesses = "1 guess" if tours == 1 else f"{tours} guesses"
            self._fail(f"did not find {missed:,} of the codes within {guesses}.", self._missed[0])

    def _ask(self, plateau: Plateau) -> Code:
        with self._running(plateau):
            # New ones each time, so that the program may change them.
            returned = self._jouer(vars(self._options) | {"nb_joueurs": 1}, _lignes(plateau))
        return self._read(returned, plateau)

    def _ask_strategy(self, plateau: Plateau) -> Code:
        """Guesses are compared, since a program can keep its memory anywhere.

        It is asked even when its guess is known, as it may be following the game from one call to the next.
        """
        position = plateau.save().partition(" ")[2]  # the lignes, without the secret
        _seed(f"{self._graine}:{position}")
        code = self._ask(plateau)
        if (first := self._strategy.setdefault(position, code.digits)) != code.digits:
            self._fail(
                f"gets no total: it played {code.digits} here, and {first} after the same lignes in an earlier game. "
                "Start each game afresh, and draw only with the functions of `random`.",
                plateau,
            )
        return code

    def _read(self, returned: Any, plateau: Plateau) -> Code:
        saisie = returned.tolist() if isinstance(returned, np.ndarray | np.integer) else returned
        if not isinstance(saisie, str | int | list | tuple):
            self._fail(f'returned {reprlib.repr(returned)}. Return a code, such as (1, 1, 2, 2) or "1122".', plateau)
        try:
            return self._options.parse_code(saisie)
        except RefusException as refus:
            self._fail(f"returned {reprlib.repr(returned)}. {refus}", plateau)

    @contextmanager
    def _running(self, plateau: Plateau | None) -> Iterator[None]:
        """What it prints goes to standard error, which leaves standard output to the figures."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except KeyboardInterrupt as error:
            self._fail(f"was interrupted{self._line(error)}.", plateau, _INTERRUPTED)
        except BaseException as error:  # it may call exit()
            said = "".join(traceback.format_exception_only(error)[-1].splitlines())
            self._fail(f"failed{self._line(error)} with {said}", plateau, _FAULTY if plateau else _UNUSABLE)

    def _line(self, error: BaseException) -> str:
        """The last of its own lines that ran."""
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        lines = [line for filename, line in places if filename == str(self._file)]
        return f" at line {lines[-1]}" if lines else ""

    def _fail(self, what: str, plateau: Plateau | None, code: int = _FAULTY) -> NoReturn:
        position = [f"secret: {plateau.secret.digits}", f"lignes: {_lignes(plateau)}"] if plateau else []
        fail(f"{self._file} {what}", code, details=position)


def _seed(graine: str) -> None:
    random.seed(graine)
    np.random.seed(zlib.crc32(graine.encode(errors="replace")))


def _lignes(plateau: Plateau) -> list[tuple[tuple[int, ...], int, int]]:
    return [
        (tuple(map(int, to_digits(ligne.jetons))), ligne.bonne_place, ligne.bonne_couleur) for ligne in plateau.lignes
    ]
