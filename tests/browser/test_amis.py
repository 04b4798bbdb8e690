"""Finding a friend, challenging them, and saying no."""

import re

from playwright.sync_api import expect

from tests.browser.gestures import MARKUP, PHONE, button, fits, go, heading, play, press, rows, status
from tests.support.client import ok


def profil_of(client, pseudo):
    return ok(client.put("/moi", json={"pseudo": pseudo}))["profil"]["id"]


def decline(page, name="Decline"):
    press(page, name)
    press(page, "Yes, decline")


def test_a_challenge_between_two_browsers_is_declined_withdrawn_then_played(visit, resume, alice):
    profil_of(alice, "Léa")
    lea, noe = resume(size=PHONE, failed_requests=True), visit("/#amis", failed_requests=True)
    noe.get_by_label("A friend’s nickname").fill("Lé")
    press(noe, "Find")
    expect(noe.get_by_text("Nobody goes by “Lé”")).to_be_visible()
    noe.get_by_label("A friend’s nickname").fill("lea")
    press(noe, "Find")
    go(noe, "Challenge Léa")
    noe.get_by_label("Nickname").fill(MARKUP)
    press(noe, "Create")
    press(noe, "Send the challenge")
    status(noe).to_have_text("Waiting for Léa to answer")

    expect(lea).to_have_title("(1) Challenge · Tapis")
    assert fits(lea)
    go(lea, "Challenges you")
    status(lea).to_have_text(f"{MARKUP} challenges you")
    decline(lea)
    expect(lea).to_have_title("Tapis")
    status(noe).to_have_text("Léa has declined the challenge")

    go(noe, "Challenge again")
    noe.get_by_text("War", exact=True).click()
    press(noe, "Send the challenge")
    go(lea, "Friends")
    expect(rows(lea, "Challenges to you")).to_contain_text("War")
    press(noe, "Withdraw")
    press(noe, "Yes, withdraw")
    expect(rows(lea, "Challenges to you")).to_have_count(0)

    noe.evaluate("id => location.hash = `profils/${id}`", ok(alice.get("/moi"))["profil"]["id"])
    go(noe, "Challenge Léa")
    press(noe, "Send the challenge")
    go(lea, "Challenges you")
    press(lea, "Accept the challenge")
    play(noe, "1234")
    status(lea).to_contain_text(re.compile("Your turn|wins"))


def test_a_finished_game_leads_to_a_challenge_and_one_that_waits_is_shown_again(resume, visit, alice, bob):
    profil_of(alice, "Ada")
    profil_of(bob, "Blaise")
    path = alice.create("/parties", joueurs=["Ada"])
    bob.join(path, "Blaise")
    bob.do(path, "abandon")
    alice.do(path, "revanche")  # which is no challenge
    page = resume(path)
    go(page, "Challenge Blaise")
    page.get_by_label("Rules").select_option("Duel")
    page.get_by_text("More options").click()
    page.get_by_label("Clock").select_option("60")
    press(page, "Send the challenge")
    press(page, "Leave it to chance")
    status(page).to_have_text("Waiting for Blaise to answer")
    expect(page.get_by_text("Stay close")).to_be_visible()
    address = page.url

    stranger = visit(f"/#{address.split('#')[1]}")
    expect(stranger.get_by_role("listitem")).to_have_text(["Ada", "Kept seat"])
    expect(stranger.locator("main").get_by_role("button")).to_have_count(0)

    go(page, "Friends")
    expect(rows(page, "Your invitations")).to_contain_text(["Ada, BlaiseNo answer yet"] * 2)
    go(page, "Challenge Blaise")
    expect(page).to_have_url(address)

    other = visit("/#amis", stored={"tapis.token": bob.token})
    decline(other)
    expect(rows(other, "Challenges to you")).to_have_count(0)
    status(page).to_have_text("Blaise has declined the challenge")


def test_a_declined_rematch_is_shown_to_whoever_waits_for_it(resume, visit, duel, bob):
    path = duel("/parties")
    bob.do(path, "abandon")
    page, other = resume(path), visit(f"/#{path[1:]}", stored={"tapis.token": bob.token})
    press(page, "Rematch")
    status(page).to_contain_text("to accept the rematch")
    decline(other, "Decline the rematch")
    status(page).to_have_text("Bob has declined the rematch")
    for _ in range(2):
        expect(other.get_by_text("You have declined the rematch")).to_be_visible()
        expect(button(other, "Join the rematch")).to_have_count(0)
        other.reload()
    page.go_back()
    expect(page.locator("p.muted", has_text="Bob has declined the rematch")).to_be_visible()
    go(page, "Games")
    expect(rows(page, "Your games")).to_contain_text("Declined")


def test_a_rematch_is_declined_on_its_own_page(resume, duel, bob):
    path = duel("/parties")
    bob.do(path, "abandon")
    revanche = f"/parties/{bob.do(path, 'revanche')['id']}"
    page = resume(revanche)
    decline(page)
    heading(page, "Take a seat.").to_be_visible()
    assert [invite["refus"] for invite in bob.vue(revanche)["invites"]] == [True]
