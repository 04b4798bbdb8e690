"""Quick play, a profile and the leaderboard."""

import re

from playwright.sync_api import expect

from tests.browser.gestures import MARKUP, go, heading, press, status
from tests.support.client import ok, together
from tests.support.server import serve, until


def test_a_new_profile_finds_an_opponent_and_is_rated(visit, bob):
    ok(bob.put("/moi", json={"pseudo": "Bob"}))
    page = visit("/#moi", failed_requests=True)
    page.get_by_label("Nickname").fill("bob")
    press(page, "Create")
    expect(page.get_by_role("alert")).to_contain_text("Somebody already goes by that name")
    page.get_by_label("Nickname").fill(MARKUP)
    press(page, "Create")
    heading(page, MARKUP).to_be_visible()

    go(page, "Games")
    page.get_by_text("Quick play").click()
    press(page, "Find an opponent")
    heading(page, "Looking for an opponent…").to_be_visible()
    path = f"/parties/{ok(bob.post('/parties/rapide'))['id']}"
    expect(page.get_by_text(re.compile("1 minute a move · rated"))).to_be_visible()
    if bob.vue(path)["mes_sieges"] == [1]:
        bob.do(path, "codes", jetons="1111")
    else:
        page.keyboard.type("1111\n")
    expect(page.locator(".ligne.played")).to_have_count(1)
    bob.do(path, "abandon")
    status(page).to_contain_text(f"{MARKUP} wins")
    cote = 3000 - ok(bob.get("/moi"))["profil"]["cotes"][0]["cote"]  # two newcomers move by as much
    expect(page.locator(".cote")).to_have_text(f"Your rating: 1500 → {cote} (+{cote - 1500})")
    page.reload()
    expect(page.locator(".cote")).to_contain_text("1500 →")
    expect(visit(f"/#{path[1:]}", stored={"tapis.token": bob.token}).locator(".cote")).to_have_text(
        f"Your rating is {3000 - cote}"
    )

    go(page, "Profile")
    expect(page.get_by_role("row", name="Classic rules").get_by_role("cell")).to_have_text(["1", "1", "0", "0"])
    press(page, "Erase my profile")
    press(page, "Yes, erase")
    heading(page, "Your profile").to_be_visible()


def test_a_search_that_is_cancelled_hangs_up(resume, proxy):
    page = resume("/rapide/batailles/nsi", origin=proxy.url)
    until(lambda: "/rapide" in str(list(proxy.open.values())))
    go(page, "Cancel")
    until(lambda: "/rapide" not in str(list(proxy.open.values())), seconds=5)


def test_the_leaderboard_shows_my_place_and_leads_to_profiles(visit, sqlite_url):
    with serve(sqlite_url) as server, server.client() as lea, server.client() as max_:
        lea.put("/moi", json={"pseudo": "Léa"})
        max_.put("/moi", json={"pseudo": "Max"})
        for _ in range(5):
            server.clock.advance(86400)
            paired, _ = together([lambda client=client: client.post("/parties/rapide") for client in (lea, max_)])
            path = f"/parties/{ok(paired)['id']}"
            (lea if paired.json()["partie"]["mes_sieges"] == [1] else max_).do(path, "codes", jetons="1111")
            max_.do(path, "abandon")
        until(lambda: len(ok(lea.get("/classement"))["classement"]) == 2)

        page = visit("/#classement", origin=server.url, stored={"tapis.token": max_.token})
        expect(page.get_by_role("rowheader")).to_have_text(["Léa", "Maxyou"])
        go(page, "Léa")
        expect(page.locator(".tile")).to_contain_text(str(ok(lea.get("/classement"))["moi"]["cote"]))
        page.go_back()
        go(page, "Challenge Léa")
        heading(page, "Challenge Léa").to_be_visible()
        page.close()
