"""Opening SQLite or PostgreSQL, and the few places where they differ."""

import secrets
import sqlite3
from typing import Any

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from app.store.errors import StartupError

LOCK_TIMEOUT = 3
"""Seconds to wait for a lock, or for a connection, before giving up with a 503."""

PLANNER_SETTINGS = ("enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin", "jit")
_FORMS = "Use sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE."


class Database:
    """Two pools: one connection for the writer, and a few whose every statement is its own transaction."""

    def __init__(self, url: str) -> None:
        self.url = _parse_url(url)
        self.is_sqlite = self.url.drivername == "sqlite"
        self.in_memory = self.is_sqlite and self.url.database in (None, "", ":memory:")
        self._keeper: sqlite3.Connection | None = None
        if self.in_memory:
            # Unlike `:memory:`, a named memdb is shared by connections. It lives as long as one is open.
            name = f"file:/tapis-{secrets.token_hex(8)}"
            self._keeper = sqlite3.connect(f"{name}?vfs=memdb", uri=True, check_same_thread=False)
            self.url = URL.create("sqlite", database=name, query={"vfs": "memdb", "uri": "true"})
        self.writes = self._engine(pool_size=1, postgresql_isolation="READ COMMITTED")
        self.reads = self._engine(pool_size=3, postgresql_isolation="AUTOCOMMIT")

    def __str__(self) -> str:
        return self.url.set(query={}).render_as_string(hide_password=True)

    def close(self) -> None:
        self.writes.dispose()
        self.reads.dispose()
        if self._keeper:
            self._keeper.close()

    def _engine(self, pool_size: int, postgresql_isolation: str) -> Engine:
        options: dict[str, Any] = {"poolclass": QueuePool, "pool_size": pool_size, "hide_parameters": True}
        if self.is_sqlite:
            # With no isolation level the driver begins nothing by itself, which leaves that to `begin`.
            options["connect_args"] = {
                "timeout": LOCK_TIMEOUT,
                "isolation_level": None,
                "check_same_thread": False,
            }
        else:
            defaults = {"connect_timeout": LOCK_TIMEOUT, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
            options["connect_args"] = {k: v for k, v in defaults.items() if k not in self.url.query}
            options["isolation_level"] = postgresql_isolation
            options["client_encoding"] = "utf8"
        try:
            engine = create_engine(self.url, **options)
        except ImportError:
            raise StartupError(
                'PostgreSQL needs its driver. From the project\'s folder, run: pip install ".[postgres]"'
            ) from None
        except (ArgumentError, ValueError):
            raise StartupError(f"TAPIS_DATABASE_URL is not valid. {_FORMS}") from None
        event.listen(engine, "connect", _prepare_sqlite if self.is_sqlite else _prepare_postgresql)
        return engine


def begin(connection: Connection) -> None:
    """Open a transaction that will write."""
    if connection.dialect.name == "sqlite":
        # A deferred BEGIN fails at once with "database is locked" when it later turns out to write.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _parse_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise StartupError(f"TAPIS_DATABASE_URL is not a URL. {_FORMS}") from None
    match url.drivername.partition("+")[0]:
        case "sqlite":
            return url.set(drivername="sqlite")
        case "postgres" | "postgresql":
            return url.set(drivername="postgresql+psycopg")
        case other:
            raise StartupError(f"TAPIS_DATABASE_URL names {other}, which is not supported. {_FORMS}")


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache


def _prepare_postgresql(connection: Any, _: object) -> None:
    connection.execute(f"SET lock_timeout = '{LOCK_TIMEOUT}s'")
    # Every statement here looks rows up by an index. Left to itself, the planner prefers to scan a table that
    # is still small, and a prepared statement then keeps that plan while the table grows.
    for name in PLANNER_SETTINGS:
        connection.execute(f"SET {name} = off")
    # A host that vanishes mid-transaction must not keep its games locked.
    connection.execute("SET idle_in_transaction_session_timeout = '15s'")
    # A move is on disk before it is answered, whatever the cluster's default. Stronger settings are kept.
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()
