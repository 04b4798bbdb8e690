"""Bataille over HTTP."""

from typing import Annotated

from app.api.fields import examples
from app.api.jeux.bataille.drawing import draw
from app.api.jeux.bataille.routes import router
from app.api.jeux.bataille.schemas import ArriveeBataille, EtatBataille, MenusBataille, NouvelleBataille
from app.api.parties.registration import JeuApi
from app.jeux.bataille.options import BOTS, OPTIONS, PRESETS
from app.jeux.bataille.partie import Partie
from app.jeux.bataille.vue import VueBataille

_CREATIONS = examples(
    ouverte=("Two free seats: join, or just play a trick", {"regles": "classique"}),
    ami=("With a friend: you sit down, and one seat stays free", {"joueurs": ["Alice"]}),
    bot=("Against the bot: starts at once", {"joueurs": ["Alice", {"bot": "auto"}]}),
    simplifiee=("32 cards, two at one keyboard", {"regles": "simplifiee", "joueurs": ["Alice", "Bob"]}),
    donne=("A chosen deal, with a bataille", {"donne": [["7S", "2H", "AS"], ["7H", "3H", "KD"]]}),
)
_ARRIVEES = examples(alice=("Alice", {"nom": "Alice"}), bob=("Bob", {"nom": "Bob"}), bot=("The bot", {"bot": "auto"}))

BATAILLE = JeuApi(
    partie=Partie,
    prefix=router.prefix,
    description="The card game War. Create a game, then play tricks: alone, against the bot or with a friend.",
    vue=VueBataille,
    etat=EtatBataille,
    creation=Annotated[NouvelleBataille | None, _CREATIONS],
    arrivee=Annotated[ArriveeBataille | None, _ARRIVEES],
    tirage=list[list[str]],
    menus=MenusBataille(regles=list(PRESETS), options=OPTIONS, bots=list(BOTS)),
    draw=lambda vue, _: draw(vue),
    regles_rapides=("classique", "nsi", "simplifiee"),
    routers=(router,),
)
