"""`tapis admin`: see what a database holds, and delete from it, whether or not a server is running."""

import asyncio
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.environment import EnvFile, read_settings
from app.cli.errors import database_errors, fail, printable, warn
from app.cli.jeux import by_nom
from app.jeux.vue import Statut

if TYPE_CHECKING:
    from app.service.admin.search import Entry
    from app.service.admin.targets import Target
    from app.settings import Settings
    from app.store.database import Database

admin = typer.Typer(no_args_is_help=True, help="See what TAPIS_DATABASE_URL holds, and delete from it.")

_Json = Annotated[bool, typer.Option("--json", help="Print JSON, for a program.")]


class Type(StrEnum):
    PARTIE = "partie"
    PROFIL = "profil"
    CONCOURS = "concours"
    PLACE = "place"


@admin.command()
def stats(json: _Json = False, env_file: EnvFile = None) -> None:
    """Count the games, the rows of each table, and the space that they take."""
    from app.service.admin.stats import stats

    with _opened(env_file) as (database, _):
        found = stats(database)
    if json:
        print(_to_json(found))
        return
    print(printable(f"{database}: {found.bytes / 1e6:,.1f} MB"))
    print(f"\n{'Games':<14}" + "".join(f"{statut.value:>12}" for statut in Statut))
    for jeu, counts in found.parties.items():
        print(f"{jeu:<14}" + "".join(f"{counts.get(statut.value, 0):>12,}" for statut in Statut))
    print(f"\n{'Table':<14}{'rows':>12}", *(f"{name:<14}{rows:>12,}" for name, rows in found.rows.items()), sep="\n")


@admin.command("list")
def list_(
    types: Annotated[
        list[Type] | None, typer.Option("--type", help="May be repeated. By default games, or with --nom everything.")
    ] = None,
    nom: Annotated[str | None, typer.Option(help="Part of a name or a title, whatever its case and accents.")] = None,
    jeu: Annotated[str | None, typer.Option(help="Only this game, such as mastermind.")] = None,
    statut: Annotated[Statut | None, typer.Option(help="Only at this stage.")] = None,
    publique: Annotated[bool | None, typer.Option("--publique/--privee", help="Only public, or private games.")] = None,
    limite: Annotated[int, typer.Option(min=0, max=10**9, help="The most to print. 0 prints all.")] = 50,
    json: _Json = False,
    env_file: EnvFile = None,
) -> None:
    """List games, private ones too, or profiles, contests and places. The newest come first."""
    from app.service.admin.search import Filters, search

    filters = Filters(types or ([Type.PARTIE] if nom is None else list(Type)), nom, jeu, statut, publique)
    with _opened(env_file) as (database, settings):
        if jeu and jeu not in (noms := by_nom(settings.jeux)):
            raise typer.BadParameter(f"choose from {', '.join(noms)}.", param_hint="--jeu")
        entries = search(database.reads, filters)
        page = islice(entries, limite or None)
        if json:
            print(_to_json(list(page)))
        else:
            sys.stdout.writelines(map(_line, page))
        if next(entries, None):
            warn(f"These are the newest {limite:,}. --limite 0 prints them all.")


@admin.command()
def delete(
    id: Annotated[str, typer.Argument(help="A game, a profile, a contest, or a place as CONTEST/NUMBER.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    env_file: EnvFile = None,
) -> None:
    """Delete something for good, with whatever else holds its names."""
    from sqlmodel import Session

    from app.service.admin.targets import find

    with _opened(env_file) as (database, settings):
        with Session(database.reads) as session:
            target = find(session, id) or fail(f"No game, profile, contest or place has the id {id}.")
        print(printable(_consequences(target)))
        if not (yes or typer.confirm("Delete it for good?")):
            fail("Nothing was deleted.")
        with database_errors("Part of it may be left: run the command again."):
            asyncio.run(_delete(database, settings, target))
        with database_errors("It is deleted, but its names stay in the database's files until the next deletion."):
            database.erase_deleted()
    print("Deleted.")


@contextmanager
def _opened(env_file: Path | None) -> Iterator[tuple["Database", "Settings"]]:
    from app.store.database import Database
    from app.store.migrate import check_current

    settings = read_settings(env_file)
    with database_errors(), closing(Database(settings.database_url)) as database:
        check_current(database)
        print(printable(f"Database: {database.place}"), file=sys.stderr)
        yield database, settings


async def _delete(database: "Database", settings: "Settings", target: "Target") -> None:
    from app.service.admin.deletion import Deletion
    from app.service.service import Service

    jeux = {nom: jeu.partie for nom, jeu in by_nom(settings.jeux).items()}
    with closing(Service(database, settings, time.time, list(jeux.values()))) as service:
        await Deletion(service, jeux).delete(target)


def _consequences(target: "Target") -> str:
    named = f"{target.id} ({', '.join(target.noms)})" if target.noms else target.id
    parties, places = len(target.parties), len(target.places)
    return {
        "partie": f"The game {named} goes, with its events. Statistics, ratings and a contest's scores stay.",
        "profil": f"The profile {named} goes, with its statistics and ratings, its places in contests ({places:,}) "
        f"and the games that it sat in ({parties:,}), for its opponents too. Their ratings stay.",
        "concours": f"The contest {named} goes, with its places ({places:,}) and its boards ({parties:,}).",
        "place": f"The place {named} goes from its contest's ranking, with its boards ({parties:,}).",
    }[target.type]


def _line(entry: "Entry") -> str:
    seen = {True: "publique", False: "privee", None: ""}[entry.publique]
    kind = entry.jeu if entry.type == Type.PARTIE else entry.type
    facts = f"{entry.id:<27}  {entry.date_creation:%Y-%m-%d %H:%M}  {kind:<10}  {entry.statut or '':<10}  {seen:<8}"
    return printable(f"{facts}  {', '.join(entry.noms)}").rstrip() + "\n"


def _to_json(value: object) -> str:
    """In ASCII, so that a name cannot drive a terminal here either."""
    import json

    from pydantic_core import to_jsonable_python

    return json.dumps(to_jsonable_python(value), indent=2)
