"""An organiser loses neither their contest nor their list, and a pupil does not take another's place."""

import re

from playwright.sync_api import expect

from tests.browser.gestures import button, fits, go, heading, press, retype
from tests.browser.test_classe import box, drop
from tests.support.contests import Contest

SMALL = (360, 740)


def paste(page, text):
    """Through the real clipboard, at the place where the list's cursor is."""
    page.evaluate("document.body.append(Object.assign(document.createElement('textarea'), { id: 'elsewhere' }))")
    page.locator("#elsewhere").fill(text)
    for key in "ax":
        page.keyboard.press(f"ControlOrMeta+{key}")
    page.locator("#elsewhere").evaluate("element => element.remove()")
    box(page).focus()
    page.keyboard.press("ControlOrMeta+v")


def column(page, name):
    return page.get_by_role("group", name="Columns that make the name").get_by_role("checkbox", name=name)


def test_creating_a_contest_saves_a_key_that_opens_it_in_an_empty_browser(resume, visit, server, alice):
    teacher = resume("/concours", size=SMALL)
    teacher.get_by_label("Title").fill("1G3 / TP")
    retype(box(teacher), "Léa")
    with teacher.expect_download() as download:
        press(teacher, "Create the contest")
    assert download.value.suggested_filename == "tapis-key-1G3-TP.txt"
    expect(button(teacher, "Download my key again")).to_be_visible()
    assert alice.token not in teacher.content()
    go(teacher, "Invitations")
    heading(teacher, "Léa").to_be_visible()
    assert alice.token not in teacher.content()

    [key] = re.findall(r"http\S+", download.value.path().read_text("utf-8"))
    later = visit(key.removeprefix(server.url), size=SMALL)
    heading(later, "Organise “1G3 / TP” on this device?").to_be_visible()
    assert alice.token not in later.url
    press(later, "Yes, it is my key")
    heading(later, "You are the organiser").to_be_visible()


def test_the_form_survives_another_screen_and_a_reload_until_the_contest_is_created(resume):
    page = resume("/concours")
    page.get_by_label("Title").fill("1G3")
    page.get_by_text("More options").click()
    retype(page.get_by_label("Guesses allowed"), "7")
    drop(page, "a.csv", b"Nom\nMartin\n")
    expect(box(page)).to_have_value("Martin")
    retype(box(page), "Martine\nTotal")
    go(page, "Profile")
    heading(page, "Your devices").to_be_visible()
    go(page, "Contests")
    expect(box(page)).to_have_value("Martine\nTotal")
    page.reload()
    heading(page, "1 line left out").to_be_visible()
    expect(page.get_by_label("Guesses allowed")).to_have_value("7")
    press(page, "Create the contest")
    heading(page, "1G3").to_be_visible()
    expect(page.get_by_role("rowheader")).to_have_text(["Martine", "Total"])
    go(page, "Contests")
    expect(box(page)).to_have_value("")
    expect(page.get_by_label("Title")).to_have_value("")


def test_each_paste_gets_lines_of_its_own(resume):
    page = resume("/concours")
    expect(box(page)).to_be_visible()
    paste(page, "MARTIN\tLéa\nDURAND\tNoé")
    expect(page.get_by_text("2 names.")).to_be_visible()
    paste(page, "1G4\tPETIT\tZoé\n1G4\tROUX\tAli\n")
    expect(page.get_by_text("4 names.")).to_be_visible()
    paste(page, "BLANC Ines")
    paste(page, "-Marie")
    expect(box(page)).to_have_value("MARTIN Léa\nDURAND Noé\nPETIT Zoé\nROUX Ali\nBLANC Ines-Marie")


def test_the_columns_are_shown_and_can_be_chosen(resume):
    page = resume("/concours", size=SMALL)
    drop(page, "a.csv", "Nom;Prénom;Classe\nMARTIN;Léa;1G3\nDURAND;Noé;1G4\n".encode())
    expect(column(page, "Prénom Léa")).to_be_checked()
    expect(column(page, "Classe 1G3")).not_to_be_checked()
    assert fits(page)
    column(page, "Nom MARTIN").click()
    expect(box(page)).to_have_value("Léa\nNoé")

    retype(box(page), "Léa\nNoah")
    column(page, "Nom MARTIN").click()
    press(page, "Cancel")
    expect(column(page, "Nom MARTIN")).not_to_be_checked()
    expect(box(page)).to_have_value("Léa\nNoah")


def test_the_teacher_is_asked_when_the_columns_are_not_clear(resume):
    page = resume("/concours", failed_requests=True)
    drop(page, "a.csv", "MARTIN;Lyon;Léa\nDURAND;Nice;Noé\n".encode())
    expect(page.get_by_text("It is not clear which columns")).to_be_visible()
    column(page, "Column 3").click()
    column(page, "Column 2").click()
    expect(box(page)).to_have_value("MARTIN Léa\nDURAND Noé")


def test_the_organiser_corrects_a_name(resume, alice):
    contest = Contest(alice, participants=["Lae", "Noé"])
    page = resume(f"{contest.path}/invitations", size=SMALL, failed_requests=True)
    go(page, "Correct the name")
    page.get_by_label("Participant’s name").fill("noé")
    press(page, "Correct")
    expect(page.get_by_role("alert")).to_contain_text("That name is taken")
    page.get_by_label("Participant’s name").fill("Léa")
    press(page, "Correct")
    heading(page, "Léa").to_be_visible()
    assert contest.ranking("nom") == [("Léa",), ("Noé",)]


def test_a_pupil_sees_whose_slip_it_is_before_taking_the_place(visit, server, alice, bob):
    contest = Contest(alice, participants=["Léa", "Noé"])
    contest.enter(bob, "Noé")
    slips, start = contest.invitations(), f"/#{contest.path[1:]}"
    page = visit(start, size=SMALL)
    page.get_by_label("Your invitation").fill(slips["Noé"])
    press(page, "Enter the contest")
    heading(page, "Are you Noé?").to_be_visible()
    press(page, "Cancel")
    page.goto(f"{server.url}{start}/invitation/{slips['Léa']}")
    heading(page, "This invitation is for Léa").to_be_visible()
    press(page, "Enter the contest")
    expect(button(page, "Play board 1 of 5")).to_be_visible()

    page.goto(f"{server.url}{start}/invitation/{slips['Noé']}")
    go(page, "Go on as Léa")
    expect(button(page, "Play board 1 of 5")).to_be_visible()
    assert bob.vue(contest.path)["moi"]["nom"] == "Noé"
