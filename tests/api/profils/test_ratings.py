"""Which games are rated, how ratings move, and the leaderboard."""

import random
from contextlib import ExitStack

import pytest
from openskill.models import BradleyTerryFull

from app.service.profils.ratings import Rating, rate
from tests.support.client import ok, problem
from tests.support.ladder import climb, play_pairs
from tests.support.people import beat, meet, name, profil
from tests.support.server import serve

DAY = 24 * 3600


@pytest.fixture
def named(alice, bob, carol):
    return [name(person) for person in (alice, bob, carol)]


def cote(person):
    return next(((c["cote"], c["parties"]) for c in profil(person)["cotes"] if c["regles"] == "classique"), None)


def test_a_rated_game_moves_both_ratings_by_the_documented_model(alice, bob, named):
    model = BradleyTerryFull(mu=1500, sigma=200, beta=200, tau=4)
    assert beat(alice, bob)["classee"]
    assert beat(bob, alice, regles="super")["classee"]
    [won], [lost] = model.rate([[model.rating()], [model.rating()]])
    assert profil(alice)["cotes"] == [
        {"jeu": "mastermind", "regles": regles, "cote": round(rating.mu), "ecart": round(rating.sigma), "parties": 1}
        for regles, rating in (("classique", won), ("super", lost))
    ]
    assert cote(bob) == (round(lost.mu), 1)


def test_a_rating_changes_with_nobody_asking(server, alice, bob, named):
    beat(alice, bob)
    server.step("count_results")
    assert server.sql(f"SELECT cote FROM cotes WHERE profil = '{named[0]}'")


@pytest.mark.parametrize("issue", ["egalite", "defaite"])
def test_a_tie_brings_two_ratings_closer(issue):
    high, low = rate([Rating(1700, 80, 9), Rating(1300, 80, 9)], [issue, issue])
    assert 1300 < low.mu < high.mu < 1700


def test_only_a_quick_mastermind_between_profiles_at_the_usual_clock_is_rated(server, alice, bob, duel, named):
    with server.client() as anonymous:
        assert not beat(alice, anonymous)["classee"]
    assert not beat(alice, bob, delai=61)["classee"]
    assert not alice.vue(meet(alice, bob, "/batailles")[0])["classee"]
    assert not alice.vue(duel("/parties"))["classee"]
    path = f"/parties/{beat(alice, bob)['id']}"
    alice.do(path, "revanche")
    suite = bob.do(path, "revanche")["partie"]
    assert suite["statut"] == "en_cours"
    assert not suite["classee"]
    assert cote(alice) == (1550, 1)


def test_two_profiles_have_three_rated_games_a_day(server, alice, bob, carol, named):
    server.clock.advance(DAY - server.clock.now % DAY + DAY - 10)
    assert [beat(alice, bob)["classee"] for _ in range(4)] == [True, True, True, False]
    server.step("purge")
    assert not beat(bob, alice)["classee"]
    assert beat(alice, carol)["classee"]
    server.clock.advance(11)
    assert beat(alice, bob)["classee"]
    assert cote(bob)[1] == 4


def test_a_game_with_no_code_is_not_rated_but_running_out_of_time_after_one_is(server, alice, bob, named):
    path, first, second = meet(alice, bob)
    assert first.do(path, "jetons", couleur=1)["partie"]["classee"]
    assert not second.do(path, "abandon")["partie"]["classee"]
    assert cote(alice) is None
    path, first, second = meet(alice, bob)
    first.do(path, "codes", jetons="1122")
    server.clock.advance(61)
    assert first.vue(path)["classee"]
    assert (cote(first), cote(second)) == ((1550, 1), (1450, 1))


def test_a_newcomer_cannot_move_an_established_rating(server, alice, bob, carol, named):
    for _ in range(5):
        server.clock.advance(DAY)
        beat(alice, bob)
    before, _ = cote(alice)
    beat(carol, alice)
    assert cote(alice) == (before, 6)
    assert cote(carol)[0] > 1550
    beat(bob, alice)
    assert cote(alice)[0] < before


def test_throwaway_profiles_lift_nobody_above_1600(server, alice):
    name(alice)
    for _ in range(6):
        with server.client() as throwaway:
            name(throwaway)
            beat(alice, throwaway)
    assert cote(alice) == (1600, 6)


def test_a_newcomer_keeps_what_established_profiles_gave_and_can_still_lose_it():
    strong, won = Rating(1700, 150, 3), ["victoire", "defaite"]
    assert rate([strong, Rating()], won)[0].mu == 1700 > rate([Rating(), strong], won)[1].mu
    assert rate([strong, Rating(1500, 100, 5)], won)[0].mu > 1700
    assert rate([Rating(1599, 200, 2), Rating(1900, 200, 4)], ["egalite", "egalite"])[0].mu == 1600


def test_erasing_a_profile_changes_no_other_rating_even_in_a_game_under_way(alice, bob, named):
    beat(alice, bob)
    path, first, _ = meet(alice, bob)
    first.do(path, "codes", jetons="1122")
    bob.delete("/moi")
    assert cote(alice) == (1550, 1)
    name(bob)
    assert alice.do(path, "abandon")["partie"]["classee"]
    expected, _ = rate(rate([Rating(), Rating()], ["victoire", "defaite"]), ["defaite", "victoire"])
    assert cote(alice) == (round(expected.mu), 2)
    assert cote(bob) is None
    assert not profil(bob)["statistiques"]


def test_ranks_equal_a_plain_count_on_every_page(database_url):
    with serve(database_url) as server, ExitStack() as stack:
        people = [stack.enter_context(server.client()) for _ in range(7)]
        ids = list(map(name, people))

        def check():
            cotes = {
                profil_id: found[0]
                for profil_id, person in zip(ids, people, strict=True)
                if profil(person) and (found := cote(person)) and found[1] >= 5
            }
            pages = [ok(people[0].get("/classement?limite=2"))]
            while curseur := pages[-1]["curseur_suivant"]:
                pages.append(ok(people[0].get("/classement", params={"limite": 2, "curseur": curseur})))
            rows = [row for page in pages for row in page["classement"]]
            assert sorted((row["profil"], row["cote"]) for row in rows) == sorted(cotes.items())
            ranks = [row["rang"] for row in rows]
            assert ranks == sorted(ranks) == [1 + sum(c > row["cote"] for c in cotes.values()) for row in rows]
            for profil_id, person in zip(ids, people, strict=True):
                own = next((row for row in rows if row["profil"] == profil_id), None)
                assert ok(person.get("/classement?limite=1"))["moi"] == own
            return ranks

        for game in range(5):
            server.clock.advance(DAY)
            beat(people[0], people[1]), beat(people[2], people[3])
            beat(*(people[5], people[4]) if game else (people[4], people[5]))
            assert game != 3 or check() == []
        assert check() == [1, 1, 1, 4, 5, 5]
        rng = random.Random(0)
        for _ in range(6):
            beat(*rng.sample(people, 2))
        people[2].delete("/moi")
        assert len(check()) == 5
        assert ok(people[0].get("/classement?regles=super")) == {"classement": [], "curseur_suivant": None, "moi": None}


@pytest.mark.parametrize("query", ["regles=solo", "regles=nsi", "curseur=1500", "limite=101"])
def test_a_bad_query_is_named(stranger, query):
    response = stranger.get(f"/classement?{query}")
    assert problem(response) == "requete-invalide"
    assert query.partition("=")[0] in str(response.json()["errors"])


def test_the_weakest_bot_ends_last_on_a_ladder():
    *_, ratings = climb(play_pairs(games=150), games=300, rng=random.Random(0))
    assert ratings["debutant"].mu + ratings["debutant"].sigma < min(ratings["logique"].mu, ratings["optimal"].mu)


def test_a_quick_game_that_ends_before_any_move_is_not_one_of_the_three(alice, bob):
    name(alice), name(bob)
    for _ in range(3):
        alice.do(meet(alice, bob)[0], "abandon")
    assert [beat(alice, bob)["classee"] for _ in range(4)] == [True, True, True, False]
