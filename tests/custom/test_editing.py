"""What was stored is served whole after its game's file has been edited, or else the server does not start."""

from contextlib import closing
from itertools import count

import pytest

from app.jeux import JeuError
from app.jeux.custom.loading import load
from app.main import all_jeux
from app.service.parties.shapes import check_stored_games
from app.store.database import Database
from tests.support.client import ok, sse
from tests.support.server import serve

FIRST = """
from typing import Annotated
from app.jeux import *

class Course(Jeu):
    nom = "course"
    fins = {"arrivee": "finished"}
    but: Option[Annotated[int, Entre(1, 9)]] = 3
    score: Visible[int] = 0

    @coup
    def courir(self, siege, pas: Visible[int], mot: str):
        self.score += pas
        self.terminer(siege) if self.score >= 3 else self.passer()
"""
RENAMED = FIRST.replace("score", "points")
MIGRATION = """
    @migration
    def en_points(etat):
        etat["points"] = etat.pop("score") * 10
"""


@pytest.fixture
def write(tmp_path):
    numbers = count()

    def write(source):
        (file := tmp_path / f"course{next(numbers)}.py").write_text(source)
        return [file]

    return write


@pytest.fixture
def start(sqlite_url, write):
    return lambda source: serve(sqlite_url, jeux=all_jeux(write(source)))


@pytest.fixture
def played(start):
    """A token, with its finished game and its running game."""
    with start(FIRST) as server, server.client() as alice:
        finished, running = (alice.create("/course", joueurs=["A", "B"], regles={"but": 5}) for _ in range(2))
        alice.do(finished, "courir", pas=3, mot="caché"), alice.do(running, "courir", pas=1, mot="caché")
        return alice.token, finished, running


def check(url, files):
    with closing(Database(url)) as database:
        check_stored_games(database, load(files))


@pytest.mark.parametrize(
    ("old", "new", "added"),
    [
        ("mot: str", "mot: str, vent: Visible[int] = 7", {"vent": 7}),
        ("mot: str", "mot: Visible[str]", {}),
        ("pas: Visible[int]", "pas: Visible[str]", {}),
        ("courir", "marcher", {}),
        ("arrivee", "ligne", {}),
    ],
)
def test_events_and_exports_outlive_a_change_to_a_move(start, played, old, new, added):
    token, finished, _ = played
    with start(FIRST.replace(old, new)) as server, server.client(token) as alice:
        evenements = alice.evenements(finished)
        with alice.stream("GET", f"{finished}/flux") as response:
            assert list(sse(response)) == evenements
        public = {"numero": 4, "date": evenements[3]["date"], "type": "courir", "siege": 1, "pas": 3, **added}
        assert evenements[3] == public
        export = ok(alice.get(f"{finished}/export"))
        assert (export["evenements"][3], export["partie"]["resultat"]["motif"]) == (
            public | {"mot": "caché"},
            "arrivee",
        )


@pytest.mark.parametrize(
    ("source", "named"),
    [
        (RENAMED, "score is gone"),
        (FIRST.replace("Visible[int] = 0", 'Visible[str] = ""'), "score is new or has another type"),
        (FIRST.replace("    but:", "    # but:"), "but is gone"),
        (FIRST.replace("Entre(1, 9)", "Entre(1, 4)"), "but is new or has another type"),
        (FIRST + "    tours: int\n    def commencer(self): self.tours = 0", "tours is new"),
        (RENAMED + MIGRATION.replace('.pop("score")', '["score"]'), "score is gone"),
        (RENAMED + MIGRATION.replace("* 10", 'and "many"'), "points is new or has another type"),
    ],
)
def test_a_change_that_would_misread_stored_games_stops_the_start(sqlite_url, write, played, source, named):
    with pytest.raises(JeuError, match=f"{named}.*@migration") as refused:
        check(sqlite_url, write(source))
    assert "\n" not in str(refused.value)


def test_a_migration_excuses_only_the_attributes_that_it_converts(sqlite_url, write, start):
    with start(FIRST + "    note: int | None = 1\n") as server, server.client() as alice:
        alice.create("/course", joueurs=["A", "B"])
    with pytest.raises(JeuError, match="note is new or has another type"):
        check(sqlite_url, write(narrowed := RENAMED + "    note: int = 1\n" + MIGRATION))
    check(sqlite_url, write(narrowed + '        etat["note"] = etat["note"] or 0'))


def test_a_waiting_game_keeps_an_option_that_is_renamed(sqlite_url, write, start, played):
    with start(FIRST) as server, server.client() as alice:
        path = alice.create("/course", regles={"but": 8})
    renamed, conversion = RENAMED.replace("but:", "cible:"), '        etat["cible"] = etat.pop("but")\n'
    with pytest.raises(JeuError, match=r"but is gone|options first"):
        check(sqlite_url, write(renamed + MIGRATION + conversion))
    with start(renamed + MIGRATION.replace("(etat):\n", f"(etat):\n{conversion}")) as server, server.client() as alice:
        assert alice.vue(path)["regles"]["cible"] == 8


def test_a_migration_that_would_stop_before_a_waiting_games_option_is_refused(sqlite_url, write, start):
    with start(FIRST) as server, server.client() as alice:
        alice.create("/course", regles={"but": 4})
    with pytest.raises(JeuError, match="options first"):
        check(sqlite_url, write(RENAMED + MIGRATION + '        etat["but"] *= 2'))


def test_a_bot_may_be_renamed_only_once_its_games_are_over(sqlite_url, write, start):
    with (
        start(source := FIRST + "    @bot\n    def robot(self, siege): self.courir(siege, 1, '')") as server,
        server.client() as alice,
    ):
        path = alice.create("/course", joueurs=["A", {"bot": "robot"}])
        with pytest.raises(JeuError, match="the bot robot is gone"):
            check(sqlite_url, renamed := write(source.replace("robot", "automate")))
        alice.do(path, "abandon")
    check(sqlite_url, renamed)


def test_a_migration_converts_each_game_once(start, played):
    token, finished, running = played
    for points in 11, 12:
        with start(RENAMED.replace(">= 3", ">= 99") + MIGRATION) as server, server.client(token) as alice:
            assert alice.vue(finished)["points"] == 30
            assert alice.do(running, "courir", pas=1, mot="")["partie"]["points"] == points


def test_a_file_may_change_freely_once_its_games_are_deleted(sqlite_url, write, start, played):
    token, *paths = played
    with start(FIRST) as server, server.client(token) as alice:
        assert [alice.delete(path).status_code for path in paths] == [204, 204]
    with start(RENAMED) as server, server.client() as alice:
        assert alice.vue(alice.create("/course", joueurs=["A", "B"]))["points"] == 0


def test_postgresql_refuses_the_same_change(postgresql, write):
    url = postgresql.migrated()
    check(url, first := write(FIRST))
    with serve(url, jeux=all_jeux(first)) as server, server.client() as alice:
        alice.create("/course", joueurs=["A", "B"])
    with pytest.raises(JeuError, match="score is gone"):
        check(url, write(RENAMED))
