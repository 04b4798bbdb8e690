"""The games from one file that a release stored give the same answers, and can be played on."""

from tests.released import manual, own_games
from tests.released.dumps import assert_answers, reopened, since, verify
from tests.support.client import ok
from tests.support.club import pack
from tests.support.people import mine

pytestmark = since("0.3.0")


def test_every_answer_is_as_it_was_before_and_after_the_waiting_games_are_packed(restored):
    with reopened(restored) as (server, people):
        assert_answers(people, restored["own_games"]["answers"])
        pack(server)
        assert_answers(people, restored["own_games"]["answers"])


def test_a_server_without_their_files_leaves_them_alone(restored):
    with reopened(restored, own_games=False) as (_, people):
        assert mine(people["ines"])["parties"] == []
    with reopened(restored) as (_, people):
        assert_answers(people, restored["own_games"]["answers"])


def test_they_are_retried_finished_verified_and_rematched(restored):
    games = restored["own_games"]["games"]
    with reopened(restored) as (_, people):
        ines, omar = people["ines"], people["omar"]
        retry = ines.send_to(games["allumettes-running"], "prises", **own_games.RETRIED)
        assert retry.headers["idempotent-replayed"]
        assert ok(retry)["partie"]["reste"] == 5
        ok(omar.send_to(games["encheres-waiting"], "joueurs"), 201)
        for label, path in games.items():
            assert own_games.play(people, path)["statut"] == "terminee", label
            verify("-", ines.get(f"{path}/export").content, manual.GAMES)
        [rematch] = {player.do(games["encheres-packed"], "revanche")["id"] for player in (ines, omar)}
        assert own_games.play(people, f"/encheres/{rematch}")["statut"] == "terminee"
