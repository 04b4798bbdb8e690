"""Bataille (War): the higher card takes the trick."""

from app.jeux.bataille.carte import COULEURS, VALEURS, Carte
from app.jeux.bataille.deck import Deck, File, PaquetDeCarte, Pile, jeu32, jeu52
from app.jeux.bataille.partie import Partie
from app.jeux.bataille.regles import ReglesClassiques, ReglesSimplifiees

__all__ = [
    "COULEURS",
    "VALEURS",
    "Carte",
    "Deck",
    "File",
    "PaquetDeCarte",
    "Partie",
    "Pile",
    "ReglesClassiques",
    "ReglesSimplifiees",
    "jeu32",
    "jeu52",
]
