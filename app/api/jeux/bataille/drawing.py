"""A table of Bataille, drawn as text."""

from app.api.parties.drawing import label
from app.jeux.bataille.vue import VueBataille


def draw(vue: VueBataille) -> list[str]:
    lines, pli = [], vue.dernier_pli
    for joueur in vue.joueurs:
        defausse = f" + {joueur.defausse} set aside" if joueur.defausse else ""
        cartes = f", {joueur.pioche} card{'s' * (joueur.pioche != 1)}{defausse}" if vue.tour else ""
        lines.append(label(joueur, vue.mes_sieges) + cartes)
        if pli:
            tapis = " ".join(f"[{carte.texte if carte else '###':>3}]" for carte in pli.tapis[joueur.siege - 1])
            lines.append(f"    {tapis}" + (f"  takes trick {pli.tour}" if pli.gagnant == joueur.siege else ""))
    return lines
