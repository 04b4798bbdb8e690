"""`tapis trace`: a game step by step, to compare with a program of one's own."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli.donne import read_mains
from app.cli.errors import fail
from app.cli.regles import OptionsOption, ReglesOption, read_as, regles_body
from app.jeux.bataille.carte import CARTES
from app.jeux.bataille.options import parse_options
from app.jeux.bataille.partie import Partie
from app.jeux.bataille.vue import VueMains
from app.jeux.exceptions import RefusException
from app.jeux.texte import decode

trace = typer.Typer(no_args_is_help=True, help="Print a game step by step, to compare with your own program.")

_Donne = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        allow_dash=True,
        help="The deal: a line, a list or a column for each hand, top card first. Give - for standard input.",
    ),
]
_Graine = Annotated[str | None, typer.Option(metavar="SEED", help="Deal and shuffle from this seed, as a server does.")]
_Texte = Annotated[bool, typer.Option("--texte", help="Write cards as D♥ and 1♠, rather than as QH and AS.")]


@trace.command()
def bataille(
    donne: _Donne = None,
    graine: _Graine = None,
    regles: ReglesOption = None,
    option: OptionsOption = None,
    texte: _Texte = False,
) -> None:
    """Print both hands at the deal and after each trick, a line each time. The result goes to standard error."""
    from app.api.jeux.options import ReglesBataille

    options = read_as(ReglesBataille, regles_body(regles, option), parse_options)
    if not (donne or graine):
        fail("Give the deal with --donne FILE, or a seed with --graine.", 2)
    try:
        partie = Partie.create(vars(options), graine or "", _read(donne) if donne else None)
    except RefusException as refus:
        place = re.fullmatch(r"donne/(\d+)/(\d+)", refus.field or "")
        fail(f"{donne}{f', hand {int(place[1]) + 1}, card {int(place[2]) + 1}' if place else ''}: {refus}", 2)
    if not (graine or partie.regles.deterministe):
        otherwise = ", or --option melange=false" if options.nom == "simplifiee" else ""
        fail(f"These rules shuffle during the game. Give --graine too{otherwise}.", 2)
    for nom in partie.noms_d_office:
        partie.ajouter_joueur(nom)
    resultat = partie.jouer_jusqu_a_la_fin()
    print("\n".join(_line(mains, texte) for mains in partie.historique()))
    gagnants = resultat.gagnants
    issue = "A tie" if gagnants[1:] else f"Seat {gagnants[0]} wins"
    sys.stdout.flush()
    print(f"{issue} at trick {partie.nb_plis}: {partie.fins[resultat.motif]}.", file=sys.stderr)


def _line(mains: VueMains, texte: bool) -> str:
    """Such as `3: 7S 8H | QD + KC 9D`, where what follows a + is a defausse."""
    un, deux = (
        [*pioche, "+", *defausse] if defausse else pioche
        for pioche, defausse in zip(mains.pioches, mains.defausses, strict=True)
    )
    words = [f"{mains.tour}:", *un, "|", *deux]
    return " ".join([CARTES[word].vue.texte if word in CARTES else word for word in words] if texte else words)


def _read(file: Path) -> list[list[str]]:
    try:
        text = decode(sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes())
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.", 2)
    if len(mains := read_mains(text)) != 2:
        fail(f"{file} must have two lines of cards, or two lists, paragraphs or columns. It has {len(mains)}.", 2)
    return mains
