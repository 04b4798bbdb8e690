"""Profiles: their pseudos, their statistics and their erasure."""

import json

import pytest
from sqlmodel import SQLModel

from app.jeux.mastermind.partie import Partie
from app.service.identifiers import digest
from tests.support.client import ok, pointers, problem
from tests.support.contests import miss
from tests.support.people import beat, mine, name, paths, profil, seek
from tests.support.server import serve

DAY = 24 * 3600


def counts(person):
    """Games, wins, ties and losses, by game and rule set."""
    rows = profil(person)["statistiques"]
    return {(s["jeu"], s["regles"]): (s["parties"], s["victoires"], s["egalites"], s["defaites"]) for s in rows}


def begun(path, *players):
    """After a code, or a trick."""
    for player in players:
        player.do(path, "codes", jetons="1122") if path.startswith("/parties") else player.do(path, "tour")
    return path


def test_a_profile_is_made_renamed_shown_and_erased(alice, bob, stranger):
    assert profil(alice) is None
    profil_id = name(alice, " Maëlle ")
    path = alice.create("/parties")
    seated = ok(alice.post(f"{path}/joueurs"), 201)
    assert seated["nom"] == "Maëlle"
    assert seated["partie"]["joueurs"][0]["profil"] == profil_id
    assert name(alice, "MAELLE") == profil_id
    shown = ok(stranger.get(f"/profils/{profil_id}"))
    assert shown == profil(alice)
    assert set(shown) == {"id", "pseudo", "date_creation", "statistiques", "cotes"}
    assert shown["pseudo"] == "MAELLE"
    assert [alice.delete("/moi").status_code for _ in range(2)] == [204, 204]
    assert profil(alice) is None
    assert problem(stranger.get(f"/profils/{profil_id}")) == "introuvable"
    assert alice.vue(path)["joueurs"][0]["nom"] == "Maëlle"
    assert alice.vue(path)["mes_sieges"] == [1]
    assert name(bob, "Maëlle") != profil_id


def test_a_pseudo_is_unique_however_it_is_written_and_is_no_bots_name(alice, bob):
    name(alice, "Sofía B")
    own = name(bob, "Sofia C")
    for pseudo in (
        "sofia b",
        "SOFÍA  B",
        "So\u200dfía B",
        "Ｓｏﬁａ Ｂ",
        "Sofi\u0301a\u00a0B",
        "Knuth",
        "débutant",
        "AUTO",
    ):
        response = bob.put("/moi", json={"pseudo": pseudo})
        assert (response.status_code, problem(response)) == (409, "pseudo-deja-pris"), pseudo
    assert (profil(bob)["id"], profil(bob)["pseudo"]) == (own, "Sofia C")


@pytest.mark.parametrize("pseudo", ["", "x" * 41, "a\x00b", "a\nb", "\u3164", None, ["Léa"]])
def test_a_bad_pseudo_is_named_and_makes_no_profile(alice, pseudo):
    response = alice.put("/moi", json={"pseudo": pseudo})
    assert (problem(response), pointers(response), profil(alice)) == ("requete-invalide", ["#/pseudo"], None)


def test_a_retry_neither_renames_nor_erases_again(alice):
    def twice(method, between, **body):
        first = alice.request(method, "/moi", headers={"Idempotency-Key": method}, **body)
        name(alice, between)
        again = alice.request(method, "/moi", headers={"Idempotency-Key": method}, **body)
        assert again.headers["idempotent-replayed"]
        assert again.content == first.content
        assert profil(alice)["pseudo"] == between

    twice("PUT", "Second name", json={"pseudo": "First name"})
    twice("DELETE", "Third name")


def test_a_seat_keeps_the_profile_that_its_token_had_on_sitting_down(alice, bob):
    path = alice.create("/parties", joueurs=["Alice"])
    assert problem(bob.post(f"{path}/joueurs")) == "requete-invalide"
    name(alice)
    bob_id = name(bob)
    bob.join(path, "Bob"), bob.do(begun(path, alice), "abandon")
    for joueurs in alice.vue(path)["joueurs"], mine(alice)["parties"][0]["joueurs"]:
        assert [(joueur["nom"], joueur["profil"]) for joueur in joueurs] == [("Alice", None), ("Bob", bob_id)]
    assert not counts(alice)
    assert counts(bob) == {("mastermind", "classique"): (1, 0, 0, 1)}


def test_statistics_count_finished_games_by_rule_set_even_once_deleted(server, alice, bob, duel):
    name(alice), name(bob)
    bob.do(begun(duel("/parties"), alice), "abandon"), duel("/parties")
    alice.do(begun(duel("/batailles"), alice, bob), "abandon")
    tie = duel("/parties")
    [(snapshot,)] = server.sql(f"SELECT snapshot FROM parties WHERE id = '{tie[-27:]}'")
    for person, secret in zip((alice, bob), Partie.load(json.loads(snapshot)["partie"]).tirage(), strict=True):
        person.do(tie, "codes", jetons=secret)
    solo = alice.create("/parties", regles="solo", joueurs=["Alice"])
    miss(server, alice, solo, 1)
    alice.do(solo, "abandon")
    assert alice.delete(solo).status_code == 204
    assert counts(alice) == {
        ("bataille", "classique"): (1, 0, 0, 1),
        ("mastermind", "classique"): (2, 1, 1, 0),
        ("mastermind", "solo"): (1, 0, 0, 1),
    }
    assert counts(bob)["mastermind", "classique"] == (2, 0, 1, 1)
    assert not profil(bob)["cotes"]


def test_practice_modified_rules_and_playing_both_sides_do_not_count(alice, bob, duel):
    name(alice)
    for body in {"graine": "7"}, {"secrets": ["1234", "1234"]}, {"regles": {"tours_max": 3}}:
        bob.do(begun(duel("/parties", **body), alice), "abandon")
    alice.do(begun(alice.create("/parties", joueurs=["A", "B"]), alice), "abandon")
    assert not counts(alice)


def test_a_game_that_ends_before_any_code_or_trick_does_not_count(server, alice, bob, duel):
    name(alice), name(bob)
    drafted, ready, late = duel("/parties"), duel("/batailles"), duel("/parties", delai=30)
    alice.do(drafted, "jetons", couleur=1), alice.do(ready, "tour")
    for path in (
        drafted,
        ready,
        duel("/parties", regles="duel"),
        alice.create("/parties", joueurs=["A", {"bot": "knuth"}]),
    ):
        alice.do(path, "abandon")
    server.clock.advance(31)
    assert bob.vue(late)["statut"] == "terminee"
    assert counts(alice) == counts(bob) == {}


@pytest.mark.parametrize(("retention", "kept_for"), [(30, 365), (500, 500), (0, None)])
def test_retention_erases_a_profile_that_has_finished_no_game_for_long(database_url, retention, kept_for):
    with serve(database_url, retention_days=retention) as server, server.client() as idle, server.client() as active:
        name(idle), name(active)

        def after(days):
            server.clock.advance(days * DAY)
            server.step("purge")
            return bool(profil(idle)), bool(profil(active))

        assert after((kept_for or 9000) - 1) == (True, True)
        active.do(active.create("/parties", joueurs=["A", "B"]), "abandon")  # it need not be one that counts
        assert after(2) == (not kept_for, True)
        assert after(kept_for or 9000) == (not kept_for, not kept_for)


def test_a_token_with_no_profile_leaves_nothing_but_its_games(database_url):
    with serve(database_url) as server, server.client() as alice, server.client() as bob:

        def tables_with(*marks):
            # Signals and the line for packing last a minute, and heartbeats are a worker's.
            tables = set(SQLModel.metadata.tables) - {"signals", "to_archive", "heartbeats"}
            rows = {table: list(map(tuple, server.sql(f"SELECT * FROM {table}"))) for table in tables}
            return {table for table in tables if rows[table] and all(mark in str(rows[table]) for mark in marks)}

        profil(alice), mine(alice), alice.get("/classement"), alice.delete("/moi"), seek(alice, attendre=0.01)
        assert not tables_with()
        beat(alice, bob)
        server.step("tidy_offers", "count_results")
        assert tables_with() == {"parties", "evenements", "participants"}
        profil_id = name(alice)
        path = f"/parties/{beat(alice, bob)['id']}"
        assert counts(alice)
        assert "tokens" in tables_with(digest(alice.token))
        alice.delete("/moi")
        server.step("tidy_offers", "count_results")
        assert tables_with(digest(alice.token)) == {"parties", "participants"}
        assert tables_with(profil_id) == {"parties", "resultats"}
        assert path in paths(mine(alice))
