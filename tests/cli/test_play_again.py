"""Leaving a game on a server, and coming back to it."""

import shlex
import stat

import pytest

from app.cli.play.identity import token_path
from app.service.identifiers import new_token
from tests.cli.test_play import DEUX, complaint, said
from tests.support.console import tapis_play
from tests.support.server import serve


@pytest.fixture(scope="module")
def server():
    with serve("sqlite://") as server:
        yield server


def test_quitting_keeps_the_seat_and_prints_the_command_that_resumes(play, alice):
    path = alice.create("/parties", secrets=["1234", "6655"], delai=60)
    left = said(play("mastermind", "--rejoindre", path[-27:], *DEUX, typed=["1111", "quit"]))
    assert "The clock keeps running" in left
    assert alice.vue(path)["statut"] == "en_cours"
    command = shlex.split(left.splitlines()[-1])[2:]
    resumed = said(tapis_play(*command, typed=["6655"]))
    assert "1 ROUGE ROUGE ROUGE ROUGE ● · · · Alice" in resumed
    assert resumed.endswith("Bob wins! Code found in 1 round.")
    assert said(tapis_play(*command)).endswith("Bob wins! Code found in 1 round.")


def test_games_are_resumed_newest_first_until_none_is_left(play):
    for nom in "Old", "New":
        said(play("bataille", "--nom", nom, "--bot", "auto", typed=["", "quit"]))
    for nom in "New", "Old":
        text = said(play("bataille", "--reprendre", typed=["resign"]))
        assert f"{nom} against auto" in text
        assert "Trick 2>" in text
    assert "no game to resume" in complaint(play("bataille", "--reprendre"), 1)


def test_each_server_has_its_own_private_token_which_is_never_shown(play, server):
    result = play("bataille", *DEUX, typed=["quit"])
    file = token_path(server.url)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (file, file.parent)] == [0o600, 0o700]
    assert "tapis_" not in result.output
    assert not list(file.parent.glob("*.lock"))
    with serve("sqlite://") as other:
        said(tapis_play("bataille", *DEUX, "--url", other.url, typed=["quit"]))
        assert token_path(other.url).read_text() != file.read_text()


@pytest.mark.parametrize("fate", ["replaced", "damaged"])
def test_a_token_that_no_longer_works_gives_way_to_a_new_one(play, server, fate):
    said(play("bataille", *DEUX, typed=["quit"]))
    file = token_path(server.url)
    if fate == "damaged":
        file.write_bytes(b"\xff tapis_")
    else:
        with server.client(file.read_text().strip()) as me:
            assert me.put("/moi/token", json={"token": new_token()}).status_code == 204
    said(play("bataille", "--nom", "Zoé", "--bot", "auto", typed=["quit"]))
    assert "Zoé against auto" in said(play("bataille", "--reprendre", typed=["quit"]))


def test_where_no_token_can_be_kept_it_says_so_and_quitting_resigns(play, alice, tmp_path):
    (tmp_path / "file").touch()
    path, env = alice.create("/batailles", joueurs=["Alice"]), {"XDG_STATE_HOME": str(tmp_path / "file")}
    text = said(play("bataille", "--rejoindre", path[-27:], "--nom", "Bob", typed=["quit"], env=env))
    assert "leaving the game resigns it" in text
    assert alice.vue(path)["resultat"]["gagnants"] == [1]
