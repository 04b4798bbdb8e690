"""Each language is whole, and the page speaks the reader's."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import app.api.pages
from app.jeux.vue import Motif
from tests.browser.gestures import heading, press, status, tray
from tests.support.server import serve

STATIC = Path(app.__file__).parent / "web" / "static"
LANGUES = {file.stem: json.loads(file.read_text("utf-8")) for file in (STATIC / "langues").glob("*.json")}
SOURCE = "\n".join(file.read_text("utf-8") for file in (STATIC / "js").rglob("*.js"))


def forms(message):
    return [message] if isinstance(message, str) else list(message.values())


def shape(message):
    """Its parameters, and whether it has plural forms."""
    last = message if isinstance(message, str) else message["other"]
    parameters = set(re.findall(r"\{(\w+)\}", last))
    assert all(set(re.findall(r"\{(\w+)\}", form)) ^ parameters <= {"n"} for form in forms(message)), message
    return parameters, isinstance(message, dict)


@pytest.mark.parametrize("langue", sorted(LANGUES.keys() - {"en"}))
def test_a_language_has_the_keys_and_parameters_of_english(langue):
    assert {key: shape(message) for key, message in LANGUES[langue].items()} == {
        key: shape(message) for key, message in LANGUES["en"].items()
    }


def test_every_message_that_the_page_names_exists():
    named = set(re.findall(r'\bt\("([^"]+)"', SOURCE))
    for stem in re.findall(r'confirmed\("([^"]+)"', SOURCE):
        named |= {f"{stem}.{part}" for part in ("question", "warning", "yes")}
    assert len(named) > 200
    assert named - LANGUES["en"].keys() == set()


def test_every_rule_set_option_bot_colour_and_ending_has_its_words(alice):
    wanted = {f"motif.{motif}" for motif in Motif}
    for jeu, menus in alice.get("/regles").json().items():
        wanted |= {f"jeu.{jeu}", f"pitch.{jeu}"}
        for kind, menu in {
            f"regles.{jeu}": "regles",
            f"option.{jeu}": "options",
            "bot": "bots",
            "couleur": "couleurs",
        }.items():
            wanted |= {f"{kind}.{choice['nom']}" for choice in menus.get(menu, [])}
        for option in menus["options"]:
            wanted |= {f"choice.{option['nom']}.{str(valeur).lower()}" for valeur in option.get("valeurs", [])}
    assert wanted - LANGUES["en"].keys() == set()


def test_french_has_its_typography():
    texts = [form for key, message in LANGUES["fr"].items() if key != "csv.separator" for form in forms(message)]
    assert [text for text in texts if re.search(r"""['"]|\.\.\.|[^\u00a0]:|[^\u202f][;!?]""", text)] == []


def test_the_page_follows_the_browser_until_told_otherwise(resume, duel):
    page = resume(duel("/parties"), locale="fr-CA")
    status(page).to_have_text("À vous de jouer · tour 1 sur 12")
    expect(page.get_by_text("Règles classiques · 4 jetons · 6 couleurs")).to_be_visible()
    press(page, "1 Rouge")
    with page.expect_request(lambda request: "/parties/" in request.url and request.headers["accept-language"] == "en"):
        page.get_by_label("Langue").select_option("English")
    tray(page).to_have_accessible_name("Red")
    page.reload()
    expect(page.get_by_text("Classic rules · 4 pegs · 6 colours")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_third_language_is_one_more_file(visit, tmp_path, monkeypatch, sqlite_url):
    shutil.copytree(STATIC.parent, tmp_path / "web")
    german = LANGUES["en"] | {"locale": "de-DE", "home.title": "Nehmen Sie Platz."}
    (tmp_path / "web/static/langues/de.json").write_text(json.dumps(german))
    heading(visit(locale="de"), "Take a seat.").to_be_visible()

    monkeypatch.setattr(app.api.pages, "_WEB", tmp_path / "web")
    with serve(sqlite_url) as server:
        page = visit(origin=server.url, locale="de")
        heading(page, "Nehmen Sie Platz.").to_be_visible()
        expect(page.get_by_label("Language").get_by_role("option")).to_have_text(["Deutsch", "English", "Français"])
        page.close()
