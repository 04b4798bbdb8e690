"""`tapis simulate`: many games with no server, and what they add up to."""

import json
import secrets
import statistics
from collections import Counter
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.any_jeu import NOM, AnyJeu, nom_given
from app.cli.cores import on_every_core, progress
from app.cli.errors import fail, printable, warn
from app.cli.jeux import Files
from app.cli.regles import OptionsOption, ReglesOption, read_as, regles_body
from app.jeux.bataille import options as bataille_options
from app.jeux.bataille.partie import Partie
from app.jeux.vue import Motif

if TYPE_CHECKING:
    from app.jeux.mastermind.options import OptionsMastermind
    from app.jeux.mastermind.plateau import Plateau

simulate = typer.Typer(
    cls=AnyJeu, no_args_is_help=True, help="Play many games with no server, and add up how they went."
)

_Parties = Annotated[int, typer.Option("--parties", "-n", min=1, help="How many games.")]
_Graine = Annotated[str | None, typer.Option(help="Gives the same games again. By default, a random one.")]
_Json = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]
_Programme = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="Play the function jouer(regles, lignes) of this Python file, as grade does. It runs with your rights.",
    ),
]
_Tous = Annotated[bool, typer.Option("--tous", help="Play every secret once, and give the total of guesses.")]
_ROWS, _BAR = 20, 40
_REFERENCES = {(4, 6, True): {"knuth": 5801, "optimum": 5625}}
"""By pegs, colours and doublons: the known totals over every secret."""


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
    from app.api.jeux.options import ReglesBataille

    options = vars(read_as(ReglesBataille, regles_body(regles, option), bataille_options.parse_options))
    graine = graine or secrets.token_hex(4)
    outcomes = on_every_core(partial(_play_bataille, options, graine), range(1, parties + 1), chunk=50)
    _report({"jeu": "bataille", "regles": options, **_figures(outcomes, graine)}, "tricks", as_json)


def _play_bataille(options: dict[str, Any], graine: str, number: int) -> _Outcome:
    partie = Partie.create(options, f"{graine}:{number}")
    partie.ajouter_joueur("1")
    partie.ajouter_joueur("2")
    resultat = partie.jouer_jusqu_a_la_fin()
    gagnants = resultat.gagnants
    return _Outcome(partie.tour, resultat.motif, "egalite" if gagnants[1:] else f"siege_{gagnants[0]}")


@simulate.command()
def mastermind(
    context: typer.Context,
    bot: Annotated[str, typer.Option("--bot", "-b", help="debutant, logique, knuth or optimal.")] = "optimal",
    programme: _Programme = None,
    tous: _Tous = False,
    regles: ReglesOption = None,
    option: OptionsOption = None,
    parties: _Parties = 1000,
    graine: _Graine = None,
    as_json: _Json = False,
) -> None:
    """How many guesses a bot or your own program needs, over random secrets or all of them."""
    from pydantic import create_model

    from app.api.jeux.options import BotMastermind, ReglesMastermind
    from app.cli.judge import GRAINE_TOUS, every_plateau, position, score
    from app.jeux.hasard import Hasard
    from app.jeux.mastermind.bots import jouer_plateau
    from app.jeux.mastermind.options import parse_options
    from app.jeux.mastermind.regles import ReglesClassiques

    _not_both(context, "programme", "bot")
    _not_both(context, "tous", "parties")
    options = read_as(ReglesMastermind, regles_body(regles, option), parse_options)
    bot = read_as(create_model("Bot", bot=BotMastermind), {"bot": bot}, lambda typed: str(typed["bot"]))
    if programme and not programme.is_file():
        fail(f"There is no file {programme}.", 2)
    graine = GRAINE_TOUS if tous else graine or secrets.token_hex(4)
    drawn = (ReglesClassiques(options, f"{graine}:{n + 1}").nouveau_plateau(1) for n in range(parties))

    def play_bot() -> Generator["Plateau"]:
        for n, plateau in enumerate(every_plateau(options) if tous else drawn, 1):
            # With the same draws in every game, a bot that plays at random follows one strategy.
            jouer_plateau(bot, options, plateau, Hasard(graine if tous else f"{graine}:{n}", "bot:1"))
            yield plateau

    outcomes, total, missed = [], 0, []
    games = _play_programme(programme, options, graine, None if tous else drawn) if programme else play_bot()
    with closing(games):
        for plateau in progress(games, sum(1 for _ in options.tous_les_codes()) if tous else parties):
            ending = (Motif.CODE_TROUVE, "victoire") if plateau.victoire else (Motif.TOURS_MAX, "defaite")
            outcomes.append(_Outcome(len(plateau.lignes), *ending))
            total += score(plateau)
            if programme and not plateau.victoire:
                missed.append(plateau)
    figures: dict[str, Any] = {"jeu": "mastermind", "regles": vars(options) | {"nb_joueurs": 1}}
    figures |= {"bot": str(programme or bot), **_figures(outcomes, graine)}
    if tous:
        figures["total"] = total
        figures["references"] = _REFERENCES.get((options.taille_code, options.nb_couleurs, options.doublons), {})
    _report(figures, "guesses", as_json)
    if missed:
        guesses = "1 guess" if options.tours_max == 1 else f"{options.tours_max} guesses"
        fail(f"{programme} did not find {len(missed):,} of the codes within {guesses}.", details=position(missed[0]))


@simulate.command(NOM)
def custom(
    context: typer.Context,
    jeux: Files = None,
    bot: Annotated[
        list[str] | None, typer.Option("--bot", "-b", metavar="BOT", help="Give each bot once. They share the seats.")
    ] = None,
    regles: ReglesOption = None,
    option: OptionsOption = None,
    parties: _Parties = 100,
    graine: _Graine = None,
    delai: Annotated[float, typer.Option(min=0.1, max=86_400, metavar="SECONDS", help="The time for one move.")] = 8,
    coups_max: Annotated[int, typer.Option(min=1, help="The moves after which a game counts as a tie.")] = 10_000,
    as_json: _Json = False,
) -> None:
    """Which bot is the best at a game of your own, and whether that is more than luck."""
    from app.cli.tournament import Tournament, describe

    graine = graine or secrets.token_hex(4)
    tournament = Tournament(nom_given(context), tuple(jeux or ()), bot or [], graine, delai, coups_max)
    figures = tournament.play(regles_body(regles, option), parties)
    print(json.dumps(figures) if as_json else "\n".join(map(printable, describe(figures))))


def _play_programme(
    file: Path, options: "OptionsMastermind", graine: str, drawn: Iterable["Plateau"] | None
) -> Generator["Plateau"]:
    """Plays the boards that were drawn, or else every secret."""
    from app.cli.grade.process import Limits, running, stop_as_on_ctrl_c
    from app.cli.judge import Judge, lignes, play, position
    from app.cli.programme import FilesError, Programme, ProgrammeError, files_in

    real = file.resolve()
    try:
        files = files_in(real.parent)
    except FilesError as error:  # such as a home folder
        warn(f"{error} {file} runs with only the .py files beside it.")
        files = {PurePath(path.name): path for path in real.parent.glob("*.py") if path.is_file()}
    programme = Programme(PurePath(real.name), files | {PurePath(real.name): real})
    try:
        with stop_as_on_ctrl_c(), running(programme, options, graine, Limits(), show_output=True) as bot:
            if drawn is None:
                yield from Judge(bot, options).games()
            else:
                yield from (play(plateau, lambda board: bot.ask(lignes(board), None)) for plateau in drawn)
    except ProgrammeError as error:
        blamed = file.parent / error.helper if error.helper else file
        fail(f"{blamed} {error.what}", error.exit_code, details=position(error.plateau))


def _not_both(context: typer.Context, one: str, other: str) -> None:
    sources = map(context.get_parameter_source, (one, other))
    if all(source and source.name == "COMMANDLINE" for source in sources):
        fail(f"Give --{one} or --{other}, not both.", 2)


def _figures(outcomes: list[_Outcome], graine: str) -> dict[str, Any]:
    parties, tours = len(outcomes), [outcome.tours for outcome in outcomes]
    return {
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


def _report(figures: dict[str, Any], unit: str, as_json: bool) -> None:
    print(json.dumps(figures) if as_json else "\n".join(map(printable, _describe(figures, unit))))


def _describe(figures: dict[str, Any], unit: str) -> list[str]:
    parties, tours = figures["parties"], figures["tours"]

    def shares(counts: dict[str, int]) -> str:
        return ", ".join(f"{name} {count / parties:.1%}" for name, count in counts.items())

    error = f" ± {tours['standard_error']:.2f}" if tours["standard_error"] and "total" not in figures else ""
    player = f" by {figures['bot']}" if "bot" in figures else ""
    return [
        f"{parties:,} game{'s' * (parties != 1)} of {figures['jeu']}{player}, graine {figures['graine']}",
        f"Rules:    {', '.join(f'{name}={value}' for name, value in figures['regles'].items())}",
        f"Length:   mean {tours['mean']:.2f}{error} {unit}, median {tours['median']:g}, "
        f"from {tours['min']} to {tours['max']}",
        f"Endings:  {shares(figures['motifs'])}",
        f"Results:  {shares(figures['issues'])}",
        *([_total(figures)] if "total" in figures else []),
        "",
        *_histogram(tours["counts"]),
    ]


def _total(figures: dict[str, Any]) -> str:
    known = ", ".join(f"{name} {total:,}" for name, total in figures["references"].items())
    return f"Total:    {figures['total']:,} guesses over every secret" + (f" ({known})" if known else "")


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
