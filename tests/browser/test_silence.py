"""A network that swallows requests without refusing them, and one that is only slow.

The page's clock stands still but for what a test lets pass, so what is then expected took no longer than that.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import codes, heading, play, rows, status
from tests.support.client import ok
from tests.support.server import until

SECRETS = ["6666", "6666"]


@pytest.fixture
def still(resume, proxy):
    """Opens a screen through the proxy, and stops its clock once it holds that many long polls."""

    def still(path, polls=2):
        page = resume(path, origin=proxy.url, fake_clock=True, failed_requests=True)
        until(lambda: page.wait_for_timeout(10) or proxy.held() >= polls)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.5)
        return page

    return still


@pytest.fixture
def wait(proxy):
    def wait(page, seconds):
        for _ in range(seconds):
            page.clock.run_for(1000)
            proxy.now += 1
            page.wait_for_timeout(20)

    return wait


@pytest.mark.parametrize("seconds", [0, 17])
def test_a_guess_is_played_once_within_three_seconds_of_the_networks_return(still, wait, proxy, duel, alice, seconds):
    path = duel("/parties", secrets=SECRETS, delai=300)
    page = still(path)
    proxy.silence()
    play(page, "1234")
    until(lambda: proxy.requests("/codes"))
    wait(page, seconds)
    expect(page.get_by_text("No answer")).to_have_count(1 if seconds else 0)
    proxy.mend()
    wait(page, 3)
    status(page).to_contain_text("Bob is thinking")
    expect(page.locator("#connection")).to_be_empty()
    assert len(set(proxy.requests("/codes"))) == 1
    assert codes(alice, path) == [(1, 1)]


def test_a_guess_goes_at_once_when_the_browser_is_back_online(still, proxy, duel, alice):
    path = duel("/parties", secrets=SECRETS, delai=300)
    page = still(path)
    proxy.silence()
    play(page, "1234")
    until(lambda: proxy.requests("/codes"))
    proxy.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    status(page).to_contain_text("Bob is thinking")
    assert codes(alice, path) == [(1, 1)]


def test_a_slow_network_gets_a_guess_through_once_and_at_the_first_answer(still, wait, proxy, alice):
    path = alice.create("/parties", joueurs=["Alice", "Bob"], secrets=SECRETS, delai=300)
    page = still(path)
    proxy.lag = 8
    play(page, "1234")
    until(lambda: codes(alice, path))
    wait(page, 8)
    page.wait_for_function("() => sessionStorage['tapis.moves'] === '[]'")
    status(page).to_contain_text("Bob, your turn")
    expect(page.get_by_role("alert")).to_be_empty()
    assert len(proxy.requests("/codes")) > 1
    assert codes(alice, path) == [(1, 1)]


def test_hung_tabs_leave_a_connection_for_a_guess(still, wait, proxy, duel, alice):
    path = duel("/parties", secrets=SECRETS, delai=300)
    page = still(path)
    for _ in range(4):
        tab = page.context.new_page()
        tab.goto(page.url)
        status(tab).to_contain_text("Your turn")
    page.keyboard.press("Shift")
    wait(page, 2)
    proxy.silence()
    wait(page, 5)
    play(page, "1234")
    wait(page, 1)
    proxy.mend()
    wait(page, 3)
    status(page).to_contain_text("Bob is thinking")
    assert codes(alice, path) == [(1, 1)]


@pytest.mark.parametrize(("delai", "seconds"), [(300, 0), (300, 17), (None, 17)])
def test_a_table_learns_as_quickly_of_a_move_made_in_the_silence(still, wait, proxy, duel, alice, bob, delai, seconds):
    path = duel("/parties", secrets=SECRETS, delai=delai)
    alice.do(path, "codes", jetons="1234")
    page = still(path)
    proxy.silence()
    bob.do(path, "codes", jetons="1234")
    wait(page, seconds)
    proxy.mend()
    wait(page, 3)
    status(page).to_contain_text("Your turn")
    wait(page, 1)
    expect(page).to_have_title("(1) Your turn · Mastermind · Tapis")


@pytest.mark.parametrize(("delai", "seconds"), [(300, 0), (None, 17)])
def test_so_does_the_list_of_games(still, wait, proxy, duel, alice, bob, delai, seconds):
    path = duel("/parties", secrets=SECRETS, delai=delai)
    alice.do(path, "codes", jetons="1234")
    page = still("/", polls=1)
    expect(rows(page, "Your games")).to_contain_text("Their turn")
    proxy.silence()
    bob.do(path, "codes", jetons="1234")
    wait(page, seconds)
    proxy.mend()
    wait(page, 3)
    expect(rows(page, "Your games")).to_contain_text("Your turn")


def test_a_screen_with_more_lists_than_connections_opens_after_a_silence(visit, wait, proxy, alice, bob, carol):
    stored = {"tapis.token": alice.token, "tapis.otherTokens": f'["{bob.token}", "{carol.token}"]'}
    page = visit("/#moi", origin=proxy.url, stored=stored, fake_clock=True, failed_requests=True)
    heading(page, "Your profile").to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.5)
    proxy.silence()
    page.evaluate("location.hash = ''")
    wait(page, 4)
    proxy.mend()
    wait(page, 3)
    heading(page, "Take a seat.").to_be_visible()


def test_a_quick_game_that_began_in_the_silence_is_joined(still, wait, proxy, bob):
    page = still("/rapide/batailles/nsi")
    proxy.silence()
    assert ok(bob.post("/batailles/rapide", json={"regles": "nsi"}))["id"]
    wait(page, 8)
    proxy.mend()
    wait(page, 3)
    status(page).to_contain_text("Turn your card")


def test_an_idle_table_asks_for_nothing_while_its_long_polls_are_held(still, wait, proxy, duel):
    page = still(duel("/parties", delai=86400))
    before = len(proxy.seen)
    wait(page, 20)
    assert proxy.seen[before:] == []
