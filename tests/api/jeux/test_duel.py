"""The duel, where people choose the codes."""

import copy
import hmac
import json
import threading
from itertools import product

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.jeux.mastermind import partie as mastermind
from app.jeux.mastermind.code import to_digits
from tests.api.parties.test_every_jeu import anonymous, everything_seen
from tests.support.client import ok, pointers, problem
from tests.support.databases import on_sqlite

KNUTH = {"bot": "knuth"}
BREAKS_3632 = ["1122", "1344", "3526", "1462", "3632"]


def sit(client, path, nom, secret=None):
    return ok(client.send_to(path, "joueurs", nom=nom, secret=secret), 201)


def duel_of(client, nb_joueurs, *joueurs, **body):
    return client.create("/parties", regles={"nom": "duel", "nb_joueurs": nb_joueurs}, joueurs=joueurs, **body)


def resign(path, *people):
    for person in people:
        while "abandon" in person.vue(path)["actions"]:
            person.do(path, "abandon")
    return ok(people[0].get(f"{path}/export"))


def secrets(export):
    return [to_digits(secret) for secret in export["secrets"]]


def guesses(client, path, siege):
    return [to_digits(ligne["jetons"]) for ligne in client.vue(path)["joueurs"][siege - 1]["plateau"]["lignes"]]


def empreintes(client, path):
    return [e["empreinte"] for e in client.evenements(path) if e["type"] == "ajouter_joueur"]


def verify(export, *noted):
    options = [f"--empreinte={empreinte}" for empreinte in noted]
    result = CliRunner().invoke(cli, ["verify", "-", *options], json.dumps(export), catch_exceptions=False)
    return result.exit_code, result.output


def commitment(graine, arrivee, siege, digits):
    """As docs/rules.md defines it."""
    return hmac.new(graine.encode(), f"choix:{arrivee}:{siege}:{digits}".encode(), "sha256").hexdigest()


def play_five_rounds(client, path):
    """With a code that is one in 1,296 to win. If it does, the bot's guesses so far are still compared."""
    for _ in range(5):
        vue = client.do(path, "codes", jetons="6666")["partie"]
        if vue["resultat"]:
            break
    return vue["tour"]


@pytest.mark.parametrize("siege", [1, 2])
def test_knuth_breaks_a_chosen_code_from_either_seat_and_again_in_the_rematch(alice, siege):
    moi = {"nom": "Alice", "secret": "3632"}
    path = duel_of(alice, 2, *([KNUTH, moi] if siege == 1 else [moi, KNUTH]))
    tours = play_five_rounds(alice, path)
    assert guesses(alice, path, siege) == BREAKS_3632[:tours]
    assert verify(ok(alice.get(f"{path}/export")))[0] == 0
    revanche = "/parties/" + alice.do(path, "revanche", secret=["bleu", "blanc", 3, "2"])["id"]
    tours = play_five_rounds(alice, revanche)
    assert guesses(alice, revanche, siege) == BREAKS_3632[:tours]


@on_sqlite
@pytest.mark.parametrize("apart", [False, True])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_duels_that_differ_only_in_the_codes_look_the_same_until_a_guess_is_scored(
    alice, bob, carol, stranger, server, seats, apart
):
    with server.client() as dan:
        people = [alice, bob, carol, dan][:seats] if apart else [alice] * seats
        choices = [["1111"] * seats, ["1234", "6543", "2255", "3632"][:seats]]
        paths = [duel_of(alice, seats, publique=True) for _ in choices]

        def alike(answers):
            assert anonymous(json.dumps(answers[0])) == anonymous(json.dumps(answers[1]))
            for person in {people[0], people[-1], stranger}:
                assert everything_seen(person, paths[0]) == everything_seen(person, paths[1])

        def ended_with(choices):
            for path, codes in zip(paths, choices, strict=True):
                export = resign(path, *people)
                assert secrets(export) == [codes[-1], *codes[:-1]]
                assert verify(export)[0] == 0

        alike([sit(alice, path, "Gone", code) for path, code in zip(paths, ["1111", "5555"], strict=True)])
        alike([alice.do(path, "abandon") for path in paths])
        for n, person in enumerate(people):
            alike([sit(person, path, f"J{n}", codes[n]) for path, codes in zip(paths, choices, strict=True)])
        ended_with(choices)

        choices.reverse()
        before = paths
        for n, person in enumerate(people if apart else [alice]):
            answers = [
                person.do(path, "revanche", secret=codes[n] if apart else codes)
                for path, codes in zip(before, choices, strict=True)
            ]
            paths = [f"/parties/{answer['id']}" for answer in answers]
            alike(answers)
        ended_with(choices)


def test_a_choice_goes_with_its_seat_and_a_code_left_out_is_drawn(alice, bob):
    path = duel_of(alice, 2, {"nom": "Alice", "secret": "1234"})
    alice.do(path, "abandon")
    sit(bob, path, "Bob"), sit(alice, path, "Alice")
    export = resign(path, alice)
    assert export["secrets"] == mastermind.Partie.create({}, export["partie"]["graine"]).tirage()
    revanche = "/parties/" + alice.do(path, "revanche", secret=[None])["id"]
    assert bob.do(path, "revanche")["partie"]["statut"] == "en_cours"
    assert verify(resign(revanche, bob))[0] == 0


def test_a_code_that_changes_while_a_bot_thinks_is_the_one_that_it_breaks(alice, bob, background, monkeypatch):
    path = duel_of(alice, 2)
    sit(bob, path, "Bob", "1122")
    thinking, changed, plan = threading.Event(), threading.Event(), mastermind._plan

    def slow(*arguments):
        thinking.set()
        assert changed.wait(20)
        return plan(*arguments)

    monkeypatch.setattr(mastermind, "_plan", slow)
    seated = background(alice.send_to, path, "joueurs", **KNUTH)
    assert thinking.wait(20)
    bob.do(path, "abandon"), sit(bob, path, "Bob", "3632")  # so the game is not locked meanwhile
    changed.set()
    ok(seated.result(), 201)
    tours = play_five_rounds(bob, path)
    assert guesses(bob, path, 2) == BREAKS_3632[:tours]


def test_a_commitment_tells_nothing_until_the_graine_is_shown(alice):
    path = duel_of(alice, 2, {"nom": "A", "secret": "3632"})
    alice.do(path, "abandon")
    sit(alice, path, "A", "3632"), sit(alice, path, "B", "3632")
    seen, vue = empreintes(alice, path), alice.vue(path)
    assert len(set(seen)) == 3
    assert vue["graine"] is None

    def matching(key):
        return [code for code in map("".join, product("123456", repeat=4)) if commitment(key, 2, 1, code) in seen]

    assert [matching(key) for key in ("", vue["id"], vue["empreinte"], *seen)] == [[]] * 6
    assert matching(resign(path, alice)["partie"]["graine"]) == ["3632"]


def swapped(export, siege, couleurs):
    """With that seat's code replaced, and the view to match."""
    export = copy.deepcopy(export)
    export["secrets"][siege - 1] = export["partie"]["joueurs"][siege - 1]["plateau"]["secret"] = couleurs
    return export


def test_verify_catches_a_code_that_was_swapped(alice):
    path = duel_of(alice, 2, {"nom": "A", "secret": "3632"}, {"nom": "B", "secret": "1234"})
    noted = [alice.vue(path)["empreinte"], *empreintes(alice, path)]
    export = resign(path, alice)
    assert verify(export, *noted)[0] == 0
    assert f"Seat 1 set the code whose empreinte is {noted[1]}" in verify(export)[1]
    forged = swapped(export, 2, ["ROUGE"] * 4)
    assert verify(forged)[0] == 1
    assert "event 1.empreinte" in verify(forged)[1]
    # A forger who rewrites the commitment too is caught by whoever noted it.
    forged["evenements"][0]["empreinte"] = commitment(export["partie"]["graine"], 1, 1, "1111")
    assert (verify(forged)[0], verify(forged, *noted)[0]) == (0, 1)
    assert verify({**export, "partie": export["partie"] | {"entrainement": True}})[0] == 1


def test_verify_holds_a_bots_code_to_the_graine(alice):
    export = resign(duel_of(alice, 2, "A", KNUTH), alice)
    other = ["VERT"] * 4 if export["secrets"][0] == ["ROUGE"] * 4 else ["ROUGE"] * 4
    forged = swapped(export, 1, other)
    assert "secrets[0]" in verify(forged)[1]
    forged["evenements"][1]["empreinte"] = commitment(export["partie"]["graine"], 2, 2, to_digits(other))
    assert "event 2.empreinte" in verify(forged)[1]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"regles": "duel", "graine": "1"}, "#/graine"),
        ({"regles": "duel", "secrets": ["1111", "2222"]}, "#/secrets"),
        ({"regles": {"nom": "duel", "nb_joueurs": 1}}, "#/regles/nb_joueurs"),
        ({"regles": "duel", "joueurs": ["A", {"bot": "knuth", "secret": "1111"}]}, "#/joueurs/1/secret"),
        ({"regles": "classique", "joueurs": [{"nom": "A", "secret": "1111"}]}, "#/joueurs/0/secret"),
    ],
)
def test_what_does_not_belong_is_refused(alice, body, pointer):
    assert pointers(alice.post("/parties", json=body)) == [pointer]


def test_a_refusal_quotes_no_part_of_a_secret(alice):
    path = alice.create("/parties", regles={"nom": "duel", "doublons": False})
    refusals = [alice.send_to(path, "joueurs", nom="A", secret=s) for s in ("1123", "4456", [1, 2, "vrt", 4], "1239")]
    assert {problem(refusal) for refusal in refusals} == {"code-invalide"}
    assert len({anonymous(refusal.text) for refusal in refusals}) == 1
    assert alice.vue(path)["joueurs"] == []


def test_a_refused_rematch_opens_nothing(alice):
    path, classique = duel_of(alice, 2, "A", "B"), alice.create("/parties", joueurs=["A", KNUTH])
    resign(path, alice), resign(classique, alice)
    assert "each of your seats: 2, not 1" in alice.send_to(path, "revanche", secret="1234").text
    assert pointers(alice.send_to(path, "revanche", secret=["1234", "123"])) == ["#/secret/1"]
    assert "Only a duel" in alice.send_to(classique, "revanche", secret="1234").text
    assert alice.vue(path)["revanche"] is alice.vue(classique)["revanche"] is None


def test_a_duel_is_listed_like_any_game_but_is_no_quick_game(alice, stranger):
    path = duel_of(alice, 2, "A", publique=True)
    assert path[-27:] in [row["id"] for row in ok(stranger.get("/parties"))["parties"]]
    assert pointers(alice.post("/parties/rapide", json={"regles": "duel"})) == ["#/regles"]
    [arrivee] = alice.evenements(alice.create("/parties", joueurs=["A"]))
    assert arrivee["empreinte"] is None
