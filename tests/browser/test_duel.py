"""In a duel, a code is chosen with every seat: on creating, on joining and for the rematch."""

from playwright.sync_api import expect

from tests.browser.gestures import go, heading, play, press, sit, status, tray


def hide(page, nom, digits):
    heading(page, f"{nom}, choose a secret code").to_be_visible()
    page.bring_to_front()
    page.keyboard.type(f"{digits}\n")


def test_each_player_breaks_the_code_that_the_other_chose(visit):
    host = visit()
    host.get_by_text("Invite a friend").click()
    host.get_by_label("Your name").fill("Alice")
    host.locator("[name=regles]").select_option("duel")
    host.get_by_text("More options").click()
    host.get_by_role("checkbox", name="Public").check()
    press(host, "Start the game")
    hide(host, "Alice", "6543")
    status(host).to_contain_text("Waiting")

    guest = visit()
    go(guest, "Duel")
    heading(guest, "Mastermind").to_be_visible()
    sit(guest, "Bob")
    hide(guest, "Bob", "1122")
    play(host, "1122")
    play(guest, "6543")
    status(host).to_have_text("Alice and Bob tie: the code is broken")

    press(host, "Rematch")
    hide(host, "Alice", "5555")
    press(guest, "Join the rematch")
    hide(guest, "Bob", "2222")
    play(host, "1111")
    play(guest, "5555")
    status(host).to_contain_text("Bob wins")


def test_at_one_keyboard_each_chooses_in_turn_or_leaves_it_to_chance(resume, alice):
    path = alice.create("/parties", regles="duel", joueurs=["Alice", "Bob"])
    alice.do(path, "abandon")
    page = resume(path)
    press(page, "Rematch")
    press(page, "Leave it to chance")
    hide(page, "Bob", "3456")
    play(page, "3456")
    expect(page.get_by_role("region", name="Alice")).to_contain_text("found")


def test_a_stray_enter_adds_no_peg_and_a_refused_name_does_not_cost_the_code(visit, alice):
    path = alice.create("/parties", regles="duel", joueurs=["Alice"])
    page = visit(f"/#{path[1:]}", failed_requests=True)
    sit(page, "Alice")
    heading(page, "Alice, choose a secret code").to_be_visible()
    page.keyboard.type("\n" * 6)
    tray(page).to_have_accessible_name("empty")
    page.keyboard.type("12\n34\n")
    expect(page.get_by_role("alert")).to_contain_text("That name is taken")
    sit(page, "Bob")
    status(page).to_contain_text("Alice is thinking")
    assert alice.do(path, "codes", jetons="1234")["bonne_place"] == 4


def test_two_codes_at_one_keyboard_outlast_a_refusal(visit):
    page = visit(failed_requests=True)
    page.get_by_text("One keyboard").click()
    page.locator("[name=regles]").select_option("duel")
    page.get_by_label("Your name").fill("Player 2")
    press(page, "Start the game")
    hide(page, "Player 2", "1111")
    tray(page).to_have_accessible_name("empty")
    hide(page, "Player 2", "2222")
    expect(page.get_by_role("alert")).to_contain_text("That name is taken")
    page.get_by_label("Your name").fill("Alice")
    press(page, "Start the game")
    play(page, "2222")
    expect(page.get_by_role("region", name="Alice")).to_contain_text("found")
