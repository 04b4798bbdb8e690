"""The teachers' page, followed from top to bottom."""

import csv
import subprocess
import sys
import time

from tests.support.server import serve
from tests.test_docs import bash, example, run


def test_from_a_list_of_names_to_a_file_of_marks(tmp_path):
    (tmp_path / "noms.txt").write_bytes("\ufeffZoé Martin\r\n\r\n李\r\nAbsent\r\n".encode())
    with serve("sqlite://", clock=time.time, rate_limit=1) as server:
        for name in "bot.py", "participer.py":
            (tmp_path / name).write_text(example(name, server))
        opening = example("teachers-open", server).replace("manches: 100", "manches: 4")
        earlier, *_ = bash(opening, cwd=tmp_path).splitlines()
        concours, *lines = bash(opening, cwd=tmp_path).splitlines()
        invitations = {nom: invitation for invitation, nom in (line.split(" ", 1) for line in lines)}
        assert list(invitations) == ["Zoé Martin", "李", "Absent"]

        def participer(nom):
            output = run([sys.executable, "participer.py", concours, invitations[nom]], cwd=tmp_path)
            return [line.removesuffix(" code_trouve") for line in output.splitlines()]

        scores = {nom: participer(nom) for nom in ("Zoé Martin", "李")} | {"Absent": ["13"] * 4}
        assert participer("李") == []
        refused = subprocess.run([sys.executable, "participer.py", concours, "x"], cwd=tmp_path, capture_output=True)
        assert refused.stderr.startswith(b"That is not an invitation")
        assert bash(example("teachers-close", server), cwd=tmp_path) == "terminee\n"
    for private in "concours.json", f"concours-{earlier}.json", "notes.csv":
        assert (tmp_path / private).stat().st_mode & 0o077 == 0
    with (tmp_path / "notes.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    assert {row["nom"]: [row[f"manche_{n}"] for n in "1234"] for row in rows} == scores
    assert [int(row["total"]) for row in rows] == sorted(sum(map(int, line)) for line in scores.values())
