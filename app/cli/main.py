"""The `tapis` command. Each subcommand imports what is slow to load only when it runs."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from app import __version__
from app.cli.admin import admin
from app.cli.copy import copy
from app.cli.grade.command import grade
from app.cli.play.commands import play
from app.cli.serve import serve
from app.cli.simulate import simulate
from app.cli.trace import trace
from app.cli.verify import verify

# Typer's own tracebacks can print local variables, which may hold a token or a password.
cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
cli.command()(serve)
cli.command()(verify)
cli.command()(copy)
cli.command()(grade)
cli.add_typer(admin, name="admin")
cli.add_typer(play, name="play")
cli.add_typer(simulate, name="simulate")
cli.add_typer(trace, name="trace")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"tapis {__version__}")
        raise typer.Exit


@cli.callback()
def _tapis(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Mastermind and Bataille (War): serve them, play them, check, trace or simulate games, grade bots, or manage."""


def main() -> None:
    # Importing the libraries makes many objects and little garbage. Python would scan them often, and again on exit.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that lacks ♠ is no reason to crash
    cli()
