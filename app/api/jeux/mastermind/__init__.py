"""Mastermind over HTTP."""

from typing import Annotated

from app.api.fields import examples
from app.api.jeux.mastermind.drawing import draw
from app.api.jeux.mastermind.routes import router, tools
from app.api.jeux.mastermind.schemas import (
    ArriveeMastermind,
    EtatMastermind,
    MenusMastermind,
    NouveauMastermind,
    RevancheMastermind,
)
from app.api.parties.registration import JeuApi
from app.jeux.mastermind.code import Couleur
from app.jeux.mastermind.options import BOTS, OPTIONS, PRESETS
from app.jeux.mastermind.partie import Partie
from app.jeux.mastermind.vue import VueMastermind
from app.jeux.options import Choix

_CREATIONS = examples(
    ouverte=("Two free seats, to join next", {"regles": "classique"}),
    ami=("With a friend: you sit down, and one seat stays free", {"joueurs": ["Alice"]}),
    bot=("Against a bot: starts at once", {"joueurs": ["Alice", {"bot": "debutant"}]}),
    solo=("Alone: starts at once", {"regles": "solo", "joueurs": ["Alice"]}),
    clavier=("Two at one keyboard: starts at once", {"joueurs": ["Alice", "Bob"]}),
    publique=(
        "Public, five pegs, a clock",
        {"regles": {"nom": "super", "tours_max": 10}, "joueurs": ["Alice"], "publique": True, "delai": 120},
    ),
    duel=(
        "A duel: Knuth must break your code",
        {"regles": "duel", "joueurs": [{"nom": "Alice", "secret": "bleu blanc bleu vert"}, {"bot": "knuth"}]},
    ),
    entrainement=(
        "A known secret",
        {"regles": "solo", "joueurs": ["Alice"], "secrets": ["rouge rouge vert vert"]},
    ),
)
_ARRIVEES = examples(alice=("Alice", {"nom": "Alice"}), bob=("Bob", {"nom": "Bob"}), bot=("A bot", {"bot": "knuth"}))
_REVANCHES = examples(revanche=("A rematch. In a duel, add your secret", {}))


MASTERMIND = JeuApi(
    partie=Partie,
    prefix=router.prefix,
    description="Each player has a secret code to find. Create a game, take a seat, then play codes in turn.",
    vue=VueMastermind,
    etat=EtatMastermind,
    creation=Annotated[NouveauMastermind | None, _CREATIONS],
    arrivee=Annotated[ArriveeMastermind | None, _ARRIVEES],
    tirage=list[list[Couleur]],
    menus=MenusMastermind(
        regles=list(PRESETS),
        options=OPTIONS,
        bots=list(BOTS),
        couleurs=[Choix(couleur, couleur.capitalize()) for couleur in Couleur],
    ),
    draw=lambda vue, _: draw(vue),
    regles_rapides=("classique", "super"),
    routers=(router, tools),
    creation_problems=("taille-code", "taille-grille", "code-incomplet", "code-invalide"),
    secret_problems=("code-incomplet", "code-invalide"),
    revanche=Annotated[RevancheMastermind | None, _REVANCHES],
)
