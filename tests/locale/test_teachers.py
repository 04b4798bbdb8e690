"""The teachers' page in French, followed from top to bottom."""

import csv
import subprocess
import sys
import time

from tests.support.server import serve
from tests.test_docs import bash, example, run


def test_from_a_list_of_names_to_a_file_of_marks(tmp_path):
    (tmp_path / "noms.txt").write_text("Zoé Martin\n", encoding="utf-8")
    with serve("sqlite://", clock=time.time, rate_limit=1) as server:
        for name in "bot.py", "participer.py":
            (tmp_path / name).write_text(example(f"{name}-fr", server), encoding="utf-8")
        opening = example("teachers-open-fr", server).replace("manches: 100", "manches: 2")
        concours, invitation, *_ = bash(opening, cwd=tmp_path).split()
        participer = [sys.executable, "participer.py", concours]
        refused = subprocess.run([*participer, "x"], cwd=tmp_path, capture_output=True, text=True)
        assert "pas une invitation" in refused.stderr
        scores = [
            line.removesuffix(" code_trouve") for line in run([*participer, invitation], cwd=tmp_path).splitlines()
        ]
        assert bash(example("teachers-close-fr", server), cwd=tmp_path) == "terminee\n"
    with (tmp_path / "notes.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file, delimiter=";")
    assert [row["nom"], row["manche_1"], row["manche_2"]] == ["Zoé Martin", *scores]
