"""The options of `tapis play`."""

from typing import Annotated

import typer

from app.cli.play.setup import Setup
from app.cli.regles import OptionsOption, ReglesOption, regles_body

play = typer.Typer(no_args_is_help=True, help="Play in this terminal: by itself, or on a server with --url.")

_Noms = Annotated[
    list[str] | None,
    typer.Option("--nom", metavar="NAME", help="Who plays at this keyboard. May be repeated. By default, it is asked."),
]
_Graine = Annotated[str | None, typer.Option(metavar="SEED", help="Gives the same secrets and shuffles again.")]
_Delai = Annotated[int | None, typer.Option(metavar="SECONDS", help="The time for each move. By default, no clock.")]
_Url = Annotated[
    str | None, typer.Option("--url", metavar="URL", help="Play on this server. By default, none is needed.")
]
_Rejoindre = Annotated[
    str | None, typer.Option(metavar="INVITATION", help="Join a game: its link, or its id together with --url.")
]


@play.command()
def mastermind(
    nom: _Noms = None,
    bot: Annotated[
        list[str] | None,
        typer.Option("--bot", "-b", metavar="BOT", help="debutant, logique, knuth or optimal. May be repeated."),
    ] = None,
    regles: ReglesOption = None,
    option: OptionsOption = None,
    graine: _Graine = None,
    delai: _Delai = None,
    url: _Url = None,
    rejoindre: _Rejoindre = None,
) -> None:
    """Find your secret code first. The rule sets are classique, solo, super and duel."""
    from app.cli.play.mastermind import Mastermind
    from app.cli.play.run import run

    run(Mastermind, Setup(nom or [], bot or [], regles_body(regles, option), graine, delai, url, rejoindre))


@play.command()
def bataille(
    nom: _Noms = None,
    bot: Annotated[
        list[str] | None, typer.Option("--bot", "-b", metavar="BOT", help="auto, which is always ready.")
    ] = None,
    regles: ReglesOption = None,
    option: OptionsOption = None,
    graine: _Graine = None,
    delai: _Delai = None,
    url: _Url = None,
    rejoindre: _Rejoindre = None,
) -> None:
    """Win all the cards at War. The rule sets are classique, nsi and simplifiee."""
    from app.cli.play.bataille import Bataille
    from app.cli.play.run import run

    run(Bataille, Setup(nom or [], bot or [], regles_body(regles, option), graine, delai, url, rejoindre))
