"""The largest Mastermind board, played so that it is as costly as possible to review."""

from typing import Any

from app.jeux.hasard import Hasard
from app.jeux.mastermind.code import Code, Jeton
from app.jeux.mastermind.options import parse_options
from app.jeux.mastermind.regles import ReglesClassiques
from app.jeux.mastermind.solveur.espace import espace_for

LARGEST = {"taille_code": 6, "nb_couleurs": 8, "tours_max": 20, "nb_joueurs": 4}


def worst_board(graine: str) -> tuple[dict[str, Any], list[str]]:
    """The body that creates the game, and twenty guesses that each rule out as few codes as possible, but not none."""
    options, espace, hasard = parse_options(LARGEST), espace_for(6, 8), Hasard(graine, "guess")
    plateau, candidats = ReglesClassiques(options, graine).nouveau_plateau(1), espace.tous
    while not plateau.est_complet():
        tried = []
        for _ in range(150):
            couleurs = [hasard.choisir(options.couleurs) for _ in range(1 + hasard.tirer(3))]
            code = Code([Jeton(hasard.choisir(couleurs)) for _ in range(6)])
            left = espace.filter(candidats, plateau.ajouter_code(code))
            tried.append((len(left) % len(candidats), code.digits, left))
            plateau.lignes.pop()
        _, digits, candidats = max(tried, key=lambda attempt: attempt[0])
        plateau.ajouter_code(Code.from_digits(digits))
    body = {"regles": LARGEST, "joueurs": list("ABCD"), "secrets": [plateau.secret.digits] * 4}
    guesses = [ligne.save()[:6] for ligne in plateau.lignes]
    return body, guesses
