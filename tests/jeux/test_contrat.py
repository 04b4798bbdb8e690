"""What must hold of every registered game, under every rule set."""

import json
import random

import pytest

from app.jeux.exceptions import RefusException
from tests.support.jeux import DRIVERS, RULE_SETS

pytestmark = [pytest.mark.parametrize(("jeu", "regles"), RULE_SETS), pytest.mark.parametrize("seed", range(3))]


def start(jeu, regles, seed):
    partie = jeu.partie.create(regles, str(seed))
    for siege in partie.sieges_libres():
        partie.ajouter_joueur(f"J{siege}")
    return partie


def attempt(jeu, partie, rng):
    """Some seats try something. Gives the events, or the kind of refusal."""
    sieges = [siege for siege in range(1, partie.nb_sieges + 1) if rng.random() < 0.7]
    try:
        if rng.random() < 0.002:
            return partie.abandonner([rng.randint(1, partie.nb_sieges)])
        return DRIVERS[jeu.nom].play(partie, sieges, rng)
    except RefusException as refus:
        return type(refus)


def saved(partie):
    return json.dumps(partie.snapshot())


def test_random_play_ends_with_every_piece_accounted_for_all_along(jeu, regles, seed):
    partie, rng = start(jeu, regles, seed), random.Random(seed)
    pieces = DRIVERS[jeu.nom].pieces(partie)
    for _ in range(50_000):
        assert partie.sieges_attendus()
        attempt(jeu, partie, rng)
        assert DRIVERS[jeu.nom].pieces(partie) == pieces
        if partie.resultat:
            break
    assert (partie.statut, partie.sieges_attendus()) == ("terminee", [])
    assert sorted(partie.resultat.gagnants + partie.resultat.perdants) == [s.siege for s in partie.sieges]


def test_saving_and_loading_after_each_move_changes_nothing(jeu, regles, seed):
    kept, reloaded = start(jeu, regles, seed), start(jeu, regles, seed)
    rngs = random.Random(seed), random.Random(seed)
    while not kept.resultat:
        assert attempt(jeu, kept, rngs[0]) == attempt(jeu, reloaded, rngs[1])
        reloaded = jeu.partie.load(json.loads(saved(reloaded)))
        assert saved(reloaded) == saved(kept)
    assert (reloaded.resultat, reloaded.tour) == (kept.resultat, kept.tour)


def test_a_refused_move_changes_nothing(jeu, regles, seed):
    partie, rng = start(jeu, regles, seed), random.Random(seed)
    refusals = 0
    while not partie.resultat or refusals < 20:
        before = saved(partie)
        if isinstance(attempt(jeu, partie, rng), type):
            refusals += 1
            assert saved(partie) == before
