"""Announcing the winner, a tie or a defeat."""

from app.cli.play.api import Json
from app.cli.play.terminal import Terminal
from app.jeux.message import Message, all_of


def announce(terminal: Terminal, vue: Json, fins: dict[str, str]) -> None:
    """`fins` has the author's words for the endings of a game from one file."""
    resultat = vue["resultat"]
    gagnants = all_of([joueur["nom"] for joueur in vue["joueurs"] if joueur["siege"] in resultat["gagnants"]])
    won = Message("{noms} win!", noms=gagnants) if resultat["gagnants"][1:] else Message("{nom} wins!", nom=gagnants)
    headline = {
        "victoire": (won, "bold green"),
        "egalite": (Message("A tie between {noms}.", noms=gagnants), "bold yellow"),
    }.get(resultat["issue"], (Message("Defeat: nobody wins."), "bold red"))
    terminal.say()
    words = fins.get(resultat["motif"])
    reason = _reason(vue) if words is None else words and f"({words})"
    terminal.say(headline, *([" ", reason] if reason else []))
    if (rangs := resultat.get("rangs") or [])[2:]:
        noms = {joueur["siege"]: joueur["nom"] for joueur in vue["joueurs"]}
        for number, rang in enumerate(rangs):
            terminal.say(f"  {1 + sum(map(len, rangs[:number]))}. ", all_of([noms[siege] for siege in rang]))


def rounds(number: int) -> Message:
    return Message.plural("{n:,} round", "{n:,} rounds", number)


def _tricks(number: int) -> Message:
    return Message.plural("{n:,} trick", "{n:,} tricks", number)


def _reason(vue: Json) -> Message | None:
    tours = _tricks(vue["tour"]) if vue["jeu"] == "bataille" else rounds(vue["tour"])
    match vue["resultat"]["motif"]:
        case "code_trouve":
            return Message("Code found in {tours}.", tours=tours)
        case "plus_de_cartes":
            return Message("The cards ran out after {tours}.", tours=tours)
        case "tours_max":
            return Message("The limit of {tours} is reached.", tours=tours)
        case "cycle":
            return Message("The same hands come back every {tours}.", tours=_tricks(vue["periode"]))
    return None  # who resigned or ran out of time has been said already
