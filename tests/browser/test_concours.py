"""Organising, entering and following a contest."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import CLASSROOM, MARKUP, button, go, heading, play, press, retype, status
from tests.support.client import ok
from tests.support.server import serve

WHOLE_IN_SIGHT = """names => names.filter(name => {
    const [box, frame] = [name, name.closest("ol")].map(each => each.getBoundingClientRect());
    const inside = box.left >= frame.left && box.right <= frame.right && box.bottom <= frame.bottom;
    return inside && box.bottom <= innerHeight && name.scrollWidth <= name.clientWidth;
}).map(name => name.textContent)"""


def test_a_class_is_invited_plays_and_is_ranked_on_the_wall(visit, server, browser):
    teacher = visit("/#concours", origin=(origin := server.url.replace("127.0.0.1", CLASSROOM)), failed_requests=True)
    teacher.get_by_label("Title").fill("Terminale B")
    retype(teacher.get_by_label("Boards for each player"), "2")
    teacher.get_by_text("More options").click()
    retype(teacher.get_by_label("Guesses allowed"), "1")
    retype(teacher.get_by_label("Participants"), f"Léa\n\n{MARKUP}\n")
    press(teacher, "Create the contest")
    press(teacher, f"Add {MARKUP}")
    press(teacher, "Create the contest")

    go(teacher, "Invitations")
    teacher.get_by_label("Another participant").fill("Hugo")
    press(teacher, "Invite")
    expect(teacher.locator(".invitations h2")).to_have_text(["Léa", MARKUP, "Hugo"])
    teacher.emulate_media(media="print")
    if browser.browser_type.name == "chromium":  # Firefox cannot be made to emulate a printer
        expect(teacher.locator("button:visible, a:visible")).to_have_count(0)
    address, invitation = (teacher.locator(f".invitations {part}").first.inner_text() for part in (".address", "code"))
    teacher.emulate_media(media="screen")
    go(teacher, "Terminale B")
    go(teacher, "Hugo")
    press(teacher, "Remove from the contest")
    press(teacher, "Yes, remove")
    go(teacher, "Show on a projector")
    expect(teacher.get_by_role("listitem")).to_have_count(2)

    pupil = visit(address.removeprefix(origin), origin=origin, failed_requests=True)
    pupil.get_by_label("Your invitation").fill("aaaa-aaaa-aaaa")
    press(pupil, "Enter the contest")
    expect(pupil.get_by_role("alert")).to_contain_text("That is not an invitation to this contest")
    pupil.get_by_label("Your invitation").fill(invitation.upper())
    press(pupil, "Enter the contest")
    press(pupil, "Yes, that is me")
    press(pupil, "Play board 1 of 2")
    play(pupil, "1234")
    expect(pupil.get_by_role("timer")).to_have_count(0)
    press(pupil, "Next board")
    heading(pupil, "Board 2 of 2").to_be_visible()
    expect(pupil.get_by_role("link", name="Terminale B")).to_be_visible()
    expect(pupil).to_have_title(re.compile("Board 2 of 2 · Terminale B"))
    play(pupil, "1234")
    expect(teacher.get_by_role("listitem").filter(has_text="Léa")).to_contain_text("2/2")
    expect(button(pupil, "Next board")).to_have_count(0)
    go(pupil, "See the ranking")
    heading(pupil, "You have played all your boards").to_be_visible()

    go(teacher, "Terminale B")
    press(teacher, "Close it now")
    press(teacher, "Yes, close")
    heading(pupil, "This contest is closed").to_be_visible()
    with teacher.expect_download() as download:
        press(teacher, "Download (CSV)")
    assert "Léa" in download.value.path().read_text("utf-8-sig")
    press(teacher, "Delete it")
    press(teacher, "Yes, delete")
    heading(pupil, "No such contest").to_be_visible()


def test_a_class_ranking_is_shown_for_as_long_as_one_has_a_place(visit, resume, alice):
    path = alice.create("/concours", participants=["Léa", "Hugo"])
    invitation = alice.get(f"{path}/invitations").json()["invitations"][0]["invitation"]
    pupil = visit(f"/#{path[1:]}/projection", failed_requests=True)
    private = pupil.get_by_text("Only the organiser and the participants can see it.")
    expect(private).to_be_visible()
    pupil.get_by_label("Your invitation").fill(invitation)
    press(pupil, "Enter the contest")
    press(pupil, "Yes, that is me")
    expect(pupil.get_by_role("row", name="Hugo")).to_be_visible()
    expect(button(pupil, "Download (CSV)")).to_have_count(0)

    teacher = resume(f"{path}/invitations", failed_requests=True)
    teacher.get_by_label("Another participant").fill("léa")
    press(teacher, "Invite")
    expect(teacher.get_by_role("alert")).to_contain_text("That name is taken")
    button(teacher, "Replace").first.click()
    press(teacher, "Yes, replace")
    expect(teacher.locator(".invitations code").first).not_to_have_text(invitation)
    expect(private).to_be_visible()
    expect(pupil.get_by_text("Hugo")).to_have_count(0)


def test_a_personal_link_needs_no_typing(visit, alice):
    path = alice.create("/concours", participants=["Léa"])
    invitation = alice.get(f"{path}/invitations").json()["invitations"][0]["invitation"]
    page = visit(f"/#{path[1:]}/invitation/{invitation}")
    press(page, "Enter the contest")
    expect(button(page, "Play board 1 of 5")).to_be_visible()
    assert invitation not in page.url


def test_the_daily_contest_is_entered_from_the_home_page(visit):
    page = visit()
    go(page, re.compile("Today.s contest"))
    page.get_by_label("Your name").fill("Early bird")
    press(page, "Enter the contest")
    expect(page.get_by_role("row", name="Early bird")).to_contain_text("0/3")
    press(page, "Play board 1 of 3")
    status(page).to_have_text("Your turn · round 1 of 12")
    go(page, "Contests")
    expect(page.get_by_role("region", name="Your contests")).to_contain_text("Daily contest")


@pytest.mark.parametrize(("size", "pages"), [(45, 1), (130, 4)])
def test_the_projector_shows_every_name_whole(resume, alice, size, pages):
    noms = ["Marie de La Tour " * 4 + "W" * 12, *(f"Anne-Sophie Martin {n}" for n in range(1, size))]
    page = resume(f"{alice.create('/concours', participants=noms)}/projection", fake_clock=True)
    expect(page.get_by_role("listitem")).to_have_count(size)
    seen = set()
    for _ in range(pages):
        seen |= set(page.locator("li bdi").evaluate_all(WHOLE_IN_SIGHT))
        page.clock.run_for(10_000)
    assert seen == set(noms)


def test_advice_fits_a_contest(visit, resume, alice, bob):
    path = bob.create("/concours", participants=["Léa"])
    stranger = resume(f"{path}/invitations", failed_requests=True)
    expect(stranger.locator("main")).to_contain_text("This is only for the contest")

    page = resume("/concours/du-jour", failed_requests=True)
    page.get_by_label("Your name").fill("A" * 81)
    press(page, "Enter the contest")
    expect(page.get_by_role("alert")).to_contain_text("A name has 1 to 80 characters")
    page.get_by_label("Your name").fill("Quitter")
    press(page, "Enter the contest")
    press(page, "Play board 1 of 3")
    press(page, "Resign")
    expect(page.get_by_role("dialog")).to_contain_text("This board will score 13")
    press(page, "Yes, resign")
    expect(button(page, "Next board")).to_be_visible()
    expect(page.get_by_text("rematch")).to_have_count(0)


def test_a_refusal_that_the_page_has_no_words_for_comes_without_a_programmers_advice(visit):
    page = visit(failed_requests=True)
    problem = {"type": "/problemes/nouveau", "title": "Not today", "detail": "Ask for a rematch with /revanche."}
    page.route("**/parties", lambda route: route.fulfill(status=409, json=problem))
    press(page, "Start the game")
    expect(page.get_by_role("alert").locator("p")).to_have_text("Not today")


def test_a_past_daily_contest_leads_to_todays(visit, sqlite_url):
    with serve(sqlite_url) as server, server.client() as client:
        yesterday = ok(client.get("/concours/du-jour"))["id"]
        server.clock.advance(86400)
        page = visit(f"/#concours/{yesterday}", origin=server.url)
        heading(page, "This contest is closed").to_be_visible()
        go(page, re.compile("Today.s contest"))
        expect(button(page, "Enter the contest")).to_be_visible()
        page.close()
