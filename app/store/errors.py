"""Telling a database that is away from a statement that is wrong."""

import sqlite3
from collections.abc import Awaitable, Callable

from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

# Not the database's fault: another try, one command at a time, gets past them.
_PG_LOCK_TIMEOUT = "55P03"
_PG_CONFLICTS = ("40001", "40P01", _PG_LOCK_TIMEOUT)
PG_READ_ONLY = "25006"  # a standby, during a failover
PG_TEMP_FILE_LIMIT = "53400"
_PG_IDLE_TIMEOUT = "25P03"


class StartupError(Exception):
    """The server cannot start. The message is one line, for the operator."""


class UnavailableError(Exception):
    """The request could not be served now, and may be tried again."""


class OverLimitError(Exception):
    """The caller's address has all that it may have of something, and may try again in `seconds`."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class BusyError(Exception):
    """Another process holds a lock that a command needs. The writer runs it again later."""


class NotYetError(Exception):
    """A command has to wait for something, and must not hold its locks meanwhile.

    The writer awaits `wait`, then runs the command again.
    """

    def __init__(self, wait: Callable[[], Awaitable[object]]) -> None:
        super().__init__()  # `wait` may hold a game's secrets, and an exception's arguments may reach a log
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
    """The driver's first line. The lines after it can quote a row, secrets and all."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(cause).partition("\n")[0].split()) or type(cause).__name__
