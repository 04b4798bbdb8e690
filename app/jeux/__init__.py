"""The rules of the games, with no HTTP, SQL or clock. These names are for a game of your own."""

from typing import TYPE_CHECKING

from app.jeux.custom.errors import JeuError
from app.jeux.custom.jeu import Entre, Jeu, Option, Prive, Visible, bot, coup, visible
from app.jeux.exceptions import Refus

if TYPE_CHECKING:
    from app.jeux.custom.check import check_jeu

__all__ = ["Entre", "Jeu", "JeuError", "Option", "Prive", "Refus", "Visible", "bot", "check_jeu", "coup", "visible"]


def __getattr__(name: str) -> object:
    if name != "check_jeu":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from app.jeux.custom.check import check_jeu  # it loads Pydantic, which the built-in rules do not need

    return check_jeu
