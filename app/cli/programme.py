"""A pupil's Mastermind program: running it, and saying where it went wrong. It is told no secret."""

import random
import reprlib
import runpy
import sys
import traceback
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np

from app.jeux.exceptions import RefusException
from app.jeux.mastermind.code import Code
from app.jeux.mastermind.options import OptionsMastermind

Lignes = list[tuple[tuple[int, ...], int, int]]
_FAULTY, _UNUSABLE, _INTERRUPTED = 1, 2, 130


class ProgrammeError(Exception):
    """`what` follows the program's name in a sentence."""

    def __init__(self, what: str, exit_code: int = _FAULTY) -> None:
        self.what, self.exit_code = what, exit_code
        self.position: list[str] = []


class Programme:
    def __init__(self, file: Path, options: OptionsMastermind, graine: str) -> None:
        self._file, self._options = file, options
        sys.path.insert(0, str(file.resolve().parent))  # as `python FILE` does, so that it can import its neighbours
        _seed(graine)
        with self._running(_UNUSABLE):
            jouer = runpy.run_path(str(file), run_name="programme").get("jouer")
        if not callable(jouer):
            raise ProgrammeError("has no function jouer. Write: def jouer(regles, lignes):", _UNUSABLE)
        self._jouer = jouer

    def ask(self, lignes: Lignes, graine: str | None) -> Code:
        """Its next guess. With a `graine`, its chance starts afresh from that."""
        if graine:
            _seed(graine)
        with self._running(_FAULTY):
            # A new dict each time, so that the program may change it.
            returned = self._jouer(vars(self._options) | {"nb_joueurs": 1}, lignes)
        return self._read(returned)

    def _read(self, returned: Any) -> Code:
        saisie = returned.tolist() if isinstance(returned, np.ndarray | np.integer) else returned
        if not isinstance(saisie, str | int | list | tuple):
            raise ProgrammeError(f'returned {reprlib.repr(returned)}. Return a code, such as (1, 1, 2, 2) or "1122".')
        try:
            return self._options.parse_code(saisie)
        except RefusException as refus:
            raise ProgrammeError(f"returned {reprlib.repr(returned)}. {refus}") from None

    @contextmanager
    def _running(self, exit_code: int) -> Iterator[None]:
        """What it prints goes to standard error, which leaves standard output to the figures."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except KeyboardInterrupt as error:
            raise ProgrammeError(f"was interrupted{self._line(error)}.", _INTERRUPTED) from None
        except BaseException as error:  # it may call exit()
            said = "".join(traceback.format_exception_only(error)[-1].splitlines())
            raise ProgrammeError(f"failed{self._line(error)} with {said}", exit_code) from None

    def _line(self, error: BaseException) -> str:
        """The last of its own lines that ran."""
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        lines = [line for filename, line in places if filename == str(self._file)]
        return f" at line {lines[-1]}" if lines else ""


def _seed(graine: str) -> None:
    random.seed(graine)
    np.random.seed(zlib.crc32(graine.encode(errors="replace")))
