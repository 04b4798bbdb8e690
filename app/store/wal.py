"""Checkpoints, which copy SQLite's write-ahead log into the database file.

Before SQLite 3.51.3, a checkpoint during another connection's commit can corrupt the database, so Tapis holds the
write lock during each checkpoint. Automatic checkpoints do not take that lock, and FULL, RESTART and TRUNCATE go on
without it if it is busy. SQLite's own checkpoint on closing is safe, since it runs only for the last connection.
"""

import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

from app.store.errors import StartupError

LIMIT = 16_000_000
"""The log's size in bytes that triggers a checkpoint. It is large, since moves keep rewriting the same few pages."""

_RETRY = 1  # seconds between two checkpoints while a reader keeps the log in use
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
    """After a full checkpoint, and once no reader uses the log, the next commit restarts it and cuts it to `LIMIT`."""

    def __init__(self, database: Path) -> None:
        self._database, self._file = database, Path(f"{database}-wal")
        self._tried_size, self._retry_at = 0, 0.0

    def shorten(self) -> bool:
        """Make a checkpoint if the log is too large, and return True if so. The caller holds the write lock."""
        if (size := self._size()) <= LIMIT:
            self._tried_size = 0
            return False
        grown = size > 1.25 * self._tried_size
        if not grown and time.monotonic() < self._retry_at:
            return False
        # Overlapping reads could keep the log in use for ever, so writes pause for longer as the log grows.
        pause = min(0.1 * (size / LIMIT - 1), 0.2) if grown and self._tried_size else 0
        try:
            self._checkpoint(pause)
        except sqlite3.Error as error:  # writes can go on after a failed checkpoint, since the log keeps its pages
            _log.warning("SQLite's log could not be copied into the database: %s", error)
        self._retry_at = time.monotonic() + _RETRY
        if grown:
            self._tried_size = size
        return True

    def flush(self) -> None:
        """Make a checkpoint now, so that the database file alone has every commit. A failure loses nothing."""
        with suppress(sqlite3.Error), closing(self._connect(timeout=1)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            self._checkpoint(pause=0)

    def erase(self) -> None:
        """Rewrite the database and empty the log, so that no trace of a deleted row stays in either file."""
        with closing(self._connect()) as writer:
            writer.execute("VACUUM")  # `secure_delete` misses the copies left when rows move between pages
            writer.execute("PRAGMA journal_size_limit = 0")
            [page] = writer.execute("PRAGMA page_size").fetchone()
            give_up = time.monotonic() + _PATIENCE
            while time.monotonic() < give_up:
                writer.execute("BEGIN IMMEDIATE")
                self._checkpoint(pause=0.02)
                writer.rollback()
                writer.execute("PRAGMA user_version = 0")  # writing one page restarts the log, and truncates it
                if self._size() < 4 * page:
                    return
                time.sleep(0.2)
        raise StartupError("Another program is still reading the database.")

    def _checkpoint(self, pause: float) -> None:
        # The connection that holds the write lock is in a transaction, where it cannot make a checkpoint.
        with closing(self._connect()) as other:
            # The first pause lets the reads that block the copy finish. The second does so for reads begun meanwhile.
            for _ in range(2):
                other.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                time.sleep(pause)

    def _connect(self, timeout: float = _PATIENCE) -> sqlite3.Connection:
        # `Path.as_uri` would turn a Windows network drive's server into the URI's host, which SQLite refuses.
        uri = f"file:{quote(os.fsencode(self._database), safe='')}?mode=rw"
        prepare(connection := sqlite3.connect(uri, uri=True, timeout=timeout, isolation_level=None))
        return connection

    def _size(self) -> int:
        try:
            return self._file.stat().st_size
        except FileNotFoundError:
            return 0
