"""The types that a game's state may have, and trying moves on a copy of it."""

from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import Annotated

import pytest

from app.jeux import Codec, Entre, Essai, Jeu, JeuError, Prive, Refus, Visible, bot, check_jeu, coup, depart, possibles
from app.jeux.bataille import Carte, Deck, jeu32
from app.jeux.custom.adapting import adapt
from app.jeux.custom.check import seated
from app.jeux.custom.loading import load
from app.jeux.custom.state import State
from app.jeux.verification import DifferenceError, verify
from app.main import all_jeux
from tests.support.client import ok, play_on
from tests.support.server import serve


class Sens(Enum):
    HAUT = (0, 1)
    BAS = (0, -1)


@dataclass
class Pion:
    case: int = 0


class Bazar(Jeu):
    nom = "bazar"
    cases: Visible[dict[tuple[int, int], Sens]] = field(default_factory=dict)
    tirees: Visible[list[Carte]] = field(default_factory=list)
    pioche: Deck
    part: Visible[Annotated[Fraction, Codec(str, Fraction)]] = Fraction(1)
    plateau: Visible[list[Pion]]
    a_moi: Visible[dict[int, Pion]]

    def commencer(self):
        self.pioche, self.a_moi = jeu32(), {siege: Pion() for siege in self.sieges}
        self.plateau = list(self.a_moi.values())

    @coup
    def poser(self, siege, x: Annotated[int, Entre(0, 2)], vers: Visible[Sens]):
        self.cases[x, vers.value[1]] = vers
        self.tirees.append(self.pioche.cartes.pop())
        self.a_moi[siege].case += 1
        self.part /= 3
        self.passer() if len(self.tirees) < 3 else self.terminer(siege)


def test_ordinary_types_and_shared_objects_survive_each_move(sqlite_url):
    assert check_jeu(Bazar, 2) == 2
    token = path = None
    for n in 1, 2, 3:  # a new server each time, so that the state comes from the database
        with serve(sqlite_url, jeux=all_jeux([], [Bazar])) as server, server.client(token) as alice:
            token, path = alice.token, path or alice.create("/bazar", joueurs=["A", "B"])
            vue = alice.do(path, "poser", x=n - 1, vers=[0, -1])["partie"]
            export = n == 3 and ok(alice.get(f"{path}/export"))
    assert (vue["cases"]["2,-1"], vue["tirees"], vue["part"]) == ([0, -1], ["AC", "KC", "QC"], "1/27")
    assert vue["plateau"] == list(vue["a_moi"].values()) == [{"case": 2}, {"case": 1}]
    assert verify(adapt(Bazar), export)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda self: setattr(self.plateau[0], "bonus", 1), "Pion.bonus was set, and would not be saved"),
        (lambda self: setattr(self, "grille", [[0]] * 2), r"grille holds one list twice, as \[\[0\]"),
    ],
)
def test_state_that_would_come_back_different_is_refused(change, told):
    class Fragile(Bazar):
        grille: list[list[int]] = field(default_factory=list)

        @coup
        def casser(self, siege):
            change(self)

    with pytest.raises(JeuError, match=told):
        Essai(Fragile).casser(1)


def test_a_game_imports_the_files_beside_it(tmp_path):
    source = (
        "from app.jeux import *\nfrom regles_du_jeu import PAS\nclass A(Jeu):\n nom = '{}'\n n: Visible[int] = PAS\n"
    )
    for n in 1, 2:
        (folder := tmp_path / str(n)).mkdir()
        (folder / "regles_du_jeu.py").write_text(f"PAS = {n}")
        (folder / "a.py").write_text(source.format(f"a{n}") + " @coup\n def a(self, siege): pass")
    assert [kind.create({}, "").tirage() for kind in load(sorted(tmp_path.glob("*/a.py")))] == [{"n": 1}, {"n": 2}]


class Tas(Jeu):
    nom = "tas"
    reste: Visible[int] = 3
    mains: Prive[int]
    piege: int = 0

    def commencer(self):
        self.mains = {1: 1, 2: 2}

    @possibles
    def prises(self, siege):
        return [("prendre", {"nombre": n}) for n in range(1, self.reste + 1)]

    @coup
    def prendre(self, siege, nombre: Visible[int]):
        self.reste -= nombre + self.piege
        self.passer() if self.reste > 0 else self.terminer(siege)

    @bot
    def malin(self, siege):
        for _, champs in self.prises(siege):
            essai = Essai(self, piege=0)
            essai.prendre(siege, **champs)
            if essai.resultat:
                break
        self.prendre(siege, **champs)

    @bot
    def curieux(self, siege):
        Essai(self).prendre(siege, 1)


def test_a_bot_tries_moves_on_a_copy_of_what_it_sees():
    partie, _ = seated(adapt(Tas), {}, "", ["malin"])
    assert partie.jouer([1], "prendre", {"nombre": 1})[-1].resultat.gagnants == [2]
    partie, _ = seated(adapt(Tas), {}, "", ["curieux"])
    with pytest.raises(JeuError, match="piege is hidden"):
        partie.jouer([1], "prendre", {"nombre": 1})


def test_a_trial_refuses_what_the_server_would():
    essai = Essai(Tas, reste=2)
    assert essai.coups_possibles(1) == [("prendre", {"nombre": 1}), ("prendre", {"nombre": 2})]
    for siege, nombre in (1, 3), (2, 1), (1, "many"):
        with pytest.raises(Refus):
            essai.prendre(siege, nombre)
    essai.abandon(1)
    assert essai.resultat.gagnants == [2]


def test_the_check_finds_a_possible_move_that_is_refused():
    def prendre(self, siege, nombre: int):
        if nombre == 3:
            raise Refus("Too many.")
        self.terminer(siege)

    with pytest.raises(JeuError, match=r"prises lists prendre \{'nombre': 3\} for seat 1 .* Too many."):
        check_jeu(type("Menteur", (Tas,), {"prendre": coup(prendre)}), 1)


@pytest.mark.parametrize("decorator", [depart, coup(hors_tour=True)])
def test_the_check_plays_departures_and_moves_out_of_turn(decorator):
    def casser(self, siege):
        if siege not in self.attendus:
            raise KeyError

    members = {"casser": decorator(casser), "prises": None, "malin": None, "curieux": None, "reste": 300}
    with pytest.raises(JeuError, match="casser: KeyError"):
        check_jeu(type("Casse", (Tas,), members), 4)


def test_the_check_finds_a_departure_that_leaves_the_game_stuck():
    def partir(self, siege):
        self.reste = 0

    members = {"partir": depart(partir), "nb_sieges": 3, "malin": None, "curieux": None}
    with pytest.raises(JeuError, match=r"is expected at round \d, and has no move"):
        check_jeu(type("Coince", (Tas,), members), 4)


class Journal(Jeu):
    nom = "journal"
    nb_sieges = 3
    lignes: Visible[list[str]] = field(default_factory=list)
    encrier: Annotated[list, Codec(lambda _: "", lambda _: [])] = field(default_factory=list)
    """Its Codec forgets what it holds."""

    @coup
    def ecrire(self, siege):
        self.encrier.append(siege)
        self.lignes.append(f"{self.encrier} {self.hasard.tirer(1000):>200}")
        self.passer()


@pytest.mark.parametrize("moves", [30, 61])
def test_a_large_state_is_replayed_with_few_saves_and_still_checked(sqlite_url, monkeypatch, moves):
    with serve(sqlite_url, jeux=all_jeux([], [Journal])) as server, server.client() as alice:
        play_on(path := alice.create("/journal", joueurs=["A", "B", "C"]), alice, moves=moves)
        alice.do(path, "abandon")
        export = ok(alice.get(f"{path}/export"))
    saves, save = [], State.save
    monkeypatch.setattr(State, "save", lambda state, values: saves.append("lignes" in values) or save(state, values))
    assert verify(adapt(Journal), export)
    assert sum(saves) < 30
    export["partie"]["lignes"][-2] = "forged"
    with pytest.raises(DifferenceError, match="lignes"):
        verify(adapt(Journal), export)


def test_a_drawing_knows_whose_it_is():
    partie, _ = seated(adapt(type("Tourne", (Tas,), {"dessiner": lambda self: str(self.mes_sieges)})), {}, "")
    assert [partie.dessin(sieges)[0].texte for sieges in ([2], [])] == ["[2]", "[]"]
