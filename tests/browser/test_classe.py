"""A class, from the school's list to the projector."""

import base64
import random

from playwright.sync_api import expect

from tests.browser.gestures import CLASSROOM, button, go, heading, play, press, qr_of, retype
from tests.support.client import ok
from tests.support.workbook import ods, ods_row, with_part, workbook

LONG = "DE LA TOUR DU PIN CHAMBLY DE LA CHARCE Marie-Charlotte"
EXPORT = [["Liste de la 1G3"], [], ["Nom", "Prénom", "Classe"], ["MARTIN", "Léa", "1G3"], ["MARTIN", "Léa", "1G3"]]
EXPORT += [[*LONG.rsplit(" ", 1), "1G3"], *([f"DURAN{a}", f"Noé{b}", "1G3"] for a in "ABCDEFG" for b in "abcde")]

DROP = """([name, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), each => each.charCodeAt())], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(page, name, content):
    expect(button(page, "Choose a file")).to_be_visible()
    page.evaluate(DROP, [name, base64.b64encode(content).decode()])


def box(page):
    return page.locator("[name=participants]")


def test_a_class_goes_from_a_workbook_to_the_projector(visit, resume, server, alice):
    teacher = resume("/concours", failed_requests=True)
    teacher.get_by_label("Title").fill("1G3")
    drop(teacher, "1G3.xlsx", workbook(EXPORT))
    expect(teacher.get_by_text("38 names.")).to_be_visible()
    assert box(teacher).input_value().split("\n")[:3] == ["MARTIN Léa", "MARTIN Léa 2", LONG]
    left_out = teacher.get_by_role("region", name="2 lines left out").get_by_role("listitem")
    expect(left_out).to_contain_text(["Liste de la 1G3Line 1", "Line 3"])
    press(teacher, "Add Liste de la 1G3")
    teacher.get_by_label("Language").select_option("Français")
    expect(teacher.get_by_text("39 noms.")).to_be_visible()
    teacher.get_by_label("Langue").select_option("English")
    assert ok(alice.get("/concours"))["concours"] == []
    press(teacher, "Create the contest")

    go(teacher, "Invitations")
    expect(teacher.locator(".invitations h2").last).to_have_text("Liste de la 1G3")
    expect(teacher.get_by_text("tapis serve --host 0.0.0.0")).to_be_visible()
    expect(teacher.locator(".invitations :is(img, .address)")).to_have_count(0)
    expect(button(teacher, "Print")).to_be_disabled()
    for slip in "localhost:8000", "192.168.1", "8000", "javascript://x":
        teacher.get_by_label("Address for other devices").fill(slip)
        press(teacher, "Use it")
        expect(teacher.get_by_role("alert")).to_contain_text("Other devices cannot open that")
    teacher.get_by_label("Address for other devices").fill(CLASSROOM)
    press(teacher, "Use it")
    expect(teacher.get_by_alt_text("QR code")).to_have_count(39)
    expect(teacher.locator(".invitations")).not_to_contain_text("127.0.0.1")

    origin = server.url.replace("127.0.0.1", CLASSROOM)
    scanned = qr_of(teacher.get_by_alt_text("QR code").nth(2))
    pupil = visit(scanned.removeprefix(origin), origin=origin, size=(360, 640))
    press(pupil, "Enter the contest")
    go(teacher, "1G3")
    go(teacher, "Show on a projector")
    expect(teacher.get_by_role("listitem")).to_have_count(39)
    press(pupil, "Play board 1 of 5")
    play(pupil, "1234")
    if button(pupil, "Resign").is_visible():
        press(pupil, "Resign")
        press(pupil, "Yes, resign")
    expect(teacher.get_by_role("listitem").filter(has_text=LONG)).to_contain_text("1/5")


def test_an_ods_with_a_logo_is_read(resume):
    page = resume("/concours")
    logo = random.Random(0).randbytes(200_000)
    drop(page, "1G3.ods", with_part(ods(ods_row(["MARTIN", "Léa"])), "Pictures/logo.png", logo))
    expect(box(page)).to_have_value("MARTIN Léa")


def test_pasted_columns_are_read_at_once(resume):
    page = resume("/concours")
    box(page).click()
    page.keyboard.insert_text("MARTIN\tLéa\nDURAND\tNoé\n")
    for key in "axv":
        page.keyboard.press(f"ControlOrMeta+{key}")
    expect(box(page)).to_have_value("MARTIN Léa\nDURAND Noé")


def test_a_typed_list_is_shown_again_if_it_was_read_otherwise_and_is_then_taken_as_it_stands(resume, alice):
    page = resume("/concours", failed_requests=True)
    retype(box(page), "Léa\nléa")
    press(page, "Create the contest")
    expect(box(page)).to_have_value("Léa\nléa 2")
    assert ok(alice.get("/concours"))["concours"] == []
    retype(box(page), "Léa\nléa")
    press(page, "Create the contest")
    expect(page.get_by_role("alert")).to_contain_text("Line 2 repeats a name")
    retype(box(page), "Léa\nTotal")
    press(page, "Create the contest")
    expect(page.get_by_role("rowheader")).to_have_text(["Léa", "Total"])


def test_a_file_that_cannot_be_read_says_why_and_leaves_the_list(resume):
    page = resume("/concours", failed_requests=True)
    drop(page, "classe.csv", "Nom;Prénom\r\nMARTIN;Léa\r\n".encode("cp1252"))
    expect(box(page)).to_have_value("MARTIN Léa")
    for content, cause in (b"%PDF-1.7\n", "PDF"), (bytes(70_000), "over 64 KB"), (b"", "No name"):
        drop(page, "classe", content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(box(page)).to_have_value("MARTIN Léa")
    heading(page, "Organise a contest").to_be_visible()


def test_a_second_file_or_paste_loses_no_name_and_no_line_that_was_left_out(resume):
    page = resume("/concours")
    drop(page, "a.csv", b"Nom\nMartin\n")
    expect(box(page)).to_have_value("Martin")
    drop(page, "b.txt", b"Durand\n")
    press(page, "Add to the list")
    expect(box(page)).to_have_value("Martin\nDurand")
    box(page).focus()
    for key in "acv":
        page.keyboard.press(f"ControlOrMeta+{key}")
    expect(page.get_by_text("2 names.")).to_be_visible()
    heading(page, "1 line left out").to_be_visible()
    drop(page, "c.txt", b"Petit\n")
    press(page, "Replace the list")
    expect(box(page)).to_have_value("Petit")
    heading(page, "1 line left out").to_have_count(0)


def test_a_pupil_whose_invitation_is_used_elsewhere_is_told_how_to_go_on(resume, alice, bob, carol):
    path = carol.create("/concours", participants=["Léa"])
    invitation = ok(carol.get(f"{path}/invitations"))["invitations"][0]["invitation"]
    ok(alice.send_to(path, "participants", invitation=invitation), 201)
    page = resume(f"/parties/{ok(alice.send_to(path, 'parties'), 200, 201)['id']}", failed_requests=True)
    expect(button(page, "Resign")).to_be_visible()
    ok(bob.send_to(path, "participants", invitation=invitation), 200, 201)
    play(page, "1234")
    expect(page.get_by_role("alert")).to_contain_text("used on another device")
