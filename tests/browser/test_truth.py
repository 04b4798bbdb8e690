"""The page says only what is so, and says why."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import button, go, heading, play, press, rows, status
from tests.browser.proxy import Proxy
from tests.support.client import ok
from tests.support.contests import Contest
from tests.support.people import beat, name, seek
from tests.support.server import serve, until


@pytest.fixture(scope="module")
def server():
    """Its clock moves only when a test moves it."""
    with serve("sqlite://") as server:
        yield server


def note(page):
    return expect(page.locator(".note"))


def test_the_clock_is_uncertain_during_an_outage_and_the_time_is_said_to_be_returned(visit, sqlite_url):
    with serve(sqlite_url) as first, first.client() as alice, Proxy(first.url) as proxy:
        path = alice.create("/parties", joueurs=["Alice", "Bob"], delai=60)
        stored = {"tapis.token": alice.token}
        page = visit(f"/#{path[1:]}", origin=proxy.url, stored=stored, failed_requests=True)
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"^\d:\d\d$"))
        until(proxy.held)
        proxy.cut()
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"\?$"))
        expect(page.locator(".clock.urgent")).to_have_count(0)
        first.clock.advance(1000)
        with serve(sqlite_url, clock=first.clock) as second:
            proxy.upstream = ("127.0.0.1", int(second.url.rpartition(":")[2]))
            proxy.mend()
            note(page).to_have_text("The server was away, and has given the time back.")
            expect(page.get_by_role("timer")).to_have_text(re.compile(r"^\d:\d\d$"))
            play(page, "1234")
            note(page).to_be_empty()
            page.close()


def test_an_open_table_follows_a_rematch_that_is_withdrawn_left_and_offered_again(resume, duel, bob):
    bob.do(path := duel("/parties"), "abandon")
    page = resume(path, failed_requests=True)
    revanche = f"/parties/{bob.do(path, 'revanche')['id']}"
    press(page, "Decline the rematch")
    bob.delete(revanche).raise_for_status()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "Rematch")).to_be_visible()
    revanche = f"/parties/{bob.do(path, 'revanche')['id']}"
    expect(button(page, "Join the rematch")).to_be_visible()
    bob.do(revanche, "abandon")
    expect(button(page, "Rematch")).to_be_visible()


@pytest.mark.parametrize("delai", [None, 60])
def test_a_board_that_the_close_stops_says_so_and_offers_no_other(resume, alice, bob, delai):
    contest = Contest(bob, manches=2, delai=delai)
    contest.enter(alice, "Alice")
    page = resume(contest.board(alice))
    status(page).to_contain_text("Your turn")
    contest.close()
    status(page).to_have_text("The contest closed before this board was finished")
    expect(button(page, "Next board")).to_have_count(0)


def test_a_board_whose_own_clock_ran_out_before_the_close_says_that(resume, server, alice, bob):
    contest = Contest(bob, manches=2, delai=60)
    contest.enter(alice, "Alice")
    board = contest.board(alice)
    server.clock.advance(61)
    alice.vue(board)
    server.clock.advance(1)
    contest.close()
    status(resume(board)).to_have_text("Nobody wins: time ran out")


def test_a_player_who_times_out_at_a_table_of_three_is_told_why(resume, server, alice, bob, carol, duel):
    carol.join(path := duel("/parties", regles={"nb_joueurs": 3}, delai=60), "Carol")
    page = resume(path)
    status(page).to_contain_text("Your turn")
    server.clock.advance(61)
    bob.vue(path)
    note(page).to_have_text("You ran out of time, which put you out of this game.")


def test_there_is_no_last_chance_to_tie_with_somebody_who_has_left(resume, alice, bob, carol):
    path = bob.create("/parties", joueurs=["Bob"], regles={"nb_joueurs": 3}, secrets=["1111"] * 3)
    alice.join(path, "Alice")
    carol.join(path, "Carol")
    bob.do(path, "codes", jetons="1111")
    page = resume(path)
    status(page).to_have_text("Your turn · last chance to tie")
    bob.do(path, "abandon")
    status(page).to_have_text("Your turn · round 1 of 12")


def test_the_review_does_not_mark_the_solvers_own_pick(resume, alice):
    path = alice.create("/parties", regles="solo", joueurs=["Alice"], secrets=["1111"])
    while not (vue := alice.vue(path))["resultat"]:
        known = vue["joueurs"][0]["plateau"]["lignes"]
        lignes = [{key: ligne[key] for key in ("jetons", "bonne_place", "bonne_couleur")} for ligne in known]
        alice.do(path, "codes", jetons=ok(alice.post("/solveur", json={"lignes": lignes}))["suggestion"])
    assert not all(ligne["coherent"] for ligne in alice.vue(f"{path}/analyse")["joueurs"][0]["lignes"])
    page = resume(path)
    press(page, "Review the game")
    expect(page.get_by_role("table")).to_contain_text("a probe")
    expect(page.get_by_role("table")).not_to_contain_text("already ruled out")


def test_a_fourth_quick_game_and_a_rematch_say_why_they_are_not_rated(resume, alice, bob):
    name(alice), name(bob)
    for _ in range(3):
        beat(alice, bob)
    page = resume("/rapide/parties/classique")
    path = f"/parties/{ok(seek(bob))['id']}"
    note(page).to_have_text("Not rated: you two have had your three rated games of the day.")
    bob.do(path, "abandon")
    press(page, "Rematch")
    bob.do(path, "revanche")
    note(page).to_have_text("Not rated: only quick games are, never a rematch.")


def test_a_rating_that_a_newcomer_does_not_move_is_explained(resume, server, alice, bob, carol):
    name(alice), name(bob), name(carol)
    for _ in range(5):
        server.clock.advance(86400)
        beat(alice, bob)
    page = resume("/rapide/parties/classique")
    path = f"/parties/{ok(seek(carol))['id']}"
    page.wait_for_function("key => sessionStorage[key]", arg=f"tapis.cote.{path[-27:]}")
    (carol if carol.vue(path)["mes_sieges"] == [1] else alice).do(path, "codes", jetons="1111")
    carol.do(path, "abandon")
    expect(page.locator(".cote")).to_contain_text("(+0)Your opponent had played fewer than five rated games.")


def test_the_daily_card_leads_on_from_a_daily_contest_that_has_just_closed(resume, server):
    page = resume("/concours/du-jour")
    expect(button(page, "Enter the contest")).to_be_visible()
    server.clock.advance(86400)
    server.step("close_contests")
    heading(page, "This contest is closed").to_be_visible()
    go(page, re.compile("Today.s contest"))
    expect(button(page, "Enter the contest")).to_be_visible()


def test_an_old_game_that_has_just_ended_comes_first_and_every_public_game_can_be_reached(resume, alice, bob):
    oldest = alice.create("/parties", joueurs=["Oldest", "B"])
    for _ in range(6):
        alice.do(alice.create("/parties", joueurs=["A", "B"]), "abandon")
    alice.do(oldest, "abandon")
    for _ in range(23):
        bob.create("/parties", joueurs=["A", "B"], publique=True)
    page = resume()
    expect(rows(page, "Finished games").first).to_contain_text("Oldest")
    page.get_by_role("region", name="Public games").get_by_role("button", name="Show more").click()
    expect(rows(page, "Public games")).to_have_count(23)


def test_an_invitation_has_the_address_for_other_devices(resume, server, alice):
    page = resume(path := alice.create("/parties", joueurs=["Alice"]))
    page.get_by_text("This link opens only on this computer").click()
    page.get_by_label("Address for other devices").fill("192.168.1.20:8000")
    press(page, "Use it")
    expect(page.get_by_label("Invitation link")).to_have_value(f"http://192.168.1.20:8000/#{path[1:]}")
