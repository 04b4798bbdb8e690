"""Which pseudos count as one, and who may use one among strangers."""

from contextlib import closing

import pytest
from alembic import command
from sqlalchemy import text

from app.jeux.verification import verify
from app.main import JEUX
from app.service.identifiers import new_id
from app.store.database import Database
from app.store.migrate import alembic_config
from tests.support.client import ok, pointers, problem
from tests.support.contests import Contest
from tests.support.people import meet, name
from tests.support.server import serve


def claim(person, pseudo):
    return person.put("/moi", json={"pseudo": pseudo}).status_code


@pytest.mark.parametrize("pseudos", [("ハル", "パル"), ("कमल", "कुमल"), ("ปา", "ป่า"), ("امل", "أمل")])
def test_a_mark_that_spells_makes_another_pseudo(alice, bob, pseudos):
    assert list(map(claim, (alice, bob), pseudos)) == [200, 200]


@pytest.mark.parametrize(
    "pseudos",
    [
        ("Άννα", "αννα"),
        ("Алёна", "Алена"),
        ("ポチ", "ﾎﾟﾁ"),
        ("葛", "葛\U000e0100"),
        ("Zed", "Ze\u3164\u0941d"),
        ("7", "7\u0301"),
    ],
)
def test_an_accent_or_a_variant_does_not(alice, bob, pseudos):
    assert list(map(claim, (alice, bob), pseudos)) == [200, 409]


def test_nobody_enters_an_open_contest_under_anothers_pseudo(alice, bob, carol, stranger):
    name(alice, "Inès"), name(bob)
    for path in Contest(carol).path, "/concours/du-jour":
        for other in bob, stranger:
            refused = other.send_to(path, "participants", nom="INES")
            assert refused.status_code == 409
            assert problem(refused) == "nom-deja-pris"
        assert ok(alice.send_to(path, "participants"), 201)["nom"] == "Inès"
    assert Contest(carol, participants=["Inès"]).enter(bob, "Inès")["nom"] == "Inès"  # a class has its own


@pytest.mark.parametrize(("pseudo", "stem"), [("Maud", "Maud"), ("M" * 40, "M" * 38)])
def test_a_profile_can_enter_where_its_name_was_taken_first(alice, bob, carol, pseudo, stem):
    contest = Contest(carol)
    contest.enter(bob, pseudo)
    name(alice, pseudo), name(carol, f"{stem} 2")
    assert ok(alice.send_to(contest.path, "participants"), 201)["nom"] == f"{stem} 3"


def test_taking_every_next_name_keeps_no_profile_out(alice, bob):
    contest = Contest(bob)
    for nom in "Rémi", *(f"Rémi {n}" for n in range(2, 25)):
        ok(bob.send_to(contest.path, "invitations", nom=nom), 201)
    name(alice, "Rémi")
    assert int(contest.enter(alice, "Rémi")["nom"].removeprefix("Rémi ")) >= 25


def test_in_quick_play_anothers_pseudo_gets_a_number(alice, bob, carol):
    def noms(un, deux):
        path, *_ = meet(un, deux, nom="Noé")
        vues = [person.vue(path) for person in (un, deux)]
        un.do(path, "abandon")
        return [vue["joueurs"][vue["mes_sieges"][0] - 1]["nom"] for vue in vues]

    name(alice, "Noé")
    assert sorted(noms(bob, carol)) == ["Noé 2", "Noé 3"]
    assert [noms(alice, bob) for _ in range(6)] == [["Noé", "Noé 2"]] * 6  # whichever seat is drawn


@pytest.mark.parametrize(
    ("method", "path", "body", "pointer"),
    [
        ("PUT", "/moi", {"pseudo": "L\ufffda"}, "#/pseudo"),
        ("POST", "/parties", {"joueurs": ["L\ufffda"]}, "#/joueurs/0/nom"),
        ("POST", "/parties/rapide?attendre=0", {"nom": "L\ufffda"}, "#/nom"),
        ("POST", "/concours", {"participants": ["Bob", "L\ufffda"]}, "#/participants/1"),
        ("POST", "/concours", {"titre": "Soir\ufffde"}, "#/titre"),
        ("POST", "/concours/du-jour/participants", {"nom": "L\ufffda"}, "#/nom"),
    ],
)
def test_text_whose_encoding_was_lost_is_refused(alice, method, path, body, pointer):
    response = alice.request(method, path, json=body)
    assert response.status_code == 422
    assert pointers(response) == [pointer]
    assert "encoding was lost" in response.json()["errors"][0]["detail"]


def test_a_stored_game_with_such_a_name_opens_verifies_and_is_rematched(database_url):
    with serve(database_url) as server, server.client() as alice:
        name(alice, "Lea")
        with server.service.database.writes.begin() as connection:
            connection.execute(text("UPDATE profils SET pseudo = :pseudo"), {"pseudo": "L\ufffda"})
        path = alice.create("/parties", regles="solo")
        ok(alice.post(f"{path}/joueurs"), 201)
        alice.do(path, "abandon")
        assert verify(JEUX[0].partie, ok(alice.get(f"{path}/export")))
        assert alice.do(path, "revanche")["partie"]["joueurs"][0]["nom"] == "L\ufffda"


def test_pseudos_stored_by_an_earlier_rule_stay_their_owners(empty_url):
    # The last two were told apart, and have one key by today's rule.
    stored = {"パル": "ハル", "कुमल": "कमल", "Léa": "lea", "L\ufffda": "l\ufffda", "ア\u0345": "ア", "アi": "アi"}
    with closing(Database(empty_url)) as database, database.writes.begin() as connection:
        config = alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, "0004")
        rows = [{"id": new_id(0), "pseudo": pseudo, "key": key} for pseudo, key in stored.items()]
        connection.execute(text("INSERT INTO profils VALUES (:id, :pseudo, :key, 0, 0)"), rows)
    with serve(empty_url) as server, server.client() as alice:
        assert [claim(alice, pseudo) for pseudo in ("ハル", "कमल")] == [200, 200]
        assert {claim(alice, pseudo) for pseudo in stored if "\ufffd" not in pseudo} == {409}
        assert [ok(alice.get(f"/profils/{row['id']}"))["pseudo"] for row in rows] == list(stored)
