import json
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import CLASSROOM, MARKUP, PHONE, fits, go, play, press, sit, start, status
from tests.browser.proxy import Proxy


def invite(visit, server, host, nom):
    link = host.get_by_label("Invitation link").input_value()
    assert re.fullmatch(rf"{server.url}/#(parties|batailles)/\w+", link)
    guest = visit(link.removeprefix(server.url))
    sit(guest, nom)
    return guest


def tab_to(page, name, key="Tab"):
    target = page.get_by_role("button", name=name, exact=True)
    for _ in range(30):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"Tab does not reach {name}")


def test_two_people_finish_a_mastermind_by_invitation_then_play_again(visit, server):
    host = visit()
    start(host, "Mastermind", "Invite a friend", taille_code=6, nb_couleurs=8, tours_max=2)
    guest = invite(visit, server, host, MARKUP)

    play(host, "112233")
    status(host).to_contain_text(f"{MARKUP} is thinking")
    guest.reload()
    play(guest, "445566")
    play(host, "123456")
    play(guest, "876543")

    for page in (host, guest):
        status(page).to_have_text("Nobody wins: the last round was played")
        expect(page.locator(".ligne.played")).to_have_count(4)
        expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
        expect(page.locator("main img")).to_have_count(0)

    press(host, "Rematch")
    status(host).to_contain_text("to accept the rematch")
    press(guest, "Join the rematch")
    status(host).to_have_text("Your turn · round 1 of 2")


def test_two_people_finish_a_bataille_by_invitation(visit, server):
    host = visit()
    start(host, "War", "Invite a friend", tours_max=20)
    guest = invite(visit, server, host, "Bob")

    press(host, "Play a trick")
    status(host).to_have_text("Waiting for Bob · trick 1")
    press(guest, "Play a trick")
    status(host).to_have_text("Turn your card · trick 2")
    host.reload()
    expect(host.locator(".outcome")).to_contain_text("takes")
    press(host, "Play to the end")
    press(guest, "Play to the end")

    expect(host.get_by_role("link", name="Export")).to_be_visible()
    status(guest).to_have_text(host.locator("#status").inner_text())
    status(guest).to_contain_text(re.compile("wins|tie"))


def test_playing_to_the_end_shows_tricks_on_the_way_and_outlasts_one_run(resume, alice):
    for graine in range(50):
        body = {"joueurs": ["Alice", {"bot": "auto"}], "graine": graine}
        ending = alice.finish(alice.create("/batailles", **body))
        if ending["tour"] > 1000:
            break
    assert ending["tour"] > 1000
    path = alice.create("/batailles", **body)
    page = resume(path, fake_clock=True)
    press(page, "Play to the end")
    shown = set()
    while not page.locator(".status.over").count():
        shown.add(page.locator("#status").inner_text())
        page.clock.fast_forward(400)
    assert len(shown) > 10
    expect(page.get_by_role("link", name="Export")).to_be_visible()
    assert alice.vue(path)["tour"] == ending["tour"]


def test_a_bataille_shows_its_face_down_cards(resume, alice):
    donne = [["7S", "2H", "AS", "4D"], ["7H", "3H", "KD", "5D"]]
    page = resume(alice.create("/batailles", joueurs=["Alice", {"bot": "auto"}], donne=donne), size=PHONE)
    press(page, "Play a trick")
    expect(page.locator(".outcome")).to_have_text("War! Alice takes 6 cards")
    cartes = page.get_by_role("region", name="Alice").get_by_role("img").all()
    assert [carte.get_attribute("aria-label") for carte in cartes] == ["7 of spades", "face down", "ace of spades"]
    assert fits(page)


def test_a_bot_game_by_keyboard_alone_on_a_phone(visit):
    page = visit(size=PHONE)
    tab_to(page, "Start the game")
    assert fits(page)
    page.keyboard.press("Enter")
    status(page).to_have_text("Your turn · round 1 of 12")

    page.keyboard.type("116")
    page.keyboard.press("Backspace")
    expect(page.locator(".brouillon").get_by_role("img")).to_have_accessible_name("Red, Red")
    page.keyboard.type("22")
    page.keyboard.press("Enter")
    for tour in range(2, 14):
        status(page).to_contain_text(re.compile(f"round {tour} of|wins|tie"))
        if page.locator(".status.over").count():
            break
        expect(page.locator("#play")).to_be_focused()
        play(page, "1122")

    tab_to(page, "Review the game")
    page.keyboard.press("Enter")
    expect(page.locator(".analyse td").nth(1)).to_contain_text("1,296 →")
    expect(page.locator(".analyse td").first.get_by_role("img", name="in the right place")).to_be_visible()
    assert fits(page)
    tab_to(page, "Rematch", "Shift+Tab")
    page.keyboard.press("Enter")
    status(page).to_have_text("Your turn · round 1 of 12")


def test_playing_alone_or_at_one_keyboard_then_resigning(visit):
    page = visit()
    start(page, "Mastermind", "Alone")
    expect(page.locator(".plateau")).to_have_count(1)
    press(page, "Resign")
    press(page, "Yes, resign")
    status(page).to_contain_text("Nobody wins")

    go(page, "Games")
    start(page, "Mastermind", "One keyboard")
    for couleur in ["1 Red", "2 Green", "3 Blue", "5 Black"]:
        press(page, couleur)
    press(page, "Play")
    status(page).to_contain_text("Player 2, your turn")
    with page.expect_download() as download:
        press(page, "Resign")
        press(page, "Player 2 resigns")
        page.get_by_role("link", name="Export").click()
    assert json.loads(download.value.path().read_bytes())["partie"]["resultat"]["gagnants"] == [1]


def test_a_public_game_is_found_joined_watched_and_resumed(visit, alice):
    path = alice.create("/parties", joueurs=[MARKUP], publique=True, secrets=["1111", "2222"])
    page = visit(failed_requests=True)
    page.get_by_role("region", name="Public games").get_by_text(MARKUP).click()
    status(page).to_have_text("Waiting for 1 more player")
    sit(page, MARKUP)
    expect(page.get_by_role("alert")).to_contain_text("That name is taken here")
    sit(page, "B" * 41)
    expect(page.get_by_role("alert")).to_have_text("A name has 1 to 40 characters, and must be readable.×")
    sit(page, "Bob")
    status(page).to_contain_text("is thinking")

    spectator = visit(f"/#{path[1:]}")
    expect(spectator.get_by_text("Watching")).to_be_visible()
    alice.do(path, "codes", jetons="1234")
    expect(spectator.get_by_role("img", name="1 in the right place, 0 in the wrong place")).to_be_visible()
    expect(spectator.get_by_role("button")).to_have_count(0)

    go(page, "Games")
    page.get_by_role("region", name="Your games").get_by_role("link").click()
    play(page, "2222")
    status(spectator).to_have_text("Bob wins: the code is broken")


def test_the_lobby_seats_a_bot_and_notices_a_deletion(resume, alice):
    path = alice.create("/parties", joueurs=["Alice"], regles={"nom": "classique", "nb_joueurs": 3})
    page = resume(path, failed_requests=True)
    press(page, "Add bot")
    status(page).to_have_text("Waiting for 1 more player")
    alice.delete(path)
    expect(page.get_by_role("heading", name="No such game")).to_be_visible()


def test_the_clock_follows_the_server_and_runs_out(resume, alice):
    an_hour_fast = "const now = Date.now; Date.now = () => now() + 3_600_000"
    page = resume(alice.create("/parties", joueurs=["Alice", "Bob"], delai=600), script=an_hour_fast)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"9:[345]\d"))

    path = alice.create("/parties", joueurs=["Alice", "Bob"], delai=1)
    page.evaluate("path => location.hash = path", path[1:])
    status(page).to_have_text("Bob wins: time ran out")
    expect(page.get_by_role("timer")).to_have_count(0)


def test_the_page_works_under_a_path_prefix_and_away_from_localhost(visit, server):
    with Proxy(server.url, prefix="/jeux") as proxy:
        origin = proxy.url.replace("127.0.0.1", CLASSROOM)
        page = visit(origin=origin)
        assert not page.evaluate("isSecureContext")
        start(page, "War", "Invite a friend")
        expect(page.get_by_label("Invitation link")).to_have_value(re.compile(f"^{origin}/#batailles/"))
        press(page, "Copy")
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        press(page, "Add bot")
        press(page, "Play a trick")
        status(page).to_have_text("Turn your card · trick 2")
        page.close()


@pytest.fixture
def other_origin(tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>Another site</title>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_a_page_on_another_origin_plays_a_move_and_reads_an_error(visit, server, other_origin):
    script = """async (api) => {
        const post = (path, body, headers) => fetch(api + path, {
            method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json", ...headers },
        });
        const created = await post("/parties", { joueurs: ["Alice", "Bob"], secrets: ["1234", "1234"] });
        const codes = `${created.headers.get("Location")}/codes`;
        const Authorization = `Bearer ${(await created.json()).token}`;
        const move = await post(codes, { jetons: "1243" }, { Authorization, "Idempotency-Key": "first" });
        const refusal = await post(codes, { jetons: "12" }, { Authorization });
        return [await move.json(), await refusal.json()];
    }"""
    ligne, refusal = visit(origin=other_origin, failed_requests=True).evaluate(script, server.url)
    assert (ligne["bonne_place"], ligne["bonne_couleur"]) == (2, 2)
    assert (refusal["status"], refusal["type"]) == (422, "/problemes/code-incomplet")
