"""One person on several devices."""

from datetime import datetime

import pytest

from app.service.profils import devices
from tests.support.client import ok, problem
from tests.support.operator import tables_that_hold
from tests.support.people import beat, liaison, link, mine, name, paths, profil, redeem, seek
from tests.support.server import serve


def test_a_linked_token_is_the_same_person(server, alice, carol):
    path, concours = alice.create("/batailles", joueurs=["A", "B"]), alice.create("/concours")
    with link(server, alice) as phone, link(server, phone) as tablet:
        assert len({alice.token, phone.token, tablet.token}) == 3
        assert tablet.vue(concours)["organisateur"]
        assert [len(device.do(path, "tour", key="k")["plis"]) for device in (alice, phone, tablet)] == [1, 1, 1]
        assert alice.vue(path)["tour"] == 4
        assert mine(phone) == mine(alice)
        assert paths(mine(tablet)) == [path]
        assert name(phone) == profil(alice)["id"] == profil(tablet)["id"] == name(tablet)
        name(carol), beat(tablet, carol)
        assert profil(alice)["cotes"][0]["parties"] == 1
        tablet.delete("/moi")
        assert (profil(alice), profil(phone), phone.vue(path)["mes_sieges"]) == (None, None, [1, 2])


def test_two_devices_of_one_person_are_not_paired(server, alice, background):
    with link(server, alice) as phone:
        waiting = background(seek, alice, attendre=0.3, delai=91)
        assert (seek(phone, attendre=0.3, delai=91).status_code, waiting.result().status_code) == (202, 202)


def test_a_code_is_good_once_and_for_ten_minutes(server, alice, stranger):
    made = alice.post("/moi/liaisons")
    assert made.headers["cache-control"] == "no-store"
    assert datetime.fromisoformat(ok(made, 201)["date_fin"]).timestamp() == pytest.approx(server.clock.now + 600, abs=1)
    first, second = made.json()["liaison"], liaison(alice)
    server.clock.advance(599)
    typed = f" {first.upper().replace('-', ' ').replace('0', 'O').replace('1', 'l')} "
    assert ok(redeem(stranger, typed), 201)
    assert first != second
    server.clock.advance(2)
    for code in first, second, "0000-0000-0000", "", "é\x00", None:
        assert problem(redeem(stranger, code)) == "acces-refuse"
    assert server.sql("SELECT count(*) FROM liaisons") != [(0,)]
    server.step("purge")
    assert server.sql("SELECT count(*) FROM liaisons") == [(0,)]


def test_lost_answers_are_given_again_though_nothing_usable_is_stored(database_url):
    with serve(database_url) as server, server.client() as alice, server.client(False) as phone:
        [code] = {ok(alice.send_to("/moi", "liaisons", "key"), 201)["liaison"] for _ in range(2)}
        first, again = (redeem(phone, code, "5f2c") for _ in range(2))
        assert ok(first, 201) == ok(again, 201)
        assert again.headers["idempotent-replayed"]
        assert problem(redeem(phone, code, "other")) == problem(redeem(phone, code)) == "acces-refuse"
        for secret in code, code.replace("-", ""), first.json()["token"][6:], alice.token[6:]:
            assert tables_that_hold(database_url, secret) == set()
        assert tables_that_hold(database_url, "date_fin") == {"receipts"}


@pytest.mark.parametrize("by", [0, 1])
def test_replacing_shuts_out_every_other_token_and_code(server, alice, bob, stranger, background, by):
    profil_id, path = name(alice), alice.create("/parties", joueurs=["A", "B"])
    with link(server, alice) as phone, link(server, alice) as tablet:
        codes, waiting = [liaison(alice), liaison(phone)], background(tablet.get, f"{path}?attendre=20&apres=99")
        server.until_waiters(1)
        assert [alice, phone][by].put("/moi/token", json={"token": bob.token}).status_code == 204
        assert problem(waiting.result(15)) == "token-remplace"
        for device in alice, phone, tablet:
            assert problem(device.get("/moi")) == problem(device.post("/moi/liaisons")) == "token-remplace"
    assert [problem(redeem(stranger, code)) for code in codes] == ["acces-refuse"] * 2
    with link(server, bob) as back:
        assert profil(back)["id"] == profil_id
        assert back.vue(path)["mes_sieges"] == [1, 2]
        back.delete("/moi")
    with link(server, bob) as erased:
        assert profil(erased) is None


def test_a_token_that_has_made_a_code_is_not_new(alice, bob):
    liaison(bob)
    assert problem(alice.put("/moi/token", json={"token": bob.token})) == "token-deja-utilise"


def test_a_persons_tokens_and_codes_are_bounded(server, alice, bob, monkeypatch):
    monkeypatch.setattr(devices, "DEVICES_MAX", 3)
    link(server, alice).close(), liaison(alice)
    assert problem(alice.post("/moi/liaisons")) == "trop-d-appareils"
    alice.put("/moi/token", json={"token": bob.token})
    assert liaison(bob)
