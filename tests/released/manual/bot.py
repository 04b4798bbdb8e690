# ruff: noqa: B905, RET503 (it is kept as the manual showed it)
from itertools import product


def comparer(secret, jetons):
    bonne_place = sum(s == j for s, j in zip(secret, jetons))
    communs = sum(min(secret.count(c), jetons.count(c)) for c in set(jetons))
    return bonne_place, communs - bonne_place


def jouer(regles, lignes):
    couleurs = range(1, regles["nb_couleurs"] + 1)
    for code in product(couleurs, repeat=regles["taille_code"]):
        if all(comparer(code, jetons) == (place, couleur) for jetons, place, couleur in lignes):
            return code
