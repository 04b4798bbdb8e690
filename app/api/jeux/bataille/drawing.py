"""A table of Bataille, drawn as text."""

from app.api.parties.drawing import label
from app.jeux.bataille.vue import VueBataille
from app.jeux.message import Message


def draw(vue: VueBataille) -> list[str]:
    lines: list[str] = []
    for joueur in vue.joueurs:
        pioche = Message.plural(", {n} card", ", {n} cards", joueur.pioche)
        defausse = Message(" + {n} set aside", n=joueur.defausse) if joueur.defausse else ""
        lines.append(Message.concat(label(joueur, vue.mes_sieges), *([pioche, defausse] if vue.tour else [])))
        if pli := vue.dernier_pli:
            tapis = " ".join(f"[{carte.texte if carte else '###':>3}]" for carte in pli.tapis[joueur.siege - 1])
            prise = Message("  takes trick {tour}", tour=pli.tour) if pli.gagnant == joueur.siege else ""
            lines.append(Message.concat(f"    {tapis}", prise))
    return lines
