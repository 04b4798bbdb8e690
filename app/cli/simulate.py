"""`tapis simulate`: many games with no server, and what they add up to."""

import json
import secrets
import statistics
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import typer
from pydantic import BaseModel, ValidationError
from rich.console import Console
from rich.progress import track

from app.cli.errors import fail
from app.cli.regles import OptionsOption, ReglesOption, regles_body
from app.jeux.exceptions import RefusException
from app.jeux.vue import Motif

simulate = typer.Typer(no_args_is_help=True, help="Play many games with no server, and draw how long they last.")

_T = TypeVar("_T")
_Parties = Annotated[int, typer.Option("--parties", "-n", min=1, help="How many games.")]
_Graine = Annotated[str | None, typer.Option(help="Gives the same games again. By default, a random one.")]
_Json = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]
_ROWS, _BAR = 20, 40


@dataclass
class _Outcome:
    tours: int
    motif: str
    issue: str


@simulate.command()
def bataille(
    regles: ReglesOption = None,
    option: OptionsOption = None,
    parties: _Parties = 1000,
    graine: _Graine = None,
    as_json: _Json = False,
) -> None:
    """How long games of Bataille last under a rule set, and how they end."""
    from app.api.jeux.bataille.schemas import ReglesBataille
    from app.jeux.bataille.options import TOURS_MAX, parse_options
    from app.jeux.bataille.partie import Partie

    options = vars(_read(ReglesBataille, regles_body(regles, option), parse_options))

    def play(graine: str) -> _Outcome:
        partie = Partie.create(options, graine)
        partie.ajouter_joueur("1")
        partie.ajouter_joueur("2")
        partie.jouer_tour([1, 2], TOURS_MAX.max)
        assert partie.resultat
        gagnants = partie.resultat.gagnants
        return _Outcome(partie.tour, partie.resultat.motif, "egalite" if gagnants[1:] else f"siege_{gagnants[0]}")

    _report({"jeu": "bataille", "regles": options}, play, parties, graine, "tricks", as_json)


@simulate.command()
def mastermind(
    bot: Annotated[str, typer.Option("--bot", "-b", help="debutant, logique, knuth or optimal.")] = "optimal",
    regles: ReglesOption = None,
    option: OptionsOption = None,
    parties: _Parties = 1000,
    graine: _Graine = None,
    as_json: _Json = False,
) -> None:
    """How many guesses a bot needs, over random secrets."""
    from app.api.jeux.mastermind.schemas import ArriveeMastermind, ReglesMastermind
    from app.jeux.hasard import Hasard
    from app.jeux.mastermind.bots import jouer_plateau
    from app.jeux.mastermind.options import parse_options
    from app.jeux.mastermind.regles import ReglesClassiques

    options = _read(ReglesMastermind, regles_body(regles, option), parse_options)
    bot = _read(ArriveeMastermind, {"bot": bot}, lambda arrivee: str(arrivee["bot"]))

    def play(graine: str) -> _Outcome:
        plateau = ReglesClassiques(options, graine).nouveau_plateau(1)
        tours = len(jouer_plateau(bot, options, plateau, Hasard(graine, "bot:1")))
        if plateau.victoire:
            return _Outcome(tours, Motif.CODE_TROUVE, "victoire")
        return _Outcome(tours, Motif.TOURS_MAX, "defaite")

    _report(
        {"jeu": "mastermind", "regles": vars(options) | {"nb_joueurs": 1}, "bot": bot},
        play,
        parties,
        graine,
        "guesses",
        as_json,
    )


def _read(schema: type[BaseModel], typed: dict[str, Any], parse: Callable[[dict[str, Any]], _T]) -> _T:
    try:
        return parse(schema.model_validate(typed).model_dump(exclude_none=True))
    except ValidationError as error:
        first = error.errors()[0]
        fail(f"{first['loc'][0]}: {first['msg'].removeprefix('Value error, ')}", 2)
    except RefusException as refus:
        fail(str(refus), 2)


def _report(
    setup: dict[str, Any],
    play: Callable[[str], _Outcome],
    parties: int,
    graine: str | None,
    unit: str,
    as_json: bool,
) -> None:
    graine = graine or secrets.token_hex(4)
    stderr = Console(stderr=True)
    games = track(range(parties), "Playing", console=stderr, transient=True, disable=not stderr.is_terminal)
    outcomes = [play(f"{graine}:{n + 1}") for n in games]
    tours = [outcome.tours for outcome in outcomes]
    figures = {
        **setup,
        "parties": parties,
        "graine": graine,
        "tours": {
            "mean": statistics.fmean(tours),
            "standard_error": statistics.stdev(tours) / parties**0.5 if parties > 1 else None,
            "median": statistics.median(tours),
            "min": min(tours),
            "max": max(tours),
            "counts": dict(sorted(Counter(tours).items())),
        },
        "motifs": dict(Counter(outcome.motif for outcome in outcomes).most_common()),
        "issues": dict(sorted(Counter(outcome.issue for outcome in outcomes).items())),
    }
    print(json.dumps(figures) if as_json else "\n".join(_describe(figures, unit)))


def _describe(figures: dict[str, Any], unit: str) -> list[str]:
    parties, tours = figures["parties"], figures["tours"]

    def shares(counts: dict[str, int]) -> str:
        return ", ".join(f"{name} {count / parties:.1%}" for name, count in counts.items())

    error = f" ± {tours['standard_error']:.2f}" if tours["standard_error"] else ""
    player = f" by {figures['bot']}" if "bot" in figures else ""
    return [
        f"{parties:,} games of {figures['jeu']}{player}, graine {figures['graine']}",
        f"Rules:    {', '.join(f'{name}={value}' for name, value in figures['regles'].items())}",
        f"Length:   mean {tours['mean']:.2f}{error} {unit}, median {tours['median']:g}, "
        f"from {tours['min']} to {tours['max']}",
        f"Endings:  {shares(figures['motifs'])}",
        f"Results:  {shares(figures['issues'])}",
        "",
        *_histogram(tours["counts"]),
    ]


def _histogram(counts: dict[int, int]) -> list[str]:
    width = next(m * 10**e for e in range(5) for m in (1, 2, 5) if m * 10**e * _ROWS >= max(counts))
    rows: Counter[int] = Counter()
    for tours, count in counts.items():
        rows[(tours - 1) // width] += count
    lines = []
    for row in range(min(rows), max(rows) + 1):
        span = f"{row * width + 1}-{(row + 1) * width}" if width > 1 else str(row + 1)
        bar = "█" * round(_BAR * rows[row] / max(rows.values())) or "▏" * bool(rows[row])
        lines.append(f"{span:>10} {bar:{_BAR}} {rows[row]:>7,} {rows[row] / rows.total():6.1%}")
    return lines
