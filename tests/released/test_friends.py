"""The challenges, linked devices and prolonged clocks that a release stored go on from where they were."""

import pytest

from tests.released import friends
from tests.released.dumps import assert_answers, finish, reopened, since, verify
from tests.support.client import ok, problem
from tests.support.people import mine, paths, profil, redeem

pytestmark = since("0.3.0")


@pytest.fixture
def met(restored):
    with reopened(restored, own_games=False) as (server, people):
        yield people, restored["friends"] | {"server": server}


def test_every_answer_is_as_it_was_and_the_games_are_played_to_their_end(met):
    everybody, then = met
    assert_answers(everybody, then["answers"])
    people = {name: everybody[name] for name in ("phone", "ben", "carol")}
    assert ok(people["phone"].send_to(then["games"]["waiting"], "joueurs"), 201)["partie"]["mes_sieges"] == [2]
    assert not paths(mine(everybody["ana"], invitation=True))
    for label in ("waiting", "accepted", "prolonged"):
        finish(people, then["games"][label])
        verify("-", people["carol"].get(f"{then['games'][label]}/export").content)


def test_kept_seats_stay_kept_and_challenges_count_until_they_are_withdrawn(met):
    people, then = met
    games = then["games"]
    for label in ("waiting", "declined", "rematch"):
        assert people["carol"].send_to(games[label], "joueurs", nom="Carol").status_code == 409, label
    for label, challenger, pseudo in ("waiting", "ben", "Ana"), ("declined", "cleo", "Ben"):
        again = {"joueurs": [{}, {"pseudo": pseudo}]}
        assert problem(people[challenger].post("/parties", json=again)) == "defi-en-attente"
        assert people[challenger].delete(games[label]).status_code == 204
        assert people[challenger].post("/parties", json=again).status_code == 201


def test_devices_keep_their_retries_and_a_code_links_one_device(met):
    people, then = met
    codes, stranger, phone = then["codes"], people["stranger"], people["phone"]
    retry = phone.send_to(then["games"]["accepted"], "codes", **friends.RETRIED)
    assert retry.headers["idempotent-replayed"]
    assert ok(retry) == then["receipt"]
    assert ok(redeem(stranger, codes["used"], friends.LINK_KEY), 201)["token"] == phone.token
    assert redeem(stranger, codes["used"]).status_code == 403
    with then["server"].client(ok(redeem(stranger, codes["pending"]), 201)["token"]) as tablet:
        assert profil(tablet)["id"] == then["profils"]["ben"]
    assert redeem(stranger, codes["pending"]).status_code == 403
    assert phone.put("/moi/token", json={"token": ok(stranger.post("/tokens"), 201)["token"]}).status_code == 204
    assert problem(people["ana"].get("/moi")) == "token-remplace"


def test_the_time_that_an_upgrade_takes_is_given_back_to_a_clock_which_then_runs_out(restored):
    path = restored["friends"]["games"]["prolonged"]
    with reopened(restored, later=10 * friends.DELAI, own_games=False) as (server, people):
        ana = people["ana"]
        ana.vue(path)
        assert ana.types(path).count("prolongation") == 2
        assert ana.vue(path)["statut"] == "en_cours"
        server.clock.advance(friends.DELAI)
        assert ana.vue(path)["resultat"]["motif"] == "delai"
