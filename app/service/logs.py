"""Logging that never holds a token or a secret."""

import logging
import re
import traceback

from app.jeux import JeuError
from app.service.identifiers import ID, TOKEN

_log = logging.getLogger("tapis")
_ID = re.compile(ID.pattern, re.IGNORECASE)
_QUERY = re.compile(r"\?.*")
_shows_messages = False


def show_messages(shown: bool = True) -> None:
    """For a process whose log only a game's author reads, and which therefore has nothing to hide."""
    global _shows_messages
    _shows_messages = shown


def whole(error: BaseException) -> str:
    """An error with its message. For a mistake in a game, the traceback is that of the game's own code."""
    if not isinstance(error, JeuError):
        return "".join(traceback.format_exception(error)).rstrip()
    cause = traceback.format_exception(error.__cause__) if error.__cause__ else []
    return "".join([f"{error}\n", *cause]).rstrip()


def log_failure(what: str, error: BaseException) -> None:
    """Log an error's type and traceback. Its message is left out, since it may quote a snapshot or a request."""
    if _shows_messages:
        _log.error("%s\n%s", what, whole(error))
        return
    lines = [what]
    cause: BaseException | None = error
    while cause and len(lines) < 8:
        lines.append(f"{''.join(traceback.format_tb(cause.__traceback__))}{type(cause).__qualname__}")
        lines[-1] += f": {cause}" if isinstance(cause, JeuError) else ""
        cause = cause.__cause__
    _log.error("%s", "\n".join(lines))


def scrub_access_log(record: logging.LogRecord) -> bool:
    """Keeps ids, which are invitations, out of uvicorn's access log, with any token or query that a URL holds."""
    if isinstance(record.args, tuple):
        record.args = tuple(
            _ID.sub("[id]", TOKEN.sub("[token]", _QUERY.sub("", arg))) if isinstance(arg, str) else arg
            for arg in record.args
        )
    return True
