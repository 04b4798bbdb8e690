from datetime import datetime

import pytest

from tests.support.client import ok, problem, resultat


def seconds_left(server, partie):
    return round(datetime.fromisoformat(partie["echeance"]).timestamp() - server.clock.now)


def test_the_clock_starts_with_the_game_and_again_with_each_turn(server, alice, bob):
    path = alice.create("/parties", joueurs=["Alice"], delai=60)
    server.clock.advance(1000)
    assert alice.vue(path)["echeance"] is None
    assert seconds_left(server, bob.join(path, "Bob")["partie"]) == 60
    server.clock.advance(59)
    assert seconds_left(server, alice.do(path, "jetons", couleur=1)["partie"]) == 1
    assert seconds_left(server, alice.do(path, "codes", jetons="1111")["partie"]) == 60


def test_being_ready_or_another_player_resigning_does_not_reset_it(server, alice, bob, duel):
    bataille = duel("/batailles", delai=60)
    partie = alice.create("/parties", regles={"nb_joueurs": 3}, joueurs=["A", "B", "C"], delai=60)
    server.clock.advance(20)
    assert seconds_left(server, alice.do(partie, "abandon", siege=3)["partie"]) == 40
    assert seconds_left(server, alice.do(bataille, "tour")["partie"]) == 40
    assert seconds_left(server, bob.do(bataille, "tour")["partie"]) == 60


def test_a_late_move_is_refused_and_the_forfeit_is_saved(server, alice, duel):
    path = duel("/parties", delai=60)
    server.clock.advance(61)
    assert problem(alice.send_to(path, "codes", jetons="1111")) == "partie-terminee"
    assert server.sql(f"SELECT statut, echeance FROM parties WHERE id = '{path[-27:]}'") == [("terminee", None)]
    assert alice.vue(path)["resultat"] == resultat("victoire", "delai", [2], [1])


@pytest.mark.parametrize(("ready", "gagnants"), [(False, []), (True, [1])])
def test_whoever_is_expected_forfeits_with_nobody_connected(server, alice, duel, ready, gagnants):
    path = duel("/batailles", delai=60)
    if ready:
        alice.do(path, "tour")
    server.clock.advance(61)
    server.step("run_clocks")
    resultat = alice.evenements(path)[-1]["resultat"]
    assert (resultat["motif"], resultat["gagnants"]) == ("delai", gagnants)


def test_a_waiter_hears_of_the_forfeit(server, bob, duel, background):
    path = duel("/parties", delai=60)
    waiting = background(bob.vue, path, attendre=20)
    server.until_waiters(1)
    server.clock.advance(61)
    server.step("run_clocks")
    assert waiting.result()["statut"] == "terminee"


def test_the_next_player_gets_a_full_turn_after_a_forfeit(server, alice):
    path = alice.create("/parties", regles={"nb_joueurs": 3}, joueurs=["A", "B", "C"], delai=60)
    server.clock.advance(10_000)
    server.step("run_clocks")
    page = ok(alice.get(f"{path}/evenements?apres=5&attendre=20"))
    assert [(e["type"], e["siege"]) for e in page["evenements"]] == [("abandon", 1), ("nouveau_tour", 2)]
    assert seconds_left(server, alice.vue(path)) == 60


def test_time_in_the_queue_counts_against_neither_player(server, alice, duel, background):
    path = duel("/parties", delai=60)
    with server.writer_held():
        move = background(alice.do, path, "codes", jetons="1111")
        server.until_queued(path)
        server.clock.advance(100)
    assert seconds_left(server, move.result()["partie"]) == 60
    assert "abandon" not in alice.types(path)


def test_the_sweep_leaves_a_moment_for_a_move_in_another_workers_queue(server, alice, duel):
    path = duel("/parties", delai=60)
    for seconds, forfeited in (60.4, False), (0.2, True):
        server.clock.advance(seconds)
        server.step("run_clocks")
        assert ("abandon" in alice.types(path)) is forfeited
