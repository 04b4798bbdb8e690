"""Challenging a person, and declining a challenge or a rematch."""

from contextlib import ExitStack

import pytest

from app.main import JEUX
from app.service.parties import defis
from tests.support.client import ok, pointers, problem
from tests.support.people import challenge, link, mine, name, paths
from tests.support.server import serve


@pytest.fixture
def lea(alice, bob):
    """Bob's profile, for Alice to challenge."""
    name(alice, "Noé")
    return name(bob, "Léa")


def test_a_pseudo_is_found_as_pseudos_are_compared_and_shows_no_game(lea, bob, stranger):
    path = bob.create("/parties", joueurs=[{}])
    for typed in "Léa", " LEA ", "Le\u0301a", "L\u0435a":
        found = stranger.get("/profils", params={"pseudo": typed})
        assert ok(found) == {"profils": [stranger.vue(f"/profils/{lea}")]}
        assert path[-27:] not in found.text
    assert [stranger.vue("/profils", pseudo=typed) for typed in ("Lé", "%")] == [{"profils": []}] * 2
    assert {problem(stranger.get(f"/profils{query}")) for query in ("", "?pseudo=a%00")} == {"requete-invalide"}


@pytest.mark.parametrize("jeu", JEUX, ids=lambda jeu: jeu.nom)
def test_the_seat_is_kept_for_that_person_alone(lea, alice, bob, carol, jeu):
    path = alice.create(jeu.prefix, joueurs=[{"pseudo": "lea"}, {}], publique=True)
    kept = [{"siege": 1, "profil": lea, "pseudo": "Léa", "refus": False}]
    assert alice.vue(path)["invites"] == bob.vue(path)["invites"] == mine(alice)["parties"][0]["invites"] == kept
    assert [person.vue(path)["actions"] for person in (alice, bob, carol)] == [["abandon"], ["joueurs", "refus"], []]
    for person, body in (carol, {"nom": "Léa"}), (alice, {"nom": "Zoé"}), (alice, {"bot": jeu.partie.bots[0]}):
        assert problem(person.send_to(path, "joueurs", **body)) == "partie-complete"
    assert problem(carol.send_to(path, "refus")) == problem(alice.send_to(path, "refus")) == "acces-refuse"
    vue = ok(bob.send_to(path, "joueurs"), 201)["partie"]
    assert [(joueur["nom"], joueur["siege"]) for joueur in vue["joueurs"]] == [("Léa", 1), ("Noé", 2)]
    assert (vue["statut"], vue["invites"], vue["classee"]) == ("en_cours", [], False)
    assert problem(bob.send_to(path, "refus")) == "partie-en-cours"


def test_nobody_else_learns_who_is_challenged(lea, alice, carol, stranger):
    path = alice.create("/parties", joueurs=[{}, {"profil": lea}], publique=True)
    for person in carol, stranger:
        texts = [person.get(url).text for url in (path, f"{path}/evenements", f"{path}/texte", "/parties")]
        assert path[-27:] in texts[-1]
        assert not any(lea in text or "Léa" in text for text in texts)
    assert path not in paths(carol.vue("/parties", joignable=True))


def test_an_invitation_is_on_its_own_page_until_it_is_answered(lea, alice, bob):
    own, path = bob.create("/batailles"), challenge(alice, "Léa")
    for query in {}, {"tri": "activite"}, {"statut": "en_attente"}:
        assert paths(mine(bob, **query)) == [own]
        assert paths(mine(bob, invitation=True, **query)) == [path]
    for query in {"jeu": "bataille"}, {"statut": "terminee"}, {"a_jouer": True}:
        assert paths(mine(bob, invitation=True, **query)) == []
    assert not paths(bob.vue("/parties", miennes=True))
    assert not paths(mine(alice, invitation=True))
    assert (mine(bob)["nb_invitations"], mine(alice)["nb_invitations"]) == (1, 0)
    bob.join(path, "Léa")
    assert (paths(mine(bob)), paths(mine(bob, invitation=True)), mine(bob)["nb_invitations"]) == ([path, own], [], 0)


def test_a_seat_that_is_declined_stays_closed(server, lea, alice, bob, carol, background):
    path = challenge(alice, "Léa")
    assert alice.get(f"{path}/texte").text.endswith("Waiting for Léa...\n")
    waiting = background(alice.vue, path, attendre=20, apres=1)
    server.until_waiters(1)
    assert [bob.do(path, "refus")["partie"]["actions"] for _ in range(2)] == [[], []]
    assert waiting.result(15)["invites"][0]["refus"]
    assert alice.types(path) == ["ajouter_joueur", "refus"]
    assert [problem(person.send_to(path, "joueurs", nom="X")) for person in (bob, carol)] == ["partie-complete"] * 2
    assert mine(bob)["nb_invitations"] == 0
    assert not paths(mine(bob))
    assert not paths(mine(bob, invitation=True))
    assert mine(alice)["parties"][0]["invites"][0]["refus"]
    assert "Léa has declined." in alice.get(f"{path}/texte").text


def test_one_challenge_waits_at_a_time_whatever_the_game_the_device_or_the_pseudo(server, lea, alice, bob):
    def again(person=alice):
        return person.post("/batailles", json={"joueurs": [{"profil": lea}]})

    path = challenge(alice, "Léa")
    assert problem(refused := again()) == "defi-en-attente"
    assert path[-27:] in refused.json()["detail"]
    bob.do(path, "refus"), name(alice, "Masque")
    with link(server, alice) as phone:
        assert problem(again(phone)) == "defi-en-attente"
    assert challenge(bob, "Masque")
    assert alice.delete(path).status_code == 204
    bob.join(challenge(alice, "Léa"), "Léa")
    assert ok(again(), 201)


def test_fresh_profiles_from_one_address_cannot_bury_anybody(sqlite_url, monkeypatch):
    monkeypatch.setattr(defis, "PER_ADDRESS", 2)
    with serve(sqlite_url, rate_limit=1) as server, ExitStack() as stack:
        lea, zoe, *others = (stack.enter_context(server.client()) for _ in range(5))
        name(lea, "Léa"), name(zoe, "Zoé"), list(map(name, others))
        lea.do(challenge(others[0], "Léa"), "refus"), challenge(others[1], "Léa")
        body = {"joueurs": [{"pseudo": "Léa"}]}
        assert problem(others[2].post("/parties", json=body)) == "defi-en-attente"
        assert challenge(others[2], "Zoé")
        assert ok(others[2].post("/parties", json=body, headers={"X-Forwarded-For": "192.0.2.1"}), 201)
        server.clock.advance(24 * 3600 + 1)  # the one that was declined no longer counts, but for its sender
        assert problem(others[0].post("/parties", json=body)) == "defi-en-attente"
        assert challenge(zoe, "Léa")


@pytest.mark.parametrize(
    ("joueurs", "status", "cause"),
    [
        ([{}, {"pseudo": "Personne"}], 422, "Nobody has the pseudo 'Personne'"),
        ([{}, {"profil": "0" * 27}], 422, "No profile has this id"),
        ([{}, {"profil": "Léa"}], 422, "not a profile's id"),
        ([{}, {"pseudo": "noe"}], 422, "That is you"),
        ([{"pseudo": "Léa"}, {"pseudo": "LEA"}], 422, "challenged twice"),
        ([{}, {"pseudo": "Léa", "nom": "Léa"}], 422, "and nothing else"),
        ([{"pseudo": "Léa"}, "Zoé"], 409, "somebody else's pseudo"),
    ],
)
def test_a_challenge_that_cannot_be_made_names_its_cause(lea, alice, bob, carol, joueurs, status, cause):
    name(carol, "Zoé")
    response = alice.post("/parties", json={"joueurs": joueurs})
    assert response.status_code == status
    assert cause in response.text
    assert pointers(response)[0].startswith("#/joueurs/1")
    assert not paths(mine(alice))
    assert not mine(bob)["nb_invitations"]


def test_only_a_profile_challenges_and_only_on_creating(lea, alice, carol):
    assert problem(carol.post("/parties", json={"joueurs": ["Carol", {"pseudo": "Léa"}]})) == "acces-refuse"
    assert pointers(alice.send_to(alice.create("/parties"), "joueurs", pseudo="Léa")) == ["#/pseudo"]


def test_a_larger_table_mixes_kept_seats_open_ones_and_bots(lea, alice, bob, carol):
    joueurs = [{"bot": "knuth"}, {"pseudo": "Léa"}, {}]
    path = alice.create("/parties", regles={"nb_joueurs": 4}, joueurs=joueurs, publique=True)
    assert path in paths(carol.vue("/parties", joignable=True))
    assert ok(bob.send_to(path, "joueurs"), 201)["siege"] == 2
    assert bob.do(path, "abandon")["partie"]["invites"]
    assert paths(mine(bob, invitation=True)) == [path]
    assert problem(carol.send_to(path, "joueurs", nom="Noé\u200d")) == "nom-deja-pris"
    assert carol.join(path, "Carol")["siege"] == 4
    assert bob.join(path, "Léa")["partie"]["statut"] == "en_cours"


def test_a_creator_who_only_pairs_two_others_takes_neither_seat(lea, alice, bob, carol):
    path = alice.create("/batailles", joueurs=[{"profil": lea}, {"profil": name(carol)}])
    assert alice.vue(path)["actions"] == []
    assert alice.send_to(path, "tour").status_code == 409
    assert carol.join(path, "C")["siege"] == 2
    assert bob.join(path, "B")["partie"]["statut"] == "en_cours"


def test_the_marque_follows_an_invitation(server, lea, alice, bob, background):
    def heard(change):
        waiting = background(mine, bob, attendre=20, apres=mine(bob)["marque"])
        server.until_waiters(1)
        return change(), waiting.result(15)["nb_invitations"]

    path, count = heard(lambda: challenge(alice, "Léa"))
    assert (count, heard(lambda: alice.delete(path))[1]) == (1, 0)
    path = challenge(alice, "Léa")
    assert heard(lambda: bob.do(path, "refus"))[1] == 0


def test_a_declined_rematch_is_shown_to_whoever_waits_for_it(alice, bob, carol, duel):
    path = duel("/parties")
    assert problem(bob.send_to(path, "refus")) == "partie-en-cours"
    alice.do(path, "abandon")
    assert problem(bob.send_to(path, "refus")) == "partie-terminee"
    suite = f"/parties/{alice.do(path, 'revanche')['id']}"
    assert bob.vue(path)["actions"] == ["revanche", "refus"]
    assert mine(bob)["nb_invitations"] == 0
    for person, where in (alice, path), (carol, path), (bob, suite):
        assert problem(person.send_to(where, "refus")) == "acces-refuse"
    assert [bob.do(path, "refus")["partie"]["id"] for _ in range(2)] == [path[-27:]] * 2
    assert alice.do(path, "revanche")["partie"]["invites"] == [
        {"siege": 2, "profil": None, "pseudo": "Bob", "refus": True}
    ]
    assert alice.types(suite) == ["ajouter_joueur", "refus"]
    assert not paths(mine(bob, revanche=True))
    assert problem(bob.send_to(path, "revanche")) == "partie-complete"
    alice.delete(suite), bob.do(path, "revanche")
    assert alice.do(path, "revanche")["partie"]["statut"] == "en_cours"


def test_a_rematch_that_was_deleted_can_still_be_declined(alice, bob, duel):
    alice.do(path := duel("/batailles"), "abandon")
    alice.delete(f"/batailles/{alice.do(path, 'revanche')['id']}")
    assert bob.do(path, "refus")["partie"]["actions"] == ["revanche"]
    assert not paths(mine(bob, revanche=True))


def test_a_rematch_that_was_declined_is_no_longer_an_action_until_another_is_offered(duel, alice, bob):
    path = duel("/parties")
    bob.do(path, "abandon")
    revanche = alice.do(path, "revanche")["id"]
    assert bob.do(path, "refus")["partie"]["actions"] == [] == bob.vue(path)["actions"]
    assert alice.delete(f"/parties/{revanche}").status_code == 204
    alice.do(path, "revanche")
    assert bob.vue(path)["actions"] == ["revanche", "refus"]
