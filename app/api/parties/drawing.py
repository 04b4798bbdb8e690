"""The frame around a board drawn as text: the heading above it, and below it who is to play or has won."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from app.jeux.contrat import PartieCommune
from app.jeux.message import Message
from app.jeux.vue import Issue, Motif, Siege, Statut

_MOTIFS = {Motif.ABANDON: Message("resignation"), Motif.DELAI: Message("out of time")}


def draw(vue: Any, partie: PartieCommune, board: Callable[[Any], list[str]]) -> str:
    """Names hold no control characters, so they are safe to print."""
    heading = f"{vue.jeu.capitalize()} ({partie.options['nom']})" + (f", round {vue.tour}" if vue.tour else "")
    if vue.entrainement:
        heading += ", practice game"
    blocks = [
        heading,
        "\n".join(line.rstrip() for line in board(vue)).strip("\n"),
        _status(vue, {**_MOTIFS, **partie.fins}),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def label(joueur: Siege, mes_sieges: Iterable[int]) -> str:
    notes = {"you": joueur.siege in mes_sieges, "bot": joueur.bot, "left": joueur.abandon}
    return f"Seat {joueur.siege}: {joueur.nom}" + "".join(f" ({note})" for note, true in notes.items() if true)


def _status(vue: Any, fins: Mapping[Motif, str]) -> str:
    def noms(sieges: list[int]) -> str:
        return " and ".join(joueur.nom for joueur in vue.joueurs if joueur.siege in sieges)

    if vue.statut is Statut.EN_ATTENTE:
        return "Waiting for players."
    if vue.statut is Statut.EN_COURS:
        clock = f", before {vue.echeance:%Y-%m-%d %H:%M:%S} UTC" if vue.echeance else ""
        return f"To play: {noms(vue.sieges_attendus)}{clock}."
    fin = fins.get(vue.resultat.motif) or vue.resultat.motif.replace("_", " ")
    outcome = {Issue.VICTOIRE: "{} wins", Issue.EGALITE: "{} tie", Issue.DEFAITE: "Nobody wins"}
    return f"{outcome[vue.resultat.issue].format(noms(vue.resultat.gagnants))}: {fin}."
