"""Both teachers' pages, followed from a school's export to the marks."""

import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.process import ServerProcess
from tests.support.server import until
from tests.test_docs import bash, example

EXPORT = "Liste des élèves;;\r\nNOM;Prénom;Né(e) le\r\nBŒUF;Zoé;01/02/2009\r\nROY;Léo;\r\nROY;Léo;03/04/2009\r\n"
SMALL = "manches: 4, regles: {taille_code: 3, nb_couleurs: 4}"
# It waits in the middle of the contest, for the test to stop the server.
PAUSE = """
import pathlib, time
plain, calls = jouer, []
def jouer(regles, lignes):
    calls.append(1)
    if len(calls) == 3:
        pathlib.Path("paused").touch()
        input()
    return plain(regles, lignes)
"""


def table(file):
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return {row["nom"]: row for row in csv.DictReader(lines, delimiter=";")}


@pytest.mark.parametrize(("suffix", "language", "waiting"), [("", "en", "Trying again"), ("-fr", "fr", "Nouvel essai")])
def test_from_a_schools_export_to_the_marks_across_a_restart(sqlite_url, tmp_path, suffix, language, waiting):
    (tmp_path / "classe.csv").write_bytes(EXPORT.encode("windows-1252"))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": tmp_path, "env": os.environ | {"LANGUAGE": language, "PATH": path}}
    with ServerProcess(sqlite_url, tmp_path, rate_limit="1", solver="off") as server:

        def step(name, old="", new=""):
            return bash(example(name + suffix, server).replace(old, new), **options)

        read = step("teachers-list").splitlines()
        assert read[:3] == ["BŒUF Zoé", "ROY Léo", "ROY Léo 2"]
        assert "NOM ; Prénom" in read[4]
        assert len(read) == 5
        printed, kept = step("teachers-open", "manches: 100", SMALL), (tmp_path / "concours.json").read_bytes()
        assert step("teachers-open") == printed
        assert (tmp_path / "concours.json").read_bytes() == kept
        links = {nom: link for link, nom in (line.split(" ", 1) for line in printed.splitlines())}

        bot = example(f"bot.py{suffix}", server)
        (tmp_path / "bot.py").write_text(bot + PAUSE)
        bash(f"curl -fsSO {server.url}/participer.py", **options)
        # With -S there is only the standard library.
        command = [sys.executable, "-I", "-S", "participer.py", links["BŒUF Zoé"]]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        with subprocess.Popen(command, encoding="utf-8", **pipes, **options) as pupil:
            try:
                until((tmp_path / "paused").exists)
                server.kill()
                print(file=pupil.stdin, flush=True)
                assert any(waiting in line for line in pupil.stderr)
                server.start()
                scores = [line.split()[1] for line in pupil.stdout]
                assert pupil.wait() == 0
            finally:
                pupil.kill()
        assert subprocess.run(command, capture_output=True, check=True, **options).stdout == b""
        assert step("teachers-close") == "terminee\n"

        (tmp_path / "robots").mkdir()
        (tmp_path / "robots" / "BŒUF Zoé.py").write_text(bot)
        step("teachers-grade", "robots ", "robots -o taille_code=2 -o nb_couleurs=2 ")

    notes = table(tmp_path / "notes.csv")
    assert [notes["BŒUF Zoé"][f"manche_{n}"] for n in "1234"] == scores
    assert [int(row["total"]) for row in notes.values()] == [sum(map(int, scores)), 52, 52]
    assert table(tmp_path / "robots.csv")["BŒUF Zoé"]["total"] == str(1 + 2 + 3 + 2)
    assert all((tmp_path / name).stat().st_mode & 0o077 == 0 for name in ("concours.json", "notes.csv"))


def test_a_list_that_is_refused_opens_no_contest(sqlite_url, tmp_path):
    (tmp_path / "classe.csv").write_bytes(b"%PDF-1.7")
    with ServerProcess(sqlite_url, tmp_path) as server:
        script = example("teachers-list", server) + example("teachers-open", server)
        done = subprocess.run(["bash", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert "This is a PDF" in done.stdout
    assert not (tmp_path / "concours.json").exists()
