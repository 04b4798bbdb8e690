"""The home page's lists, and the links that lead to a game."""

import json
import re

from playwright.sync_api import expect

from tests.browser.gestures import PHONE, button, go, heading, play, press, rows, status, token_of


def test_a_game_that_waits_for_me_comes_first_however_old_and_is_counted_in_the_title(resume, duel, alice, bob):
    path = duel("/parties", secrets=["6666", "6666"])
    alice.do(path, "codes", jetons="1234")
    for _ in range(21):
        alice.create("/parties", joueurs=["Alice"])
    bob.do(duel("/batailles", regles={"ramassage": "aleatoire"}), "abandon")
    page = resume(size=PHONE)
    expect(rows(page, "Your games").first).to_contain_text("Their turn")
    expect(rows(page, "Your games").first).to_be_in_viewport(ratio=1)
    finished = rows(page, "Finished games")
    expect(finished).to_contain_text("Won")
    expect(finished).to_contain_text("Classic rules (modified) · Order of picking up: Shuffled")
    expect(finished.locator("time")).to_contain_text(re.compile(r"20\d\d"))
    expect(page).to_have_title("Tapis")

    bob.do(path, "codes", jetons="1234")
    expect(rows(page, "Your games").first).to_contain_text("Your turn")
    expect(page).to_have_title("(1) Your turn · Tapis")
    page.get_by_role("region", name="Your games").get_by_role("button", name="Show more").click()
    expect(rows(page, "Your games")).to_have_count(22)


def test_games_are_deleted_and_a_table_that_was_left_is_not_offered(resume, alice, bob):
    bob.do(bob.create("/parties", joueurs=["Gone"], publique=True), "abandon")
    bob.create("/parties", joueurs=["Here"], publique=True)
    waiting = alice.create("/parties", joueurs=["Alice"])
    over = alice.create("/batailles", joueurs=["Alice", {"bot": "auto"}])
    alice.do(over, "abandon")
    page = resume(failed_requests=True)
    expect(rows(page, "Public games")).to_have_text([re.compile("^Here")])

    press(page, "Delete the game")
    press(page, "Yes, delete")
    expect(rows(page, "Your games")).to_have_count(0)
    rows(page, "Finished games").click()
    press(page, "Delete the game")
    press(page, "Yes, delete")
    heading(page, "Take a seat.").to_be_visible()
    assert [alice.get(path).status_code for path in (waiting, over)] == [404, 404]


def test_a_rematch_is_offered_at_home_and_taken_on_its_own_page(resume, duel, bob):
    path = duel("/parties")
    bob.do(path, "abandon")
    page = resume()
    expect(rows(page, "Finished games")).to_have_count(1)
    revanche = bob.do(path, "revanche")["id"]
    go(page, "Rematch offered")
    expect(button(page, "Join the rematch")).to_be_visible()
    page.evaluate("id => location.hash = `parties/${id}`", revanche)
    press(page, "Accept the rematch")
    status(page).to_have_text("Your turn · round 1 of 12")


def test_a_link_is_read_without_its_punctuation_and_a_broken_one_says_so(resume, duel):
    page = resume(f"{duel('/parties')}).")
    status(page).to_contain_text("Your turn")
    page.evaluate("location.hash = 'partie/abc'")
    heading(page, "This link leads nowhere").to_be_visible()


def test_both_tokens_of_the_first_release_still_reach_their_games(visit, alice, carol):
    alice.create("/parties", joueurs=["On the page", "Bob"])
    carol.create("/parties", joueurs=["In Swagger", "Bob"], secrets=["6666", "6666"])
    authorized = json.dumps({"token": {"name": "token", "value": carol.token}})
    page = visit(stored={"tapis.token": alice.token, "authorized": authorized})
    expect(rows(page, "Your games")).to_have_count(2)
    expect(page).to_have_title("(2) Your turn · Tapis")
    page.reload()
    go(page, "In Swagger")
    play(page, "1234")
    status(page).to_contain_text("Bob, your turn")
    assert token_of(page) == alice.token


def test_a_game_is_played_where_storage_is_forbidden(visit):
    forbid = """for (const name of ["localStorage", "sessionStorage", "BroadcastChannel"])
        Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""
    page = visit(script=forbid)
    page.get_by_text("Alone", exact=True).click()
    press(page, "Start the game")
    play(page, "1234")
    expect(page.locator(".ligne.played")).to_have_count(1)


def test_an_extended_list_stays_so_and_in_place_when_a_game_changes_or_is_visited(resume, alice, bob):
    paths = [alice.create("/parties", joueurs=["Alice"]) for _ in range(12)]
    page = resume(size=PHONE)
    press(page, "Show more")
    games = rows(page, "Your games")
    expect(games).to_have_count(12)
    games.last.get_by_role("link").focus()
    bob.join(paths[0], "Bob")
    expect(games.first).to_contain_text("Your turn")
    expect(games).to_have_count(12)
    expect(games.last).to_be_in_viewport()
    games.first.click()
    play(page, "1234")
    go(page, "Games")
    expect(games).to_have_count(12)
