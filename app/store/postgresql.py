"""PostgreSQL's connections and settings. Settings last one transaction, since a pooler may share the session."""

import logging
import re
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

from app.store.errors import PG_READ_ONLY, PG_TEMP_FILE_LIMIT, StartupError

OLDEST = 12
"""The oldest major version of the server that Tapis is known to work with."""
SILENCE = 5
"""Seconds after which a connection that has not answered is closed and replaced."""

_DEFAULTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10}
_DEFAULTS_OF_ROLE = {"target_session_attrs": "read-write"}  # a standby refuses writes, and may show stale games
_HOSTS = re.compile(r"(?P<start>postgres[^:]*://(?:[^:/]*(?::[^@]*)?@)?)(?P<hosts>[^/?]*)(?P<end>.*)")

# A move must be on disk before it is answered, so `synchronous_commit = off` is overridden. Any other value is kept,
# but is still set for the transaction, since a reload of the configuration could turn it off before the commit.
_DURABLE = (
    "SELECT set_config('synchronous_commit', "
    "coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), true)"
)
# These settings make the planner use indexes. It would otherwise scan a table that is still small, and a prepared
# statement would keep that plan while the table grows.
_USE_INDEXES = tuple(
    f"SET LOCAL {name} = off"
    for name in ("enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin", "jit")
)
_FOR_THE_WRITER = (
    *_USE_INDEXES,
    "SET LOCAL lock_timeout = '100ms'",  # short, because one locked row holds up a whole batch of commands
    "SET LOCAL idle_in_transaction_session_timeout = '15s'",  # a frozen worker must not keep its games locked
)
_log = logging.getLogger("tapis")


def parse_url(text: str) -> URL:
    """Parse a URL. Several hosts or a socket folder, which libpq allows, move to the query for SQLAlchemy's sake."""
    if not (parts := _HOSTS.fullmatch(text)):
        return make_url(text)
    url = make_url(parts["start"] + parts["end"])
    places = [make_url(f"postgresql://{place}") for place in parts["hosts"].split(",")]
    hosts = url.query.get("host") or ",".join(unquote(place.host or "") for place in places)
    ports = url.query.get("port") or ",".join(str(place.port or "") for place in places)
    if not isinstance(hosts, str) or not isinstance(ports, str) or not re.search("[,/@%]", hosts):
        return make_url(text)
    if "," not in ports:
        ports = ",".join([ports] * len(hosts.split(",")))
    return url.update_query_dict({"host": hosts, "port": ports} if ports.strip(",") else {"host": hosts})


def open_engine(url: URL, *, prepare: bool, read_only: bool = False, **options: Any) -> Engine:
    """With `prepare`, statements are planned once and reused. With `read_only`, a standby server is accepted."""

    def on_connect(connection: Any, record: Any) -> None:
        if connection.info.server_version < OLDEST * 10_000:
            version = connection.info.parameter_status("server_version")
            raise StartupError(f"Tapis needs PostgreSQL {OLDEST} or newer, and this server has {version}.")
        question = "SELECT pg_backend_pid(), current_setting('server_encoding')"
        backend, encoding = connection.execute(question, prepare=False).fetchone()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StartupError(
                f"The database is in {encoding}, which cannot hold every name. Create one with ENCODING 'UTF8', "
                "and move any games to it with pg_dump and pg_restore."
            )
        pooled = backend != connection.info.backend_pid  # behind a pooler, prepared statements may be lost
        record.info["can_prepare"] = not pooled
        if pooled or not prepare:
            connection.prepare_threshold = None

    wanted = _DEFAULTS if read_only else _DEFAULTS | _DEFAULTS_OF_ROLE
    defaults = {name: value for name, value in wanted.items() if name not in url.query}
    engine = create_engine(url, connect_args=defaults, isolation_level="AUTOCOMMIT", client_encoding="utf8", **options)
    event.listen(engine, "connect", on_connect)
    event.listen(engine, "handle_error", _disconnect_from_standby)
    return engine


def begin(connection: Connection, *, by_key: bool) -> None:
    """Open a transaction that writes. Its settings are sent with BEGIN, to save a round trip."""
    settings = [_DURABLE, *(_FOR_THE_WRITER if by_key else ())]
    connection.exec_driver_sql("; ".join(["BEGIN ISOLATION LEVEL READ COMMITTED", *settings]))


def begin_read(connection: Connection, *settings: str) -> None:
    # Starting PostgreSQL's parallel workers would take longer than the read itself.
    settings = ("SET LOCAL max_parallel_workers_per_gather = 0", *settings)
    connection.exec_driver_sql("; ".join(["BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", *settings]))


@contextmanager
def reading_by_key(connection: Connection) -> Iterator[None]:
    """Planning these queries takes longer than running them. Only indexes are allowed, so one plan suits any table."""
    begin_read(connection, *_USE_INDEXES, "SET LOCAL plan_cache_mode = force_generic_plan")
    driver: Any = connection.connection.driver_connection
    driver.prepare_threshold = 0 if connection.info["can_prepare"] else None
    try:
        yield
    finally:
        driver.prepare_threshold = None
    connection.commit()  # after a rollback, psycopg would discard the plans


def check_free_space(connection: Connection) -> None:
    """Fail if the database's disk is full. Inserting a row would not tell, since it may fit in an existing page.

    The query overflows into a temporary file of 420 kB, which needs no privilege and leaves nothing behind.
    """
    try:
        connection.exec_driver_sql(
            "SET LOCAL work_mem = '64kB'; SET LOCAL temp_tablespaces = ''; "
            "SELECT count(*) FROM generate_series(1, 30000)"
        )
    except DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) != PG_TEMP_FILE_LIMIT:
            raise


def check_tables(connection: Connection) -> None:
    """Fail if a table that moves write to is locked, for example by REINDEX."""
    connection.exec_driver_sql("LOCK parties, evenements, participants, receipts, signals IN ROW EXCLUSIVE MODE")


def _disconnect_from_standby(context: ExceptionContext) -> None:
    """A connection to a standby would refuse writes for ever, even once the address leads to a primary again."""
    if getattr(context.original_exception, "sqlstate", None) == PG_READ_ONLY:
        context.is_disconnect = True


class Watchdog:
    """Closes connections whose server has stopped answering. TCP keepalives miss a frozen server process."""

    def __init__(self, *engines: Engine) -> None:
        self._in_use: dict[Any, float] = {}
        for engine in engines:
            event.listen(engine, "checkout", lambda _, record, __: self._in_use.update({record: time.monotonic()}))
            event.listen(engine, "checkin", lambda _, record: self._in_use.pop(record, None))

    def cut_silent_connections(self) -> None:
        for record, since in self._in_use.copy().items():
            if time.monotonic() - since > SILENCE:
                self._in_use.pop(record, None)
                _log.warning("The database has been silent for %s s on one connection. Opening another.", SILENCE)
                # Shutting the socket down fails only if the connection has already closed, so errors are ignored.
                with suppress(Exception), socket.socket(fileno=socket.dup(record.dbapi_connection.fileno())) as wire:
                    wire.shutdown(socket.SHUT_RDWR)
