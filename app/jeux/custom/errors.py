"""Saying in one line what is wrong with somebody's game."""

from collections.abc import Iterator
from contextlib import contextmanager
from traceback import extract_tb


class JeuError(Exception):
    """A mistake in a game's own code. Its message quotes no state, and so may be logged; its cause's may not."""

    def explained(self) -> str:
        """With the cause's message, for when nobody is playing."""
        return ": ".join([str(self), *str(self.__cause__ or "").splitlines()[:1]])


@contextmanager
def blaming(file: str, subject: str) -> Iterator[None]:
    """Whatever somebody's code raises, even `SystemExit`, becomes an error that harms only the call under way."""
    try:
        yield
    except JeuError:
        raise
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == file]
        raise JeuError(f"{file}{f', line {lines[-1]}' if lines else ''}: {subject}: {type(error).__name__}") from error
