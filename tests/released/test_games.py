"""Games that several people left in a release's database give the same answers, and can be finished and rematched.

`recording.py` says how to record a release.
"""

from datetime import datetime
from unittest import mock

import pytest

from app.service.identifiers import new_token
from tests.released import club, manual
from tests.released.dumps import DUMPS, RETRIED, TOKENS, finish, named, since, verify
from tests.released.manual.board_graine import graine_de_manche
from tests.store.test_stored_formats import holds
from tests.support.client import ok, problem
from tests.support.operator import tapis
from tests.support.people import beat, challenge, liaison, mine, paths, profil, redeem

with_a_club = since("0.2.0")


def seats(people, path):
    """The names under which each person plays."""
    vues = {name: person.vue(path) for name, person in people.items()}
    return {name: {vue["joueurs"][siege - 1]["nom"] for siege in vue["mes_sieges"]} for name, vue in vues.items()}


def without(field, value):
    if isinstance(value, dict):
        return {key: without(field, item) for key, item in value.items() if key != field}
    return [without(field, item) for item in value] if isinstance(value, list) else value


def without_action(action, vue):
    """`actions` gained `refus` in 0.3.0."""
    return vue | {"actions": [a for a in vue["actions"] if a != action]} if "actions" in vue else vue


def test_every_answer_is_as_it_was(stored):
    people, then = stored
    contests = then["club"]["contests"] if "club" in then else {}
    closed = tuple(path for label, path in contests.items() if label.endswith("closed"))
    for name, url, recorded in then["answers"]:
        answer = club.answer(people[name], url)
        if then["release"] in ("0.1.0", "0.2.0"):
            answer = without_action("refus", answer)
            # In 0.2.0, a closed contest's mean leaves out the boards that were never opened.
            if url.startswith(closed) or url == "/concours":
                recorded = without("moyenne", recorded)
        assert holds(answer, recorded), f"{url} for {name}"


def test_every_game_is_listed_to_its_players_with_what_its_view_says(stored):
    people, then = stored
    for person in (people[name] for name, token in TOKENS.items() if token):
        page = mine(person, limite=100)
        vues = {path: vue for path in then["games"].values() if (vue := person.vue(path))["mes_sieges"]}
        assert sorted(paths(page)) == sorted(vues)
        for row in page["parties"]:
            vue = vues[row.pop("chemin")]
            assert row.pop("date_activite") >= row["date_creation"]
            assert holds(vue, row)
            assert [joueur["profil"] for joueur in row["joueurs"]] == [None] * len(vue["joueurs"])
        expected = {path for path, vue in vues.items() if set(vue["mes_sieges"]) & set(vue["sieges_attendus"])}
        assert set(paths(mine(person, a_jouer=True))) == expected
        assert page["nb_a_jouer"] == len(expected)
    for jeu, prefix in ("mastermind", "/parties"), ("bataille", "/batailles"):
        assert paths(people["stranger"].vue(prefix, joignable=True)) == [then["games"][f"{jeu}-waiting"]]
        assert people["stranger"].vue(prefix, regles="classique") == people["stranger"].vue(prefix)


def test_a_rematch_that_was_offered_still_is_until_it_is_taken(stored):
    people, then = stored
    offered = {then["games"][label.removesuffix("-rematch")] for label in then["games"] if label.endswith("-rematch")}
    assert set(paths(mine(people["bob"], revanche=True))) == offered
    assert not paths(mine(people["alice"], revanche=True))
    for path in offered:
        people["bob"].do(path, "revanche")
    assert not paths(mine(people["bob"], revanche=True))


def test_a_new_token_takes_over_the_seats_and_the_retries(stored):
    people, then = stored
    path, heir = then["games"]["mastermind-running"], people["stranger"]
    before, token = mine(people["alice"]), new_token()
    assert people["alice"].put("/moi/token", json={"token": token}).status_code == 204
    heir.headers["Authorization"] = f"Bearer {token}"
    assert mine(heir) == before
    assert ok(heir.send_to(path, "codes", **RETRIED)) == then["receipt"]


def test_a_token_is_linked_challenged_and_recovered(stored):
    people, then = stored
    owner, rival = people["lea" if "club" in then else "alice"], people["carol"]  # Léa's token replaced another
    ok(rival.put("/moi", json={"pseudo": "Rivale"}))
    me, games = profil(owner) or ok(owner.put("/moi", json={"pseudo": "Alice"}))["profil"], mine(owner, limite=100)
    with then["server"].client(ok(redeem(rival, liaison(owner)), 201)["token"]) as phone:
        assert (profil(phone), mine(phone, limite=100)) == (me, games)
        path = challenge(rival, me["pseudo"])
        assert paths(mine(phone, invitation=True)) == [path]
        with mock.patch("app.cli.admin.time", mock.Mock(time=then["server"].clock)):
            code = tapis("admin", "recover", me["id"], "--yes", url=then["url"]).stdout.splitlines()[-1]
        assert problem(phone.get("/moi")) == problem(owner.get("/moi")) == "token-remplace"
    with then["server"].client(ok(redeem(rival, code), 201)["token"]) as back:
        assert profil(back) == me
        assert ok(back.send_to(path, "joueurs"), 201)["partie"]["statut"] == "en_cours"
        rows = mine(back, limite=100, tri="activite")["parties"][1:]
        assert sorted(row["id"] for row in rows) == sorted(row["id"] for row in games["parties"])
        dates = [datetime.fromisoformat(row["date_activite"]) for row in rows]
        assert dates == sorted(dates, reverse=True)
        for row in rows:
            vue = back.vue(row["chemin"])
            assert (row["classee"], row["concours"]) == (vue["classee"], vue["concours"])


def test_a_rematch_that_was_offered_can_be_declined(stored):
    people, _ = stored
    for path in paths(mine(people["bob"], revanche=True)):
        suite = f"{path.rpartition('/')[0]}/{people['bob'].do(path, 'refus')['partie']['revanche']}"
        assert people["alice"].vue(suite)["invites"][0]["refus"]
    assert suite
    assert not paths(mine(people["bob"], revanche=True))


@with_a_club
@pytest.mark.parametrize("command", [["rename", "Renommée"], ["delete", "--yes"]])
def test_exports_are_verified_after_a_rename_or_a_deletion(stored, command):
    people, then = stored
    shared = [row["chemin"] for row in mine(people["lea"], statut="terminee")["parties"] if row["joueurs"][1:]]
    assert tapis("admin", command[0], then["club"]["profils"]["lea"], command[1], url=then["url"]).exit_code == 0
    assert len(shared) > 5
    for path in shared:
        verify("-", export := people["stranger"].get(f"{path}/export").text)
        assert "Léa" not in export


def test_a_retry_gets_its_first_answer(stored):
    people, then = stored
    path = then["games"]["mastermind-running"]
    before = people["alice"].vue(path)
    retry = people["alice"].send_to(path, "codes", **RETRIED)
    assert retry.headers["idempotent-replayed"]
    assert ok(retry) == then["receipt"]
    assert people["alice"].vue(path) == before


def test_a_seat_that_was_ready_still_is(stored):
    people, then = stored
    assert len(ok(people["bob"].send_to(then["games"]["bataille-ready"], "tour"))["plis"]) == 1


def test_every_game_is_finished_rematched_and_verified(stored):
    everybody, then = stored
    people = {name: everybody[name] for name in TOKENS}  # the club sits at other tables
    for label, path in then["games"].items():
        finish(people, path)
        offered, before = people["stranger"].vue(path)["revanche"], seats(people, path)
        [rematch_id] = {people[name].do(path, "revanche")["id"] for name in people if before[name]}
        assert offered in (None, rematch_id), label
        rematch = f"{path.rpartition('/')[0]}/{rematch_id}"
        finish(people, rematch)
        assert seats(people, rematch) == before, label
        for game in (path, rematch):
            verify("-", people["stranger"].get(f"{game}/export").content)


@with_a_club
def test_a_pseudo_is_still_its_owners(stored):
    people, _ = stored
    for member in ("lea", "haru", "gaku", "kumal", "eleni"):
        pseudo = club.PSEUDOS[member]
        assert people["pupil"].put("/moi", json={"pseudo": pseudo}).status_code == 409, pseudo
        assert ok(people[member].put("/moi", json={"pseudo": pseudo}))["profil"]["pseudo"] == pseudo
    assert people["pupil"].put("/moi", json={"pseudo": "LEA"}).status_code == 409
    ok(people["pupil"].put("/moi", json={"pseudo": "Parti"}))  # its owner erased it


@with_a_club
def test_a_replaced_token_stays_shut_out_and_its_heir_has_its_retries(stored):
    people, then = stored
    assert (
        problem(people["stranger"].get("/moi", headers={"Authorization": f"Bearer {club.REPLACED}"}))
        == "token-remplace"
    )
    retry = people["lea"].send_to(then["club"]["games"]["duel-running"], "codes", **club.RETRIED)
    assert retry.headers["idempotent-replayed"]
    assert holds(ok(retry), then["club"]["receipt"])


@with_a_club
def test_ratings_go_on_from_where_they_were(stored):
    people, then = stored
    assert [row["pseudo"] for row in people["stranger"].vue("/classement")["classement"]] == ["Léa"]
    [before] = profil(people["gaku"])["cotes"]
    people["lea"].do(then["club"]["games"]["rated-running"], "abandon")
    [after] = profil(people["gaku"])["cotes"]
    assert after["cote"] > before["cote"]
    assert after["parties"] == before["parties"] + 1
    beat(people["haru"], people["eleni"])  # a fifth rated game
    then["server"].step("count_results")
    assert {row["pseudo"] for row in people["stranger"].vue("/classement")["classement"]} == {"Léa", "ハル"}


@with_a_club
def test_duels_and_packed_games_are_finished_rematched_and_verified(stored):
    people, then = stored
    games = then["club"]["games"]
    ok(people["noe"].send_to(games["duel-waiting"], "joueurs", nom="Noé", secret="6543"), 201)
    for path in games.values():
        finish(people, path)
        verify("-", people["stranger"].get(f"{path}/export").content)
    rematches = {people[name].do(games["duel-over"], "revanche", secret="1234")["id"] for name in ("lea", "haru")}
    assert [people["lea"].vue(f"/parties/{id}")["statut"] for id in rematches] == ["en_cours"]


@with_a_club
def test_an_open_contest_is_played_to_its_close_and_a_closed_one_stays_closed(stored):
    people, then = stored
    contests, pupil = then["club"]["contests"], people["pupil"]
    invitation = then["club"]["invitations"]["class-open"]["Absent"]
    ok(people["eleni"].send_to(contests["class-open"], "participants", invitation=invitation), 201)
    ok(people["eleni"].send_to(contests["public-open"], "participants"), 201)
    for kind in ("class", "public"):
        assert problem(pupil.send_to(contests[f"{kind}-closed"], "parties")) == "concours-termine"
        path = contests[f"{kind}-open"]
        for played in (1, 0):  # the board in progress, then the last
            board = f"/parties/{pupil.do(path, 'parties')['id']}"
            assert len(pupil.vue(board)["joueurs"][0]["plateau"]["lignes"]) == played
            finish(people, board)
            verify("-", pupil.get(f"{board}/export").content)
        people["teacher"].do(path, "cloture")
        rows = people["teacher"].vue(f"{path}/classement")["classement"]
        assert len(rows) == 3
        assert pupil.vue(path)["moi"]["manches_jouees"] == 3


@since("0.3.0")
def test_a_boards_graine_follows_from_its_contests_as_the_manual_shows(stored):
    people, then = stored
    pupil, path = people["pupil"], then["club"]["contests"]["public-closed"]
    board = pupil.vue(f"{path}/participants/2")["manches"][0]
    expected = graine_de_manche(pupil.vue(path)["graine"], 2, 1)
    assert pupil.vue(f"/parties/{board['id']}")["graine"] == expected


@pytest.mark.parametrize("file", sorted(DUMPS.glob("*/exports/*.json")), ids=named)
def test_a_released_export_is_verified(file):
    verify(file, jeux=[game for game in manual.GAMES if file.name.startswith(game.stem)])
