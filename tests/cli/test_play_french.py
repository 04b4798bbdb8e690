"""`tapis play` in French."""

import pytest

from app.cli.play.language import choose_language
from tests.cli.test_play import DEUX, complaint, said
from tests.locale.test_answers import assert_french
from tests.support.console import tapis_play


@pytest.mark.parametrize(
    ("environment", "asked", "language"),
    [
        ({}, None, "en"),
        ({"LANG": "fr_CA.UTF-8"}, None, "fr"),
        ({"LANG": "de_DE@euro"}, None, "en"),
        ({"LANG": "fr_FR", "LC_MESSAGES": "en_GB"}, None, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "br:fr:en"}, None, "fr"),
        ({"LANG": "fr_FR", "LANGUAGE": "fr", "LC_ALL": "C.UTF-8"}, None, "en"),
        ({"LANG": "fr_FR"}, "en", "en"),
        ({"LC_ALL": "C"}, "FR", "fr"),
    ],
)
def test_the_language_is_the_options_or_else_the_locales(monkeypatch, environment, asked, language):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert choose_language(asked) == language


def test_mastermind_is_in_french_and_so_are_the_servers_refusals():
    typed = ["Léa", "léa", "", "rose", "rouge", "annuler", "1122", "aide", "abandon"]
    text = said(tapis_play("mastermind", "--graine", "1", typed=typed, env={"LANG": "fr_FR.UTF-8"}))
    assert "« rose » n’est pas une couleur" in text
    assert text.endswith("Léa gagne !")
    assert_french(text)


def test_bataille_is_in_french_down_to_its_numbers():
    options = ["-r", "nsi", "-o", "tours_max=1300", "--graine", "4", "--langue", "fr"]
    text = said(tapis_play("bataille", *DEUX, *options, typed=["", "0", "fin"]))
    assert text.endswith("Égalité entre Alice et Bob. La limite de 1 300 plis est atteinte.")
    assert_french(text)


def test_a_bad_option_is_refused_in_french_with_the_same_exit_code():
    assert "Indiquez le serveur" in complaint(tapis_play("bataille", "--rapide", "--langue", "fr"), 2)


def test_the_english_help_lists_the_french_words():
    assert "In French: fin, abandon, quitter, aide" in said(tapis_play("bataille", *DEUX, typed=["quitter"]))
