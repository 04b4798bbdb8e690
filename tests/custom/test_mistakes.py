"""What an author gets wrong is told in one line: at the start if it can be, and otherwise by `check_jeu`."""

import textwrap

import pytest
from fastapi.routing import iter_route_contexts
from typer.testing import CliRunner

from app.cli.main import cli
from app.jeux import JeuError, check_jeu
from app.main import create_app
from tests.support.manual import PUISSANCE4, jeu_in

HEAD = """\
import random
from dataclasses import dataclass
from typing import Annotated, Literal
from app.jeux import *
SEEN = []
class Essai(Jeu):
    nom = "essai"
    n: Visible[int] = 0
    @coup
    def plus(self, siege):
        self.n += 1
        self.passer() if self.n < 6 else self.terminer([siege])
"""


@pytest.fixture
def written(tmp_path):
    def write(more):
        (file := tmp_path / "essai.py").write_text(HEAD + textwrap.indent(more, "    "), encoding="utf-8")
        return file

    return write


def move(body, fields=""):
    return f"@coup\ndef autre(self, siege{fields}):\n{textwrap.indent(body, '    ')}"


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ("def oops(:", "SyntaxError: invalid syntax (essai.py, line 13)"),
        ("x = inconnu", "line 13: cannot be loaded: NameError: name 'inconnu' is not defined"),
        ("raise SystemExit", "line 13: cannot be loaded: SystemExit"),
        ("nom = 'Mon Jeu'", "give it a nom"),
        ("nom = 'concours'", "The name concours is taken"),
        ("nom = 'parties'", "The name parties is taken"),
        ("nom = 'bataille'", "The name bataille is taken"),
        ("nb_sieges = 31", "nb_sieges goes from 1 to 30"),
        ("nb_sieges, classable = 3, True", "only a game for two seats"),
        ("fins = ['fin']", "fins gives each ending"),
        ("plus = None", "it has no move"),
        ("statut: Visible[int] = 0", "statut has a name that Tapis uses"),
        ("tour: int = 0", "tour has a name that Tapis uses"),
        ("attendus = [2]", "attendus has a name that Tapis uses"),
        ("dé: int = 0", "without accents"),
        ("x: 'Inconnu'", "NameError: name 'Inconnu' is not defined"),
        ("x: object.__class__", "x has a type that cannot be saved"),
        ("x: set[str]", "x holds a set"),
        ("x: Visible[int] | None = None", "around its whole type"),
        ("x: Visible[Prive[int]]", "around its whole type"),
        ("x: Option[int] = 3", "the option x needs"),
        ("x: int", "x has no value"),
        ("x: list[int] = 'abc'", "x does not survive saving"),
        ("@coup\ndef abandon(self, siege): pass", "the move abandon has a name that Tapis uses"),
        ("@coup\ndef autre(self, carte: int): pass", "takes the seat that plays first"),
        (move("pass", ", carte"), "the field carte needs a type"),
        (move("pass", ", date: int"), "the field date has a name that Tapis uses"),
        ("@visible\ndef v(self): pass", "with the type that it returns"),
        ("@visible\ndef v(self) -> int: return 'a'", "v is not of the type that it declares"),
        ("@bot\ndef b(self): pass", "write the bot as b(self, siege)"),
        ("def commencer(self): 1 / 0", "line 13: Essai.commencer: ZeroDivisionError"),
        ("def commencer(self): self.x = 1", "self.x was set, and would not be saved"),
        ("x: Prive[int] = [1, 2]", "Prive[X] is a dict from seat to X"),
        ("x: Prive[int] = {1: 1, 2: 2}\ndef dessiner(self): return str(self.x[1])", "x holds only its own seats"),
        ("def actions(self, siege): return ['moins']", "has no @coup. The moves are plus."),
        ("x: int = 1\ndef dessiner(self): return str(self.x)", "x is hidden"),
    ],
)
def test_a_mistake_stops_the_start_in_one_line(written, monkeypatch, mistake, told):
    monkeypatch.setattr("app.cli.serve._listen", lambda *_: pytest.fail("it started"))
    monkeypatch.setenv("TAPIS_JEUX", "")
    result = CliRunner().invoke(cli, ["serve", "--jeu", str(written(mistake))])
    assert result.exit_code == 1, result.stderr
    assert told in result.stderr, result.stderr
    assert result.stderr.count("\n") == 1, result.stderr


@pytest.mark.parametrize(("text", "told"), [(None, "there is no such file"), ("x = 1", "there is no game in it")])
def test_a_file_that_holds_no_game_is_named(tmp_path, text, told):
    file = tmp_path / "vide.py"
    if text:
        file.write_text(text)
    with pytest.raises(JeuError, match=f"vide.py: {told}"):
        jeu_in(file)


def test_no_game_can_take_a_path_of_tapis():
    paths = [route.path for route in iter_route_contexts(create_app().routes)]
    noms = {path.split("/")[1] for path in paths} - {"", "openapi.json", "participer.py"}
    assert len(noms) > 10
    for nom in noms:
        with pytest.raises(JeuError, match="is taken"):
            create_app(jeux=[type("Essai", (jeu_in(PUISSANCE4),), {"nom": nom})])


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (move("self.n += 1\nraise Refus('No.')"), "autre changed the state and then refused"),
        (move("self.passer()\nraise Refus('No.')"), "autre changed the state and then refused"),
        (move("self.n = random.randrange(-10**9, 0)"), "a replay differs"),
        (move("SEEN.append(1)\nself.n = -len(SEEN)"), "a replay differs"),
        ("x: list[list[int]] = []\n" + move("self.x.append((1, 2))"), "x does not survive saving"),
        ("x: dict = {}\n" + move("self.x[1] = 2"), "x does not survive saving"),
        ("x: Option[bool] = True\n" + move("self.x = False"), "the option x was changed"),
        (move("self.attendus = []"), "attendus must be a list of at least one seat"),
        (move("self.attendus = [0]"), "attendus takes seats' numbers"),
        (move("len(3)"), "TypeError: object of type 'int' has no len"),
        (move("self.terminer(3)"), "terminer takes seats' numbers"),
        (move("self.terminer([1], 'autre')"), "not in fins"),
        (move("next(iter([]))"), "line 15: Essai.autre: StopIteration"),
        ("def actions(self, siege): return ['plus'] if self.n < 2 else []", "is expected at round 3, and has no move"),
        ("@bot\ndef b(self, siege): pass", "the bot b made no move"),
        ("@bot\ndef b(self, siege): self.plus(siege), self.plus(siege)", "must make one move"),
        ("x: int = 1\n@bot\ndef b(self, siege): self.x", "x is hidden"),
        (move("pass") + "\n@bot\ndef b(self, siege): self.autre(siege)", "bots made 10000 moves"),
    ],
)
def test_the_check_finds(written, mistake, told):
    jeu = jeu_in(written(mistake))
    with pytest.raises(JeuError, match=told):
        check_jeu(jeu)


def test_the_check_passes_sound_games_and_counts_those_that_end(written):
    assert check_jeu(jeu_in(PUISSANCE4), 4) == 4
    assert check_jeu(jeu := jeu_in(written("")), 3) == 3
    assert check_jeu(jeu, 3, coups_max=5) == 0


def test_the_check_lets_a_bot_find_a_move_that_chance_cannot(written):
    guess = move("if mot != 'tapis': raise Refus('No.')\nself.terminer([siege])", ", mot: str")
    bot = "\n@bot\ndef b(self, siege): self.autre(siege, 'tapis')\ndef actions(self, siege): return ['autre']"
    assert check_jeu(jeu_in(written(guess + bot)), 1) == 1
