"""The boards of Mastermind, drawn as text."""

from app.api.parties.drawing import label
from app.jeux.mastermind.code import Couleur
from app.jeux.mastermind.vue import VueMastermind
from app.jeux.message import Message


def draw(vue: VueMastermind) -> list[str]:
    def row(couleurs: list[Couleur] | tuple[Couleur, ...]) -> str:
        return " ".join(f"{couleur:6}" for couleur in [*couleurs, *"." * (vue.regles.taille_code - len(couleurs))])

    lines: list[str] = []
    for joueur in vue.joueurs:
        plateau = joueur.plateau
        lines.append(label(joueur, vue.mes_sieges))
        for tour, ligne in enumerate(plateau.lignes, 1):
            lines.append(f"{tour:>8}  {row(ligne.jetons)}  {'●' * ligne.bonne_place}{'○' * ligne.bonne_couleur}")
        if joueur.siege in vue.sieges_attendus:
            lines.append(f"{'>':>8}  {row(plateau.brouillon)}")
        if plateau.secret:
            lines.append(Message("  secret  {code}", code=row(plateau.secret)))
        lines.append("")
    couleurs = "  ".join(f"{n} {couleur}" for n, couleur in enumerate(vue.regles.couleurs, 1))
    legend = Message("● right place  ○ right colour  ")
    tours = Message.plural("{n:,} round", "{n:,} rounds", vue.regles.tours_max)
    return [*lines, couleurs, Message.concat(legend, tours)]
