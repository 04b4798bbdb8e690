"""The options of `tapis play`."""

from typing import Annotated

import typer

from app.cli.any_jeu import NOM, AnyJeu, nom_given
from app.cli.jeux import Files
from app.cli.play.language import choose_language
from app.cli.play.setup import Setup
from app.cli.regles import OptionsOption, ReglesOption, regles_body
from app.locale import LANGUAGES

play = typer.Typer(
    cls=AnyJeu, no_args_is_help=True, help="Play in this terminal: by itself, or on a server with --url."
)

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
_Rapide = Annotated[bool, typer.Option("--rapide", help="Play whoever else is looking for a game on --url.")]
_Reprendre = Annotated[bool, typer.Option("--reprendre", help="Resume your newest game on --url.")]
_Defier = Annotated[
    str | None, typer.Option(metavar="PSEUDO", help="Challenge that person on --url, or accept their challenge.")
]
_Liaison = Annotated[
    str | None, typer.Option(metavar="CODE", help="Become your profile on --url, with a code from another device.")
]
_Langue = Annotated[
    str | None, typer.Option(metavar="|".join(LANGUAGES), help="The language of the game. By default, your locale's.")
]


@play.command(epilog="At the prompt: undo or annuler, resign or abandon, quit or quitter, help or aide.")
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
    rapide: _Rapide = False,
    reprendre: _Reprendre = False,
    defier: _Defier = None,
    liaison: _Liaison = None,
    langue: _Langue = None,
) -> None:
    """Find your secret code first. The rule sets are classique, solo, super and duel."""
    from app.cli.play.mastermind import Mastermind
    from app.cli.play.run import run

    language = choose_language(langue)
    body = regles_body(regles, option, language)
    setup = Setup(nom or [], bot or [], body, graine, delai, url, rejoindre, rapide, reprendre, defier, liaison)
    run(Mastermind, "mastermind", setup, language)


@play.command(epilog="At the prompt: end or fin, resign or abandon, quit or quitter, help or aide.")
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
    rapide: _Rapide = False,
    reprendre: _Reprendre = False,
    defier: _Defier = None,
    liaison: _Liaison = None,
    langue: _Langue = None,
) -> None:
    """Win all the cards at War. The rule sets are classique, nsi and simplifiee."""
    from app.cli.play.bataille import Bataille
    from app.cli.play.run import run

    language = choose_language(langue)
    body = regles_body(regles, option, language)
    setup = Setup(nom or [], bot or [], body, graine, delai, url, rejoindre, rapide, reprendre, defier, liaison)
    run(Bataille, "bataille", setup, language)


@play.command(NOM, epilog="At the prompt: moves or coups, resign or abandon, quit or quitter, help or aide.")
def custom(
    context: typer.Context,
    jeux: Files = None,
    nom: _Noms = None,
    bot: Annotated[
        list[str] | None, typer.Option("--bot", "-b", metavar="BOT", help="One of the game's bots. May be repeated.")
    ] = None,
    regles: ReglesOption = None,
    option: OptionsOption = None,
    graine: _Graine = None,
    delai: _Delai = None,
    url: _Url = None,
    rejoindre: _Rejoindre = None,
    rapide: _Rapide = False,
    reprendre: _Reprendre = False,
    defier: _Defier = None,
    liaison: _Liaison = None,
    langue: _Langue = None,
) -> None:
    """A game of your own, by its nom. Give its file with --jeu, or a server that has it with --url."""
    from app.cli.play.custom import Custom
    from app.cli.play.run import run

    language = choose_language(langue)
    body = regles_body(regles, option, language)
    setup = Setup(nom or [], bot or [], body, graine, delai, url, rejoindre, rapide, reprendre, defier, liaison)
    run(Custom, nom_given(context), setup, language, jeux or ())
