"""A move is played once, for the round and the seat that were meant, whatever the network and the fingers do."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import button, codes, go, play, press, rows, status, tray
from tests.support.server import until

SECRETS = ["6666", "6666"]


@pytest.fixture
def shaky(resume, proxy):
    """Opens a game through the proxy, with a clock that can be wound on."""

    def shaky(path):
        page = resume(path, origin=proxy.url, fake_clock=True, failed_requests=True)
        status(page).to_be_visible()
        return page

    return shaky


def wind_until(page, condition, seconds=2):
    until(lambda: condition() or page.clock.fast_forward(seconds * 1000) or page.wait_for_timeout(30))


def test_a_guess_outlasts_a_long_cut_and_the_warning_goes_with_the_cut(shaky, proxy, duel, alice):
    path = duel("/parties", secrets=SECRETS)
    page = shaky(path)
    proxy.cut()
    play(page, "1234")
    wind_until(page, lambda: len(proxy.requests("/codes")) > 10)
    status(page).to_have_text("Sending your move…")
    expect(page.locator(".ligne.sent .jeton")).to_have_text(["1", "2", "3", "4"])
    expect(page.get_by_text("No connection")).to_be_visible()

    proxy.mend()
    wind_until(page, lambda: not page.get_by_text("No connection").count())
    status(page).to_contain_text("Bob is thinking")
    assert len(set(proxy.requests("/codes"))) == 1
    assert codes(alice, path) == [(1, 1)]


def test_a_guess_whose_answer_is_lost_is_not_played_again_for_the_next_seat(shaky, proxy, alice):
    path = alice.create("/parties", joueurs=["Alice", "Bob"], secrets=SECRETS)
    page = shaky(path)
    proxy.faults["/codes"] = "lose"
    play(page, "1234")
    wind_until(page, lambda: len(proxy.requests("/codes")) > 6)
    proxy.mend()
    wind_until(page, lambda: "Bob, your turn" in page.locator("#status").inner_text())
    tray(page).to_have_accessible_name("empty")
    expect(page.get_by_role("alert")).to_be_empty()
    assert codes(alice, path) == [(1, 1)]


def test_a_guess_that_hangs_is_sent_again_even_after_a_reload(shaky, proxy, duel, alice):
    path = duel("/parties", secrets=SECRETS)
    page = shaky(path)
    proxy.faults["/codes"] = "hang"
    play(page, "1234")
    status(page).to_have_text("Sending your move…")
    wind_until(page, lambda: len(proxy.requests("/codes")) == 2)
    proxy.mend()
    page.reload()
    status(page).to_contain_text("Bob is thinking")
    assert len(set(proxy.requests("/codes"))) == 1
    assert codes(alice, path) == [(1, 1)]


def test_resigning_does_not_wait_for_a_guess_that_hangs(shaky, proxy, duel):
    page = shaky(duel("/parties"))
    proxy.faults["/codes"] = "hang"
    play(page, "1234")
    press(page, "Resign")
    press(page, "Yes, resign")
    status(page).to_have_text("Bob wins: the game was resigned")


def test_a_guess_is_still_sent_after_its_table_is_left(shaky, proxy, duel, alice):
    path = duel("/parties", secrets=SECRETS)
    page = shaky(path)
    proxy.faults["/codes"] = "fail"
    play(page, "1234")
    go(page, "Games")
    expect(button(page, "Start the game")).to_be_visible()
    proxy.mend()
    wind_until(page, lambda: codes(alice, path) == [(1, 1)])


def test_a_table_outlives_a_500_on_its_long_poll(shaky, proxy, duel, alice):
    path = duel("/parties", secrets=SECRETS)
    page = shaky(path)
    proxy.faults[path] = "fail"
    alice.do(path, "codes", jetons="1234")
    wind_until(page, page.get_by_text("The server is struggling").count)
    alice.do(path, "abandon")
    proxy.mend()
    status(page).to_contain_text("Bob wins")
    expect(page.locator("#connection")).to_be_empty()


@pytest.mark.parametrize("how", ["in flight", "double click", "after a reload"])
def test_stop_after_this_trick_holds(shaky, proxy, duel, alice, bob, how):
    path = duel("/batailles", graine="long")
    page = shaky(path)
    if how == "in flight":
        proxy.faults["/tour"] = "hang"
    button(page, "Play to the end").dblclick()
    until(lambda: proxy.requests("/tour"))
    if how != "in flight":
        status(page).to_contain_text("Waiting for Bob")
    if how == "after a reload":
        page.reload()
    button(page, "Stop after this trick").click(click_count=2 if how == "double click" else 1)
    proxy.mend()

    wind_until(page, lambda: page.evaluate("sessionStorage['tapis.moves']") == "[]")
    assert len(bob.do(path, "tour", nombre=1000)["plis"]) == 1
    status(page).to_have_text("Turn your card · trick 2")
    page.clock.fast_forward(2000)
    assert alice.vue(path)["tour"] == 2


def test_a_double_click_does_not_resign_and_one_keyboard_says_who_does(resume, alice):
    path = alice.create("/parties", regles={"nb_joueurs": 3}, joueurs=["Alice", "Bob", "Carol"])
    page = resume(path)
    button(page, "Resign").dblclick()
    button(page, "Bob resigns").dispatch_event("click", {"detail": 2})  # had the dialog opened under the pointer
    press(page, "Carol resigns")
    expect(page.get_by_role("region", name="Carol")).to_contain_text("out")
    assert [joueur["abandon"] for joueur in alice.vue(path)["joueurs"]] == [False, False, True]


def test_a_draft_survives_a_reload_belongs_to_its_seat_and_enter_plays_clicked_pegs(resume, alice):
    path = alice.create("/parties", regles={"nb_joueurs": 3}, joueurs=["Alice", "Bob", "Carol"], secrets=["6666"] * 3)
    page = resume(path)
    press(page, "1 Red")
    press(page, "3 Blue")
    page.reload()
    tray(page).to_have_accessible_name("Red, Blue")

    alice.do(path, "abandon", siege=1)  # to the page, the same as running out of time
    status(page).to_contain_text("Bob, your turn")
    tray(page).to_have_accessible_name("empty")
    for couleur in ["2 Green", "2 Green", "5 Black", "1 Red"]:
        press(page, couleur)
    page.keyboard.press("Enter")
    status(page).to_contain_text("Carol, your turn")
    assert codes(alice, path) == [(2, 1)]


def test_ten_tabs_leave_connections_for_a_move_and_all_keep_up(resume, proxy, duel, bob):
    path = duel("/parties", secrets=SECRETS)
    first = resume(path, origin=proxy.url)
    tabs = [first]
    for _ in range(9):
        tabs.append(first.context.new_page())
        tabs[-1].goto(first.url)
        status(tabs[-1]).to_contain_text("Your turn")
    until(lambda: 0 < proxy.held() <= 2, seconds=5)

    play(first, "1234")
    status(first).to_contain_text("Bob is thinking")
    bob.do(path, "codes", jetons="1234")
    for tab in tabs:
        status(tab).to_have_text("Your turn · round 2 of 12")


@pytest.mark.parametrize("how", ["left", "reloaded", "closed"])
def test_playing_to_the_end_goes_to_the_end(resume, duel, alice, bob, how):
    path = duel("/batailles", graine="long", regles={"tours_max": 30 if how == "reloaded" else 900})
    bob.do(path, "tour", nombre=1000)
    page = resume(path)
    press(page, "Play to the end")
    until(lambda: page.wait_for_timeout(20) or alice.vue(path)["tour"] > 1)
    if how == "left":
        go(page, "Games")
    elif how == "reloaded":
        page.reload()
    else:
        home = page.url.partition("#")[0]
        page.goto("about:blank")
        page.goto(home)
    until(lambda: page.wait_for_timeout(20) or alice.vue(path)["resultat"])
    page.wait_for_function("id => !localStorage[`tapis.run.${id}`]", arg=path.split("/")[2])


def test_a_run_is_stopped_from_another_tab_and_stays_so_when_left(resume, duel, alice, bob):
    path = duel("/batailles", graine="long")
    first = resume(path)
    second = first.context.new_page()
    second.goto(first.url)
    press(first, "Play to the end")
    status(second).to_contain_text("Waiting for Bob")
    press(second, "Stop after this trick")
    expect(button(first, "Play to the end")).to_be_enabled()
    second.wait_for_function("() => sessionStorage['tapis.moves'] === '[]'")
    go(second, "Games")
    assert len(bob.do(path, "tour", nombre=1000)["plis"]) == 1
    expect(rows(second, "Your games")).to_contain_text("Your turn")
    assert alice.vue(path)["tour"] == 2
