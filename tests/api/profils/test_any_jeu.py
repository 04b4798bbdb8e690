"""A game has ratings of its own, and a server that has not loaded it keeps it for one that has."""

import logging
from contextlib import contextmanager

import pytest

from app.jeux import Jeu, coup
from app.main import JEUX, all_jeux
from app.service.jobs import JOBS
from app.store import queries
from app.store.tables.outages import heartbeats
from tests.api.parties.test_clocks import seconds_left
from tests.support.client import ok, pointers, problem
from tests.support.people import beat, meet, mine, name, paths, profil, seek
from tests.support.server import POLL, Clock, serve, until

DAY = 24 * 3600


class Allumettes(Jeu):
    nom, classable = "allumettes", True
    reste: int = 10

    @coup
    def prises(self, siege, nombre: int):
        self.reste -= nombre
        self.passer() if self.reste > 0 else self.terminer(siege)


ALL = all_jeux([], [Allumettes])


@pytest.fixture
def up(database_url):
    """Serves those games from the same database, to the same two people."""
    clock, tokens = Clock(), [None, None]

    @contextmanager
    def up(jeux, **settings):
        with (
            serve(database_url, clock=clock, jeux=jeux, **settings) as server,
            server.client(tokens[0]) as alice,
            server.client(tokens[1]) as bob,
        ):
            tokens[:] = alice.token, bob.token
            yield server, alice, bob

    return up


def beat_at_allumettes(winner, loser):
    path, first, _ = meet(winner, loser, "/allumettes")
    first.do(path, "prises", nombre=1)
    assert loser.do(path, "abandon")["partie"]["classee"]
    return path


def cotes(person):
    return {c["jeu"]: (c["cote"], c["parties"]) for c in profil(person)["cotes"]}


def serve_for(server, seconds):
    """The clock moves with no gap in this server's heartbeats."""

    def go_on(transaction):
        server.clock.advance(seconds)
        own = heartbeats.update().filter_by(worker=server.service.wakeups.process)
        transaction.connection.execute(own.values(date=server.clock.now))

    server.run(server.service.writer.run_alone(go_on))


def rows(server):
    ids = "SELECT id FROM parties WHERE jeu = 'allumettes'"
    held = [f"{table} WHERE partie_id IN ({ids})" for table in ("evenements", "archives", "to_archive", "participants")]
    own = [f"{table} WHERE jeu = 'allumettes'" for table in ("parties", "heartbeats", "outages")]
    return [set(server.sql(f"SELECT * FROM {source}")) for source in held + own]


def test_two_games_share_no_rating_and_no_rank_under_one_rule_sets_name(up):
    with up(ALL) as (server, alice, bob):
        ids = name(alice), name(bob)
        for _ in range(5):
            server.clock.advance(DAY)
            beat(alice, bob), beat_at_allumettes(bob, alice)
        won, lost = cotes(alice)["mastermind"], cotes(alice)["allumettes"]
        assert won > lost
        assert won[1] == lost[1] == 5
        assert cotes(bob) == {"mastermind": lost, "allumettes": won}

        def ranks(**query):
            return [(row["rang"], row["profil"]) for row in alice.vue("/classement", **query)["classement"]]

        assert ranks() == ranks(jeu="Mastermind") == [(1, ids[0]), (2, ids[1])]
        assert ranks(jeu="allumettes") == [(1, ids[1]), (2, ids[0])]
        bob.delete("/moi")
        assert ranks() == ranks(jeu="allumettes", regles="classique") == [(1, ids[0])]


def test_a_leaderboard_that_does_not_exist_is_refused_with_the_reason(sqlite_url):
    with serve(sqlite_url, jeux=ALL) as server, server.client() as alice:
        for query, parameter, reason in (
            ("jeu=bataille", "jeu", "not a rated game"),
            ("jeu=go", "jeu", "has not loaded"),
            ("jeu=allumettes&regles=super", "regles", "not a rated rule set of allumettes. Use classique."),
        ):
            response = alice.get(f"/classement?{query}")
            assert problem(response) == "requete-invalide"
            assert reason in response.json()["detail"]
            assert parameter in pointers(response)[0]
        schemas = ok(alice.get("/openapi.json"))["components"]["schemas"]
        assert schemas["JeuxClasses"]["enum"] == ["mastermind", "allumettes"]
        assert schemas["ReglesClassees"]["enum"] == ["classique", "super"]


def test_a_game_that_is_not_loaded_is_left_alone_and_comes_back_whole(up, caplog):
    with up(ALL) as (server, alice, bob):
        name(alice), name(bob)
        over = beat_at_allumettes(alice, bob)
        running = alice.create("/allumettes", joueurs=["A", "B"], delai=600)
        export, before = alice.get(f"{over}/export").content, profil(alice)
    with up(JEUX, retention_days=1) as (server, alice, _):
        stored = rows(server)
        other = alice.create("/parties", joueurs=["A", "B"], delai=60)
        assert paths(page := mine(alice)) == [other]
        assert page["nb_a_jouer"] == 1
        assert profil(alice) == before | {"cotes": [], "statistiques": []}
        for path in "", "/evenements":
            response = alice.get(running.replace("/allumettes", "/parties") + path)
            assert problem(response) == "introuvable"
            assert response.json()["detail"] == "This is a game of allumettes, which this server has not loaded."
        serve_for(server, 700)
        server.step("run_clocks")
        assert mine(alice)["parties"][0]["statut"] == "terminee"
        serve_for(server, 50 * DAY)
        alice.create("/parties")
        server.step(*JOBS)
        assert alice.get(other).status_code == 404
        assert rows(server) == stored
    with up(ALL) as (server, alice, _):
        vue = alice.vue(running)
        assert (vue["statut"], seconds_left(server, vue)) == ("en_cours", 600)
        assert alice.do(running, "prises", nombre=1)["partie"]["tour"] == 2
        server.step("pack_games")
        assert server.sql("SELECT partie_id FROM archives") == [(over[-27:],)]
        assert alice.get(f"{over}/export").content == export
        assert profil(alice) == before
    assert [record.message for record in caplog.records if record.levelno >= logging.WARNING] == []


def test_the_time_without_a_game_is_an_outage_for_that_game_alone(up):
    with up(ALL) as (server, alice, _):
        games = [alice.create(prefix, joueurs=["A", "B"], delai=600) for prefix in ("/allumettes", "/parties")]
    with up(JEUX) as (server, alice, _):
        serve_for(server, 100)
        with up(ALL) as (loaded, bob, _):
            loaded.step("adjust_clocks")
            assert ok(bob.get(f"{games[0]}/evenements?apres=3&attendre=5"))["evenements"][0]["type"] == "prolongation"
            assert [seconds_left(loaded, bob.vue(path)) for path in games] == [600, 500]


def test_a_game_has_no_outage_while_one_worker_has_it(up):
    with up(ALL) as (server, alice, _), up(JEUX):
        path = alice.create("/allumettes", joueurs=["A", "B"], delai=600)
        serve_for(server, 100)
        with up(ALL) as (third, alice, _):
            assert seconds_left(third, alice.vue(path)) == 500


def test_the_sweep_reads_only_the_clocks_of_loaded_games(up):
    with up(ALL) as (server, alice, _):
        alice.create("/allumettes", joueurs=["A", "B"], delai=60)
    with up(JEUX) as (server, _, _), server.service.database.reads.connect() as connection:
        server.step("heartbeat")
        assert server.sql(f"SELECT 1 FROM heartbeats WHERE worker = '{server.service.wakeups.process}'") == []
        sweep = queries._overdue(("mastermind", "bataille")).params(now=2e9, limit=50)
        sql = sweep.compile(connection, compile_kwargs={"literal_binds": True})
        if connection.dialect.name == "sqlite":
            plan, walk = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}").all(), "ix_parties_echeance (jeu=? AND"
        else:
            plan, walk = connection.exec_driver_sql(f"EXPLAIN {sql}").all(), "Index Cond: (((jeu)"
        assert str(plan).count(walk) == 2, plan


def test_an_erased_profiles_games_are_unlisted_once_they_are_loaded_and_its_later_ones_are_not(up):
    with up(ALL) as (server, alice, _):
        name(alice)
        path = alice.create("/allumettes", joueurs=["Alice"], publique=True)
    with up(JEUX) as (server, alice, _):
        stored = rows(server)
        assert alice.delete("/moi").status_code == 204
        assert rows(server) == stored
        later = alice.create("/parties", joueurs=["A"], publique=True)
    with up(ALL) as (server, alice, bob):
        assert paths(bob.vue("/allumettes")) == []
        assert not alice.vue(path)["publique"]
        assert paths(bob.vue("/parties")) == [later]
        assert server.sql("SELECT * FROM to_unlist") == []


def test_an_offer_is_taken_on_another_worker_that_has_its_game(up, background):
    with up(ALL, jobs=POLL) as (server, alice, _), up(JEUX), up(ALL) as (_, _, bob):
        waiting = background(seek, alice, "/allumettes")
        until(lambda: server.sql("SELECT 1 FROM offers"))
        assert ok(seek(bob, "/allumettes"))["id"] == ok(waiting.result())["id"]
