"""Enter commits nothing unfinished, and what was typed is not lost."""

from playwright.sync_api import expect

from tests.browser.gestures import button, heading, play, status, tray
from tests.support.client import ok

FIELDS = "forms => forms.map(form => [...new FormData(form)])"


def test_enter_goes_to_the_next_field_and_only_the_button_commits(resume, alice):
    page = resume("/concours")
    page.get_by_label("Title").fill("Terminale B")
    page.keyboard.type("\n\n\nLéa\nNoé")
    expect(page.get_by_label("Participants")).to_have_value("Léa\nNoé")
    assert ok(alice.get("/concours"))["concours"] == []

    page = resume()
    page.get_by_text("One keyboard").click()
    page.get_by_label("Your name").fill("Alice")
    page.keyboard.type("\n\n")
    expect(page.get_by_label("Player 2")).to_be_focused()
    page.get_by_label("Player 2").fill("Bob")
    page.keyboard.down("Enter")
    expect(button(page, "Start the game")).to_be_focused()
    page.keyboard.down("Enter")  # held down
    page.keyboard.up("Enter")
    expect(page.locator("[aria-busy], #status")).to_have_count(0)
    page.keyboard.press("Enter")
    status(page).to_contain_text("Alice, your turn")


def test_one_enter_too_many_starts_no_board_and_accepts_no_rematch(resume, duel, alice, bob):
    page = resume(bob.create("/concours", delai=15))
    page.get_by_label("Your name").fill("Alice")
    page.keyboard.press("Enter")
    expect(button(page, "Play board 1 of 5")).not_to_be_focused()

    bob.do(path := duel("/parties"), "abandon")
    page = resume(f"/parties/{bob.do(path, 'revanche')['id']}")
    expect(button(page, "Accept the rematch")).not_to_be_focused()


def test_a_form_is_the_same_in_another_language(visit):
    def switch(langue, title):
        before = page.locator("form").evaluate_all(FIELDS)
        page.locator("#langue select").select_option(langue)
        heading(page, title).to_be_visible()
        expect(page.locator("details")).to_have_attribute("open", "")
        assert page.locator("form").evaluate_all(FIELDS) == before

    page = visit()
    page.get_by_text("One keyboard").click()
    page.get_by_label("Your name").fill("Alice")
    page.locator("[name=regles]").select_option("super")
    page.get_by_text("More options").click()
    page.locator("[name=sieges]").select_option("3")
    page.get_by_label("Player 2").fill("Bob")
    page.get_by_label("Player 3").fill("Carol")
    page.get_by_label("Guesses allowed").fill("7")
    page.get_by_role("checkbox").check()
    switch("fr", "Prenez place.")

    page.evaluate("location.hash = 'concours'")
    page.get_by_label("Titre").fill("Terminale B")
    page.locator("textarea").fill("Léa\nNoé")
    page.get_by_text("Plus d\u2019options").click()
    page.locator("[name=delai]").select_option("60")
    switch("en", "Contests")


def test_a_name_being_typed_outlasts_news_and_a_change_of_language(visit, alice, bob):
    partie, concours = alice.create("/parties", regles={"nb_joueurs": 3}), alice.create("/concours")
    for path, action in (partie, "joueurs"), (concours, "participants"):
        page = visit(f"/#{path[1:]}")
        page.get_by_label("Your name").fill("Car")
        ok(bob.send_to(path, action, nom="Bob"), 201)
        expect(page.get_by_text("Bob")).to_be_visible()
        page.keyboard.type("ol")
        page.get_by_label("Language").select_option("fr")
        expect(page.get_by_label("Votre nom")).to_have_value("Carol")


def test_the_pegs_of_a_refused_guess_go_back_to_the_tray(resume, proxy, duel, alice):
    path = duel("/parties", secrets=["6666", "6666"])
    page = resume(path, origin=proxy.url, failed_requests=True)
    proxy.faults["/codes"] = "drop"
    play(page, "1234")
    alice.do(path, "codes", jetons="5555")  # on another device
    proxy.mend()
    expect(page.get_by_role("alert")).to_contain_text("That move was not played")
    tray(page).to_have_accessible_name("Red, Green, Blue, Yellow")
