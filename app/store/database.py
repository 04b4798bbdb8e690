"""Opening SQLite or PostgreSQL."""

import os
import secrets
import sqlite3
import tempfile
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event
from sqlalchemy.exc import ArgumentError

from app.store import files, postgresql, wal
from app.store.errors import StartupError, UnavailableError

LOCK_TIMEOUT = 3
"""Seconds to wait for a lock before giving up with a 503."""

_FREE_SPACE_MIN = 1_000_000
_FORMS = "Use sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE."


class Database:
    """Two connection pools: `writes` has the writer's one connection, and `reads` has a few in autocommit mode."""

    def __init__(self, url: str, origin: str = "TAPIS_DATABASE_URL", *, read_only: bool = False) -> None:
        """`origin` names the URL's setting in errors, which never quote the URL since it may hold a password."""
        self.url, self._origin, self._read_only = _parse_url(url, origin), origin, read_only
        self.is_sqlite = self.url.drivername == "sqlite"
        self.in_memory = self.is_sqlite and self.url.database is None
        self.file = Path(self.url.database) if self.is_sqlite and self.url.database else None
        """The path of an SQLite database's file, which may not exist yet."""
        self._resources = ExitStack()
        if self.is_sqlite and sqlite3.sqlite_version_info < (3, 25):
            raise StartupError(f"Tapis needs SQLite 3.25 or newer, and this Python has {sqlite3.sqlite_version}.")
        if self.in_memory:
            self.url = self._open_memory()
        opened = self._readable_url() if read_only else self.url
        self.writes = self._engine(opened, pool_size=1, prepare=True)
        self.reads = self._engine(opened, pool_size=3, prepare=False)
        self.watchdog = postgresql.Watchdog(*(() if self.is_sqlite else (self.writes, self.reads)))
        self._log = wal.Wal(self.file) if self.file else None

    def __str__(self) -> str:
        hosts = {name: value for name, value in self.url.query.items() if name in ("host", "port")}
        # The driver's name is left out, so that the URL can be given to pg_dump.
        return self.url.set(drivername=self.url.get_backend_name(), query=hosts).render_as_string(hide_password=True)

    @property
    def location(self) -> str:
        """Where the database is, in words for the operator."""
        return "in memory, so games end with the server" if self.in_memory else str(self.file or self)

    def erase_deleted(self) -> None:
        """Remove every trace of deleted rows from an SQLite database's files. Other writers wait meanwhile."""
        if self._log:
            try:
                self._log.erase()
            except sqlite3.Error as error:
                raise StartupError(f"The database failed: {error}.") from None

    def flush_log(self) -> None:
        if self._log:
            self._log.flush()

    def check_free_space(self, connection: Connection) -> None:
        """Fail if the disk has too little room for a large move. A real file is written, so disk quotas count too."""
        if not self.is_sqlite:
            postgresql.check_free_space(connection)
        elif self.file:
            try:
                with tempfile.TemporaryFile(dir=self.file.parent) as file:
                    file.write(bytes(_FREE_SPACE_MIN))
            except OSError as error:
                raise UnavailableError from error

    def close(self) -> None:
        self.writes.dispose()
        self.reads.dispose()
        self._resources.close()

    def _readable_url(self) -> URL:
        if self.file and self.file.exists() and not files.readable_in_place(self.file):
            return self.url.set(database=str(files.copy_into(self._temporary_folder(), self.file)))
        return self.url

    def _temporary_folder(self) -> Path:
        return Path(self._resources.enter_context(tempfile.TemporaryDirectory(prefix="tapis-")))

    def _open_memory(self) -> URL:
        if sqlite3.sqlite_version_info < (3, 36):  # older versions cannot share a database in memory
            return self.url.set(database=str(self._temporary_folder() / "tapis.db"))
        # Unlike `:memory:`, a named memdb is shared by connections. It lasts while any of them is open.
        name = f"file:/tapis-{secrets.token_hex(8)}"
        self._resources.callback(sqlite3.connect(f"{name}?vfs=memdb", uri=True, check_same_thread=False).close)
        return URL.create("sqlite", database=name, query={"vfs": "memdb", "uri": "true"})

    def _engine(self, url: URL, pool_size: int, prepare: bool) -> Engine:
        options: dict[str, Any] = {"poolclass": QueuePool, "pool_size": pool_size, "hide_parameters": True}
        try:
            if not self.is_sqlite:
                return postgresql.open_engine(url, prepare=prepare, read_only=self._read_only, **options)
            # With no isolation level the driver never opens a transaction by itself. `begin` does that.
            arguments = {"timeout": LOCK_TIMEOUT, "isolation_level": None, "check_same_thread": False}
            engine = create_engine(url, connect_args=arguments, **options)
        except ImportError:
            raise StartupError(
                'PostgreSQL needs its driver. From the project\'s folder, run: pip install ".[postgres]"'
            ) from None
        except (ArgumentError, ValueError):
            raise StartupError(f"{self._origin} is not valid. {_FORMS}") from None
        if self._read_only:
            event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA query_only = ON"))
        elif "vfs" not in url.query:  # a database in memory has no files and no write-ahead log
            _manage_files(engine, Path(str(url.database)))
        return engine


def begin(connection: Connection, *, by_key: bool = False) -> None:
    """Open a transaction that writes. With `by_key`, PostgreSQL always uses indexes and waits little for locks."""
    if connection.dialect.name == "sqlite":
        # A deferred BEGIN fails at once with "database is locked" when it later turns out to write.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        if (log := connection.info.get("wal")) and log.shorten():
            # Only a transaction that begins after the checkpoint can restart the write-ahead log.
            connection.exec_driver_sql("ROLLBACK")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        postgresql.begin(connection, by_key=by_key)


def begin_read(connection: Connection) -> None:
    """Open a transaction whose reads all see the same instant."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        postgresql.begin_read(connection)


def reading_by_key(connection: Connection) -> AbstractContextManager[None]:
    """Like `begin_read`, for a person's games. If they have many, PostgreSQL would otherwise scan everybody's."""
    if connection.dialect.name != "sqlite":
        return postgresql.reading_by_key(connection)
    begin_read(connection)
    return nullcontext()


def _parse_url(text: str, origin: str) -> URL:
    try:
        url = postgresql.parse_url(text.strip())
    except (ArgumentError, ValueError):
        raise StartupError(f"{origin} is not a URL. {_FORMS}") from None
    match url.drivername.partition("+")[0]:
        case "sqlite":
            return _sqlite_url(url, origin)
        case "postgres" | "postgresql":
            return url.set(drivername="postgresql+psycopg")
        case other:
            raise StartupError(f"{origin} names {other}, which is not supported. {_FORMS}")


def _sqlite_url(url: URL, origin: str) -> URL:
    """Make the file's path absolute. Refuse a URL for which SQLite would open an unexpected file, or no file."""
    if url.username is not None or url.port is not None:
        raise StartupError(f"{origin} is not valid: SQLite has no user or port. {_FORMS}")
    if url.host:
        path = "/".join(filter(None, (url.host, url.database)))
        raise StartupError(
            f"{origin} is not valid: it lacks a slash. "
            f"Write sqlite:///{path} for ./{path}, or sqlite:////{path} for /{path}."
        )
    if url.database == "":
        raise StartupError(f"{origin} names no file. Write sqlite:///FILE, or sqlite:// to keep games in memory.")
    name = url.database or "FILE"
    if url.query or name.startswith("file:"):
        raise StartupError(f"{origin} takes a path and no options. Write sqlite:///{name.removeprefix('file:')}")
    return URL.create("sqlite", database=None if url.database in (None, ":memory:") else os.path.realpath(name))


def _manage_files(engine: Engine, file: Path) -> None:
    def on_connect(connection: sqlite3.Connection, record: Any) -> None:
        wal.prepare(connection)
        record.info["wal"] = wal.Wal(file)

    event.listen(engine, "do_connect", lambda *_: files.make_private(file))
    event.listen(engine, "connect", on_connect)
