"""Every catalogue says all that the source does."""

import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from app import locale
from app.jeux.message import Message, all_of
from app.jeux.texte import quote
from app.locale import LANGUAGES, catalogue_path, translate
from tools.catalogues import extract, update

SOURCE = extract()


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def messages(language):
    with catalogue_path(language).open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def parameters(template):
    """A template without parameters is never formatted, so its braces may be JSON's."""
    try:
        return {name for _, name, _, _ in Formatter().parse(template) if name and name.isidentifier()}
    except ValueError:
        return set()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_message_is_translated_and_none_is_left_over(language):
    found = messages(language)
    assert {tuple(forms(m.id)) for m in found} == {tuple(forms(m.id)) for m in SOURCE if m.id}, "run: make locale"
    assert [m.id for m in found if m.fuzzy or not all(forms(m.string))] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_the_parameters_of_its_message(language):
    for message in messages(language):
        wanted = parameters(forms(message.id)[-1])
        assert all(parameters(form) == wanted for form in forms(message.string)), message.id


def test_no_plural_reads_the_same_for_one():
    assert [m.id for m in SOURCE if m.pluralizable and m.id[0] == m.id[1]] == []


def test_french_has_its_own_apostrophes_and_spaces():
    mistake = re.compile(r"\w'\w| [:;!?»](\s|$)|« |\w[;!?»](\s|$)|(?<!Authorization)(?<=[\w}]):(\s|$)|\.\.\.")
    assert [form for message in messages("fr") for form in forms(message.string) if mistake.search(form)] == []


@pytest.mark.parametrize(
    ("message", "english", "french"),
    [
        (Message.plural(", {n} card", ", {n} cards", 0), ", 0 cards", ", 0 carte"),
        (Message.plural(", {n} card", ", {n} cards", 1), ", 1 card", ", 1 carte"),
        (Message.plural(", {n} card", ", {n} cards", 2), ", 2 cards", ", 2 cartes"),
        (all_of(["Ana", "Bob", "Léa"]), "Ana and Bob and Léa", "Ana, Bob et Léa"),
        (quote("l'as {0}\n"), '"l\'as {0}\\n"', "«\xa0l'as {0}\\n\xa0»"),
        (Message("To play: {noms}.", noms="Game over"), "To play: Game over.", "À qui de jouer\xa0: Game over."),
        (Message.concat("{a}, ", Message("Game over")), "{a}, Game over", "{a}, Partie terminée"),
        (
            Message("Not in the catalogue: {n:,}", n=1300),
            "Not in the catalogue: 1,300",
            "Not in the catalogue: 1\u202f300",
        ),
        (Message.concat(), "", ""),
        ("Game over", "Game over", "Game over"),
    ],
)
def test_plurals_lists_and_numbers_follow_the_language_and_peoples_text_does_not(message, english, french):
    assert (translate(message, "en"), translate(message, "fr")) == (english, french)


def test_a_third_language_is_one_file_and_is_english_where_it_is_unfinished(tmp_path, monkeypatch):
    monkeypatch.setattr(locale, "FOLDER", tmp_path)
    update("pt-BR", SOURCE)
    file = tmp_path / "pt_BR.po"
    file.write_bytes(file.read_bytes().replace(b'"Game over"\nmsgstr ""', b'"Game over"\nmsgstr "Fim de jogo"'))
    update("pt-BR", SOURCE)
    assert translate(Message("Game over"), "pt-BR") == "Fim de jogo"
    assert translate(Message("Game full"), "pt-BR") == "Game full"
    assert translate(Message.plural(", {n} card", ", {n} cards", 2), "pt-BR") == ", 2 cards"
