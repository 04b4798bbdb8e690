"""Other people's games, over HTTP."""

import json
import logging
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Literal

import pytest

from app.jeux import Jeu, Prive, Refus, Visible, bot, check_jeu, coup, visible
from app.jeux.custom.adapting import adapt
from app.jeux.verification import DifferenceError, verify
from app.main import all_jeux
from tests.support.client import ok, pointers, problem, sse, together
from tests.support.manual import PUISSANCE4, jeu_in, saved
from tests.support.server import serve


class Couleur(Enum):
    COEUR = "cœur"
    PIQUE = "pique"


class Motif(Enum):
    UNI = 1


@dataclass(frozen=True)
class Carte:
    couleur: Couleur
    valeur: int


class BacASable(Jeu):
    """Its types have the names of Tapis's own."""

    nom = "bac_a_sable"
    mains: Prive[list[Carte]]
    table: Visible[list[Carte]]
    """The cards played."""
    dos: Visible[Motif] = Motif.UNI
    mot: Visible[str] = ""
    dite: Visible[tuple[Couleur, int] | None] = None
    casse: bool = False
    fins: ClassVar = {"main_vide": "a hand is empty"}

    def commencer(self):
        paquet = self.hasard.melanger(Carte(couleur, valeur) for couleur in Couleur for valeur in range(11, 14))
        self.mains, self.table = {1: paquet[:3], 2: paquet[3:]}, []

    def actions(self, siege):
        return ["poser", "dire", "rater"] if self.table else ["poser", "dire"]

    @visible
    def plus_haute(self, siege) -> int:
        return max((carte.valeur for carte in self.mains[siege]), default=0) // (not self.casse or siege == 1)

    @coup
    def poser(self, siege, carte: Visible[Carte]):
        if carte not in self.mains[siege]:
            raise Refus("Not yours.")
        self.mains[siege].remove(carte)
        self.table.append(carte)
        self.passer() if self.mains[siege] else self.terminer([siege])

    @coup
    def dire(self, siege, couleur: Couleur = Couleur.PIQUE, fois: Literal[1, 2] = 1, mot: str = ""):
        self.dite, self.mot = (couleur, fois), mot

    @coup
    def rater(self, siege, comment: Literal["leve", "sort", "epuise", "casse"]):
        self.table.clear()
        self.casse = comment == "casse"
        errors = {"leve": ValueError(f"secret {self.mains}"), "sort": SystemExit(), "epuise": StopIteration()}
        if comment in errors:
            raise errors[comment]

    @bot
    def tricheur(self, siege):
        raise Refus(f"secret {self.mains}")

    def dessiner(self):
        return f"{self.mot}\n{list(self.mains)}"


@pytest.fixture(scope="module")
def encheres(tmp_path_factory):
    return jeu_in(saved("encheres.py", tmp_path_factory.mktemp("jeux")))


@pytest.fixture(scope="module")
def server(new_database, encheres):
    with serve(new_database(), jeux=all_jeux([PUISSANCE4], [encheres, BacASable])) as server:
        yield server


def test_quick_play_leads_to_a_rating_of_that_game_alone(alice, bob):
    ok(alice.put("/moi", json={"pseudo": "Alice"})), ok(bob.put("/moi", json={"pseudo": "Bob"}))
    found = together([lambda who=who: ok(who.post("/puissance4/rapide")) for who in (alice, bob)])
    path = f"/puissance4/{found[0]['id']}"
    first, second = (alice, bob) if found[0]["partie"]["mes_sieges"] == [1] else (bob, alice)
    for _ in range(3):
        first.do(path, "pions", colonne=4), second.do(path, "pions", colonne=5)
    vue = first.do(path, "pions", colonne=4)["partie"]
    assert vue["classee"]
    assert (vue["resultat"]["gagnants"], vue["resultat"]["motif"]) == ([1], "alignement")
    [won], [lost] = (who.vue("/moi")["profil"]["cotes"] for who in (first, second))
    assert (won["jeu"], won["regles"], won["parties"]) == ("puissance4", "classique", 1)
    assert won["cote"] > lost["cote"]
    export = ok(bob.get(f"{path}/export"))
    assert verify(adapt(jeu_in(PUISSANCE4)), export)
    export["evenements"][3]["colonne"] = 1
    with pytest.raises(DifferenceError):
        verify(adapt(jeu_in(PUISSANCE4)), export)


def test_a_move_is_checked_refused_and_played_once(duel, alice, bob, carol):
    path = duel("/puissance4", publique=True)
    assert problem(bob.send_to(path, "pions", colonne=1)) == "pas-votre-tour"
    assert problem(alice.send_to(path, "pions", colonne=1, siege=2)) == "acces-refuse"
    assert problem(carol.send_to(path, "pions", colonne=1)) == "acces-refuse"
    for body in ({"colonne": 0}, {"colonne": 8}, {"colonne": True}, {"tour": 1}):
        assert pointers(alice.send_to(path, "pions", **body)) == ["#/colonne"]
    assert alice.do(path, "pions", key="k", colonne="1") == alice.do(path, "pions", key="k", colonne="1")
    assert problem(bob.send_to(path, "pions", colonne=1, tour=1)) == "coup-perime"
    for who in (bob, alice, bob, alice, bob):
        who.do(path, "pions", colonne=1)
    refused = alice.send_to(path, "pions", colonne=1)
    assert (problem(refused), refused.json()["detail"]) == (
        "coup-illegal",
        "That is not one of your possible moves. GET /coups lists them.",
    )
    assert alice.vue(path)["colonnes"][0] == [1, 2, 1, 2, 1, 2]
    assert alice.vue(path)["actions"] == ["pions", "abandon"]
    assert (
        "🔴  ·  ·  ·  ·  ·  ·\n\nSeat 1 is red, and seat 2 is yellow.\n\nTo play: Alice."
        in bob.get(f"{path}/texte").text
    )
    assert path[-27:] in [partie["id"] for partie in ok(bob.get("/puissance4"))["parties"]]
    assert alice.do(path, "abandon")["partie"]["resultat"]["gagnants"] == [2]
    assert alice.do(path, "revanche")["id"] == bob.do(path, "revanche")["id"]


def test_a_bot_may_open_the_game(alice):
    path = alice.create("/puissance4", joueurs=[{"bot": "prudent"}, "Alice"])
    assert max(alice.vue(path)["colonnes"]) == [1]
    assert alice.vue(path)["sieges_attendus"] == [2]


def test_hands_and_bids_stay_hidden_until_the_export(alice, bob, stranger, encheres):
    path = alice.create("/encheres", joueurs=["Alice", {"bot": "avide"}])
    assert (alice.vue(path)["mains"], alice.vue(path)["regles"]) == (None, {"nom": "classique", "nb_sieges": 3})
    bob.join(path, "Bob")
    main = alice.vue(path)["mains"]["1"]
    vue = alice.do(path, "miser", carte=main[0])["partie"]
    assert (vue["mises"], vue["tour"], vue["sieges_attendus"]) == ({"1": main[0]}, 1, [3])
    assert "lots" not in vue
    assert [list(who.vue(path)["mains"]) for who in (alice, bob, stranger)] == [["1"], ["3"], []]
    assert (bob.vue(path)["mises"], stranger.vue(path)["mises"]) == ({}, {})
    assert not any(str(carte) in bob.get(f"{path}/texte").text for carte in main)
    assert problem(bob.get(f"{path}/export")) == "partie-en-cours"
    for n in range(4):
        bob.do(path, "miser", carte=bob.vue(path)["mains"]["3"][0])
        if n < 3:
            assert alice.do(path, "miser", carte=main[n + 1])["partie"]["tour"] == n + 2
    with bob.stream("GET", f"{path}/flux") as response:
        for told in (list(sse(response)), bob.evenements(path)):
            assert [set(e) for e in told if e["type"] == "miser"] == [{"numero", "date", "type", "siege"}] * 12
    export = ok(alice.get(f"{path}/export"))
    assert [e["carte"] for e in export["evenements"] if e["type"] == "miser" and e["siege"] == 1] == main
    assert export["tirage"]["mains"]["1"] == main
    assert verify(adapt(encheres), export)


def test_those_who_have_not_bid_lose_on_time_together(server, alice):
    path = alice.create("/encheres", joueurs=["A", "B", "C"], delai=60)
    server.clock.now += 50
    alice.do(path, "miser", siege=2, carte=alice.vue(path)["mains"]["2"][0])
    server.clock.now += 11
    resultat = {"issue": "victoire", "motif": "delai", "gagnants": [2], "perdants": [1, 3]}
    assert alice.vue(path)["resultat"] == resultat | {"rangs": [[2], [1, 3]], "equipes": None}


def test_options_are_listed_and_checked(alice):
    assert [(o["nom"], o["min"], o["max"]) for o in alice.vue("/regles")["encheres"]["options"]] == [
        ("nb_sieges", 2, 5)
    ]
    assert pointers(alice.post("/encheres", json={"regles": {"nb_sieges": 6}})) == ["#/regles/nb_sieges"]
    assert alice.vue(alice.create("/encheres", regles={"nb_sieges": "2"}, joueurs=["A", "B"]))["statut"] == "en_cours"


def test_typed_fields_are_read_as_people_type_them(duel, alice, bob):
    path = duel("/bac_a_sable")
    assert ok(alice.post(f"{path}/dire"))["partie"]["dite"] == ["pique", 1]
    assert alice.do(path, "dire", couleur=" Cœur", fois="2", mot="\x1b[2J")["partie"]["dite"] == ["cœur", 2]
    assert pointers(alice.send_to(path, "dire", couleur="vert", fois=True)) == ["#/couleur", "#/fois"]
    assert "\n?[2J\n[2]\n" in bob.get(f"{path}/texte").text
    assert list(bob.vue(path)["plus_haute"]) == ["2"]
    for carte, told in [
        ({"couleur": "pique", "valeur": True}, "not true or false"),
        ({"couleur": "pique", "rang": 1}, "'rang' is not one of couleur, valeur."),
        ("7S", 'such as {"couleur": …}'),
        ({"couleur": "PIQUE", "valeur": "1"}, "Not yours."),
    ]:
        assert told in alice.send_to(path, "poser", carte=carte).json()["detail"]
    assert problem(alice.send_to(path, "rater", comment="leve")) == "coup-illegal"  # not among its actions yet
    for who, siege in [(alice, "1"), (bob, "2")] * 2 + [(alice, "1")]:
        who.do(path, "poser", carte=who.vue(path)["mains"][siege][0])
    assert verify(adapt(BacASable), ok(bob.get(f"{path}/export")))


@pytest.mark.parametrize("comment", ["leve", "sort", "epuise", "casse"])
def test_a_move_that_raises_harms_only_its_own_call(duel, alice, bob, caplog, comment):
    path = duel("/bac_a_sable")
    for who, siege in [(alice, "1"), (bob, "2")]:
        who.do(path, "poser", carte=who.vue(path)["mains"][siege][0])
    before = alice.vue(path)
    with caplog.at_level(logging.ERROR):
        failed = alice.send_to(path, "rater", comment=comment)
    assert problem(failed) == "erreur-interne"
    assert alice.vue(path) == before
    assert "test_playing.py, line" in caplog.text
    assert "Carte(" not in caplog.text + failed.text
    assert len(alice.do(path, "poser", carte=before["mains"]["1"][0])["partie"]["table"]) == 3


def test_a_bots_refusal_is_not_shown_to_its_opponent(alice):
    failed = alice.post("/bac_a_sable", json={"joueurs": [{"bot": "tricheur"}, "A"]})
    assert problem(failed) == "erreur-interne"
    assert "secret" not in failed.text


def test_the_check_finds_cards_in_a_hand():
    assert check_jeu(type("Sage", (BacASable,), {"rater": None, "tricheur": None, "actions": Jeu.actions}), 3) == 3


def test_a_game_in_play_gains_an_attribute_with_its_default():
    partie = adapt(BacASable).create({}, "graine")
    partie.ajouter_joueur("A"), partie.ajouter_joueur("B")
    later = type("Later", (BacASable,), {"__annotations__": {"bonus": Visible[int]}, "bonus": 5})
    loaded = adapt(later).load(json.loads(json.dumps(partie.snapshot())))
    assert loaded.position.show([1]) == partie.position.show([1]) | {"bonus": 5}


def test_the_document_describes_each_move_and_view(stranger):
    document = ok(stranger.get("/openapi.json"))
    schemas, move = document["components"]["schemas"], document["paths"]["/puissance4/{id}/pions"]["post"]
    assert (move["summary"], move["tags"]) == ("Drop a disc into a column", ["Puissance4"])
    assert 1 <= move["requestBody"]["content"]["application/json"]["examples"]["exemple"]["value"]["colonne"] <= 7
    assert schemas["CoupPuissance4Pions"]["properties"]["colonne"] == {"type": "integer", "minimum": 1, "maximum": 7}
    assert schemas["VueBacASable"]["properties"]["table"]["description"] == "The cards played."
    assert "carte" not in schemas["EvenementEncheresMiser"]["properties"]
    assert '"main_vide"' in json.dumps(schemas)
