"""`tapis play` for a game from one file."""

import os
import select
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from tests.support.console import tapis_play
from tests.support.process import TAPIS, ServerProcess

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SALON = Path(__file__).parent / "jeux" / "salon.py"


def local(nom, *arguments, typed=(), **options):
    file = SALON if nom in ("saut", "loup") else EXAMPLES / f"{nom}.py"
    return tapis_play(nom, "--jeu", str(file), *arguments, typed=typed, **options)


def test_two_people_play_connect_four_by_typing_columns():
    result = local("puissance4", typed=["Léa", "Noé", *"1291212", "1"])
    assert result.exit_code == 0
    assert "'9' is not one of your possible moves." in result.stdout
    assert "🔴 🟡  ·  ·  ·  ·  ·\n 1  2  3  4  5  6  7" in result.stdout
    assert result.stdout.endswith("Léa wins! (four in a row)\n")


def test_discs_become_letters_in_a_terminal_that_has_only_ascii():
    result = local("puissance4", typed=["A", "B", "1", "2", "quit"], charset="ascii")
    assert " R  Y  ." in result.stdout


def test_bots_finish_a_game_of_teams_after_a_resignation():
    result = local(
        "whist", "--nom", "Léa", *["--bot", "simple"] * 3, "--graine", "1", typed=["dame de coeur", "resign"]
    )
    assert "Léa: cartes QH" in result.stdout
    assert "Seat 3 takes the trick with 1♥." in result.stdout
    assert "(seven tricks)" in result.stdout


def test_a_game_that_may_start_with_fewer_seats_starts_with_those_named():
    result = local("grande_bataille", "--nom", "Léa", "--bot", "automate", "-o", "plis_max=2", typed=["", ""])
    assert result.exit_code == 0
    assert "Léa against automate" in result.stdout


def test_a_board_shows_what_to_type_and_another_seat_may_play_out_of_turn():
    result = local("saut", typed=["Léa", "Noé", "2: dire \x1b[2Jhello", "a1-c2"])
    assert "X · ·      a1 b1 c1" in result.stdout
    assert "Noé: dire" in result.stdout
    assert "\x1b" not in result.stdout
    assert "Léa wins!" in result.stdout


def test_a_secret_move_is_not_told_and_an_elimination_is():
    result = local("loup", typed=["A", "B", "C", "1", "2", "victime=1"])
    assert "Not yourself." in result.stdout
    assert "Somebody plays in secret.\nB is out." in result.stdout
    assert result.stdout.endswith("  1. C\n  2. A\n  3. B\n")


def test_an_error_in_the_game_is_shown_whole_to_its_author(caplog):
    assert local("loup", typed=["A", "B", "C", "13"]).exit_code == 1
    assert "ValueError: unlucky" in caplog.text


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["mastermnd"], "There is no game named mastermnd."),
        (["sot", "--jeu", str(SALON)], "saut, loup"),
        (["saut", "--jeu", "missing.py"], "there is no such file"),
        (["saut", "--jeu", str(SALON), "--bot", "knuth"], "There is no bot"),
        (["loup", "--jeu", str(SALON), "--bot", "knuth"], "This game has no bot."),
        (["saut", "--rejoindre", "http://localhost:1/#whist/abc"], "tapis play whist"),
    ],
)
def test_a_mistake_in_the_command_is_named(arguments, reason):
    result = tapis_play(*arguments)
    assert result.exit_code == 2
    assert reason in result.stderr


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    files = f"{SALON},{EXAMPLES / 'grande_bataille.py'}"
    with ServerProcess("sqlite://", tmp_path_factory.mktemp("server"), jeux=files) as server:
        yield server.url


class Keyboard:
    """The command in a terminal of its own."""

    def __init__(self, stack, *arguments):
        self._terminal, inside = os.openpty()
        self._unread = b""
        self.process = subprocess.Popen([TAPIS, "play", *arguments], stdin=inside, stdout=inside, stderr=inside)
        os.close(inside)
        stack.callback(os.close, self._terminal)
        stack.enter_context(self.process)
        stack.callback(self.process.kill)

    def sees(self, text):
        while text.encode() not in self._unread:
            assert select.select([self._terminal], [], [], 30)[0], self._unread
            self._unread += os.read(self._terminal, 4096)
        self._unread = self._unread.partition(text.encode())[2]

    def types(self, line):
        os.write(self._terminal, f"{line}\n".encode())


@pytest.fixture
def keyboard(url, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setenv("no_proxy", "*")
    with ExitStack() as stack:
        yield lambda *arguments: Keyboard(stack, *arguments)


def opened(url, jeu, *noms):
    answer = httpx.post(f"{url}/{jeu}", json={"joueurs": noms}, trust_env=False).json()
    headers = {"Authorization": f"Bearer {answer['token']}"}
    return lambda action, **body: httpx.post(
        f"{url}/{jeu}/{answer['id']}/{action}", json=body, headers=headers, trust_env=False
    ).raise_for_status(), f"{url}/#{jeu}/{answer['id']}"


@pytest.mark.slow
def test_a_player_who_is_waiting_may_move_out_of_turn(url, keyboard):
    post, link = opened(url, "saut", "Léa")
    noe = keyboard("saut", "--rejoindre", link, "--nom", "Noé")
    noe.sees("you may play out of turn")
    noe.types("b1")
    noe.sees("not one of your possible moves")
    noe.types("dire hurry up")
    noe.sees("Heard: hurry up")
    post("sauts", de="a1", vers="b1")
    noe.sees("Noé>")
    noe.types("b1 c2")
    noe.sees("Noé wins!")
    assert noe.process.wait(30) == 0


@pytest.mark.slow
def test_the_creator_starts_with_those_who_are_seated(url, keyboard):
    lea = keyboard("grande_bataille", "--url", url, "--nom", "Léa", "--bot", "automate")
    lea.sees("Press Enter to start")
    lea.types("")
    lea.sees("Léa>")
    lea.types("quit")
    lea.sees("tapis play grande_bataille --url")
    again = keyboard("grande_bataille", "--url", url, "--reprendre")
    again.sees("Léa>")


@pytest.mark.slow
def test_a_secret_turn_names_nobody_and_an_eliminated_player_watches_the_end(url, keyboard):
    post, link = opened(url, "loup", "A", "B")
    noe = keyboard("loup", "--rejoindre", link, "--nom", "Noé")
    noe.sees("Waiting for somebody, in secret...")
    post("mordre", victime=3)
    noe.sees("Noé is out.")
    post("mordre", victime=1)
    noe.sees("B wins!")
    assert noe.process.wait(30) == 0


@pytest.mark.slow
def test_a_server_that_lacks_the_game_says_which_it_has(url, keyboard):
    keyboard("whist", "--url", url).sees("has no game whist. Use mastermind, bataille, saut")
