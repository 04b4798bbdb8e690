"""Nothing on the page outlives its reason."""

import re

from playwright.sync_api import expect

from app.service.identifiers import new_token
from tests.browser.gestures import PHONE, button, go, heading, press, retype, rows, status
from tests.support.people import challenge, link, name
from tests.support.server import until


def test_a_device_that_is_shut_out_stops_searching_and_forgets_the_name(resume, server, proxy, alice):
    name(alice, "Owner")
    with link(server, alice) as phone:
        page = resume("/rapide/parties/classique", origin=proxy.url, failed_requests=True)
        until(lambda: proxy.requests("/rapide?"))
        phone.put("/moi/token", json={"token": new_token()}).raise_for_status()
        heading(page, "Take a seat.").to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Player 1")
    assert len(proxy.requests("/rapide?")) == 1


def test_a_rename_on_another_device_reaches_a_form_that_is_open(resume, alice):
    name(alice, "Before")
    page = resume()
    expect(page.get_by_label("Your name")).to_have_value("Before")
    name(alice, "After")
    press(page, "Start the game")
    expect(page.get_by_role("region", name="After")).to_be_visible()


def test_the_resign_dialog_ends_with_the_game(resume, duel, bob):
    page = resume(path := duel("/parties"))
    press(page, "Resign")
    bob.do(path, "abandon")
    status(page).to_contain_text("Alice wins")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_second_tap_on_the_last_play_presses_nothing(resume, alice):
    path = alice.create("/parties", regles="solo", joueurs=["Alice"], secrets=["1234"])
    page = resume(path, size=PHONE, script="Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
    status(page).to_contain_text("Your turn")
    page.keyboard.type("1234")
    box = button(page, "Play").bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(*point)
    status(page).to_contain_text("Alice wins")
    page.evaluate("() => { document.body.onclick = () => { window.pressed = true } }")
    page.mouse.click(*point)
    assert not page.evaluate("window.pressed")
    press(page, "Review the game")
    assert page.evaluate("window.pressed")


def test_challenging_again_keeps_the_game_its_rules_and_its_clock(resume, alice, bob):
    name(alice), name(bob, "Again")
    path = challenge(alice, "Again", "/batailles", regles={"nom": "classique", "tours_max": 77}, delai=45)
    regles = bob.do(path, "refus")["partie"]["regles"]
    page = resume(path)
    go(page, "Challenge again")
    press(page, "Send the challenge")
    status(page).to_have_text("Waiting for Again to answer")
    again = alice.vue("/" + page.url.split("#")[1])
    assert (again["jeu"], again["regles"], again["delai"]) == ("bataille", regles, 45)


def test_two_friends_who_challenge_each_other_are_led_to_one_table(resume, alice, bob):
    name(alice, "Una")
    other = name(bob, "Duo")
    page = resume(challenge(alice, "Duo"))
    status(page).to_have_text("Waiting for Duo to answer")
    challenge(bob, "Una")
    go(page, "See their challenge")
    status(page).to_have_text("Duo challenges you")
    status(resume(f"/defi/{other}")).to_have_text("Duo challenges you")


def test_a_guest_is_offered_no_delete_even_alone_in_the_first_seat(resume, alice, bob):
    alice.join(path := bob.create("/parties"), "Alice")
    alice.create("/batailles", joueurs=["Host"])
    page = resume()
    expect(rows(page, "Your games")).to_have_count(2)
    expect(rows(page, "Your games").filter(has=page.get_by_role("button"))).to_have_text([re.compile("^Host")])
    page.evaluate("path => location.hash = path", path[1:])
    expect(button(page, "Leave the table")).to_be_visible()
    expect(button(page, "Delete the game")).to_have_count(0)


def test_a_duel_with_impossible_rules_says_so_and_asks_for_no_code(visit):
    page = visit(failed_requests=True)
    page.get_by_label("Rules").select_option("Duel")
    page.get_by_text("More options").click()
    page.get_by_label("Repeated colours").select_option("Forbidden")
    retype(page.get_by_label("Number of colours"), "3")
    press(page, "Start the game")
    expect(page.get_by_role("alert")).to_contain_text("there must be at least as many colours as pegs")
