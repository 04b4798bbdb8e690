"""SQLite's write-ahead log: keeping it short, and emptying it.

Before 3.51.3, a checkpoint that meets another connection's commit can corrupt the database. So every checkpoint is
made while the write lock is held. Automatic ones do not hold it, and FULL, RESTART and TRUNCATE go on without it when
it is taken. The one that SQLite makes on closing is safe: it needs every other connection to have closed.
"""

import logging
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from app.store.errors import StartupError

LIMIT = 16_000_000
"""Bytes past which the log is copied into the database. Games in play rewrite the same few pages, so it is large."""

_RETRY = 1  # seconds between tries while a reader keeps the log in use
_PATIENCE = 30  # seconds that `erase` waits for readers
_log = logging.getLogger("tapis")


def prepare(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {LIMIT}")


class Wal:
    """Once the log is all copied and no reader uses it, the next commit starts it again and cuts it to `LIMIT`."""

    def __init__(self, database: Path) -> None:
        self._database, self._file = database, Path(f"{database}-wal")
        self._tried_size, self._retry_at = 0, 0.0
        self._flushed_at = 0  # the log's modification time when it was last copied whole

    def shorten(self) -> bool:
        """Make a checkpoint if one is due, and say so. The caller holds the write lock."""
        if (size := self._size()) <= LIMIT:
            self._tried_size = 0
            return False
        grown = size > 1.25 * self._tried_size
        if not grown and time.monotonic() < self._retry_at:
            return False
        # Reads that overlap would keep it in use for ever. The more it outgrows its limit, the longer writes give way.
        pause = min(0.1 * (size / LIMIT - 1), 0.2) if grown and self._tried_size else 0
        try:
            self._checkpoint(pause)
        except sqlite3.Error as error:  # nothing is lost, and the log may still have room
            _log.warning("SQLite's log could not be copied into the database: %s", error)
        self._retry_at = time.monotonic() + _RETRY
        if grown:
            self._tried_size = size
        return True

    def flush(self) -> None:
        """Copy what is new in the log into the database's own file, so that a copy of that file alone has it."""
        try:
            if (modified := self._file.stat().st_mtime_ns) != self._flushed_at:
                with closing(self._connect(timeout=1)) as writer:
                    writer.execute("BEGIN IMMEDIATE")
                    if self._checkpoint(pause=0):
                        self._flushed_at = modified
        except (FileNotFoundError, sqlite3.Error):
            pass  # nothing is lost, since the log keeps what was not copied

    def erase(self) -> None:
        """Leave nothing of deleted rows in the files."""
        with closing(self._connect()) as writer:
            writer.execute("VACUUM")  # `secure_delete` misses the copies left when rows move between pages
            writer.execute("PRAGMA journal_size_limit = 0")
            [page] = writer.execute("PRAGMA page_size").fetchone()
            give_up = time.monotonic() + _PATIENCE
            while time.monotonic() < give_up:
                writer.execute("BEGIN IMMEDIATE")
                self._checkpoint(pause=0.02)
                writer.rollback()
                writer.execute("PRAGMA user_version = 0")  # a write of one page, to start the log again
                if self._size() < 4 * page:
                    return
                time.sleep(0.2)
        raise StartupError("Another program is still reading the database.")

    def _checkpoint(self, pause: float) -> bool:
        """Returns whether the whole log was copied."""
        with closing(self._connect()) as other:  # the one that holds the lock cannot, within its transaction
            # The first pause ends the reads that hold back the copy, the second those that began before it was whole.
            for _ in range(2):
                [(busy, pages, copied)] = other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                time.sleep(pause)
        return bool(not busy and copied == pages)

    def _connect(self, timeout: float = _PATIENCE) -> sqlite3.Connection:
        # Not `as_uri`, which makes a host of a Windows network drive's server. SQLite refuses a URI with a host.
        uri = f"file:{quote(os.fsencode(self._database), safe='')}?mode=rw"
        prepare(connection := sqlite3.connect(uri, uri=True, timeout=timeout, isolation_level=None))
        return connection

    def _size(self) -> int:
        try:
            return self._file.stat().st_size
        except FileNotFoundError:
            return 0
