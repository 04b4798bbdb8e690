"""On a phone, all that a move needs is on the screen at once."""

from playwright.sync_api import expect

from tests.browser.gestures import PHONE, button, fits, status
from tests.support.server import until

SCREENS = [PHONE, (390, 664), (568, 320)]


def uncovered(locator):
    expect(locator).to_be_in_viewport(ratio=0.99)
    return locator.evaluate("""element => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


def on_each_screen(page, screens=SCREENS):
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        assert fits(page)
        assert uncovered(page.get_by_role("timer"))
        yield


def test_the_last_row_of_the_largest_mastermind_is_in_sight_with_buttons_fit_for_a_finger(resume, alice):
    regles = {"nom": "super", "nb_joueurs": 4, "taille_code": 6}
    path = alice.create("/parties", regles=regles, joueurs=[c * 40 for c in "WMXQ"], delai=600, secrets=["888888"] * 4)
    for _ in range(47):
        alice.do(path, "codes", jetons="123478")
    page = resume(path, locale="fr")
    status(page).to_contain_text("Q" * 40)
    for _ in on_each_screen(page):
        assert uncovered(page.locator(".ligne.current"))
        assert uncovered(button(page, "Jouer"))
        assert button(page, "8 Violet").bounding_box()["width"] >= 44
        assert page.locator(".ligne").evaluate_all("rows => rows.every(row => row.scrollWidth <= row.clientWidth)")


def test_both_cards_of_a_trick_are_in_sight(resume, alice):
    path = alice.create("/batailles", joueurs=["Alice", {"bot": "auto"}], delai=600, donne=[["AS", "2H"], ["KD", "3H"]])
    alice.do(path, "tour")
    page = resume(path, locale="fr")
    expect(page.get_by_text("marqué 1")).to_be_visible()
    expect(page.get_by_role("region", name="Automate")).to_be_visible()
    for _ in on_each_screen(page):
        assert all(uncovered(page.get_by_role("img", name=carte)) for carte in ("as de pique", "roi de carreau"))
        assert uncovered(button(page, "Jouer un pli"))


def test_the_last_guess_the_pegs_and_every_control_stay_in_sight_under_a_banner(resume, proxy, alice):
    regles = {"nom": "super", "nb_joueurs": 1, "doublons": False}
    path = alice.create("/parties", regles=regles, joueurs=["Alice"], delai=600, secrets=["87654"])
    for _ in range(9):
        alice.do(path, "codes", jetons="12345")
    page = resume(path, origin=proxy.url, size=PHONE, locale="fr", failed_requests=True)
    status(page).to_be_visible()
    until(proxy.held)
    proxy.cut()
    expect(page.get_by_text("Pas de connexion")).to_be_visible()
    for _ in on_each_screen(page, [*SCREENS, (320, 454)]):
        assert uncovered(page.locator(".ligne.played").last)
        assert uncovered(page.locator(".ligne.current"))
        banner = page.locator("#connection").bounding_box()
        for control in page.locator(":is(a, button, select):visible").all():
            assert uncovered(control)
            assert control.bounding_box()["y"] >= banner["y"] + banner["height"]
