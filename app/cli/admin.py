"""`tapis admin`: see what a database holds, and moderate it, whether or not a server is running."""

import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from app.cli.environment import EnvFile, read_settings
from app.cli.errors import database_errors, fail, printable, warn
from app.cli.jeux import by_nom, jeu_errors
from app.jeux.exceptions import RefusException
from app.jeux.texte import NOM_MAX, PARTICIPANT_MAX, parse_nom
from app.jeux.vue import Statut

if TYPE_CHECKING:
    from app.jeux.contrat import PartieCommune
    from app.service.admin.search import Entry
    from app.service.admin.targets import Target
    from app.service.service import Service
    from app.settings import Settings
    from app.store.database import Database

admin = typer.Typer(no_args_is_help=True, help="See what TAPIS_DATABASE_URL holds, and moderate it.")

_Json = Annotated[bool, typer.Option("--json", help="Print JSON, for a program.")]
_Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
_T = TypeVar("_T")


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
    yes: _Yes = False,
    env_file: EnvFile = None,
) -> None:
    """Delete something for good, with whatever else holds its names."""
    from app.service.admin.moderation import Moderation

    with _opened(env_file) as (database, settings):
        target = _find(database, id) or fail(f"No game, profile, contest or place has the id {id}.")
        jeux = _jeux(settings, target)
        print(printable(_consequences(target)))
        if not (yes or typer.confirm("Delete it for good?")):
            fail("Nothing was deleted.")
        with database_errors("Part of it may be left: run the command again."):
            _run(database, settings, jeux, lambda service: Moderation(service).delete(target))
        with database_errors("It is deleted, but its names stay in the database's files until the next deletion."):
            database.erase_deleted()
    print("Deleted.")


@admin.command()
def rename(
    id: Annotated[str, typer.Argument(help="A profile, or a place as CONTEST/NUMBER.")],
    name: Annotated[str, typer.Argument(help="Its new name.")],
    env_file: EnvFile = None,
) -> None:
    """Rename a profile or a place, wherever it shows."""
    from app.service.admin.moderation import Moderation

    with _opened(env_file) as (database, settings):
        if not ((target := _find(database, id)) and target.type in (Type.PROFIL, Type.PLACE) and target.noms):
            fail(f"No profile or place has the id {id}.")
        jeux = _jeux(settings, target)
        with database_errors("The old name may be left somewhere: run the command again."):
            try:
                nom = parse_nom(name, PARTICIPANT_MAX if target.type == Type.PLACE else NOM_MAX)
                _run(database, settings, jeux, lambda service: Moderation(service).rename(target, nom))
            except RefusException as refus:
                fail(str(refus))
    print(printable(f"{target.noms[0]} is now {nom}."))


@admin.command()
def recover(
    id: Annotated[str, typer.Argument(help="A profile, or a contest.")], yes: _Yes = False, env_file: EnvFile = None
) -> None:
    """Give a profile back to its owner, or a contest to its organiser: shut out their tokens, and print a code."""
    with _opened(env_file) as (database, settings):
        if not ((target := _find(database, id)) and target.type in (Type.PROFIL, Type.CONCOURS)):
            fail(f"No profile or contest has the id {id}.")
        if not (identity := target.identity):
            fail(f"The contest {target.id} has no organiser: it is a daily contest, or it has been deleted.")
        if target.type == Type.PROFIL:
            print(printable(f"Every token and code of the profile {_named(target)} will be shut out."))
        else:
            print(printable(f"Every token and saved key of the organiser of {_named(target)} will be shut out."))
            print("The new code also gives that person's other contests, their games and their profile.")
        if not (yes or typer.confirm("Go on?")):
            fail("Nothing was changed.")
        with database_errors("Run the command again."):
            liaison = _run(database, settings, [], lambda service: service.devices.recover(identity))
    print(f"Done. Give this code to its owner alone, to type under Profile on the web page within a day:\n{liaison}")


@contextmanager
def _opened(env_file: Path | None) -> Iterator[tuple["Database", "Settings"]]:
    from app.store.database import Database
    from app.store.migrate import check_current

    settings = read_settings(env_file)
    with database_errors(), closing(Database(settings.database_url)) as database:
        check_current(database)
        print(printable(f"Database: {database.location}"), file=sys.stderr)
        yield database, settings


def _find(database: "Database", typed: str) -> "Target | None":
    from sqlmodel import Session

    from app.service.admin.targets import find

    with Session(database.reads) as session:
        return find(session, typed.strip().lower())


def _jeux(settings: "Settings", target: "Target") -> list[type["PartieCommune"]]:
    jeux = by_nom(settings.jeux)
    if absent := sorted({*target.parties.values()} - jeux.keys()):
        fail(
            f"This profile has played {', '.join(absent)}, whose rules are needed. Set TAPIS_JEUX as the server has it."
        )
    return list(jeux.values())


def _run(
    database: "Database",
    settings: "Settings",
    jeux: list[type["PartieCommune"]],
    work: Callable[["Service"], Awaitable[_T]],
) -> _T:
    from app.service.parties.shapes import check_stored_games
    from app.service.service import Service

    with jeu_errors():
        check_stored_games(database, jeux)

    async def run() -> _T:
        with closing(Service(database, settings, time.time, jeux)) as service:
            return await work(service)

    import asyncio

    return asyncio.run(run())


def _named(target: "Target") -> str:
    return f"{target.id} ({', '.join(target.noms)})" if target.noms else target.id


def _consequences(target: "Target") -> str:
    named, parties, places = _named(target), len(target.parties), len(target.places)
    return {
        "partie": f"The game {named} goes, with its events. Statistics, ratings and a contest's scores stay.",
        "profil": f"The profile {named} goes, with its statistics, ratings and places in contests ({places:,}). "
        f"Of its games ({parties:,}), those of other people too stay, with Joueur N in place of its name.",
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
