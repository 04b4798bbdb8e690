"""The work that a release left undone in its database gets done."""

from tests.released.dumps import assert_answers, reopened, since
from tests.support.people import meet, seek

pytestmark = since("0.3.0")


def test_results_are_counted_boards_are_scored_and_a_recorded_outage_prolongs_its_clock(restored):
    then = restored["unfinished"]
    with reopened(restored) as (server, people):
        assert_answers(people, then["answers"])
        clock = then["games"]["clock"]  # its deadline fell in the outage
        server.step("adjust_clocks", "run_clocks")
        assert "prolongation" in people["winner"].types(clock)
        assert people["winner"].do(clock, "prises", nombre=1)["partie"]["reste"] == 6


def test_nobody_is_paired_with_a_call_that_died_with_its_server(restored):
    with reopened(restored, later=10, own_games=False) as (_, people):
        assert seek(people["alice"], "/batailles", attendre=0).status_code == 202
        path, *_ = meet(people["alice"], people["seeker"], "/batailles")
        assert people["seeker"].vue(path)["statut"] == "en_cours"


def test_the_games_of_erased_profiles_are_unlisted_and_their_places_renamed(restored):
    then = restored["unfinished"]
    with reopened(restored) as (server, people):
        stranger = people["stranger"]
        server.step("finish_erasures")
        assert stranger.vue("/allumettes")["parties"] == []
        for who in ("erased", "unlisted"):
            assert stranger.get(f"/profils/{then['profils'][who]}").status_code == 404
            assert stranger.vue(then["games"][who])["publique"] is False
        ranking = stranger.vue(f"{then['contest']}/classement")["classement"]
        assert [row["nom"] for row in ranking] == ["Winner", "Joueur 1"]
