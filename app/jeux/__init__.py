"""The rules of the games, with no HTTP, SQL or clock. These names are for a game of your own."""

from importlib import import_module
from typing import TYPE_CHECKING

from app.jeux.custom.errors import JeuError
from app.jeux.custom.jeu import (
    Case,
    Codec,
    Entre,
    Grille,
    Jeu,
    Option,
    Prive,
    Visible,
    bot,
    coup,
    depart,
    equipe,
    migration,
    possibles,
    visible,
)
from app.jeux.exceptions import Refus

if TYPE_CHECKING:
    from app.jeux.custom.check import check_jeu
    from app.jeux.custom.essai import Essai

__all__ = [
    "Case",
    "Codec",
    "Entre",
    "Essai",
    "Grille",
    "Jeu",
    "JeuError",
    "Option",
    "Prive",
    "Refus",
    "Visible",
    "bot",
    "check_jeu",
    "coup",
    "depart",
    "equipe",
    "migration",
    "possibles",
    "visible",
]
# These load Pydantic, which the built-in rules do not need.
_LAZY = {"check_jeu": "app.jeux.custom.check", "Essai": "app.jeux.custom.essai"}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
