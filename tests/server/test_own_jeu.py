"""A game of one's own, served by real processes outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Client, ok, together
from tests.support.manual import EXAMPLES, PUISSANCE4, saved
from tests.support.process import TAPIS, ServerProcess
from tests.support.tools import program

PYPROJECT = """\
[project]
name = "quatre"
version = "1"
[project.entry-points."tapis.jeux"]
puissance4 = "puissance4:Puissance4"
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("how", ["flag", "setting", "package"])
def test_connect_four_is_played_to_a_rating_and_verified(sqlite_url, tmp_path, monkeypatch, how):
    (source := tmp_path / "source").mkdir()
    file = shutil.copy(PUISSANCE4, source)
    flags = [] if how == "package" else ["--jeu", file]
    if how == "package":
        (source / "pyproject.toml").write_text(PYPROJECT)
        run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", source)
        shutil.rmtree(source)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    arguments, settings = ([], {"jeux": file}) if how == "setting" else ([*flags, "--workers", "2"], {})
    with (
        ServerProcess(sqlite_url, tmp_path, *arguments, **settings) as server,
        Client(server.url) as alice,
        Client(server.url) as bob,
    ):
        ok(alice.put("/moi", json={"pseudo": "Alice"})), ok(bob.put("/moi", json={"pseudo": "Bob"}))
        found = together([lambda who=who: ok(who.post("/puissance4/rapide")) for who in (alice, bob)])
        path = f"/puissance4/{found[0]['id']}"
        players = (alice, bob) if found[0]["partie"]["mes_sieges"] == [1] else (bob, alice)
        for n, colonne in enumerate([1, 2, 2, 3, 3, 4, 3, 4, 4, 7, 4]):
            players[n % 2].do(path, "pions", colonne=colonne)
        assert bob.vue(path)["resultat"]["gagnants"] == [1]
        assert [(c["jeu"], c["parties"]) for c in alice.vue("/moi")["profil"]["cotes"]] == [("puissance4", 1)]
        assert run(TAPIS, "verify", *flags, f"{server.url}{path}", cwd=tmp_path).startswith("OK: all 15 events")


def test_the_manuals_first_game(sqlite_url, tmp_path, monkeypatch):
    program("curl"), program("jq")
    monkeypatch.setenv("PATH", str(Path(TAPIS).parent), prepend=os.pathsep)
    with ServerProcess(sqlite_url, tmp_path, "--jeu", str(saved("allumettes.py", tmp_path))) as server:
        script = EXAMPLES["allumettes.sh"].replace(":8000", f":{server.port}")
        output = run("bash", "-euo", "pipefail", "-c", script, cwd=tmp_path)
    assert output.startswith("4\n1\n0\n")
    assert "Léa wins: game over." in output
    assert "OK: all 7 events" in output


def test_the_manuals_script_plays_a_game_without_knowing_its_rules(sqlite_url, tmp_path):
    program("curl"), program("jq")
    with ServerProcess(sqlite_url, tmp_path, "--jeu", str(PUISSANCE4)) as server:
        script = EXAMPLES["any_game.sh"].replace(":8000", f":{server.port}")
        assert run("bash", "-euo", "pipefail", "-c", script, cwd=tmp_path).endswith(("in a row.\n", "is full.\n"))


def test_the_manuals_test(tmp_path):
    saved("encheres.py", tmp_path)
    assert "2 passed" in run(sys.executable, "-m", "pytest", saved("test_encheres.py", tmp_path), cwd=tmp_path)
