"""`tapis copy`: move everything to another database."""

from contextlib import closing
from typing import Annotated

import typer

from app.cli.errors import database_errors


def copy(
    source_url: Annotated[str, typer.Argument(help="The database to read, as TAPIS_DATABASE_URL would name it.")],
    target_url: Annotated[str, typer.Argument(help="An empty database, or an SQLite file to create.")],
) -> None:
    """Copy every game, profile and contest to another database, between SQLite and PostgreSQL."""
    from rich.console import Console
    from rich.progress import Progress

    from app.store import copying
    from app.store.database import Database

    console = Console(stderr=True, highlight=False)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("", total=None)

    def show(step: copying.Step, table: str, done: int, total: int) -> None:
        bar.update(task, description=f"{step} {table}", completed=done, total=total)
        if step == "checking" and done == total:
            console.print(f"{table:<14}{total:>12,}")

    with (
        database_errors("Nothing was copied."),
        closing(Database(source_url, "SOURCE_URL", read_only=True)) as source,
        closing(Database(target_url, "TARGET_URL")) as target,
        bar,
    ):
        rows = copying.copy(source, target, show)
    print(f"Copied and checked {rows:,} rows. Set TAPIS_DATABASE_URL to {target} to serve them.")
