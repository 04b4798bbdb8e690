"""Mastermind over HTTP."""

from typing import Annotated

from app.api.drawing import label
from app.api.jeu import JeuApi
from app.api.mastermind.routes import router, tools
from app.api.mastermind.schemas import ArriveeMastermind, EtatMastermind, MenusMastermind, NouveauMastermind
from app.api.schema import examples
from app.jeux.mastermind.code import Couleur
from app.jeux.mastermind.options import BOTS, OPTIONS, PRESETS
from app.jeux.mastermind.partie import Partie
from app.jeux.mastermind.vue import VueMastermind
from app.jeux.options import Choix

_CREATIONS = examples(
    ouverte=("Two free seats, to join next", {"regles": "classique"}),
    bot=("Against a bot: starts at once", {"joueurs": ["Alice", {"bot": "debutant"}]}),
    solo=("Alone: starts at once", {"regles": "solo", "joueurs": ["Alice"]}),
    clavier=("Two at one keyboard: starts at once", {"joueurs": ["Alice", "Bob"]}),
    publique=(
        "Public, five pegs, a clock",
        {"regles": {"nom": "super", "tours_max": 10}, "joueurs": ["Alice"], "publique": True, "delai": 120},
    ),
    entrainement=(
        "A known secret",
        {"regles": "solo", "joueurs": ["Alice"], "secrets": ["rouge rouge vert vert"]},
    ),
)
_ARRIVEES = examples(alice=("Alice", {"nom": "Alice"}), bob=("Bob", {"nom": "Bob"}), bot=("A bot", {"bot": "knuth"}))


def _draw(vue: VueMastermind) -> list[str]:
    def row(couleurs: list[Couleur] | tuple[Couleur, ...]) -> str:
        return " ".join(f"{couleur:6}" for couleur in [*couleurs, *"." * (vue.regles.taille_code - len(couleurs))])

    lines = []
    for joueur in vue.joueurs:
        plateau = joueur.plateau
        lines.append(label(joueur, vue.mes_sieges))
        for tour, ligne in enumerate(plateau.lignes, 1):
            lines.append(f"{tour:>8}  {row(ligne.jetons)}  {'●' * ligne.bonne_place}{'○' * ligne.bonne_couleur}")
        if joueur.siege in vue.sieges_attendus:
            lines.append(f"{'>':>8}  {row(plateau.brouillon)}")
        if plateau.secret:
            lines.append(f"{'secret':>8}  {row(plateau.secret)}")
        lines.append("")
    couleurs = "  ".join(f"{n} {couleur}" for n, couleur in enumerate(vue.regles.couleurs, 1))
    return [*lines, couleurs, f"● right place  ○ right colour  {vue.regles.tours_max} rounds"]


MASTERMIND = JeuApi(
    partie=Partie,
    prefix=router.prefix,
    description="Each player has a secret code to find. Create a game, take a seat, then play codes in turn.",
    vue=VueMastermind,
    etat=EtatMastermind,
    creation=Annotated[NouveauMastermind | None, _CREATIONS],
    arrivee=Annotated[ArriveeMastermind, _ARRIVEES],
    tirage=list[list[Couleur]],
    menus=MenusMastermind(
        regles=list(PRESETS),
        options=list(OPTIONS),
        bots=list(BOTS),
        couleurs=[Choix(couleur, couleur.capitalize()) for couleur in Couleur],
    ),
    draw=_draw,
    routers=(router, tools),
    creation_problems=("taille-code", "taille-grille", "code-incomplet", "code-invalide"),
)
