"""The pupils' client, against a real server and a connection that fails."""

import ast
import io
import shutil
import subprocess
import sys
import time
from itertools import cycle
from types import SimpleNamespace
from urllib.error import HTTPError, URLError

import pytest

from app.api.concours import participer
from tests.cli.test_programme import FITTING
from tests.support.contests import Contest

FOLLOWS = f"""{FITTING}
def jouer(regles, lignes):
    global left
    left = fitting(lignes[-1:], left) if lignes else CODES
    return numpy.array(left[0])
"""


@pytest.fixture
def pupil(server, alice, tmp_path, monkeypatch):
    contest = Contest(alice, participants=["Zoé"], manches=8, regles={"taille_code": 2, "nb_couleurs": 3})
    pauses = []
    clock = SimpleNamespace(sleep=pauses.append, monotonic=lambda: time.monotonic() + sum(pauses))
    monkeypatch.setattr(participer, "time", clock)
    monkeypatch.setattr(participer, "__file__", str(tmp_path / "participer.py"))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("LANGUAGE", "en")
    link = f"{server.url}/#{contest.path[1:]}/invitation/{contest.invitations()['Zoé']}"

    def run(source=FOLLOWS):
        (tmp_path / "bot.py").write_text(source)
        sys.modules.pop("bot", None)  # as in a new process
        participer.main([link])

    def guesses():
        boards = [alice.vue(f"/parties/{board['id']}") for board in contest.boards_of(1)]
        return [[tuple(ligne["jetons"]) for ligne in vue["joueurs"][0]["plateau"]["lignes"]] for vue in boards]

    return SimpleNamespace(run=run, guesses=guesses, contest=contest, pauses=pauses, link=link)


def test_it_is_served_and_needs_only_an_old_pythons_library(stranger):
    tree = ast.parse(stranger.get("/participer.py").text, feature_version=(3, 8))
    imported = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in ast.walk(tree) if isinstance(node, ast.Import) for name in node.names}
    assert "json" in imported
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names


@pytest.mark.parametrize(
    "typed",
    [
        "http://lycee:8000/jeux/#concours/ID/invitation/ab-cd",
        "'http://lycee:8000/jeux/?fbclid=1#concours/ID/invitation/ab-cd'",
        "http://lycee:8000/jeux/#concours/ID ab-cd",
        "http://lycee:8000/jeux/ ID ab-cd",
        "lycee:8000/jeux ID ab-cd",
    ],
)
def test_it_takes_a_link_or_its_parts(typed):
    assert participer.read_arguments(typed.split()) == ("http://lycee:8000/jeux", "ID", "ab-cd")


def test_at_a_terminal_it_says_whose_invitation_it_is_before_playing(pupil, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("non\n\n"))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    with pytest.raises(SystemExit, match="your own invitation"):
        pupil.run()
    assert "Are you Zoé?" in capsys.readouterr().out
    assert pupil.guesses() == []
    pupil.run()
    assert len(pupil.guesses()) == 8


def test_it_says_what_it_takes():
    with pytest.raises(SystemExit, match="ID INVITATION"):
        participer.read_arguments(["ID", "ab-cd"])


def test_every_answer_may_be_lost_or_refused_and_no_move_is_played_twice(pupil, monkeypatch, capsys):
    urlopen, faults = participer.urlopen, cycle(["lost", "down", 429, 503, None])

    def unreliable(request, timeout):
        if (fault := next(faults)) in (429, 503):
            raise HTTPError(request.full_url, fault, "", {"Retry-After": "7"}, io.BytesIO(b"<html>"))
        if fault == "down":
            raise URLError(ConnectionRefusedError())
        if fault == "lost":
            try:
                urlopen(request, timeout=timeout).close()
            finally:
                raise ConnectionResetError
        return urlopen(request, timeout=timeout)

    monkeypatch.setattr(participer, "urlopen", unreliable)
    pupil.run()
    boards = pupil.guesses()
    assert all(len(set(board)) == len(board) for board in boards)
    assert pupil.pauses[:4] == [1, 1, 7, 7]
    assert capsys.readouterr().out.splitlines() == [f"{n + 1}/8: {len(boards[n])} code_trouve" for n in range(8)]


def test_it_gives_up_on_a_server_that_never_answers(pupil, monkeypatch):
    def down(request, timeout):
        raise URLError("refused")

    monkeypatch.setattr(participer, "urlopen", down)
    with pytest.raises(SystemExit, match=r"not available \(refused\)"):
        pupil.run()


def test_a_bot_that_cannot_be_loaded_opens_no_board(pupil):
    with pytest.raises(SystemExit, match="Mend bot"):
        pupil.run("def jouer(:")
    assert pupil.guesses() == []


def test_a_mended_bot_carries_on_in_the_middle_of_a_board(pupil):
    with pytest.raises(participer.RefusedError):
        pupil.run("def jouer(regles, lignes): return None")
    with pytest.raises(SystemExit, match="Mend bot"):
        pupil.run("def jouer(regles, lignes): return 1 / 0 if lignes else 33")
    pupil.run()
    assert pupil.contest.ranking("manches_trouvees") == [(8,)]


def test_a_board_that_ends_under_the_bot_is_counted_and_the_next_asked_for(pupil, monkeypatch, capsys):
    guess = participer.Bot.guess

    def closing(*arguments):
        pupil.contest.close()
        return guess(*arguments)

    monkeypatch.setattr(participer.Bot, "guess", closing)
    with pytest.raises(participer.RefusedError) as refusal:
        pupil.run()
    assert (refusal.value.slug, capsys.readouterr().out) == ("concours-termine", "1/8: 1 delai\n")


@pytest.mark.slow
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_bot_may_use_a_process_pool(pupil, tmp_path, method):
    shutil.copy(participer.__spec__.origin, tmp_path)
    (tmp_path / "bot.py").write_text(f"""
import multiprocessing
POOL = []
def nth_code(n): return (n // 3 + 1, n % 3 + 1)
def jouer(regles, lignes):
    POOL[:] = POOL or [multiprocessing.get_context("{method}").Pool(1)]
    return POOL[0].apply(nth_code, [len(lignes)])
""")
    subprocess.run([sys.executable, "participer.py", pupil.link], cwd=tmp_path, check=True, timeout=60)
    assert pupil.contest.ranking("manches_trouvees") == [(8,)]
