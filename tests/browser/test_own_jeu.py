"""A game from one file is played on the page, with no code of its own there."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.main import all_jeux
from tests.browser.gestures import MARKUP, button, fits, go, heading, press, rows, sit, start, status
from tests.browser.test_swagger import execute
from tests.support.client import ok
from tests.support.manual import BATAILLE, PUISSANCE4, WHIST
from tests.support.server import serve, until

JEUX = [PUISSANCE4, BATAILLE, WHIST, *sorted((Path(__file__).parent / "jeux").glob("*.py"))]
PHONE = (360, 640)


@pytest.fixture(scope="module")
def server():
    with serve("sqlite://", clock=time.time, jeux=all_jeux(JEUX)) as server:
        yield server


def cell(page, row, column):
    return page.get_by_role("button", name=f"Row {row}, column {column}:")


def drop(page, column):
    status(page).to_have_text("Your turn")
    page.bring_to_front()
    with page.expect_response("**/pions"):
        cell(page, 1, column).press("Enter")
    status(page).not_to_have_text("Your turn")


def players(page):
    return expect(page.get_by_role("list", name="Players").get_by_role("listitem"))


def log(page):
    return expect(page.get_by_role("region", name="What has happened"))


def play_to_the_end(client, path, pages, control):
    """Each seat in `pages` clicks on its first `control` whenever it is expected."""
    while not (vue := client.vue(path))["resultat"]:
        page = pages[vue["sieges_attendus"][0]]
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.locator(control).first.click()


def test_the_menus_say_what_a_client_needs_to_offer_a_game(alice):
    menus = ok(alice.get("/regles"))
    assert [menus[jeu]["titre"] for jeu in ("puissance4", "whist", "devinette")] == [
        "Connect Four",
        "Whist",
        "Devinette",
    ]
    assert menus["puissance4"]["description"] == "Drop discs in turn: the first to line up four wins."
    assert [menus["grande_bataille"][key] for key in ("nb_sieges", "sieges_min", "rapide")] == [4, 2, False]
    assert list(menus["dames"]["coups"][0]["champs"]["properties"]) == ["de", "vers"]


def test_somebodys_game_is_played_in_swagger_ui_and_then_on_the_page(visit):
    page = visit("/docs")
    created = execute(page, "creer_puissance4", status=201).json()
    played = execute(page, "jouer_puissance4_pions").json()["partie"]
    assert (played["id"], played["tour"]) == (created["id"], 3)
    page.get_by_role("link", name="Play at the table").click()
    rows(page, "Your games").get_by_role("link").click()
    expect(page.locator(".disc")).to_have_count(2)


def test_two_friends_play_connect_four_with_a_reload_and_then_leave_its_rematch(visit):
    alice = visit()
    start(alice, "Connect Four", "Invite a friend")
    bob = visit(alice.get_by_label("Invitation link").input_value().removeprefix(alice.url.split("/#")[0]), size=PHONE)
    sit(bob, MARKUP)
    cell(alice, 3, 1).click()
    expect(bob.locator(".changed")).to_have_accessible_name("Row 6, column 1: Red")
    cell(bob, 6, 2).click()
    expect(alice.locator(".disc")).to_have_count(2)
    bob.reload()
    for page, column in (alice, 1), (bob, 2), (alice, 1), (bob, 2), (alice, 1):
        drop(page, column)
    status(bob).to_have_text("Alice wins: four in a row")
    assert fits(bob)
    press(bob, "Rematch")
    press(alice, "Join the rematch")
    press(bob, "Resign")
    press(bob, "Yes, resign")
    log(alice).to_have_text(f"{MARKUP} resigned.")


def test_whist_goes_on_when_a_bot_takes_over_and_ends_with_its_teams(resume, visit, alice, bob):
    path = alice.create("/whist", joueurs=["Alice", {"bot": "simple"}, {"bot": "simple"}])
    bob.join(path, "Bob")
    first, second = resume(path), visit(f"/#{path[1:]}", stored={"tapis.token": bob.token}, size=PHONE)
    expect(first.get_by_role("group", name="Seat 1's hand").get_by_role("button")).to_have_count(13)
    expect(first.get_by_role("group", name="Seat 4's hand")).to_have_count(0)
    first.locator(".playable").first.click()
    second.reload()
    second.locator(".playable").first.click()
    log(first).to_contain_text("takes the trick")
    assert fits(second)
    press(second, "Resign")
    press(second, "Yes, resign")
    players(first).to_contain_text(["Alice", "Simple", "Simple 2", "Bobleftbot"])
    expect(second.locator(".playable")).to_have_count(0)
    play_to_the_end(alice, path, {1: first}, ".playable")
    status(second).to_contain_text(re.compile("wins?: seven tricks"))
    expect(first.get_by_role("listitem").filter(has_text="team 1")).to_have_count(2)


def test_a_war_starts_with_seats_to_spare_and_ranks_whoever_left_last(visit, stranger):
    alice = visit()
    start(alice, "War for a whole table", "Invite a friend", **{"option-plis_max": 3})
    path = "/" + alice.get_by_label("Invitation link").input_value().split("#")[1]
    expect(alice.get_by_role("button", name="Start with")).to_have_count(0)
    bob = visit(f"/#{path[1:]}", size=PHONE)
    sit(bob, "Bob")
    expect(button(alice, "Start with 2 players")).to_be_visible()
    press(alice, "Add bot")
    press(alice, "Start with 3 players")
    press(bob, "Turn your top card")
    bob.reload()
    status(bob).to_have_text("Waiting for Alice")
    press(bob, "Resign")
    press(bob, "Yes, resign")
    status(bob).to_have_text("You are out · Waiting for Alice")
    play_to_the_end(stranger, path, {1: alice}, ".tray button:not([aria-disabled])")
    status(alice).to_contain_text("the most cards after the last trick")
    players(alice).to_contain_text(["Rank 1", "Rank", re.compile(r"Rank 3.*Bobleft")])
    press(alice, "Rematch")
    status(alice).to_have_text("Waiting for 1 more player to accept the rematch")


def test_a_move_of_draughts_takes_two_clicks_and_a_draw_is_offered_out_of_turn(resume, alice, bob, duel):
    page = resume(path := duel("/dames"))
    expect(page.locator(".playable")).to_have_count(3)
    cell(page, 5, 2).click()
    expect(cell(page, 5, 2)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".playable")).to_have_count(2)
    cell(page, 5, 4).click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    status(page).to_have_text("Waiting for Bob")
    assert alice.evenements(path)[-1]["de"] == [3, 4]
    assert alice.evenements(path)[-1]["vers"] == [2, 3]
    press(page, "Offer or accept a draw")
    log(page).to_have_text("Alice: Offer or accept a draw")
    bob.do(path, "deplacer", de=[0, 1], vers=[1, 2])
    cell(page, 4, 3).click()  # it must take, so one click is enough
    log(page).to_contain_text("Seat 1 takes a piece.")


def test_a_game_with_no_drawing_is_played_in_a_form_and_its_text_stays_text(visit):
    page = visit(failed_requests=True, size=PHONE)
    page.get_by_text("Guess the <b>{word}</b> that the page keeps from you, alone.").click()
    expect(page.get_by_role("group", name="Company").get_by_role("radio")).to_have_count(1)
    page.get_by_text("More options").click()
    page.get_by_label("Mode").select_option("dur")
    press(page, "Start the game")

    def say(word):
        page.get_by_label("Mot").fill(word)
        page.get_by_label("Fois").fill("2")
        page.get_by_label("Indices").fill("4, 5")
        press(page, "Say a <u>word</u>")

    say("no")
    expect(page.get_by_role("alert")).to_contain_text("Not <b>that</b> one.")
    expect(page.get_by_label("Mot")).to_have_value("no")
    say("crash")
    expect(page.get_by_role("alert")).to_contain_text("That failed on the server")
    say(MARKUP)
    log(page).to_contain_text(f"{MARKUP} 2 [4, 5] False dur")
    expect(page.get_by_text(f'essais: ["{MARKUP}"]')).to_be_visible()
    expect(page.get_by_label("Mot")).to_have_value("")
    assert fits(page)
    say("tapis")
    status(page).to_have_text("Player 1 wins: <i>{found}</i>")


def test_a_move_whose_answer_is_lost_is_played_once_even_after_a_reload(resume, proxy, alice):
    path = alice.create("/puissance4", joueurs=["Alice", {"bot": "prudent"}])
    page = resume(path, origin=proxy.url, failed_requests=True)
    proxy.faults["/pions"] = "lose"
    cell(page, 1, 4).click()
    until(lambda: len(proxy.requests("/pions")) > 1)
    page.reload()
    expect(page.locator(".disc")).to_have_count(2)
    expect(page.locator(".playable")).to_have_count(0)
    proxy.mend()
    expect(page.locator(".playable")).to_have_count(42)
    assert alice.types(path).count("pions") == 2


def test_a_challenge_quick_play_and_the_leaderboard_offer_the_game(resume, visit, alice, bob):
    ok(alice.put("/moi", json={"pseudo": "Ada"}))
    other = ok(bob.put("/moi", json={"pseudo": "Bo"}))["profil"]["id"]
    first, second = resume(f"/defi/{other}"), visit("/#amis", stored={"tapis.token": bob.token})
    first.get_by_text("Draughts", exact=True).click()
    press(first, "Send the challenge")
    expect(rows(second, "Challenges to you")).to_contain_text("Draughts")
    for page in first, second:
        go(page, "Leaderboard")
        go(page, "Connect Four")
        heading(page, "Connect Four leaderboard").to_be_visible()
        go(page, "Find an opponent")
    expect(first.get_by_text("1 minute a move · rated")).to_be_visible()
    expect(second.get_by_role("timer")).to_be_visible()
