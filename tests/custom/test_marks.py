"""No mark is ever ignored: it is honoured, or the file is refused in one line."""

import textwrap

import pytest

from app.jeux import JeuError
from app.main import all_jeux
from tests.support.client import problem
from tests.support.manual import jeu_in
from tests.support.server import serve

HEAD = """\
from dataclasses import dataclass
from typing import *
from pydantic import BaseModel
from typing_extensions import TypeAliasType, TypedDict
from app.jeux import *
T = TypeVar("T")
Mains = TypeAliasType("Mains", Prive[int])  # what `type Mains = Prive[int]` makes, from Python 3.12
Nombre = TypeAliasType("Nombre", int)
Petit = TypeAliasType("Petit", Annotated[int, Entre(1, 3)])
{types}
class Essai(Jeu):
    nom = "essai"
    @coup
    def finir(self, siege):
        self.terminer(siege)
"""
DONNE = "donne: Visible[Donne]"


def written(folder, members, types=""):
    (file := folder / "essai.py").write_text(HEAD.format(types=types) + textwrap.indent(members, "    "))
    return jeu_in(file)


@pytest.mark.parametrize(
    ("types", "members", "told"),
    [
        ("@dataclass\nclass Donne:\n mains: Prive[int]", DONNE, "around its whole type"),
        ("@dataclass\nclass Donne:\n mains: Mains", "donne: Visible[list[Donne | None]]", "around its whole type"),
        ("@dataclass\nclass Donne:\n atout: Visible[int]\n talon: int", DONNE, "around its whole type"),
        ("@dataclass\nclass Donne:\n mains: Annotated[int, Prive]", DONNE, "around its whole type"),
        ("@dataclass\nclass Donne:\n suite: 'Donne | None'\n mains: Mains", DONNE, "around its whole type"),
        ("class Donne(TypedDict):\n mains: Prive[int]", DONNE, "around its whole type"),
        ("class Donne(NamedTuple):\n mains: Prive[int]", DONNE, "around its whole type"),
        ("class Donne(BaseModel):\n mains: Prive[int]", DONNE, "around its whole type"),
        ("Donne = NewType('Donne', Prive[int])", DONNE, "around its whole type"),
        ("", "mains: Visible[Mains]", "around its whole type"),
        ("Cache = TypeAliasType('Cache', Prive[T], type_params=(T,))", "x: Cache[int]", "around its whole type"),
        ("@dataclass\nclass Donne:\n mains: Mains", "@visible\ndef v(self) -> list: return []", "the dataclass Donne"),
        ("", "@visible\ndef v(self) -> Prive[int]: return {}", "returns a type with a mark"),
        ("", "@visible\ndef v(self) -> Mains: return {}", "returns a type with a mark"),
        ("", "MAINS: Prive[int] = {}", "is a constant"),
        ("", "@coup\ndef autre(self, siege: Prive[int]): pass", "siege takes no mark"),
        ("", "@coup\n@visible\ndef autre(self, siege) -> int: pass", "takes one of @coup, @visible and @bot"),
        ("", "@property\n@visible\ndef v(self) -> int: return 1", "cannot also be a property"),
        ("", "@coup\ndef autre(self, siege, n: int = Entre(1, 3)): pass", "has Entre for its default"),
        ("", "x: Annotated[bool, Entre(1, 3)] = True", "in x, Entre can only bound"),
        ("", "x: Annotated[Literal[0, 9], Entre(1, 3)] = 0", "in x, Entre can only bound"),
    ],
)
def test_a_mark_that_cannot_be_honoured_is_refused(tmp_path, types, members, told):
    with pytest.raises(JeuError, match=told) as refusal:
        written(tmp_path, members, types)
    assert "\n" not in refusal.value.explained()


BOUNDED = {
    "facultatif": ("Annotated[int | None, Entre(1, 3)] = None", 2, -50),
    "alias": ("Annotated[Nombre, Entre(1, 3)]", 2, -50),
    "dans_alias": ("Petit | None", 2, -50),
    "alias_facultatif": ("Annotated[Nombre | None, Entre(1, 3)]", 2, -50),
    "deux_fois": ("Annotated[Petit, Entre(-99, 99)]", 2, -50),
    "union": ("Annotated[int | list[int], Entre(1, 3)]", [7], [1, 2, 3, 4]),
    "mot": ("Annotated[str | None, Entre(1, 3)]", "as", "valet"),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    moves = [f"@coup\ndef {name}(self, siege, x: {hint}): pass" for name, (hint, _, _) in BOUNDED.items()]
    state = ["mains: Mains = {1: 101, 2: 202}", "taille: Option[Petit] = 2", "score: Visible[Nombre] = 99"]
    jeu = written(tmp_path_factory.mktemp("marks"), "\n".join(state + moves))
    with serve("sqlite://", jeux=all_jeux([], [jeu])) as server:
        yield server


@pytest.mark.parametrize("move", BOUNDED)
def test_bounds_hold_behind_an_option_or_an_alias(alice, move):
    _, within, beyond = BOUNDED[move]
    path = alice.create("/essai", joueurs=["A", "B"])
    assert problem(alice.send_to(path, move, x=beyond)) == "requete-invalide"
    assert alice.send_to(path, move, x=within).status_code == 200


def test_a_mark_behind_an_alias_is_honoured(alice, bob, stranger, duel):
    path = duel("/essai")
    assert [reader.vue(path)["mains"] for reader in (alice, bob, stranger)] == [{"1": 101}, {"2": 202}, {}]
