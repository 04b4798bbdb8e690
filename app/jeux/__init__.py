"""The rules of the games, with no HTTP, SQL or clock. These names are for a game of your own."""

from app.jeux.custom.check import check_jeu
from app.jeux.custom.errors import JeuError
from app.jeux.custom.jeu import Entre, Jeu, Option, Prive, Visible, bot, coup, visible
from app.jeux.exceptions import Refus

__all__ = ["Entre", "Jeu", "JeuError", "Option", "Prive", "Refus", "Visible", "bot", "check_jeu", "coup", "visible"]
