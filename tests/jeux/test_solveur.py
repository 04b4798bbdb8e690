import random
from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest

from app.jeux.hasard import Hasard
from app.jeux.mastermind.bots import jouer_plateau
from app.jeux.mastermind.code import Code, Jeton
from app.jeux.mastermind.options import BOTS, parse_options
from app.jeux.mastermind.plateau import Ligne, Plateau
from app.jeux.mastermind.solveur import livre
from app.jeux.mastermind.solveur.espace import espace_for, part_sizes, score_id
from app.jeux.mastermind.solveur.recherche import Recherche
from app.jeux.mastermind.solveur.strategies import optimal
from tools.book import branches, livre_classique, livre_super

CLASSIQUE = ["".join(digits) for digits in product("123456", repeat=4)]


def guesses(bot, secret, **regles):
    options, hasard = parse_options(regles), Hasard(str(secret), "test")
    plateau = Plateau(options.taille_code, 20)
    if isinstance(secret, str):
        plateau.secret = Code.from_digits(secret)
    else:
        plateau.generer_code_aleatoire(hasard, options.couleurs, options.doublons)
    return [code.digits for code in jouer_plateau(bot, options, plateau, hasard)]


def code_of(espace, number):
    return Code(map(Jeton, espace.jetons(number)))


@pytest.mark.parametrize("board", [(2, 2, True), (4, 6, True), (5, 8, False), (6, 8, True)])
def test_vectorised_scores_are_those_of_the_rules(board):
    espace = espace_for(*board)
    codes = np.array(sorted(random.Random(1).sample(range(len(espace.tous)), min(40, len(espace.tous)))))
    scores = espace.scores(codes, codes)
    for (i, a), (j, b) in product(enumerate(codes), repeat=2):
        ligne = Ligne.of(code_of(espace, a), code_of(espace, b).comparer(code_of(espace, a)))
        assert scores[i, j] == score_id(ligne.bonne_place, ligne.bonne_couleur)
    assert [espace.number(espace.jetons(code)) for code in codes] == list(codes)


def test_the_largest_parts_after_each_opening_are_the_published_ones():
    espace = espace_for(4, 6)
    sizes = part_sizes(espace.scores(espace.ouvertures, espace.tous), espace.nb_scores)
    largest = {code_of(espace, code).digits: n for code, n in zip(espace.ouvertures, sizes.max(axis=1), strict=True)}
    assert largest == {"1111": 625, "1112": 317, "1122": 256, "1123": 276, "1234": 312}


def test_knuth_plays_as_in_his_paper():
    assert guesses("knuth", "3632") == ["1122", "1344", "3526", "1462", "3632"]
    lengths = Counter(len(guesses("knuth", secret)) for secret in CLASSIQUE)
    assert lengths == {1: 1, 2: 6, 3: 62, 4: 533, 5: 694}
    assert sum(length * count for length, count in lengths.items()) == 5801


def test_optimal_reaches_the_proven_optimum():
    lengths = [len(guesses("optimal", secret)) for secret in CLASSIQUE]
    assert (sum(lengths), max(lengths)) == (5625, 6)


@pytest.mark.slow
def test_the_classic_book_is_what_the_search_computes():
    assert livre_classique() == livre.load(livre.CLASSIQUE)


def test_a_branch_of_the_super_book_is_what_the_search_computes():
    essai = Code.from_digits("11234")
    ligne = Ligne.of(essai, Code.from_digits("11245").comparer(essai))
    shipped = {key: digits for key, digits in livre.load(livre.SUPER).items() if key.startswith("11234:31")}
    assert livre_super([ligne]) == shipped


@pytest.mark.parametrize(("taille", "couleurs", "total"), [(3, 4, 206), (3, 6, 854), (4, 4, 905), (4, 5, 2463)])
def test_the_search_finds_the_optima_of_smaller_boards(taille, couleurs, total):
    espace = espace_for(taille, couleurs)
    assert Recherche(espace, espace.tous, espace.tous).best(espace.tous, espace.ouvertures)[1] == total


def test_off_the_book_optimal_is_exact_once_few_codes_remain():
    espace = espace_for(3, 5)
    table = espace.scores(espace.tous, espace.tous).tolist()

    def after(essai, codes):
        parts = {}
        for code in codes:
            if code != essai:
                parts.setdefault(table[essai][code], []).append(code)
        useless = codes in map(tuple, parts.values())
        return 999 if useless else len(codes) + sum(brute_force(tuple(part)) for part in parts.values())

    @cache
    def brute_force(codes):
        return min(after(essai, codes) for essai in range(len(table)))

    for seed in range(15):
        codes = tuple(sorted(random.Random(seed).sample(range(40), 9)))
        assert after(espace.number(optimal(espace, [], np.array(codes))), codes) == brute_force(codes)


@pytest.mark.parametrize(("bot", "low", "high"), [("debutant", 7, 9), ("logique", 4.5, 4.7)])
def test_the_weaker_bots_can_be_beaten(bot, low, high):
    assert low <= sum(len(guesses(bot, secret)) for secret in CLASSIQUE) / 1296 <= high


def test_logique_only_plays_what_fits():
    for secret in CLASSIQUE[::37]:
        codes = [Code.from_digits(digits) for digits in guesses("logique", secret)]
        for n, code in enumerate(codes):
            assert all(code.comparer(before) == Code.from_digits(secret).comparer(before) for before in codes[:n])


@pytest.mark.slow
def test_optimal_needs_the_manuals_total_over_every_secret_of_super():
    espace = espace_for(5, 8)

    def lengths(lignes, candidats):
        for ligne, part in branches(espace, candidats, espace.number(optimal(espace, lignes, candidats))):
            yield from [len(lignes) + 1] if ligne.bonne_place == 5 else lengths([*lignes, ligne], part)

    found = list(lengths([], espace.tous))
    assert (len(found), sum(found), max(found)) == (32_768, 178_421, 7)


def test_the_bot_follows_the_book_on_super():
    assert guesses("optimal", "88888", nom="super")[:2] == ["11234", livre.load(livre.SUPER)["11234:00"]]


def test_the_super_book_stays_small():
    assert livre.PATHS[livre.SUPER].stat().st_size <= 200_000


@pytest.mark.parametrize("bot", [bot.nom for bot in BOTS])
def test_bots_play_legal_codes_on_every_board(bot):
    for taille, couleurs, doublons in product(range(2, 7), range(2, 9), (True, False)):
        if doublons or couleurs >= taille:
            regles = {"taille_code": taille, "nb_couleurs": couleurs, "doublons": doublons}
            codes = guesses(bot, 1, **regles)
            assert [parse_options(regles).parse_code(code).digits for code in codes] == codes
            assert len(set(codes)) == len(codes) <= (20 if bot == "debutant" else 10)
