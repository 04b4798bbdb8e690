"""`tapis play` as a real process: signals, pipes, files, and two terminals."""

import os
import select
import shlex
import signal
import subprocess
import termios
import threading

import psutil
import pytest

from tests.support.process import TAPIS
from tests.support.server import serve, until
from tests.support.tools import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with serve("sqlite://") as server:
        yield server


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*arguments):
        env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "TMPDIR": str(tmp_path), "PYTHONUTF8": "1"}
        env["PYTHONPATH"] = str(ROOT)  # this checkout, wherever the command was installed from
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen([TAPIS, "play", *arguments], cwd=tmp_path, env=env, encoding="utf-8", **pipes)
        watchdog = threading.Timer(60, process.kill)  # so that a read which never ends fails instead
        watchdog.start()
        started.append((process, watchdog))
        return process

    yield start
    for process, watchdog in started:
        watchdog.cancel()
        with process:
            process.kill()


def read_until(process, text):
    return next(line for line in process.stdout if text in line)


def test_alone_it_opens_no_port_leaves_no_file_and_stops_on_ctrl_c(start, tmp_path):
    process = start("mastermind", "--nom", "Alice", "--bot", "optimal")
    read_until(process, "round 1 of 12")
    assert psutil.Process(process.pid).net_connections("inet") == []
    process.send_signal(signal.SIGINT)
    assert (process.wait(), process.stderr.read()) == (130, "")
    assert list(tmp_path.iterdir()) == []


def test_a_closed_pipe_ends_it_quietly(start, server):
    process = start("bataille", "--url", server.url, "--nom", "Alice", "--bot", "auto")
    read_until(process, "Alice against auto")
    process.stdout.close()
    os.write(process.stdin.fileno(), b"\n")
    assert (process.wait(), process.stderr.read()) == (141, "")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_waiting_for_an_opponent_withdraws_the_game(start, server, stranger, number):
    process = start("mastermind", "--url", server.url, "--nom", "Alice")
    path = "/" + read_until(process, "/#parties/").strip().partition("#")[2]
    read_until(process, "Waiting")
    assert stranger.get(path).status_code == 200
    process.send_signal(number)
    assert (process.wait(), process.stderr.read()) == (128 + number, "")
    assert stranger.get(path).status_code == 404


@pytest.mark.parametrize(
    ("jeu", "first", "second", "seen"),
    [
        ("mastermind", "1122\n" * 3, "3\n4\n5\n6\n\n" + "3456\n" * 2, "· Bob"),
        ("bataille", "end\n", "\n2\n", "trick 3."),
    ],
)
def test_two_terminals_play_each_other_by_invitation(start, server, jeu, first, second, seen):
    alice = start(jeu, "--url", server.url, "--nom", "Alice", "-o", "tours_max=3", "--graine", "1")
    command = shlex.split(read_until(alice, "--rejoindre"))
    bob = start(*command[2:])
    for process, typed in ((alice, first), (bob, f"Bob\n{second}")):
        process.stdin.write(typed)
        process.stdin.close()
    screens = [" ".join(process.stdout.read().split()) for process in (alice, bob)]
    assert (alice.wait(), bob.wait()) == (0, 0)
    for screen in screens:
        assert "Alice against Bob" in screen
        assert seen in screen
        assert "The limit of 3" in screen


def test_a_terminal_does_not_echo_a_duels_code(server):
    keyboard, terminal = os.openpty()
    command = [TAPIS, "play", "mastermind", "--url", server.url, "-r", "duel", "--nom", "Alice", "--bot", "knuth"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with subprocess.Popen(command, env=os.environ | {"no_proxy": "*"}, start_new_session=True, **streams) as process:
        try:
            until(lambda: not termios.tcgetattr(terminal)[3] & termios.ECHO)
            os.write(keyboard, b"3632\n")
            screen = b""
            while b"Alice>" not in screen and select.select([keyboard], [], [], 20)[0]:
                screen += os.read(keyboard, 4096)
            assert b"Alice against knuth" in screen
            assert b"3632" not in screen
            assert termios.tcgetattr(terminal)[3] & termios.ECHO
        finally:
            process.kill()
            os.close(keyboard), os.close(terminal)


def test_two_terminals_of_one_user_meet_by_quick_play_and_the_first_can_return(start, server):
    alice = start("mastermind", "--url", server.url, "--rapide", "--nom", "Alice", "--delai", "77")
    read_until(alice, "Looking for an opponent")
    bob = start("mastermind", "--url", server.url, "--rapide", "--nom", "Bob", "--delai", "77")
    read_until(bob, "leaving the game resigns it")
    read_until(alice, "77 s")
    alice.terminate()
    read_until(alice, "Your seat is kept")
    assert alice.wait() == 128 + signal.SIGTERM
    again = start("mastermind", "--url", server.url, "--reprendre")
    read_until(again, "77 s")
    bob.stdin.write("1111\n")  # in case he is first
    bob.stdin.flush()
    screen, _ = again.communicate("resign\n")
    assert "Alice resigns." in screen
    assert screen.endswith("Bob wins!\n")
