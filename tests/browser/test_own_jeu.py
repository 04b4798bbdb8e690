import re
import time

import pytest
from playwright.sync_api import expect

from app.main import all_jeux
from tests.browser.test_swagger import execute
from tests.support.manual import PUISSANCE4
from tests.support.server import serve


@pytest.fixture(scope="module")
def server():
    with serve("sqlite://", clock=time.time, jeux=all_jeux([PUISSANCE4])) as server:
        yield server


def test_somebodys_game_is_played_in_swagger_ui_and_left_out_of_the_page(visit):
    page = visit("/docs")
    created = execute(page, "creer_puissance4", status=201).json()
    played = execute(page, "jouer_puissance4_pions").json()["partie"]
    assert (played["id"], played["tour"]) == (created["id"], 3)
    execute(page, "creer_bataille", "bot", 201)
    page.get_by_role("link", name="Play at the table").click()
    expect(page.get_by_role("region", name="Your games").get_by_role("listitem")).to_have_count(1)
    expect(page.get_by_role("navigation").get_by_role("link").first).to_have_text(re.compile(r"^Games\D*1\D*$"))
