"""Announcing the winner, a tie or a defeat."""

from app.cli.play.api import Json
from app.cli.play.terminal import Terminal, count


def announce(terminal: Terminal, vue: Json) -> None:
    resultat = vue["resultat"]
    gagnants = " and ".join(joueur["nom"] for joueur in vue["joueurs"] if joueur["siege"] in resultat["gagnants"])
    headline = {
        "victoire": (f"{gagnants} wins!", "bold green"),
        "egalite": (f"A tie between {gagnants}.", "bold yellow"),
    }.get(resultat["issue"], ("Defeat: nobody wins.", "bold red"))
    terminal.say()
    terminal.say(headline, _reason(vue))


def _reason(vue: Json) -> str:
    tours = count(vue["tour"], "trick" if vue["jeu"] == "bataille" else "round")
    match vue["resultat"]["motif"]:
        case "code_trouve":
            return f" Code found in {tours}."
        case "plus_de_cartes":
            return f" The cards ran out after {tours}."
        case "tours_max":
            return f" The limit of {tours} is reached."
        case "cycle":
            return f" The same hands come back every {count(vue['periode'], 'trick')}."
    return ""  # who resigned or ran out of time has been said already
