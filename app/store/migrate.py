"""Bringing a database up to date at start-up."""

import time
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
_PATIENCE = 10  # seconds to wait for whoever holds an SQLite file


def migrate(database: Database) -> None:
    """Apply the missing migrations in one transaction. Processes that start together take turns."""
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            with database.writes.connect() as connection:
                return _upgrade(connection)
        except DBAPIError as error:
            # Switching a new file to WAL does not wait for its lock as other statements do.
            if "database is locked" not in reason(error) or time.monotonic() > give_up:
                raise StartupError(f"Cannot use the database {database}: {reason(error)}") from None
            time.sleep(0.05)


def alembic_config() -> Config:
    package = Path(__file__).parent.parent
    # A wheel has them inside the package, a checkout beside it.
    folder = next(path for path in (package / "migrations", package.parent / "migrations") if path.is_dir())
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def _upgrade(connection: Connection) -> None:
    config = alembic_config()
    scripts = ScriptDirectory.from_config(config)
    begin(connection)
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    known = {script.revision for script in scripts.walk_revisions()}
    for revision in MigrationContext.configure(connection).get_current_heads():
        if revision not in known:
            raise StartupError(
                f"The database comes from a newer release of Tapis (schema {revision!r}; this one knows "
                f"up to {scripts.get_current_head()!r}). Upgrade Tapis, or use another database."
            )
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    connection.commit()
