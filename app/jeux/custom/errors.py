"""Saying in one line what is wrong with somebody's game."""

from pathlib import Path
from traceback import StackSummary, extract_tb
from types import TracebackType
from typing import NamedTuple


class JeuError(Exception):
    """A mistake in a game's own code. Its message quotes no state, and so may be logged; its cause's may not."""

    def explained(self) -> str:
        """With the cause's message, for when nobody is playing."""
        return ": ".join([str(self), *str(self.__cause__ or "").splitlines()[:1]])


class blaming(NamedTuple):
    """Whatever somebody's code raises, even `SystemExit`, becomes an error that harms only the call under way."""

    file: str
    subject: str

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if kind and isinstance(error, Exception | SystemExit) and not isinstance(error, JeuError):
            raise blame(self.file, extract_tb(traceback), f"{self.subject}: {type(error).__name__}") from error


def blame(file: str, stack: StackSummary, what: str) -> JeuError:
    """An error that names the last line that ran in the game's file, or in a file beside it."""
    own = [frame for frame in stack if Path(frame.filename).parent == Path(file).parent]
    return JeuError(f"{own[-1].filename}, line {own[-1].lineno}: {what}" if own else f"{file}: {what}")
