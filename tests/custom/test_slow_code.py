"""A move or a bot that runs for long costs only its own call."""

import logging
import threading

import pytest

from app.jeux import Jeu, Refus, Visible, bot, coup, depart
from app.main import all_jeux
from app.service.parties import thinking
from tests.support.client import problem
from tests.support.server import serve, until

began, release = threading.Event(), threading.Event()


class Lent(Jeu):
    nom = "lent"
    nb_sieges = 3
    pas: Visible[int] = 0

    @coup
    def avancer(self, siege, refuse: bool = False):
        if refuse:
            raise Refus("No.")
        self.pas += 1
        self.passer()

    @coup
    def boucler(self, siege):
        while True:
            self.pas += 1

    @depart
    def partir(self, siege):
        pass

    @bot
    def obstine(self, siege):
        while True:
            try:
                return self.avancer(siege, True)
            except Exception:
                continue

    @bot
    def pensif(self, siege):
        began.set()
        assert release.wait(20)
        self.avancer(siege)


@pytest.fixture(scope="module")
def url(new_database):
    return new_database()


@pytest.fixture(scope="module")
def server(url):
    with serve(url, jeux=all_jeux([], [Lent])) as server:
        yield server


@pytest.fixture(autouse=True)
def _barriers():
    began.clear(), release.clear()
    yield
    release.set()


# The interruption may land in a garbage collector's callback, which ignores it. It is then sent again.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(("second", "move"), [({"bot": "obstine"}, "avancer"), ("B", "boucler")])
def test_endless_code_is_stopped_and_the_log_names_its_line(server, alice, caplog, monkeypatch, second, move):
    monkeypatch.setattr(thinking, "STEP_SECONDS", 0.1)
    path = alice.create("/lent", joueurs=["A", second, "C"])
    before = alice.vue(path)
    with caplog.at_level(logging.ERROR):
        assert problem(alice.send_to(path, move)) == "erreur-interne"
    assert "test_slow_code.py, line" in caplog.text
    assert "ran for too long" in caplog.text
    assert alice.vue(path) == before
    until(lambda: not any(thread.name == "tapis-timer" for thread in threading.enumerate()))  # its thread has ended


def test_other_games_go_on_while_a_bot_thinks(alice, bob, background):
    path = alice.create("/lent", joueurs=["A", {"bot": "pensif"}, "C"])
    move = background(alice.do, path, "avancer", key="k")
    assert began.wait(20)
    assert bob.do(bob.create("/lent", joueurs=["A", "B", "C"]), "avancer")["partie"]["pas"] == 1
    assert bob.vue(path)["pas"] == 0
    release.set()
    assert move.result()["partie"]["pas"] == 2
    assert alice.do(path, "avancer", key="k") == move.result()


def test_an_address_whose_bots_are_all_thinking_still_plays_its_games_between_people(server, alice, background):
    paths = [alice.create("/lent", joueurs=["A", {"bot": "pensif"}, "C"]) for _ in range(5)]
    moves = [background(alice.do, path, "avancer") for path in paths]
    until(lambda: len(server.service.thinking.slow) >= 4)
    assert alice.do(alice.create("/lent", joueurs=["A", "B", "C"]), "avancer")["partie"]["pas"] == 1
    assert alice.vue(paths[0])["pas"] == 0
    release.set()
    assert [move.result()["partie"]["pas"] for move in moves] == [2] * 5


def test_another_worker_does_not_forfeit_a_move_that_a_bot_is_answering(url, server, alice, background):
    path = alice.create("/lent", joueurs=["A", {"bot": "pensif"}, "C"], delai=60)
    with serve(url, clock=server.clock, jeux=all_jeux([], [Lent])) as other:
        server.clock.advance(59)
        move = background(alice.do, path, "avancer")
        assert began.wait(20)
        until(lambda: server.service.thinking.slow and not server.queued())
        alice.create("/lent")  # the writer has now committed the command that stepped aside
        server.clock.advance(2)
        other.step("run_clocks")
        release.set()
        assert [j["abandon"] for j in move.result()["partie"]["joueurs"]] == [False] * 3


def test_a_bot_that_thinks_after_a_forfeit_delays_no_other_forfeit(server, alice):
    slow = alice.create("/lent", joueurs=["A", {"bot": "pensif"}, "C"], delai=60)
    server.clock.advance(61)
    server.step("run_clocks")
    assert began.wait(20)
    other = alice.create("/parties", joueurs=["A", "B"], delai=1)
    server.clock.advance(2)
    server.step("run_clocks")
    assert alice.types(other)[-1] == "partie_terminee"
    release.set()
    until(lambda: alice.types(slow)[-2:] == ["abandon", "avancer"])
