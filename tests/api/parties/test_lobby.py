import pytest

from tests.support.client import ok, pointers, problem, resultat, together

both = pytest.mark.parametrize("prefix", ["/parties", "/batailles"])


@both
def test_creating_gives_a_token_a_location_and_an_empty_table(stranger, prefix):
    response = stranger.post(prefix)
    body = ok(response, 201)
    assert response.headers["location"] == f"{prefix}/{body['id']}"
    assert response.headers["cache-control"] == "no-store"
    assert body["token"].startswith("tapis_")
    expected = {"statut": "en_attente", "version": 0, "tour": 0, "joueurs": [], "graine": None, "entrainement": False}
    assert expected.items() <= body["partie"].items()
    assert len(body["partie"]["empreinte"]) == 64


@both
def test_the_game_starts_when_the_last_seat_is_taken(alice, bob, carol, prefix):
    path = alice.create(prefix)
    first, second = alice.join(path, "Alice"), bob.join(path, "Bob")
    assert (first["siege"], first["token"], first["partie"]["statut"]) == (1, alice.token, "en_attente")
    assert (second["siege"], second["partie"]["mes_sieges"], second["partie"]["tour"]) == (2, [2], 1)
    assert problem(carol.send_to(path, "joueurs", nom="Carol")) == "partie-complete"
    bob.do(path, "abandon")
    assert problem(carol.send_to(path, "joueurs", nom="Carol")) == "partie-complete"


def test_an_id_under_the_wrong_prefix_names_the_right_route(alice):
    path = alice.create("/batailles")
    wrong = path.replace("batailles", "parties")
    for response in alice.get(wrong), alice.get(f"{wrong}/evenements"), alice.post(f"{wrong}/abandon"):
        assert problem(response) == "introuvable"
        assert path in response.json()["detail"]


def test_a_name_is_unique_ignoring_case_and_composition(alice, bob):
    path = alice.create("/parties", joueurs=["  Zoe\u0301 "])
    assert alice.vue(path)["joueurs"][0]["nom"] == "Zoé"
    assert problem(bob.send_to(path, "joueurs", nom="ZOÉ")) == "nom-deja-pris"
    response = alice.post("/parties", json={"joueurs": ["a", "A"]})
    assert (problem(response), pointers(response)) == ("nom-deja-pris", ["#/joueurs/1"])


def test_bots_are_named_after_their_kind_and_only_insiders_add_them(alice, bob, carol, stranger):
    path = alice.create("/parties", regles={"nb_joueurs": 4})
    assert problem(stranger.send_to(path, "joueurs", bot="knuth")) == "token-requis"
    assert problem(carol.send_to(path, "joueurs", bot="knuth")) == "acces-refuse"
    noms = [ok(alice.send_to(path, "joueurs", bot=" KNUTH"), 201)["nom"] for _ in range(3)]
    assert noms == ["knuth", "knuth 2", "knuth 3"]
    assert problem(alice.send_to(path, "joueurs", bot="knuth")) == "requete-invalide"
    partie = bob.join(path, "Bob")["partie"]
    assert (partie["sieges_attendus"], alice.vue(path)["mes_sieges"]) == ([4], [])
    assert [len(joueur["plateau"]["lignes"]) for joueur in partie["joueurs"]] == [1, 1, 1, 0]


@both
def test_leaving_before_the_start_frees_the_seat(alice, bob, prefix):
    path = alice.create(prefix, joueurs=["Alice"])
    assert alice.do(path, "abandon")["partie"]["joueurs"] == []
    assert problem(alice.send_to(path, "abandon")) == "acces-refuse"
    assert bob.join(path, "Alice")["siege"] == 1
    assert alice.types(path) == ["ajouter_joueur", "retirer_joueur", "ajouter_joueur"]


@both
def test_resigning_on_any_turn_loses(bob, duel, prefix):
    path = duel(prefix)
    assert problem(bob.send_to(path, "abandon", siege=1)) == "acces-refuse"
    partie = bob.do(path, "abandon")["partie"]
    assert partie["resultat"] == resultat("victoire", "abandon", [1], [2])
    assert (partie["joueurs"][1]["abandon"], partie["actions"]) == (True, ["revanche"])
    assert problem(bob.send_to(path, "abandon")) == "partie-terminee"


def test_with_several_seats_the_one_expected_resigns(alice):
    path = alice.create("/parties", joueurs=["A", "B"])
    alice.do(path, "codes", jetons="1111")
    assert alice.do(path, "abandon")["partie"]["resultat"]["perdants"] == [2]


@both
def test_a_rematch_is_kept_for_the_same_players(alice, bob, carol, duel, prefix):
    path = duel(prefix, regles={"tours_max": 5}, delai=3600, publique=True, graine="1")
    assert problem(bob.send_to(path, "revanche")) == "partie-en-cours"
    before = alice.do(path, "abandon")["partie"]
    assert problem(carol.send_to(path, "revanche")) == "acces-refuse"
    first = bob.do(path, "revanche")
    suite = f"{prefix}/{first['id']}"
    assert (first["partie"]["mes_sieges"], carol.vue(path)["revanche"]) == ([2], first["id"])
    assert bob.do(path, "revanche") == first
    assert problem(carol.send_to(suite, "joueurs", nom="Carol")) == "partie-complete"
    partie = alice.do(path, "revanche")["partie"]
    assert [joueur["nom"] for joueur in partie["joueurs"]] == ["Alice", "Bob"]
    assert (partie["statut"], partie["regles"], partie["delai"]) == ("en_cours", before["regles"], 3600)
    assert not partie["publique"]
    assert not partie["entrainement"]
    assert alice.types(path).count("revanche") == 1


def test_a_rematch_against_a_bot_starts_at_once(alice):
    path = alice.create("/parties", joueurs=[{"bot": "optimal"}, "Alice"])
    alice.do(path, "abandon")
    partie = alice.do(path, "revanche")["partie"]
    assert (partie["joueurs"][0]["bot"], partie["sieges_attendus"]) == ("optimal", [2])


def test_a_deleted_rematch_can_be_asked_for_again(alice, bob, duel):
    path = duel("/batailles")
    alice.do(path, "abandon")
    first = alice.do(path, "revanche")["id"]
    assert alice.delete(f"/batailles/{first}").status_code == 204
    assert bob.do(path, "revanche")["id"] == alice.vue(path)["revanche"] != first


@both
def test_only_the_creator_deletes_and_not_once_others_have_played(server, alice, bob, duel, prefix):
    path = duel(prefix)
    assert (problem(bob.delete(path)), problem(alice.delete(path))) == ("acces-refuse", "partie-en-cours")
    bob.do(path, "abandon")
    assert problem(alice.delete(path)) == "partie-terminee"
    path = alice.create(prefix, joueurs=["A", "B"])
    assert (alice.delete(path).status_code, problem(alice.get(path))) == (204, "introuvable")
    for table in "evenements", "participants":
        assert server.sql(f"SELECT 1 FROM {table} WHERE partie_id = '{path[-27:]}'") == []


def test_listings_page_newest_first_and_filter(alice, bob, stranger):
    ids = [alice.create("/batailles", publique=n % 2 == 0)[-27:] for n in range(5)]
    bob.join(f"/batailles/{ids[1]}", "Bob")
    alice.do(f"/batailles/{ids[2]}", "tour", nombre=3)

    def listed(client, **query):
        page = ok(client.get("/batailles", params=query))
        return [partie["id"] for partie in page["parties"]], page["curseur_suivant"]

    first, curseur = listed(alice, miennes=True, limite=3)
    alice.create("/batailles")
    assert (first, listed(alice, miennes=True, limite=2, curseur=curseur)) == (ids[:1:-1], (ids[1::-1], None))
    assert listed(stranger, limite=3)[0] == ids[::-2]
    assert listed(stranger, limite=2, statut="en_attente")[0] == [ids[4], ids[0]]
    assert listed(alice, miennes=True, statut="EN_COURS")[0] == [ids[2]]
    assert listed(bob, miennes=True)[0] == [ids[1]]
    bob.do(f"/batailles/{ids[1]}", "abandon")
    assert listed(bob, miennes=True)[0] == ok(alice.get("/parties?miennes=true"))["parties"] == []
    assert problem(stranger.get("/batailles?miennes=true")) == "token-requis"


@both
def test_a_listed_game_agrees_with_its_view(alice, prefix):
    path = alice.create(prefix, joueurs=["A", "B"], delai=900)
    for action in ["codes", "codes", "abandon"] if prefix == "/parties" else ["tour", "abandon"]:
        vue = alice.do(path, action, **{"jetons": "1111"} if action == "codes" else {})["partie"]
        vue["joueurs"] = [
            {key: j[key] for key in ("siege", "nom", "bot", "abandon", "profil", "elimine")} for j in vue["joueurs"]
        ]
        [resume] = ok(alice.get(prefix, params={"miennes": True}))["parties"]
        assert resume.pop("chemin") == path
        assert resume.pop("date_activite") >= vue["date_creation"]
        assert len(resume) == 19
        assert resume.items() <= vue.items()


def test_leaving_and_joining_at_once_never_overfills(alice, bob, carol):
    path = alice.create("/parties", joueurs=["Alice"])
    together(
        [
            lambda: alice.send_to(path, "abandon"),
            *(lambda c=c: c.send_to(path, "joueurs", nom=c.token[:30]) for c in (bob, carol)),
        ]
    )
    assert [joueur["siege"] for joueur in alice.vue(path)["joueurs"]] == [1, 2]
