"""A slow bot is asked for each position once, and gets the total that it would get if it played every game."""

import pytest

from tests.cli.grade.test_command import marks
from tests.cli.test_programme import FITTING

pytestmark = pytest.mark.slow

BOARD = "-o taille_code=3 -o nb_couleurs=3"
# Its first guess is slow, and it notes each time that it is asked for that guess.
HEAD = """
import time
CODES = list(product((1, 2, 3), repeat=3))
def think(lignes):
    if not lignes:
        time.sleep({seconds})
        with open({log!r}, "a") as log: log.write(".")
"""
GAMES = 27


@pytest.fixture
def slow_and_fast(folder, tmp_path):
    """The marks of one bot when it is slow and when it is fast, and how many games the slow one was made to start."""

    def run(body):
        speeds = {"slow": 0.3, "fast": 0}
        heads = {nom: HEAD.format(seconds=seconds, log=str(tmp_path / nom)) for nom, seconds in speeds.items()}
        found = marks(folder({f"{nom}/bot.py": FITTING + head + body for nom, head in heads.items()}), BOARD)
        return found["slow"], found["fast"], len((tmp_path / "slow").read_text())

    return run


@pytest.mark.parametrize(
    "body",
    [
        "def jouer(regles, lignes): think(lignes); return fitting(lignes, CODES)[0]",
        "def jouer(regles, lignes): think(lignes); return random.choice(fitting(lignes, CODES))",
        """
def jouer(regles, lignes):
    global left
    think(lignes)
    left = fitting(lignes[-1:], left) if lignes else CODES
    return left[0]
""",
        """
from itertools import count
def jouer(regles, lignes):
    global turns
    think(lignes)
    turns = turns if lignes else count(1)
    return fitting(lignes, CODES)[-1 if next(turns) == 3 else 0]
""",
    ],
    ids=["no state", "draws", "follows the game", "state that seldom matters"],
)
def test_a_slow_bot_gets_its_exact_mark_without_playing_every_game(slow_and_fast, body):
    slow, fast, started = slow_and_fast(body)
    assert slow["erreur"] is None
    assert slow == fast
    assert started < GAMES / 2


@pytest.mark.parametrize(
    "body",
    [
        """
import json
def jouer(regles, lignes):
    think(lignes)
    left = fitting(lignes[-1:], json.loads(Path("left").read_text())) if lignes else CODES
    Path("left").write_text(json.dumps(left))
    return left[0]
""",
        """
from concurrent.futures import ThreadPoolExecutor
pool = ThreadPoolExecutor(1)
def jouer(regles, lignes): think(lignes); return pool.submit(fitting, lignes, CODES).result()[0]
""",
        """
PID = os.getpid()
def jouer(regles, lignes):
    think(lignes)
    if lignes and os.getpid() != PID: os._exit(0)
    return fitting(lignes, CODES)[0]
""",
    ],
    ids=["state in a file", "threads", "crashes in a fork"],
)
def test_a_slow_bot_that_a_fork_does_not_copy_plays_every_game(slow_and_fast, body):
    slow, fast, started = slow_and_fast(body)
    assert slow["erreur"] is None
    assert slow == fast
    assert started >= GAMES


def test_a_slow_bots_fault_in_a_late_game_is_reported_without_playing_the_games_before(slow_and_fast):
    body = (
        "def jouer(regles, lignes): think(lignes); code = fitting(lignes, CODES)[0]; return code * (code != (3, 3, 3))"
    )
    slow, fast, started = slow_and_fast(body)
    assert "returned ()" in slow["erreur"]
    assert slow == fast
    assert started < GAMES / 2


def test_a_slow_bot_that_starts_counting_games_late_cannot_find_each_secret_at_once(slow_and_fast):
    body = """
games = []
def jouer(regles, lignes):
    think(lignes)
    games.extend([1] * (not lignes))
    return CODES[len(games) - 1] if len(games) > 6 and not lignes else fitting(lignes, CODES)[0]
"""
    slow, _, _ = slow_and_fast(body)
    assert "gets no total" in slow["erreur"]
