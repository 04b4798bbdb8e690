"""Opening SQLite or PostgreSQL."""

import secrets
import sqlite3
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event
from sqlalchemy.exc import ArgumentError

from app.store import postgresql
from app.store.errors import StartupError

LOCK_TIMEOUT = 3
"""Seconds to wait for a lock before giving up with a 503."""

_FORMS = "Use sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE."


class Database:
    """Two pools: one connection for the writer, and a few whose every statement is its own transaction."""

    def __init__(self, url: str, origin: str = "TAPIS_DATABASE_URL") -> None:
        """`origin` is what errors call the URL, which they never quote."""
        self.url, self._origin = _parse_url(url, origin), origin
        self.is_sqlite = self.url.drivername == "sqlite"
        self.in_memory = self.is_sqlite and self.url.database in (None, "", ":memory:")
        self._resources = ExitStack()
        if self.is_sqlite and sqlite3.sqlite_version_info < (3, 25):
            raise StartupError(f"Tapis needs SQLite 3.25 or newer, and this Python has {sqlite3.sqlite_version}.")
        if self.in_memory:
            self.url = self._open_memory()
        self.writes = self._engine(pool_size=1, prepare=True)
        self.reads = self._engine(pool_size=3, prepare=False)

    def __str__(self) -> str:
        hosts = {name: value for name, value in self.url.query.items() if name in ("host", "port")}
        # Without the driver's name, which pg_dump would not take.
        return self.url.set(drivername=self.url.get_backend_name(), query=hosts).render_as_string(hide_password=True)

    @property
    def file(self) -> Path | None:
        """Where an SQLite database is, or would be."""
        if not self.is_sqlite or self.in_memory:
            return None
        name = str(self.url.database)
        return Path(url2pathname(urlsplit(name).path) if name.startswith("file:") else name)

    def close(self) -> None:
        self.writes.dispose()
        self.reads.dispose()
        self._resources.close()

    def _open_memory(self) -> URL:
        if sqlite3.sqlite_version_info < (3, 36):  # it cannot share memory between connections
            folder = self._resources.enter_context(tempfile.TemporaryDirectory(prefix="tapis-"))
            return URL.create("sqlite", database=f"{folder}/tapis.db")
        # Unlike `:memory:`, a named memdb is shared by connections. It lives as long as one is open.
        name = f"file:/tapis-{secrets.token_hex(8)}"
        self._resources.callback(sqlite3.connect(f"{name}?vfs=memdb", uri=True, check_same_thread=False).close)
        return URL.create("sqlite", database=name, query={"vfs": "memdb", "uri": "true"})

    def _engine(self, pool_size: int, prepare: bool) -> Engine:
        options: dict[str, Any] = {"poolclass": QueuePool, "pool_size": pool_size, "hide_parameters": True}
        try:
            if not self.is_sqlite:
                return postgresql.open_engine(self.url, prepare=prepare, **options)
            # With no isolation level the driver begins nothing by itself, which leaves that to `begin`.
            arguments = {"timeout": LOCK_TIMEOUT, "isolation_level": None, "check_same_thread": False}
            engine = create_engine(self.url, connect_args=arguments, **options)
        except ImportError:
            raise StartupError(
                'PostgreSQL needs its driver. From the project\'s folder, run: pip install ".[postgres]"'
            ) from None
        except (ArgumentError, ValueError):
            raise StartupError(f"{self._origin} is not valid. {_FORMS}") from None
        event.listen(engine, "connect", _prepare_sqlite)
        return engine


def begin(connection: Connection, *, by_key: bool = False) -> None:
    """Open a transaction that will write. `by_key` says that it scans nothing, and must not wait long for a lock."""
    if connection.dialect.name == "sqlite":
        # A deferred BEGIN fails at once with "database is locked" when it later turns out to write.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        postgresql.begin(connection, by_key=by_key)


def _parse_url(text: str, origin: str) -> URL:
    try:
        url = postgresql.parse_url(text.strip())
    except (ArgumentError, ValueError):
        raise StartupError(f"{origin} is not a URL. {_FORMS}") from None
    match url.drivername.partition("+")[0]:
        case "sqlite":
            return url.set(drivername="sqlite")
        case "postgres" | "postgresql":
            return url.set(drivername="postgresql+psycopg")
        case other:
            raise StartupError(f"{origin} names {other}, which is not supported. {_FORMS}")


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA wal_autocheckpoint = 4000")  # games in play rewrite the same few pages
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache
