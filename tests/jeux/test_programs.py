"""The rules, as a program that imports them meets them."""

import copy
import pickle

import pytest

from app.jeux import exceptions
from app.jeux.exceptions import PasVotreTourException, RefusException, SaisieInvalideException
from app.jeux.mastermind import exceptions as mastermind
from app.jeux.mastermind.partie import Partie
from app.jeux.message import Message
from tests.support.jeux import PRESETS

REFUSALS = [
    kind
    for kind in {**vars(exceptions), **vars(mastermind)}.values()
    if isinstance(kind, type) and issubclass(kind, RefusException)
]


@pytest.mark.parametrize(("jeu", "regles"), PRESETS)
def test_editing_what_a_game_hands_out_changes_no_game(jeu, regles):
    partie, other = (jeu.partie.create(regles, "tapis") for _ in range(2))
    before = copy.deepcopy(partie.snapshot())
    partie.options["tours_max"] = partie.snapshot()["regles"]["tours_max"] = 1
    partie.tirage()[0].clear()
    assert partie.snapshot() == other.snapshot() == jeu.partie.create(regles, "tapis").snapshot() == before


@pytest.mark.parametrize("bot", Partie.bots)
def test_a_bot_seated_with_no_plan_plays(bot):
    partie = Partie.create({}, "tapis")
    partie.ajouter_joueur("K", bot)
    assert "nouveau_code" in [evenement.type for evenement in partie.ajouter_joueur("Alice")]
    assert partie.sieges_attendus() == [2]


@pytest.mark.parametrize(("jeu", "regles"), PRESETS)
@pytest.mark.parametrize("bot", ["nonsense", ""])
def test_an_unknown_bot_is_refused_with_the_known_ones(jeu, regles, bot):
    partie = jeu.partie.create(regles, "tapis")
    with pytest.raises(SaisieInvalideException, match=jeu.menus.bots[0].nom):
        partie.ajouter_joueur("K", bot)
    assert partie.sieges == []


def test_a_refusal_keeps_its_sentence_and_its_parameters_apart():
    partie = Partie.create({}, "tapis")
    partie.ajouter_joueur("Alice"), partie.ajouter_joueur("Bob")
    with pytest.raises(PasVotreTourException, match="seat 1's turn") as caught:
        partie.jouer_code([2], "1122")
    for refus in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert refus.message.parameters == {"siege": 1}
        assert "{siege}" in refus.message.template


def test_braces_in_a_parameter_stay_text():
    assert copy.deepcopy(Message("{nom} plays.", nom="{0.x}")) == "{0.x} plays."


def test_a_plural_keeps_both_templates():
    one, two = (Message.plural("{n} seat", "{n} seats", n) for n in (1, 2))
    assert (one, two, two.template, one.template_plural) == ("1 seat", "2 seats", "{n} seat", "{n} seats")


@pytest.mark.parametrize("kind", REFUSALS)
def test_a_refusal_still_takes_plain_text_or_nothing(kind):
    refus = kind("Not {that}.", field="jetons/0")
    assert (str(refus), refus.message, refus.field) == ("Not {that}.", "Not {that}.", "jetons/0")
    assert (str(kind()), kind().field) == (kind.message, None)
