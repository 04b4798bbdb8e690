"""Rows of games, a person's list of all of them, and waiting on it."""

import threading
from contextlib import ExitStack
from datetime import datetime

import pytest

from app.jeux.mastermind.partie import Partie
from app.jeux.verification import verify
from app.main import JEUX
from tests.support.client import ok, problem
from tests.support.people import meet, mine, name, paths, unanswered
from tests.support.server import serve, until


@pytest.mark.parametrize("jeu", JEUX, ids=lambda jeu: jeu.nom)
def test_a_row_says_what_the_view_says_at_every_stage(server, alice, bob, stranger, jeu):
    name(bob)
    path = alice.create(jeu.prefix, joueurs=["Alice"], publique=True, delai=600)
    move = ("codes", {"jetons": "1122"}) if jeu.nom == "mastermind" else ("tour", {})
    steps = [
        lambda: None,
        lambda: bob.join(path, "Bob"),
        lambda: alice.do(path, move[0], **move[1]),
        lambda: bob.do(path, "abandon"),
        lambda: bob.do(path, "revanche"),
    ]
    for step in steps:
        step()
        lists = [(alice, "/moi/parties"), (alice, f"{jeu.prefix}?miennes=true"), (alice, jeu.prefix)]
        for person, url in [*lists, (stranger, jeu.prefix)]:
            [row] = [row for row in ok(person.get(url))["parties"] if row["chemin"] == path]
            vue, changed = person.vue(path), datetime.fromisoformat(row.pop("date_activite")).timestamp()
            vue["joueurs"] = [{key: joueur[key] for key in row["joueurs"][0]} for joueur in vue["joueurs"]]
            assert row == {key: vue[key] for key in row if key != "chemin"} | {"chemin": path}
            assert {"version", "sieges_attendus", "mes_sieges", "echeance", "revanche", "publique"} <= set(row)
            assert changed == pytest.approx(server.clock.now, abs=1)
        server.clock.advance(10)


def test_a_chemin_has_the_root_path(server, alice, monkeypatch):
    path = alice.create("/batailles")
    monkeypatch.setattr(server.app, "root_path", "/jeux")
    assert paths(mine(alice)) == paths(ok(alice.get("/batailles?miennes=true"))) == [f"/jeux{path}"]


def test_my_games_of_every_kind_come_newest_first_and_can_be_filtered(alice, bob, duel):
    mon_tour, finie, pret = duel("/parties"), duel("/parties"), duel("/batailles")
    son_tour, vide = duel("/parties"), alice.create("/batailles")
    alice.do(son_tour, "codes", jetons="1122"), alice.do(finie, "abandon"), bob.create("/parties", publique=True)
    expected = {
        "": [vide, son_tour, pret, finie, mon_tour],
        "jeu=Bataille": [vide, pret],
        "jeu=bataille,mastermind&statut=terminee, en_attente": [vide, finie],
        "a_jouer=true": [pret, mon_tour],
        "a_jouer=true&jeu=mastermind&statut=en_cours,terminee": [mon_tour],
        "a_jouer=true&statut=terminee": [],
    }
    for query, games in expected.items():
        page = ok(alice.get(f"/moi/parties?{query}"))
        assert (paths(page), page["nb_a_jouer"]) == (games, 2), query
    pages = [mine(alice, limite=2)]
    while curseur := pages[-1]["curseur_suivant"]:
        pages.append(mine(alice, limite=2, curseur=curseur))
    assert list(map(paths, pages)) == [[vide, son_tour], [pret, finie], [mon_tour]]
    assert paths(ok(alice.get("/parties?miennes=true&statut=terminee,en_cours"))) == [son_tour, finie, mon_tour]


def test_a_rematch_is_listed_to_whoever_is_offered_it_until_they_take_it(alice, bob, duel):
    alice.do(path := duel("/parties"), "abandon")
    suite = alice.do(path, "revanche")["id"]
    assert (paths(mine(bob, revanche=True)), paths(mine(alice, revanche=True))) == ([path], [])
    assert bob.do(path, "revanche")["partie"]["precedente"] == path[-27:]
    assert not paths(mine(bob, revanche=True))
    assert paths(mine(bob)) == [f"/parties/{suite}", path]


def test_joignable_keeps_the_tables_where_a_person_has_waited_lately(database_url):
    with serve(database_url) as server, server.client() as alice, server.client() as bob:

        def table(*joueurs, **body):
            return alice.create("/parties", **{"joueurs": joueurs, "publique": True, **body})

        table(), table({"bot": "logique"}), table("A", "B"), table("A", publique=False)
        alice.do(table("A"), "abandon")
        table("A")
        slow, touched = table("A", delai=7200), table("A", regles={"nb_joueurs": 3})
        assert len(paths(ok(bob.get("/parties?joignable=true")))) == 3
        server.clock.advance(3000)
        bob.join(touched, "B")
        for seconds, left in (601, [touched, slow]), (3000, [slow]), (600, []):
            server.clock.advance(seconds)
            assert paths(ok(bob.get("/parties?joignable=true"))) == left


def test_a_table_stays_joignable_for_as_long_as_its_player_looks_at_it(database_url):
    with serve(database_url) as server, server.client() as alice, server.client() as bob:
        kept, watched = (alice.create("/parties", joueurs=["A"], publique=True) for _ in range(2))
        for _ in range(4):
            server.clock.advance(2000)
            alice.vue(kept)
            bob.vue(watched)
        assert paths(ok(bob.get("/parties?joignable=true"))) == [kept]
        server.clock.advance(3601)
        assert paths(ok(bob.get("/parties?joignable=true"))) == []


def test_the_marque_changes_with_everything_but_a_draft(alice, bob, duel):
    path, marques = duel("/parties", secrets=["6666", "6666"]), [mine(alice)["marque"]]
    alice.do(path, "jetons", couleur=1), ok(alice.delete(f"{path}/jetons/dernier")), alice.do(path, "jetons", couleur=2)
    assert [mine(alice)["marque"]] == marques
    for person, action in (alice, "codes"), (bob, "codes"), (bob, "abandon"), (bob, "revanche"), (alice, "revanche"):
        person.do(path, action, **{"jetons": "1122"} if action == "codes" else {})
        marques.append(mine(alice)["marque"])
    assert len(set(marques)) == 6


def test_the_marque_changes_with_a_game_that_is_far_off_the_page(alice, bob, carol, duel):
    running, finished, solo = duel("/parties"), duel("/parties"), alice.create("/parties", joueurs=["A", "B"])
    waiting = carol.create("/parties", regles={"nb_joueurs": 3})
    alice.do(running, "codes", jetons="1122"), alice.do(finished, "abandon"), alice.do(solo, "abandon")
    alice.join(waiting, "Alice"), name(bob), bob.join(public := alice.create("/batailles", publique=True), "Bob")
    for _ in range(10):
        alice.create("/parties"), alice.create("/batailles"), alice.do(duel("/parties"), "abandon")
    changes = [
        lambda: bob.do(running, "abandon"),
        lambda: bob.do(finished, "revanche"),
        lambda: alice.do(finished, "refus"),
        lambda: alice.delete(solo),
        lambda: alice.do(waiting, "abandon"),
        lambda: bob.delete("/moi"),  # which unlists a game
        lambda: bob.do(public, "abandon"),
    ]
    marques = [mine(alice, limite=1)["marque"]]
    for n, change in enumerate(changes):
        change()
        marques.append(mine(alice, limite=1)["marque"])
        assert marques[-1] not in marques[:-1], n


def test_by_activity_the_last_changed_come_first_at_every_stage(server, alice, bob, duel):
    games = [duel("/parties"), duel("/batailles"), duel("/parties"), alice.create("/batailles"), duel("/batailles")]
    changes = {
        2: lambda path: bob.do(path, "abandon"),
        4: lambda path: bob.do(path, "tour"),
        3: lambda path: bob.join(path, "Bob"),
        0: lambda path: alice.do(path, "codes", jetons="1122"),
    }
    for n, change in changes.items():
        server.clock.advance(1), change(games[n])
    pages = [mine(alice, tri="Activité", limite=2)]
    while curseur := pages[-1]["curseur_suivant"]:
        pages.append(mine(alice, tri="activite", limite=2, curseur=curseur))
    assert [path for page in pages for path in paths(page)] == [games[n] for n in (0, 3, 4, 2, 1)]
    assert paths(mine(alice, tri="activite", jeu="bataille", statut="en_cours")) == [games[4], games[1]]
    server.clock.advance(1), bob.do(games[2], "revanche")
    assert (
        paths(mine(alice, tri="activite", limite=1)) == paths(mine(alice, tri="activite", revanche=True)) == [games[2]]
    )
    marque = mine(alice, tri="activite", limite=1)["marque"]
    server.clock.advance(1), bob.do(games[0], "jetons", couleur=1)
    assert mine(alice, tri="activite", limite=1)["marque"] == marque
    assert "another tri" in alice.get("/moi/parties", params={"curseur": pages[0]["curseur_suivant"]}).text


def test_a_row_says_that_it_is_rated_or_a_contests_board(alice, bob):
    name(alice), name(bob)
    rated, concours = meet(alice, bob)[0], ok(alice.send_to("/concours/du-jour", "participants"), 201)["concours"]["id"]
    alice.do("/concours/du-jour", "parties")
    assert [(row["classee"], row["concours"]) for row in mine(alice)["parties"]] == [(False, concours), (True, None)]
    assert not bob.do(rated, "abandon")["partie"]["classee"]
    assert not mine(alice)["parties"][1]["classee"]


def test_a_wait_ends_at_once_on_a_stale_marque_and_otherwise_at_a_change(server, alice, duel, background):
    stale = mine(alice)["marque"]
    path, empty = duel("/parties"), alice.create("/batailles")
    marque = mine(alice)["marque"]
    for apres in stale, "unknown":
        assert background(mine, alice, attendre=20, apres=apres).result(15)["marque"] == marque
    assert mine(alice, attendre=0.01, apres=marque)["marque"] == marque
    waiting = background(mine, alice, attendre=20, apres=marque)
    server.until_waiters(1)
    alice.do(path, "jetons", couleur=1)
    alice.delete(empty)
    assert paths(waiting.result(15)) == [path]


def test_without_a_marque_it_waits_until_the_page_is_not_empty(server, alice, bob, duel, background):
    path = duel("/parties")
    waiting = background(mine, bob, attendre=20, a_jouer=True)
    server.until_waiters(1)
    bob.create("/parties")
    alice.do(path, "codes", jetons="1122")
    assert paths(waiting.result(15)) == [path]
    assert waiting.result()["nb_a_jouer"] == 1


def test_a_wait_hears_of_a_quick_game_and_of_its_clock_running_out(server, alice, bob, background):
    waiting = background(mine, alice, attendre=20)
    server.until_waiters(1)
    path, *_ = meet(alice, bob)
    assert paths(waiting.result(15)) == [path]
    waiting = background(mine, alice, attendre=20, statut="terminee")
    server.until_waiters(1)
    server.clock.advance(61)
    server.step("run_clocks")
    assert paths(waiting.result(15)) == [path]


def test_waiters_hold_no_thread_and_no_connection(server):
    server.step("tidy_offers")
    database, threads = server.service.database, set(threading.enumerate())
    with ExitStack() as stack:
        for n in range(20):
            person = stack.enter_context(server.client())
            stack.enter_context(unanswered(person, "GET", "/moi/parties?attendre=30"))
            stack.enter_context(unanswered(person, "POST", "/parties/rapide", {"delai": 500 + n}))
        server.until_waiters(40)
        until(lambda: server.sql("SELECT count(*) FROM offers") == [(20,)])
        until(lambda: database.reads.pool.checkedout() + database.writes.pool.checkedout() == 0)
        assert server.service.wakeups.count == 40
        assert set(threading.enumerate()) <= threads
    server.until_waiters(0)


@pytest.mark.parametrize(
    "query",
    ["jeu=echecs", "tri=nom", "statut=en_cours,finie", "a_jouer=peut-etre", "curseur=1", "limite=0", "attendre=61"],
)
def test_a_bad_query_is_named(alice, query):
    response = alice.get(f"/moi/parties?{query}")
    assert problem(response) == "requete-invalide"
    assert query.partition("=")[0] in str(response.json()["errors"])


@pytest.mark.parametrize("way", ["delete", "leave"])
def test_a_rematch_that_is_withdrawn_is_no_longer_on_offer_until_it_is_asked_for_again(alice, bob, duel, way):
    path = duel("/parties")
    alice.do(path, "abandon")
    rematch = f"/parties/{alice.do(path, 'revanche')['id']}"
    marque = mine(bob)["marque"]
    alice.delete(rematch) if way == "delete" else alice.do(rematch, "abandon")
    assert paths(mine(bob, revanche=True)) == []
    assert mine(bob)["marque"] != marque
    assert bob.vue(path)["actions"] == ["revanche"]
    alice.do(path, "revanche")
    assert paths(mine(bob, revanche=True)) == [path]


def test_a_game_whose_rematch_was_deleted_names_none_and_still_verifies(alice, duel):
    path = duel("/parties")
    alice.do(path, "abandon")
    alice.delete(f"/parties/{alice.do(path, 'revanche')['id']}")
    assert alice.vue(path)["revanche"] is None
    assert verify(Partie, ok(alice.get(f"{path}/export")))
