"""Alembic's entry point, for the server's start-up and for the `alembic` command."""

from alembic import context
from sqlalchemy import Connection

from app.settings import Settings
from app.store.database import Database, begin
from app.store.tables import metadata


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with Database(Settings().database_url).writes.begin() as opened:
        begin(opened)
        run(opened)
