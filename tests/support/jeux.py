"""Every registered game and rule set, with what generic tests must be told about each game."""

import pytest

from app.jeux.bataille.deck import jeu32, jeu52
from app.main import JEUX


class Mastermind:
    variants = (
        {"nom": "classique", "nb_joueurs": 4, "taille_code": 3, "nb_couleurs": 3, "doublons": False, "tours_max": 4},
        {"nom": "duel", "nb_joueurs": 3, "tours_max": 3},
        {"nom": "duel", "nb_joueurs": 4, "tours_max": 2},
    )

    @staticmethod
    def move(rng, regles):
        """An action and its body, legal for whoever is expected."""
        return "codes", {"jetons": rng.sample(range(1, regles["nb_couleurs"] + 1), regles["taille_code"])}

    @staticmethod
    def play(partie, sieges, rng):
        """Try anything, legal or not."""
        couleurs = partie.options["nb_couleurs"]
        match rng.randrange(6):
            case 0 | 1:
                return partie.ajouter_jeton(sieges, rng.randint(1, couleurs + 1))
            case 2:
                return partie.supprimer_jeton(sieges)
            case 3:
                return partie.jouer_code(sieges, rng.choice([None, "1", "999"]))
        code = rng.choices(range(1, couleurs + 1), k=partie.options["taille_code"])
        return partie.jouer_code(sieges, code, tour=rng.choice([None, partie.tour, 1]))

    @staticmethod
    def pieces(partie):
        return partie.tirage()

    @staticmethod
    def twins(regles):
        """Two draws that differ only in what stays hidden, and moves that play them out alike."""
        code, sieges = "12345"[: regles["taille_code"]], regles["nb_joueurs"]
        un, deux = code[1:] + code[0], code[-1] + code[:-1]
        return [un] * sieges, [deux] * sieges, [("codes", {"jetons": code})] * (regles["tours_max"] * sieges)


class Bataille:
    variants = (
        {"nom": "classique", "ramassage": "aleatoire", "cartes_cachees": 3},
        {"nom": "classique", "ramassage": "naturel", "cartes_cachees": 0, "a_court": "nulle", "tours_max": 200},
    )

    @staticmethod
    def move(rng, regles):
        return "tour", {"nombre": rng.choice([1, 300])}

    @staticmethod
    def play(partie, sieges, rng):
        return partie.jouer_tour(sieges, rng.choice([1, 1, 2, 9]), tour=rng.choice([None, partie.tour, 1]))

    @staticmethod
    def pieces(partie):
        cartes = sorted(carte for main in partie.mains for carte in [*main.pioche, *main.defausse])
        assert cartes == sorted(jeu32() if partie.options["nom"] == "simplifiee" else jeu52())
        return cartes

    @staticmethod
    def twins(regles):
        if regles["nom"] == "simplifiee":
            un, deux = ["AS", "7S", "8S"], ["KH", "7H", "8H"]
            return [[*un, "9S"], [*deux, "9H"]], [[*un, "QD"], [*deux, "10C"]], [("tour", {})] * 3

        def hands(un, deux):
            """A bataille that seat 1 wins, over face-down cards that differ."""
            n = regles["cartes_cachees"]
            return [["7S", *un[:n], "AS", "9S", un[3]], ["7H", *deux[:n], "KH", "8H", deux[3]]]

        piques, coeurs = ["2S", "3S", "4S", "5S"], ["6H", "10H", "JH", "QH"]
        return hands(piques, coeurs), hands(coeurs, piques), [("tour", {})] * 2


# A game that is registered without an entry here fails every generic test.
DRIVERS = {"mastermind": Mastermind, "bataille": Bataille}

PRESETS = [
    pytest.param(jeu, {"nom": preset.nom}, id=f"{jeu.nom}-{preset.nom}") for jeu in JEUX for preset in jeu.menus.regles
]
SEEDED = [p for p in PRESETS if p.values[1]["nom"] != "duel"]
"""Those whose creator may give the graine."""
RULE_SETS = PRESETS + [
    pytest.param(jeu, regles, id=f"{jeu.nom}-variant{n}")
    for jeu in JEUX
    for n, regles in enumerate(DRIVERS[jeu.nom].variants)
]
