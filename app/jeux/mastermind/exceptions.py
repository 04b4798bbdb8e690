"""Mastermind's refusals."""

from app.jeux.exceptions import RefusException
from app.jeux.message import Message


class CodeCompletException(RefusException):
    message = Message("The draft is full. Play it, or take a jeton back.")


class CodeVideException(RefusException):
    message = Message("The draft is empty, so there is nothing to take back.")


class CodeIncompletException(RefusException):
    """Too few jetons."""


class CodeInvalideException(RefusException):
    """Too many jetons, an unknown colour or a forbidden repeat."""


class IndiceCodeException(RefusException):
    """No jeton at that position."""


class GrilleCompleteException(RefusException):
    message = Message("The board has no free row.")


class TailleCodeException(RefusException):
    """A code length out of bounds."""


class TailleGrilleException(RefusException):
    """A number of rows out of bounds."""
