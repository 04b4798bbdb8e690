"""What a pupil would try."""

from secrets import token_hex

import pytest

from app.jeux.hasard import empreinte
from app.jeux.mastermind.partie import Partie
from tests.cli.test_verify import verify
from tests.support.client import ok, problem
from tests.support.contests import Contest, miss, secret_of, solve
from tests.test_docs import EXAMPLES

_LARGE = {"taille_code": 6, "nb_couleurs": 8}  # so that two secrets are not equal by chance


@pytest.fixture
def contest(alice, bob, carol):
    contest = Contest(alice, participants=["Bob", "Carol"], manches=3, regles=_LARGE)
    contest.enter(bob, "Bob"), contest.enter(carol, "Carol")
    return contest


def test_resigning_shows_a_secret_that_opens_no_other_board(contest, bob, carol):
    lost = bob.do(contest.board(bob), "abandon")["partie"]
    secret = lost["joueurs"][0]["plateau"]["secret"]
    assert secret
    assert contest.boards_of(1)[0]["score"] == 13
    for player in carol, bob:  # the same board of a classmate, and one's own next
        assert not player.do(board := contest.board(player), "codes", jetons=secret)["victoire"]
        assert player.vue(board)["empreinte"] != lost["empreinte"]


def test_a_classmates_seat_cannot_be_taken_even_with_the_boards_id(contest, alice, bob, carol, stranger):
    before = bob.vue(board := contest.board(bob))
    for other in carol, alice:
        assert problem(other.send_to(board, "joueurs", nom="Me")) == "partie-complete"
        assert problem(other.send_to(board, "codes", jetons="123456")) == "acces-refuse"
        assert problem(other.send_to(board, "jetons", couleur=1)) == "acces-refuse"
        assert problem(other.send_to(board, "abandon")) == "acces-refuse"
    elsewhere = Contest(carol, participants=["Bob"]).invitations()["Bob"]
    for body in {}, {"nom": "Bob"}, {"nom": "New"}, *({"invitation": i} for i in ("", "%", "0" * 12, elsewhere)):
        assert problem(stranger.send_to(contest.path, "participants", **body)) == "acces-refuse"
    assert bob.vue(board) == before


def test_the_next_board_cannot_be_seen_early_or_dealt_again(server, contest, bob, stranger):
    first = bob.do(contest.path, "parties")
    assert bob.do(contest.path, "parties") == first
    assert first["partie"]["graine"] is None
    token = ok(stranger.send_to(contest.path, "participants", invitation=contest.invitations()["Bob"]), 201)["token"]
    with server.client(token) as again:
        assert again.do(contest.path, "parties") == first
        for manche in 1, 2, 3:
            board = again.do(contest.path, "parties")
            assert board["manche"] == manche
            again.do(f"/parties/{board['id']}", "abandon")
        assert problem(again.send_to(contest.path, "parties")) == "manches-epuisees"


def test_a_loss_can_be_neither_deleted_nor_played_again(contest, alice, bob):
    board = contest.board(bob)
    for ended in False, True:
        assert not ended or bob.do(board, "abandon")["partie"]["actions"] == []
        for client in bob, alice:
            assert problem(client.delete(board)) == problem(client.send_to(board, "revanche")) == "acces-refuse"
    assert contest.boards_of(1) == [{"manche": 1, "score": 13, "id": board[-27:]}]


def test_only_the_organiser_organises(contest, bob, stranger):
    calls = [("GET", "/invitations"), ("POST", "/invitations"), ("DELETE", "/participants/1"), ("POST", "/cloture")]
    before = bob.vue(contest.path), contest.invitations()
    for method, action in *calls, ("POST", "/participants/1/invitation"), ("DELETE", ""):
        body = {"nom": "Carol"} if (method, action) == calls[1] else None
        assert problem(bob.request(method, contest.path + action, json=body)) == "acces-refuse"
        assert stranger.request(method, contest.path + action, json=body).status_code == 401
    assert (bob.vue(contest.path), contest.invitations()) == before


def everything_seen(client, ids, numeros):
    """The headers and body of every GET route there is, with those values in its path."""
    seen = ""
    for template, methods in ok(client.get("/openapi.json"))["paths"].items():
        if "get" in methods and not template.endswith("/flux"):  # a stream has the events, and does not end
            for id in ids if "{id}" in template else [""]:
                for numero in numeros if "{numero}" in template else [""]:
                    response = client.get(template.format(id=id, numero=numero))
                    seen += f"{response.headers}{response.text}"
    return seen


def test_until_the_close_no_route_gives_anothers_board_secret_or_invitation(server, alice, bob, carol, stranger):
    nom = token_hex(8)  # the public lists of the shared server may well hold a Bob
    contest = Contest(alice, participants=[nom, "Carol"], manches=3, regles=_LARGE)
    contest.enter(bob, nom), contest.enter(carol, "Carol")
    ok(bob.put("/moi", json={"pseudo": f"Bob {contest.id[-8:]}"}))
    finished = bob.do(contest.board(bob), "abandon")["partie"]
    running, own = bob.vue(contest.board(bob)), contest.board(carol)
    [(graine,)] = server.sql(f"SELECT graine FROM concours WHERE id = '{contest.id}'")
    secrets = ['","'.join(secret_of(server, board)) for board in (finished["id"], running["id"], own)]
    ids = [finished["id"], running["id"]]
    hidden = [*ids, *secrets, *contest.invitations().values(), graine, finished["graine"], running["empreinte"]]
    known = {"ids": [contest.id, own[-27:], ok(bob.get("/moi"))["profil"]["id"]], "numeros": [1, 2]}
    for client in carol, stranger:
        seen = everything_seen(client, **known)
        seen += "".join(client.send_to(contest.path, action).text for action in ("participants", "parties"))
        assert (nom in seen) == (client is carol)
        assert [text for text in hidden if text in seen] == []
    for client in bob, contest.organiser:
        assert [manche["id"] for manche in contest.boards_of(1, client)] == ids
    contest.close()
    seen = everything_seen(stranger, **known)
    assert [text for text in (*ids, '"Bob"', *contest.invitations().values()) if text in seen] == []
    seen = everything_seen(carol, **known)
    assert [text for text in (*ids, graine, *contest.invitations().values()) if text in seen] == [*ids, graine]


def test_a_boards_id_does_not_lead_to_its_contest(contest, alice, bob, carol, stranger):
    board = contest.board(bob)
    assert bob.vue(board)["concours"] == alice.vue(board)["concours"] == contest.id
    assert alice.get(board, headers={"If-None-Match": carol.get(board).headers["etag"]}).status_code == 200
    partie = bob.do(board, "abandon")["partie"]
    assert not partie["publique"]
    assert not partie["entrainement"]
    for client in carol, stranger:
        assert contest.id not in "".join(client.get(board + to).text for to in ("", "/export", "/evenements"))


@pytest.mark.parametrize("shared", [False, True])
def test_after_the_close_a_participant_can_redo_every_draw_as_documented(server, alice, bob, carol, stranger, shared):
    contest = Contest(alice, participants=["Bob", "Carol"], secrets_communs=shared, duree=60)
    for client, nom in (bob, "Bob"), (carol, "Carol"):
        contest.enter(client, nom)
        solve(server, client, contest.board(client), 2)
        miss(server, client, contest.board(client), 1)
    server.clock.advance(61)
    vue = stranger.vue(contest.path)
    assert empreinte(vue["graine"]) == contest.created["concours"]["empreinte"]
    exec(EXAMPLES["board-graine"], manual := {})
    graines = set()
    for numero in 1, 2:
        for manche in contest.boards_of(numero, carol):
            export = ok(stranger.get(f"/parties/{manche['id']}/export"))
            graines.add(graine := manual["graine_de_manche"](vue["graine"], 0 if shared else numero, manche["manche"]))
            assert export["partie"]["graine"] == graine
            assert verify(export)[0] == 0
            assert [export["partie"]["joueurs"][0]["plateau"]["secret"]] == Partie.create(
                vue["regles"], graine
            ).tirage()
    assert len(graines) == (2 if shared else 4)
