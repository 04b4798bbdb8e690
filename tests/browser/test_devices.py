"""One person on several devices, and what the page makes of the tokens that it holds."""

import json

import pytest
from playwright.sync_api import expect

from app.service.identifiers import new_token
from tests.browser.gestures import CLASSROOM, button, go, heading, play, press, qr_of, rows, status, token_of
from tests.support.client import ok, problem
from tests.support.server import until


def named(client, pseudo):
    ok(client.put("/moi", json={"pseudo": pseudo}))


def code_of(client):
    return ok(client.post("/moi/liaisons"), 201)["liaison"]


def link(page, text):
    page.get_by_label("Code from another device").fill(text)
    press(page, "Link this one")


def shut_out(page):
    press(page, "Shut out my other devices")
    press(page, "Yes, shut them out")


def held(page):
    return [token_of(page), *json.loads(page.evaluate("localStorage['tapis.otherTokens'] ?? '[]'"))]


def banner(page):
    return expect(page.locator("#shut-out"))


def test_a_device_is_linked_is_shut_out_says_so_and_comes_back(visit, resume, duel, alice):
    named(alice, "Alice")
    path = duel("/parties")
    laptop, phone = resume("/moi", failed_requests=True), visit("/#moi", failed_requests=True)
    press(laptop, "Link another device")
    link(phone, laptop.locator(".liaison code").inner_text().upper().replace("-", " "))
    heading(phone, "Alice").to_be_visible()
    expect(phone.get_by_text("This device is linked")).to_be_visible()
    assert len(held(phone)) == 1
    assert token_of(phone) != alice.token
    go(laptop, "Games")
    go(laptop, "Alice, Bob")
    status(laptop).to_contain_text("Your turn")

    shut_out(phone)
    expect(phone.get_by_text("Your other devices are shut out")).to_be_visible()
    banner(laptop).to_contain_text("Another device has shut this one out", timeout=5000)  # a long poll lasts 25 s
    expect(laptop.get_by_text("Watching")).to_be_visible()
    banner(phone).to_be_empty()
    laptop.reload()
    go(laptop, "Come back with a code")
    press(phone, "Link another device")
    link(laptop, phone.locator(".liaison code").inner_text())
    heading(laptop, "Alice").to_be_visible()
    banner(laptop).to_be_empty()
    laptop.evaluate("path => location.hash = path", path[1:])
    play(laptop, "1234")
    expect(laptop.locator(".ligne.played")).to_have_count(1)


def test_a_code_is_scanned(visit, resume, server, alice):
    named(alice, "Scanned")
    origin = server.url.replace("127.0.0.1", CLASSROOM)
    laptop = resume("/moi", origin=origin)
    press(laptop, "Link another device")
    code = laptop.locator(".liaison code").inner_text()
    assert qr_of(laptop.get_by_alt_text("QR code")) == f"{origin}/#liaison/{code}"
    phone = visit(f"/#liaison/{code}", origin=origin)
    heading(phone, "Play as yourself on this device?").to_be_visible()
    assert code not in phone.url
    phone.reload()
    press(phone, "Yes, it is mine")
    heading(phone, "Scanned").to_be_visible()


@pytest.mark.parametrize("kind", ["code", "used", "words", "token", "replaced"])
def test_what_is_wrong_changes_nothing(resume, server, alice, bob, kind):
    named(alice, f"Steady {kind}")
    named(bob, f"Other {kind}")
    ok(bob.post("/tokens", json={"liaison": (used := code_of(bob))}), 201)
    assert bob.put("/moi/token", json={"token": new_token()}).status_code == 204
    wrong = {"code": "aaaa-aaaa-aaaa", "used": used, "words": "my code " * 50, "replaced": bob.token}
    page = resume("/moi", failed_requests=True)
    link(page, wrong.get(kind, f"{server.url}/#token/{new_token()}"))
    expect(page.get_by_role("alert")).to_contain_text("so nothing has changed")
    banner(page).to_be_empty()
    page.reload()
    heading(page, f"Steady {kind}").to_be_visible()
    assert held(page) == [alice.token]


def test_a_code_that_is_typed_the_wrong_way_round_does_not_hide_the_profile(resume, alice, bob):
    named(alice, "Settled")
    page = resume("/moi")
    link(page, code_of(bob))
    expect(page.get_by_text("get a code here and type it there")).to_be_visible()
    heading(page, "Settled").to_be_visible()
    assert held(page) == [alice.token]


def test_a_code_is_not_spent_for_nothing_when_its_answer_is_lost(visit, proxy, alice):
    named(alice, "Patient")
    page = visit("/#moi", origin=proxy.url, failed_requests=True)
    heading(page, "Your profile").to_be_visible()
    proxy.faults["/tokens"] = "lose"
    link(page, code_of(alice))
    expect(page.locator("#connection")).to_contain_text("Trying again")
    proxy.mend()
    heading(page, "Patient").to_be_visible()


def test_what_the_second_release_stored_opens_whole(visit, alice, bob):
    """There, a link that was well formed but wrong came first."""
    for client, pseudo in (alice, "Hidden"), (bob, "Earlier"):
        named(client, pseudo)
        client.create("/parties", joueurs=[pseudo, "Guest"])
    page = visit(
        "/#moi", stored={"tapis.token": new_token(), "tapis.otherTokens": json.dumps([alice.token, bob.token])}
    )
    heading(page, "Hidden").to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("it has gone back to those that it held before")
    press(page, "Switch to Earlier")
    heading(page, "Earlier").to_be_visible()
    expect(button(page, "Switch to Hidden")).to_be_visible()
    go(page, "Games")
    expect(rows(page, "Your games")).to_have_count(2)


def test_a_secret_link_that_was_kept_still_opens_and_the_games_here_stay(resume, alice, bob):
    named(bob, "Traveller")
    alice.create("/parties", joueurs=["Here", "Guest"])
    page = resume(f"/token/{bob.token}")
    press(page, "Yes, it is mine")
    heading(page, "Traveller").to_be_visible()
    go(page, "Games")
    expect(rows(page, "Your games")).to_contain_text("Here, Guest")


@pytest.mark.parametrize("interrupted", [False, True])
def test_shutting_out_reaches_every_token_of_the_browser(visit, proxy, alice, bob, interrupted):
    named(alice, pseudo := f"Careful {interrupted}")
    twin = ok(alice.post("/tokens", json={"liaison": code_of(alice)}), 201)["token"]
    for client in alice, bob:
        client.create("/parties", joueurs=["Me", "Guest"])
    stored = {"tapis.token": alice.token, "tapis.otherTokens": json.dumps([bob.token, twin])}
    page = visit("/#moi", origin=proxy.url, stored=stored, failed_requests=True)
    if interrupted:
        proxy.faults["/moi/token"] = "lose"
    shut_out(page)
    if interrupted:
        until(lambda: alice.get("/moi").status_code == 401)
        page.reload()
        proxy.mend()
    until(lambda: len(held(page)) == 2 and bob.token not in held(page))
    assert [problem(client.get("/moi")) for client in (alice, bob)] == ["token-remplace"] * 2
    heading(page, pseudo).to_be_visible()
    go(page, "Games")
    expect(rows(page, "Your games")).to_have_count(2)
    banner(page).to_be_empty()


def test_every_tab_forgets_and_no_token_is_left_behind(resume, server, alice):
    named(alice, "Leaving")
    page = resume("/moi", failed_requests=True)
    shut_out(page)
    expect(page.get_by_text("Your other devices are shut out")).to_be_visible()
    token, other = token_of(page), page.context.new_page()
    other.goto(f"{server.url}/#moi")
    heading(other, "Leaving").to_be_visible()
    page.bring_to_front()
    press(page, "Forget me on this browser")
    press(page, "Yes, forget me")
    heading(other, "Your profile").to_be_visible()
    assert token not in page.evaluate("JSON.stringify(localStorage)")


def test_what_a_code_does_not_carry_is_named_and_is_not_forgotten_unasked(resume, alice, bob):
    alice.create("/concours", titre="Only here")
    named(bob, "Visitor")
    page = resume("/moi")
    link(page, code_of(bob))
    expect(page.get_by_text("contests of a player with no profile. They stay on this device")).to_be_visible()
    press(page, "Shut out my other devices")
    expect(page.get_by_role("dialog")).to_contain_text("also shuts out the other devices of a player with no profile")
    press(page, "Cancel")
    press(page, "Forget me on this browser")
    press(page, "Forget only me")
    go(page, "Contests")
    expect(rows(page, "Your contests")).to_contain_text("Only here")
    assert held(page) == [alice.token]


@pytest.mark.parametrize(("lost", "said"), [(0, "now plays as whoever it held before"), (1, "You have not")])
def test_the_banner_says_whose_token_was_shut_out(visit, alice, bob, lost, said):
    for client in alice, bob:
        client.create("/parties", joueurs=["Me"])
    assert (alice, bob)[lost].put("/moi/token", json={"token": new_token()}).status_code == 204
    page = visit(
        stored={"tapis.token": alice.token, "tapis.otherTokens": json.dumps([bob.token])}, failed_requests=True
    )
    banner(page).to_contain_text(said)
    expect(rows(page, "Your games")).to_have_count(1)


def test_our_own_replacement_is_no_shut_out_when_an_open_call_hears_of_it_first(resume, proxy, alice):
    named(alice, "Quick")
    page = resume("/moi", origin=proxy.url, failed_requests=True)
    until(proxy.held)
    proxy.faults["/moi/token"] = "lose"
    shut_out(page)
    until(lambda: alice.get("/moi").status_code == 401 and len(proxy.requests("/moi/token")) > 2)
    proxy.mend()
    expect(page.get_by_text("Your other devices are shut out")).to_be_visible()
    banner(page).to_be_empty()
    page.reload()
    heading(page, "Quick").to_be_visible()
