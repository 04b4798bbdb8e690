"""`tapis serve --dev`, as an author edits a game."""

import subprocess
import time

import httpx
import pytest

from tests.support.process import TAPIS, ServerProcess

GAME = """\
from pathlib import Path

from reglages import DEPART

from app.jeux import Jeu, Visible, coup


class Compte(Jeu):
    nom = "compte"
    total: Visible[int] = DEPART + int(Path(__file__).with_name("bonus.txt").read_text())

    @coup
    def ajouter(self, siege: int) -> None:
        raise ValueError("the hidden card is an ace")
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "reglages.py").write_text("DEPART = 1")
    (tmp_path / "bonus.txt").write_text("0")
    (tmp_path / "compte.py").write_text(GAME)
    return tmp_path / "compte.py"


@pytest.fixture
def dev(game, tmp_path):
    server = ServerProcess(f"sqlite:///{tmp_path}/tapis.db", tmp_path, "--dev", "--jeu", str(game))
    yield server
    server.kill()


def create(server):
    return httpx.post(f"{server.url}/compte", json={"joueurs": ["A", "B"]}, timeout=60, trust_env=False)


def answers(server, text):
    """The first answer to a new game that holds this text."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            if text in (answer := create(server)).text:
                return answer
        except httpx.TransportError:  # it is not listening yet, or the old worker is stopping
            pass
        time.sleep(0.1)
    pytest.fail(server.log.read_text())


def test_it_follows_each_edit_and_keeps_the_games(dev, game):
    dev.start()
    first = create(dev).json()
    game.with_name("reglages.py").write_text("DEPART = 2")
    answers(dev, '"total":2')
    game.with_name("bonus.txt").write_text("5")
    answers(dev, '"total":7')

    game.write_text(GAME.replace("total", "somme"))
    assert answers(dev, "TAPIS_DATABASE_URL=sqlite://").status_code == 503
    game.write_text(GAME)
    answers(dev, '"total":7')

    headers = {"Authorization": f"Bearer {first['token']}"}
    assert httpx.post(f"{dev.url}/compte/{first['id']}/ajouter", headers=headers, trust_env=False).status_code == 500
    assert "ValueError: the hidden card is an ace" in dev.log.read_text()
    assert dev.log.read_text().count("detected changes") >= 4
    assert "tapis.db'" not in dev.log.read_text()


def test_it_shows_a_syntax_error_and_comes_back_even_from_an_endless_loop(dev, game):
    game.write_text(GAME.replace("class Compte(Jeu):", "class Compte(Jeu)"))
    dev.start(wait=False)
    assert 'compte.py", line 8' in answers(dev, "SyntaxError").text
    assert "class Compte(Jeu)" in dev.log.read_text()

    game.write_text("print('looping', flush=True)\nwhile True: pass")
    deadline = time.monotonic() + 60
    while "looping" not in dev.log.read_text():
        assert time.monotonic() < deadline
        time.sleep(0.1)
    game.write_text(GAME)
    assert answers(dev, '"total":1').status_code == 201

    dev.process.terminate()
    assert dev.process.wait(30) == 0


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--host 0.0.0.0", "listens only on this machine"),
        ("--workers 2", "one worker"),
        ("", "Give its file with --jeu"),
        ("--jeu missing.py", "no such file"),
    ],
)
def test_it_refuses_what_it_is_not_for(tmp_path, words, reason):
    command = [TAPIS, "serve", "--dev", "--port", "0", *words.split()]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert reason in result.stderr
    assert result.returncode == 1
