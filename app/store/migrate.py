"""Bringing a database up to date at start-up."""

import time
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from app.store.database import Database, begin
from app.store.errors import StartupError, reason

_ADVISORY_LOCK = int.from_bytes(b"tapis")
_PATIENCE = 10  # seconds to wait for another process that has locked an SQLite database


def prepare(url: str) -> str:
    """Migrate the database, and return the line that tells the operator which database is in use."""
    with closing(Database(url)) as database:
        new = migrate(database) and not database.in_memory
    return f"Database:   {database.location}{' (just created, so it holds no games)' if new else ''}"


def migrate(database: Database) -> bool:
    """Apply the missing migrations in one transaction, one process at a time. Returns True for a new database."""
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            with database.writes.connect() as connection:
                begin(connection)
                new = upgrade(connection)
                connection.commit()
                return new
        except DBAPIError as error:
            # Switching a new SQLite file to WAL mode fails at once if the file is locked, so that error is retried.
            if "database is locked" not in reason(error) or time.monotonic() > give_up:
                raise StartupError(f"Cannot use the database {database}: {reason(error)}") from None
            time.sleep(0.05)


def alembic_config() -> Config:
    package = Path(__file__).parent.parent
    # The migrations are inside the package in a wheel, and beside the package in a checkout.
    folder = next(path for path in (package / "migrations", package.parent / "migrations") if path.is_dir())
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(connection: Connection) -> bool:
    """Apply the missing migrations in the caller's transaction. Returns True if the database had no tables."""
    config = alembic_config()
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    before = _revision(connection, ScriptDirectory.from_config(config))
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    return before is None


def check_current(database: Database) -> None:
    """Fail unless the database exists and is up to date. Commands never migrate: an older server may be running."""
    if database.in_memory:
        raise StartupError("A database in memory can only be reached by its own server.")
    if database.file and not database.file.exists():
        raise StartupError(f"There is no database at {database.file}.")
    scripts = ScriptDirectory.from_config(alembic_config())
    with database.reads.connect() as connection:
        revision = _revision(connection, scripts)
    if revision is None:
        raise StartupError(f"The database {database} holds no Tapis tables.")
    if revision != scripts.get_current_head():
        raise StartupError(
            f"The database {database} comes from an older release of Tapis (schema {revision!r}). "
            "Start `tapis serve` on it once, which migrates it."
        )


def _revision(connection: Connection, scripts: ScriptDirectory) -> str | None:
    known = {script.revision for script in scripts.walk_revisions()}
    revisions = MigrationContext.configure(connection).get_current_heads()
    for revision in revisions:
        if revision not in known:
            raise StartupError(
                f"The database comes from a newer release of Tapis (schema {revision!r}; this one knows "
                f"up to {scripts.get_current_head()!r}). Upgrade Tapis, or use another database."
            )
    return revisions[0] if revisions else None
