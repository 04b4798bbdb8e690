"""`tapis trace`: a game step by step, to compare with a program of one's own."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from app.cli.errors import fail
from app.cli.regles import OptionsOption, ReglesOption, read_as, regles_body
from app.cli.text import to_text
from app.jeux.bataille.carte import CARTES, find_carte
from app.jeux.bataille.options import TOURS_MAX, parse_options
from app.jeux.bataille.partie import Partie
from app.jeux.bataille.vue import VueMains
from app.jeux.exceptions import RefusException

trace = typer.Typer(no_args_is_help=True, help="Print a game step by step, to compare with your own program.")

_Donne = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        allow_dash=True,
        help="The deal: a line for each hand, top card first, or JSON. Give - for standard input.",
    ),
]
_Graine = Annotated[str | None, typer.Option(metavar="SEED", help="Deal and shuffle from this seed, as a server does.")]
_Texte = Annotated[bool, typer.Option("--texte", help="Write cards as D♥ and 1♠, rather than as QH and AS.")]
_WORD = re.compile(r"""[^\s,;()\[\]'"‘’“”]+""")
_LONGEST_NAME = 3  # words, as in "valet de pique"


@trace.command()
def bataille(
    donne: _Donne = None,
    graine: _Graine = None,
    regles: ReglesOption = None,
    option: OptionsOption = None,
    texte: _Texte = False,
) -> None:
    """Print both hands at the deal and after each trick, a line each time. The result goes to standard error."""
    from app.api.jeux.bataille.schemas import ReglesBataille

    options = read_as(ReglesBataille, regles_body(regles, option), parse_options)
    if not (donne or graine):
        fail("Give the deal with --donne FILE, or a seed with --graine.", 2)
    try:
        partie = Partie.create(vars(options), graine or "", _read(donne) if donne else None)
    except RefusException as refus:
        place = re.fullmatch(r"donne/(\d+)/(\d+)", refus.field or "")
        fail(f"{donne}{f', hand {int(place[1]) + 1}, card {int(place[2]) + 1}' if place else ''}: {refus}", 2)
    if not (graine or partie.regles.deterministe):
        fail("These rules shuffle during the game. Give --graine too.", 2)
    for nom in partie.noms_d_office:
        partie.ajouter_joueur(nom)
    partie.jouer_tour([1, 2], TOURS_MAX.max)
    for mains in partie.historique():
        print(_line(mains, texte))
    assert partie.resultat
    gagnants = partie.resultat.gagnants
    issue = "A tie" if gagnants[1:] else f"Seat {gagnants[0]} wins"
    sys.stdout.flush()
    print(f"{issue} at trick {partie.nb_plis}: {partie.fins[partie.resultat.motif]}.", file=sys.stderr)


def _line(mains: VueMains, texte: bool) -> str:
    """Such as `3: 7S 8H | QD + KC 9D`, where what follows a + is a defausse."""
    un, deux = (
        [*pioche, "+", *defausse] if defausse else pioche
        for pioche, defausse in zip(mains.pioches, mains.defausses, strict=True)
    )
    words = [f"{mains.tour}:", *un, "|", *deux]
    return " ".join(CARTES[word].vue.texte if texte and word in CARTES else word for word in words)


def _read(file: Path) -> list[list[str]]:
    try:
        text = to_text(sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes())
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.", 2)
    # Lines end at a | or between two lists too, so that a line of a trace, or a printed list of lists, is a deal.
    lines = re.split(r"[\r\n|]|\]\s*,?\s*\[", text)
    mains = _from_json(text) or [main for line in lines if (main := list(_cartes(line.rpartition(":")[2])))]
    if len(mains) != 2:
        fail(f"{file} must have two lines of cards, one for each hand, and nothing else. It has {len(mains)}.", 2)
    return mains


def _from_json(text: str) -> list[list[str]] | None:
    """Two lists, alone or as the `donne` of a request or an export."""
    try:
        found: Any = json.loads(text)
    except (ValueError, RecursionError):
        return None
    donne = found.get("donne") if isinstance(found, dict) else found
    if isinstance(donne, list) and all(isinstance(main, list) for main in donne):
        return [list(map(str, main)) for main in donne]
    return None


def _cartes(line: str) -> Iterator[str]:
    """The text of each card. A word that begins none is given alone, for the rules to refuse."""
    words, start = _WORD.findall(line), 0
    while start < len(words):
        size = next((n for n in range(_LONGEST_NAME, 1, -1) if find_carte(" ".join(words[start : start + n]))), 1)
        yield " ".join(words[start : start + size])
        start += size
