"""Creating a contest, and who gets a place in it."""

import re
from datetime import datetime, timedelta

import pytest

from app.service.concours import places
from app.service.identifiers import new_token
from tests.support.client import ok, pointers, problem
from tests.support.contests import Contest, forfeited, miss, secret_of, solve


def test_with_no_body_and_no_token_it_is_five_solo_boards_for_a_week(server, stranger):
    response = stranger.post("/concours")
    created = ok(response, 201)
    vue = created["concours"]
    assert response.headers["location"] == f"/concours/{created['id']}"
    assert datetime.fromisoformat(vue["date_fin"]) - datetime.fromisoformat(vue["date_creation"]) == timedelta(7)
    expected = {"titre": None, "manches": 5, "delai": None, "secrets_communs": False, "sur_invitation": False}
    expected |= {"statut": "en_cours", "nb_participants": 0, "graine": None, "organisateur": True, "moi": None}
    assert vue == expected | {name: vue[name] for name in ("id", "regles", "date_creation", "date_fin", "empreinte")}
    assert vue["regles"]["nom"] == "solo"
    with server.client(created["token"]) as organiser:
        assert organiser.vue(response.headers["location"]) == vue
    assert stranger.vue(response.headers["location"]) == vue | {"organisateur": False}


@pytest.mark.parametrize(
    ("regles", "nom"), [("Classique", "classique"), ("super", "super"), ({"tours_max": 3}, "solo")]
)
def test_a_board_has_one_seat_whatever_the_rule_set(alice, bob, regles, nom):
    contest = Contest(alice, regles=regles, manches="2")
    vue = contest.enter(bob, "Bob")["concours"]
    partie = bob.vue(contest.board(bob))
    assert partie["regles"] == vue["regles"]
    assert (vue["regles"]["nom"], vue["regles"]["nb_joueurs"]) == (nom, 1)
    assert partie["statut"] == "en_cours"
    assert vue["moi"]["total"] == 2 * (vue["regles"]["tours_max"] + 1)


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"titre": "x" * 81}, "titre"),
        ({"titre": "a\x1b[2J"}, "titre"),
        ({"regles": "duel"}, "regles"),
        ({"regles": {"nb_joueurs": 2}}, "regles/nb_joueurs"),
        ({"manches": 0}, "manches"),
        ({"manches": 201}, "manches"),
        ({"manches": True}, "manches"),
        ({"duree": 0}, "duree"),
        ({"duree": 31 * 86400 + 1}, "duree"),
        ({"delai": 0}, "delai"),
        ({"participants": [str(n) for n in range(501)]}, "participants"),
        ({"participants": ["A", " "]}, "participants/1"),
        ({"secrets_communs": True}, "secrets_communs"),
        ({"graine": "chosen"}, "graine"),
    ],
)
def test_a_bad_setup_names_its_field(alice, body, pointer):
    response = alice.post("/concours", json=body)
    assert response.status_code == 422
    assert pointers(response)[0].startswith(f"#/{pointer}")


def test_names_are_unique_as_a_reader_sees_them(alice, bob, carol):
    assert problem(alice.post("/concours", json={"participants": ["Bob", "Léa", "BOB"]})) == "nom-deja-pris"
    contest = Contest(alice)
    contest.enter(bob, "Bob")
    assert problem(carol.send_to(contest.path, "participants", nom="B\u043eb")) == "nom-deja-pris"


def test_the_largest_list_is_ranked_before_anyone_enters(alice):
    contest = Contest(alice, manches=200, participants=[f"Élève {n}" for n in range(500)])
    assert set(contest.ranking("rang", "total", "manches_jouees", "moyenne")) == {(1, 2600, 0, None)}
    invitations = set(contest.invitations().values())
    assert len(invitations) == 500
    assert all(re.fullmatch(r"\w{4}-\w{4}-\w{4}", text) for text in invitations)
    assert all(len({text[n] for text in invitations}) > 28 for n in range(14) if n % 5 != 4)  # 5 bits each
    assert len(contest.csv()) == 501


def test_a_token_has_one_place(alice, bob):
    contest = Contest(alice, participants=["Bob", "Carol"])
    first, invitations = contest.enter(bob, "Bob"), contest.invitations()
    for body in {}, {"nom": "Robert"}, {"invitation": invitations["Bob"]}:
        assert ok(bob.send_to(contest.path, "participants", **body), 200) == first
    assert problem(bob.send_to(contest.path, "participants", invitation=invitations["Carol"])) == "deja-inscrit"


def test_an_invitation_is_read_as_people_type_it_and_decides_the_name(alice, stranger):
    contest = Contest(alice, participants=["Ann", "Bob"])
    typed = f" {contest.invitations()['Bob'].upper().replace('-', ' ').replace('0', 'O')} "
    place = ok(stranger.send_to(contest.path, "participants", invitation=typed, nom="Ann"), 201)
    assert (place["numero"], place["nom"]) == (2, "Bob")
    assert place["token"]


def test_a_profile_enters_under_its_pseudo_and_its_boards_are_not_in_its_statistics(server, alice, bob):
    contest = Contest(alice)
    assert pointers(bob.post(f"{contest.path}/participants")) == ["#/nom"]
    profil = ok(bob.put("/moi", json={"pseudo": f"Bob {contest.id[-8:]}"}))["profil"]
    moi = ok(bob.post(f"{contest.path}/participants"), 201)["concours"]["moi"]
    assert (moi["nom"], moi["profil"]) == (profil["pseudo"], profil["id"])
    assert solve(server, bob, contest.board(bob))["joueurs"][0]["profil"] == profil["id"]
    server.run(server.service.people.count_results())
    assert ok(bob.get("/moi"))["profil"]["statistiques"] == []


def test_an_invitation_used_again_moves_the_place_and_its_board(server, alice, bob, carol):
    contest = Contest(alice, participants=["Bob"])
    contest.enter(bob, "Bob")
    solve(server, bob, contest.board(bob), 2)
    miss(server, bob, board := contest.board(bob), 2)
    assert contest.enter(carol, "Bob")["concours"]["moi"]["manches_jouees"] == 1
    assert problem(bob.send_to(board, "codes", jetons="1234")) == "acces-refuse"
    assert problem(bob.send_to(contest.path, "parties")) == "acces-refuse"
    assert ok(bob.get("/moi/parties"))["nb_a_jouer"] == 0
    assert ok(carol.get("/moi/parties"))["nb_a_jouer"] == 1
    assert contest.board(carol) == board
    solve(server, carol, board)
    assert [manche["score"] for manche in contest.boards_of(1)] == [2, 3]


def test_a_latecomer_never_takes_a_namesakes_place(alice, bob):
    contest = Contest(alice, participants=["Bob"])
    contest.enter(bob, "Bob")
    before = contest.invitations()
    refused = alice.send_to(contest.path, "invitations", nom="BOB")
    assert refused.status_code == 409
    assert problem(refused) == "nom-deja-pris"
    assert "/participants/1/invitation" in refused.json()["detail"]
    assert contest.invitations() == before
    assert bob.vue(contest.path)["moi"]["numero"] == 1


def test_a_new_invitation_shuts_out_the_old_one_and_keeps_the_scores(server, alice, bob, carol):
    contest = Contest(alice, participants=["Bob"], manches=2)
    old = contest.invitations()["Bob"]
    contest.enter(bob, "Bob")
    solve(server, bob, contest.board(bob), 3)
    board = contest.board(bob)
    assert problem(bob.send_to(contest.path, "participants/1/invitation")) == "acces-refuse"
    assert problem(alice.send_to(contest.path, "participants/2/invitation")) == "introuvable"
    new = ok(alice.send_to(contest.path, "participants/1/invitation", key="again"), 201)
    assert ok(alice.send_to(contest.path, "participants/1/invitation", key="again"), 201) == new
    assert new == {"numero": 1, "nom": "Bob", "invitation": contest.invitations()["Bob"]}
    assert problem(bob.send_to(board, "codes", jetons=secret_of(server, board))) == "acces-refuse"
    assert problem(bob.send_to(contest.path, "participants", invitation=old)) == "acces-refuse"
    assert bob.vue(contest.path)["moi"] is None
    assert bob.vue(board)["concours"] is None
    assert contest.enter(carol, "Bob")["concours"]["moi"]["total"] == 3 + 13
    assert contest.board(carol) == board


def test_a_removed_place_forfeits_and_its_number_is_never_used_again(alice, bob):
    contest = Contest(alice, participants=["Ann", "Bob"])
    old = contest.invitations()["Bob"]
    contest.enter(bob, "Bob")
    board = contest.board(bob)
    assert alice.delete(f"{contest.path}/participants/2").status_code == 204
    assert forfeited(bob.vue(board))
    assert alice.vue(contest.path)["nb_participants"] == 1
    assert problem(bob.send_to(contest.path, "participants", invitation=old)) == "acces-refuse"
    for call in alice.get, alice.delete:
        assert problem(call(f"{contest.path}/participants/2")) == "introuvable"
    ok(alice.send_to(contest.path, "invitations", nom="Bob"), 201)
    assert contest.ranking("rang", "numero", "manches_jouees") == [(1, 1, 0), (1, 3, 0)]


def test_a_full_contest_takes_somebody_once_a_place_is_freed(alice, bob, monkeypatch):
    monkeypatch.setattr(places, "BOARDS_MAX", 400)
    monkeypatch.setattr(places, "INVITATIONS_MAX", 2)
    for manches in 1, 200:
        contest = Contest(alice, manches=manches)
        answers = [alice.send_to(contest.path, "invitations", nom=nom) for nom in "ABC"]
        answers.append(alice.send_to(contest.path, "participants/1/invitation"))
        assert [answer.status_code for answer in answers] == [201, 201, 409, 201]
    assert problem(bob.send_to(contest.path, "participants", nom="Bob")) == "concours-complet"
    alice.delete(f"{contest.path}/participants/1")
    assert contest.enter(bob, "Bob")["numero"] == 3


def test_your_list_has_what_you_organise_or_entered_once_each_newest_first(alice, bob, stranger):
    contests = [Contest(organiser) for organiser in (alice, bob, alice, bob, bob)]
    for n in 1, 2, 4:
        contests[n].enter(alice, "Alice")
    first = ok(alice.get("/concours?limite=3"))
    last = ok(alice.get("/concours", params={"curseur": first["curseur_suivant"]}))
    assert first["concours"] + last["concours"] == [alice.vue(contests[n].path) for n in (4, 2, 1, 0)]
    assert last["curseur_suivant"] is None
    assert stranger.get("/concours").status_code == 401


def test_a_replaced_token_keeps_its_contests(server, alice, bob, carol):
    contest = Contest(alice, participants=["Bob"])
    contest.enter(bob, "Bob")
    for holder in alice, bob:
        assert problem(carol.put("/moi/token", json={"token": holder.token})) == "token-deja-utilise"
    board = contest.board(bob)
    with server.client() as new_alice, server.client() as new_bob:
        for old, new in (alice, new_alice), (bob, new_bob):
            assert old.put("/moi/token", json={"token": new.token}).status_code == 204
            for action in "", "/classement", "/invitations", "/participants/1":
                assert problem(old.get(contest.path + action)) == "token-remplace"
            for action in "parties", "participants", "cloture":
                assert problem(old.send_to(contest.path, action)) == "token-remplace"
            assert [vue["id"] for vue in ok(new.get("/concours"))["concours"]] == [contest.id]
            assert new.vue(board)["concours"] == contest.id
        assert contest.board(new_bob) == board
        assert solve(server, new_bob, board)["resultat"]["gagnants"] == [1]
        assert ok(new_alice.get(f"{contest.path}/invitations"))


def test_every_change_takes_an_idempotency_key(server, alice, bob):
    def twice(client, method, path, then=lambda first: None, **body):
        options = {"json": body or None, "headers": {"Idempotency-Key": new_token()}}
        first = client.request(method, path, **options)
        then(first)
        again = client.request(method, path, **options)
        assert first.is_success, first.text
        assert again.headers["idempotent-replayed"] == "true", first.text
        seen = [(answer.status_code, answer.content, answer.headers.get("location")) for answer in (first, again)]
        assert seen[0] == seen[1]
        assert (
            problem(client.post("/concours", json={"titre": "Other"}, headers=options["headers"])) == "cle-reutilisee"
        )
        return first

    path = twice(alice, "POST", "/concours").headers["location"]
    twice(alice, "POST", f"{path}/invitations", nom="Carol")
    twice(bob, "POST", f"{path}/participants", nom="Bob")
    twice(bob, "POST", f"{path}/parties", lambda first: bob.do(f"/parties/{first.json()['id']}", "abandon"))
    assert len(ok(bob.get(f"{path}/participants/2"))["manches"]) == 1
    twice(alice, "DELETE", f"{path}/participants/1")
    ok(alice.post("/parties", headers={"Idempotency-Key": "used"}), 201)
    assert problem(alice.send_to(path, "cloture", key="used")) == "cle-reutilisee"
    assert alice.vue(path)["statut"] == "en_cours"
    twice(alice, "POST", f"{path}/cloture")
    twice(alice, "DELETE", path)
    assert ok(alice.get("/concours"))["concours"] == []
