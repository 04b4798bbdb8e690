"""The frame around a board drawn as text: the heading above it, and below it who is to play or has won."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from app.jeux.contrat import PartieCommune
from app.jeux.message import Message, all_of
from app.jeux.vue import Issue, Motif, Siege, Statut
from app.locale import translate

_MOTIFS = {Motif.ABANDON: Message("resignation"), Motif.DELAI: Message("out of time")}


def draw(vue: Any, partie: PartieCommune, board: Callable[[Any, Any], list[str]], language: str) -> str:
    """Names hold no control characters, so they are safe to print."""
    heading = Message.concat(
        f"{vue.jeu.capitalize()} ({partie.options['nom']})",
        Message(", round {tour}", tour=vue.tour) if vue.tour else "",
        Message(", practice game") if vue.entrainement else "",
    )
    blocks = [
        translate(heading, language),
        "\n".join(translate(line, language).rstrip() for line in board(vue, partie)).strip("\n"),
        translate(_status(vue, {**_MOTIFS, **partie.fins}), language),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def label(joueur: Siege, mes_sieges: Iterable[int]) -> Message:
    return Message.concat(
        Message("Seat {siege}: {nom}", siege=joueur.siege, nom=joueur.nom),
        Message(" (you)") if joueur.siege in mes_sieges else "",
        Message(" (bot)") if joueur.bot else "",
        Message(" (left)") if joueur.abandon else Message(" (out)") if joueur.elimine else "",
    )


def _status(vue: Any, fins: Mapping[Motif, str]) -> Message:
    def noms(sieges: list[int]) -> str:
        return all_of([joueur.nom for joueur in vue.joueurs if joueur.siege in sieges])

    if vue.statut is Statut.EN_ATTENTE:
        if declined := [garde.pseudo for garde in vue.invites if garde.refus]:
            return Message("{pseudo} has declined.", pseudo=declined[0])
        if vue.invites:
            return Message("Waiting for {noms}...", noms=all_of([garde.pseudo for garde in vue.invites]))
        return Message("Waiting for players.")
    if vue.statut is Statut.EN_COURS:
        attendus = noms(vue.sieges_attendus) if vue.sieges_attendus else Message("somebody, in secret")
        if vue.echeance:
            return Message("To play: {noms}, before {date:%Y-%m-%d %H:%M:%S} UTC.", noms=attendus, date=vue.echeance)
        return Message("To play: {noms}.", noms=attendus)
    fin = fins.get(vue.resultat.motif) or vue.resultat.motif.replace("_", " ")
    if vue.resultat.issue is Issue.DEFAITE:
        return Message("Nobody wins: {fin}.", fin=fin)
    if vue.resultat.issue is Issue.EGALITE:
        return Message("{noms} tie: {fin}.", noms=noms(vue.resultat.gagnants), fin=fin)
    if vue.resultat.gagnants[1:]:
        return Message("{noms} win: {fin}.", noms=noms(vue.resultat.gagnants), fin=fin)
    return Message("{nom} wins: {fin}.", nom=noms(vue.resultat.gagnants), fin=fin)
