"""What an operator does from a shell, and what they can see in a database."""

from contextlib import closing

from sqlalchemy import inspect
from typer.testing import CliRunner

from app.cli.main import cli
from app.store.database import Database
from app.store.packing import decompress, unpacked


def tapis(*arguments, url=None, typed=None):
    environment = {"TAPIS_DATABASE_URL": url}
    return CliRunner().invoke(cli, list(map(str, arguments)), input=typed, env=environment, catch_exceptions=False)


def every_row(url):
    """By table, for whatever tables there are."""
    with closing(Database(url)) as database, database.reads.connect() as connection:
        names = inspect(connection).get_table_names()
        return {name: set(connection.exec_driver_sql(f"SELECT * FROM {name}")) for name in names}


def tables_that_hold(url, text):
    def plain(value):
        if isinstance(value, bytes):
            return decompress(value).decode()
        return unpacked(value) if str(value).startswith("zeLu") else str(value)

    rows = every_row(url)
    return {name for name in rows if any(text.lower() in plain(value).lower() for row in rows[name] for value in row)}
