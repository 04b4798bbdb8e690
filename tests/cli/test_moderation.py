"""`tapis admin recover` and `rename`, and what `delete` leaves to other people."""

import pytest

from app.api.jeux.custom import over_http
from app.jeux.custom.loading import load
from app.service.identifiers import new_token
from tests.released.test_games import verify
from tests.support.client import ok, problem
from tests.support.club import board, name, pack, post
from tests.support.manual import PUISSANCE4
from tests.support.operator import tables_that_hold, tapis
from tests.support.people import beat, challenge, liaison, link, mine, paths, profil, redeem
from tests.support.server import POLL, serve


@pytest.fixture(scope="module")
def url(new_database):
    return new_database()


@pytest.fixture(scope="module")
def server(url):
    with serve(url, jobs=POLL) as server:
        yield server


@pytest.fixture
def admin(url, server, monkeypatch):
    monkeypatch.setattr("app.cli.admin.time", type("Time", (), {"time": server.clock}))
    return lambda *arguments, **options: tapis("admin", *arguments, url=url, **options)


def noms(person, path):
    vue = person.vue(path)
    return [joueur["nom"] for joueur in vue["joueurs"]] + [invite["pseudo"] for invite in vue["invites"]]


def test_a_stolen_profile_is_given_back(server, url, admin, alice, bob, carol, stranger, background):
    profil_id, path = name(alice, "Victime"), alice.create("/parties", joueurs=["A", "B"])
    alice.put("/moi/token", json={"token": bob.token})  # Bob has stolen it
    assert admin("recover", profil_id, typed="n\n").exit_code == 1
    assert profil(bob)
    with link(server, bob) as accomplice:
        spare, waiting = liaison(accomplice), background(bob.get, f"{path}?attendre=25&apres=99")
        server.until_waiters(1)
        mislaid = admin("recover", profil_id, typed="y\n").stdout.splitlines()[-1]
        assert {problem(answer) for answer in (waiting.result(15), accomplice.get("/moi"))} == {"token-remplace"}
    assert problem(bob.put("/moi/token", json={"token": new_token()})) == "token-remplace"
    name(carol, "Amie")
    invitation, code = challenge(carol, "Victime"), admin("recover", profil_id, "--yes").stdout.splitlines()[-1]
    assert tables_that_hold(url, code) == set()
    assert {problem(redeem(stranger, old)) for old in (spare, mislaid)} == {"acces-refuse"}
    server.clock.advance(24 * 3600 - 60)
    with server.client(ok(redeem(stranger, code), 201)["token"]) as owner:
        assert profil(owner)["id"] == profil_id
        assert owner.do(path, "codes", key="k", jetons="1122")
        assert paths(mine(owner, invitation=True)) == [invitation]
        assert problem(alice.get("/moi")) == "token-remplace"
        late = admin("recover", profil_id, "--yes").stdout.splitlines()[-1]
    server.clock.advance(24 * 3600 + 1)
    assert problem(redeem(stranger, late)) == "acces-refuse"
    assert admin("delete", profil_id, "--yes").exit_code == 0


@pytest.mark.parametrize("has_profile", [False, True])
def test_a_contest_is_given_back_to_its_organiser(server, admin, alice, bob, stranger, has_profile):
    path = alice.create("/concours", titre="TP 4", participants=["Bob"])
    invitations = alice.vue(f"{path}/invitations")
    post(bob, f"{path}/participants", invitation=invitations["invitations"][0]["invitation"])
    if has_profile:
        name(alice, "Professeure")
    declined = admin("recover", path[-27:], typed="n\n")
    assert "(TP 4)" in declined.stdout
    assert alice.vue(path)["organisateur"]

    code = admin("recover", path[-27:], "--yes").stdout.splitlines()[-1]
    assert problem(alice.get(path)) == "token-remplace"
    with server.client(ok(redeem(stranger, code), 201)["token"]) as organiser:
        assert organiser.vue(f"{path}/invitations") == invitations
        assert bool(profil(organiser)) == has_profile
    assert bob.vue(path)["moi"]["nom"] == "Bob"


def test_a_daily_contest_has_no_organiser_to_give_it_back_to(admin, alice):
    result = admin("recover", alice.vue("/concours/du-jour")["id"], "--yes")
    assert result.exit_code == 1
    assert "has no organiser" in result.stderr


def test_a_profile_is_renamed_wherever_it_shows(server, url, admin, alice, bob, carol):
    before = f"/batailles/{post(bob, '/batailles', joueurs=['Grossier', 'B'])['id']}"
    profil_id, _ = name(bob, "Grossier"), name(alice, "Arbitre")
    rated = f"/parties/{beat(alice, bob)['id']}"
    rematch, invitation = f"/parties/{post(alice, f'{rated}/revanche')['id']}", challenge(alice, "Grossier")
    crowded = alice.create("/parties", regles={"nb_joueurs": 3}, joueurs=["Alice"])
    carol.join(crowded, "Poli"), carol.do(crowded, "abandon"), carol.join(crowded, "C"), post(bob, f"{crowded}/joueurs")
    concours = alice.create("/concours", manches=2)
    post(bob, f"{concours}/participants"), post(bob, f"{(played := board(bob, concours))}/abandon"), pack(server)
    marque, date = mine(alice, limite=1)["marque"], mine(bob)["parties"][-1]["date_activite"]
    server.step("tidy_offers")
    assert tables_that_hold(url, "Grossier") == {"profils", "parties", "evenements", "archives", "receipts", "places"}

    assert admin("rename", profil_id, " Poli ").stdout == "Grossier is now Poli.\n"
    assert tables_that_hold(url, "Grossier") == set()
    assert profil(bob)["pseudo"] == "Poli"
    assert noms(bob, before) == ["Poli", "B"]
    assert noms(alice, crowded) == ["Alice", "C", "Poli 2"]
    assert all("Poli" in noms(alice, path) for path in (rated, rematch, invitation, played))
    assert mine(alice, limite=1)["marque"] != marque
    assert mine(bob)["parties"][-1]["date_activite"] == date
    assert bob.vue(concours)["moi"]["nom"] == "Poli"
    assert bob.do(rated, "revanche")["partie"]["statut"] == "en_cours"
    alice.do(crowded, "abandon"), carol.do(crowded, "abandon")
    for path in rated, crowded, played:
        verify("-", alice.get(f"{path}/export").content)


def test_a_rename_reaches_earlier_pseudos_and_leaves_names_that_are_not_the_profiles(admin, alice, bob):
    unsigned = bob.create("/parties", regles="solo", joueurs=["Anonyme"])
    profil_id, earlier = name(bob, "Ancien"), bob.create("/parties", regles="solo", joueurs=[{}])
    keyboard, concours = (
        bob.create("/parties", joueurs=["Papa", "Maman"]),
        alice.create("/concours", participants=["Bob"]),
    )
    post(
        bob, f"{concours}/participants", invitation=alice.vue(f"{concours}/invitations")["invitations"][0]["invitation"]
    )
    marked, _ = board(bob, concours), name(bob, "Récent")
    assert admin("rename", profil_id, "Neuf").exit_code == 0
    assert bob.vue(concours)["moi"]["nom"] == "Bob"
    shown = [noms(bob, path) for path in (unsigned, earlier, keyboard, marked)]
    assert shown == [["Anonyme"], ["Neuf"], ["Papa", "Maman"], ["Bob"]]


def test_a_rename_tells_apart_two_seats_that_show_one_name(admin, alice, bob, carol):
    profil_id, _ = name(bob, "Double"), name(alice, "Hôte")
    path = alice.create("/parties", regles={"nb_joueurs": 3}, joueurs=[{}, {"pseudo": "Double"}])
    name(bob, "Parti"), carol.join(path, "Double")
    assert admin("rename", profil_id, "Simple").exit_code == 0
    assert noms(alice, path) == ["Hôte", "Double", "Simple"]
    post(bob, f"{path}/joueurs"), bob.do(path, "abandon"), carol.do(path, "abandon")
    verify("-", alice.get(f"{path}/export").content)


def test_a_rename_that_is_cut_short_is_finished_by_another(url, admin, bob, monkeypatch):
    _, profil_id = bob.create("/batailles", joueurs=["Coupé", "B"]), name(bob, "Coupé")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("app.service.admin.moderation.scrub", lambda *_: 1 / 0)
        admin("rename", profil_id, "Entier")
    assert admin("rename", profil_id, "Entier").exit_code == 0
    assert tables_that_hold(url, "Coupé") == set()


def test_a_deleted_profile_takes_along_the_challenges_that_it_sent_without_sitting_down(admin, alice, bob):
    profil_id, _ = name(bob, "Fantôme"), name(alice, "Hantée")
    bob.do(challenge(bob, "Hantée"), "abandon")
    assert admin("delete", profil_id, "--yes").exit_code == 0
    assert not mine(alice)["nb_invitations"]


def test_a_place_is_renamed_with_its_boards(url, admin, alice, bob, carol):
    concours, long = alice.create("/concours"), "Anne-Sophie " * 5 + "Fin"
    post(bob, f"{concours}/participants", nom="Vilain"), post(carol, f"{concours}/participants", nom="Carol")
    place, path, _ = f"{concours.rpartition('/')[2]}/1", board(bob, concours), name(alice, "Réservé")
    for taken, cause in ("carol", "already playing"), ("reserve", "somebody else's pseudo"), ("\x1b", "U+001B"):
        assert cause in admin("rename", place, taken).stderr
        assert noms(bob, path) == ["Vilain"]
    assert admin("rename", place, long).exit_code == 0
    assert tables_that_hold(url, "Vilain") == set()
    assert noms(bob, path) == [long] == [bob.vue(concours)["moi"]["nom"]]


def test_what_cannot_be_renamed_or_recovered_is_said(admin, alice, bob):
    profil_id, _, game = name(alice, "Premier"), name(bob, "Second"), alice.create("/parties")[-27:]
    for arguments, cause in [
        (["rename", profil_id, "SECOND"], "is taken"),
        (["rename", profil_id, "knuth"], "is taken"),
        (["rename", profil_id, "x" * 41], "1 to 40"),
        (["rename", game, "Autre"], "No profile or place"),
        (["recover", game, "--yes"], "No profile or contest has"),
    ]:
        result = admin(*arguments)
        assert result.exit_code == 1
        assert cause in result.stderr
        assert profil(alice)["pseudo"] == "Premier"


def test_a_deleted_profile_leaves_other_people_their_games(server, url, admin, alice, bob):
    profil_id, _ = name(bob, "Odieux"), name(alice, "Joueur 2")
    rated, alone = f"/parties/{beat(alice, bob)['id']}", bob.create("/parties", joueurs=[{}, {"bot": "knuth"}])
    running, sent = challenge(alice, "Odieux"), challenge(bob, "Joueur 2")
    post(bob, f"{running}/joueurs"), pack(server)
    received = challenge(alice, "Odieux")
    assert admin("delete", profil_id, "--yes").exit_code == 0
    assert tables_that_hold(url, "Odieux") == set()
    assert [alice.get(path).status_code for path in (alone, sent)] == [404, 404]
    assert not mine(alice)["nb_invitations"]
    assert noms(alice, running) == noms(alice, received) == ["Joueur 2", "Joueur 3"]
    alice.do(running, "codes", jetons="1122"), bob.do(running, "abandon")
    for path in rated, running:
        verify("-", alice.get(f"{path}/export").content)


def test_a_profile_that_played_a_game_of_ones_own_needs_its_rules(sqlite_url, monkeypatch):
    with serve(sqlite_url, jeux=[over_http(kind) for kind in load([PUISSANCE4])]) as server, server.client() as bob:
        profil_id, path = name(bob, "Grossier"), bob.create("/puissance4", joueurs=[{}])
        assert "Set TAPIS_JEUX" in tapis("admin", "rename", profil_id, "Poli", url=sqlite_url).stderr
        monkeypatch.setenv("TAPIS_JEUX", str(PUISSANCE4))
        assert tapis("admin", "rename", profil_id, "Poli", url=sqlite_url).exit_code == 0
        assert noms(bob, path) == ["Poli"]
