"""The store's exceptions, and how to tell a database outage from a faulty statement."""

import sqlite3
from collections.abc import Awaitable, Callable

from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

_PG_LOCK_TIMEOUT = "55P03"
_PG_CONFLICTS = ("40001", "40P01", _PG_LOCK_TIMEOUT)  # conflicts between transactions, which a retry resolves
PG_READ_ONLY = "25006"  # a write was sent to a standby, as happens during a failover
PG_TEMP_FILE_LIMIT = "53400"
_PG_IDLE_TIMEOUT = "25P03"


class StartupError(Exception):
    """The server cannot start. The message is one line, for the operator."""


class UnavailableError(Exception):
    """The request could not be served now, and may be tried again."""


class OverLimitError(Exception):
    """The caller's address has reached one of its limits, and may try again in `seconds`."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class BusyError(Exception):
    """Another process holds a lock that a command needs. The writer runs the command again later."""


class NotYetError(Exception):
    """A command must wait without holding its locks. The writer awaits `wait`, then runs the command again."""

    def __init__(self, wait: Callable[[], Awaitable[object]]) -> None:
        super().__init__()  # an exception's arguments may be logged, and `wait` may hold a game's secrets
        self.wait = wait


def is_lock_timeout(error: DBAPIError) -> bool:
    return getattr(error.orig, "sqlstate", None) == _PG_LOCK_TIMEOUT


def is_outage(error: BaseException) -> bool:
    if not isinstance(error, DBAPIError):
        return False
    if isinstance(error.orig, sqlite3.Error):
        code = getattr(error.orig, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        return isinstance(error, OperationalError) and code != sqlite3.SQLITE_ERROR
    state = getattr(error.orig, "sqlstate", None)
    if state in (PG_READ_ONLY, _PG_IDLE_TIMEOUT):
        return True
    return isinstance(error, OperationalError | InterfaceError) and state not in _PG_CONFLICTS


def reason(error: BaseException) -> str:
    """The first line of the driver's error message. Later lines can quote a row, with a game's secrets."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(cause).partition("\n")[0].split()) or type(cause).__name__
