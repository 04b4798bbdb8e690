"""What strangers can see of a profile once it is erased."""

import pytest

from app.jeux.message import Message
from app.jeux.verification import verify
from app.main import JEUX
from app.service.identifiers import new_token
from app.store.errors import UnavailableError
from tests.support.client import ok
from tests.support.club import pack
from tests.support.contests import Contest, solve
from tests.support.operator import tapis
from tests.support.people import mine, name, paths
from tests.support.server import serve


@pytest.fixture
def server(database_url):
    with serve(database_url) as server:
        yield server


def listed(stranger):
    return paths(ok(stranger.get("/parties?limite=100"))) + paths(ok(stranger.get("/batailles?joignable=true")))


@pytest.mark.parametrize("way", ["owner", "retention", "operator"])
def test_no_ranking_or_list_keeps_the_name(server, database_url, alice, bob, stranger, way):
    contest = Contest(bob, duree=60)
    contest.enter(alice, "Mélisande")  # before she has a profile
    board = contest.board(alice)
    solve(server, alice, board)
    profil_id = name(alice, "Mélisande")
    daily = f"/concours/{ok(alice.send_to('/concours/du-jour', 'participants'), 201)['concours']['id']}"
    joined, other = (bob.create("/parties", publique=True, joueurs=["Bob"]) for _ in range(2))
    alice.join(joined, "Mélisande"), alice.create("/parties", publique=True)
    alice.create("/batailles", publique=True, joueurs=["Mélisande"])
    contest.close()
    token = new_token()
    assert alice.put("/moi/token", json={"token": token}).is_success
    if way == "owner":
        with server.client(token) as heir:
            assert heir.delete("/moi").status_code == 204
    elif way == "retention":
        server.run(server.service.people.erase_idle(server.clock.now + 1))
    else:
        assert tapis("admin", "delete", profil_id, "--yes", url=database_url).exit_code == 0
    assert listed(stranger) == [other]
    for path in contest.path, daily:
        seen = str(
            [stranger.get(f"{path}/{route}").text for route in ("classement", "classement.csv", "participants/1")]
        )
        assert "Mélisande" not in seen
        assert profil_id not in seen
        assert board[-27:] not in seen
        assert ("Joueur 1" in seen) == (way != "operator")  # who removes the place


def test_places_keep_their_scores_and_a_class_its_names(server, alice, bob, carol, background):
    club, classe = Contest(bob, manches=1), Contest(bob, participants=["Léa Martin"])
    name(alice, "Léa")
    club.enter(alice, "Léa"), club.enter(carol, "joueur 1"), classe.enter(alice, "Léa Martin")
    solve(server, alice, board := club.board(alice), 2)
    query = {"attendre": 20, "apres": bob.vue(f"{club.path}/classement")["marque"]}
    waiting = background(bob.vue, f"{club.path}/classement", **query)
    server.until_waiters(1)
    alice.delete("/moi")
    assert [(row["nom"], row["total"]) for row in waiting.result()["classement"]] == [("Joueur 2", 2), ("joueur 1", 13)]
    assert classe.ranking("nom") == [("Léa Martin",)]
    assert club.boards_of(1, alice)[0]["id"] == board[-27:]
    assert club.enter(bob, "Léa")["nom"] == "Léa"


def test_unlisted_games_are_otherwise_as_they_were(server, alice, bob, stranger, duel):
    name(alice)
    finished, running = duel("/parties", publique=True), duel("/parties", publique=True)
    bob.do(finished, "abandon")
    pack(server)
    before = mine(bob)["parties"]
    alice.delete("/moi")
    assert mine(bob)["parties"] == [row | {"publique": False} for row in before]
    assert not alice.do(running, "codes", jetons="1122")["partie"]["publique"]
    bob.do(running, "abandon")
    pack(server)
    assert listed(stranger) == []
    assert verify(JEUX[0].partie, ok(bob.get(f"{finished}/export")))


def test_many_games_go_a_few_at_a_time_and_an_erasure_cut_short_is_finished(server, alice, stranger, monkeypatch):
    name(alice)
    corrupt, *_ = (alice.create("/parties", publique=True) for _ in range(70))
    with server.service.database.writes.begin() as connection:
        connection.exec_driver_sql(f"UPDATE parties SET snapshot = 'x' WHERE id = '{corrupt[-27:]}'")
    submit, steps = server.service.writer.submit, []

    async def failing(command, *args, **options):
        steps.append(command)
        if len(steps) > 4:
            raise UnavailableError(Message("The database is not available."))
        return await submit(command, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(server.service.writer, "submit", failing)
        assert alice.delete("/moi").status_code == 503
    assert 0 < len(listed(stranger)) < 70
    server.step("finish_erasures")
    assert server.sql("SELECT * FROM erasures") == []
    assert listed(stranger) == []


def test_a_retry_leaves_alone_what_came_after(alice, stranger):
    name(alice)
    alice.delete("/moi", headers={"Idempotency-Key": "once"})
    name(alice)
    path = alice.create("/parties", publique=True)
    assert alice.delete("/moi", headers={"Idempotency-Key": "once"}).status_code == 204
    assert listed(stranger) == [path]
