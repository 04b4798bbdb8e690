"""`tapis play`, driven through its standard input."""

import socket

import httpx
import pytest

from app.cli.play import api
from tests.support.client import resultat
from tests.support.console import tapis_play
from tests.support.server import serve

DEUX = ("--nom", "Alice", "--nom", "Bob")


@pytest.fixture(scope="module")
def server():
    with serve("sqlite://") as server:
        yield server


@pytest.fixture(autouse=True)
def _plain_and_quick(monkeypatch):
    monkeypatch.setattr(api, "PAUSES", (0, 0))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def join(play, alice):
    """Joins a game that has been set up with known secrets or cards."""

    def join(jeu, *typed, noms=DEUX, charset="utf-8", **body):
        path = alice.create({"mastermind": "/parties", "bataille": "/batailles"}[jeu], **body)
        result = play(jeu, "--rejoindre", path.rpartition("/")[2], *noms, typed=typed, charset=charset)
        return result, path

    return join


@pytest.fixture
def network(monkeypatch):
    """Puts `meddle(request, send)` between the console and the server."""
    send = httpx.HTTPTransport.handle_request

    def install(meddle):
        monkeypatch.setattr(
            httpx.HTTPTransport, "handle_request", lambda self, request: meddle(request, lambda: send(self, request))
        )

    return install


def said(result, code=0):
    """The output, without its alignment."""
    assert result.exit_code == code, result.output
    return "\n".join(" ".join(line.split()) for line in result.stdout.splitlines())


def complaint(result, code):
    assert result.exit_code == code, result.output
    [line] = result.stderr.splitlines()
    return line


def test_with_no_option_it_asks_for_names_and_ignores_the_servers_settings():
    typed = ["Alice", "alice", "x" * 41, "", "1122", "resign"]
    text = said(tapis_play("mastermind", typed=typed, env={"TAPIS_MAX_QUEUE": "many", "TAPIS_DATABASE_URL": "?"}))
    assert "'alice' is already playing" in text
    assert "this one has 41" in text
    assert "Alice against Joueur 2" in text
    assert "Joueur 2, round 1 of 12" in text
    assert "Joueur 2 resigns." in text
    assert text.endswith("Alice wins!")


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        (["1234", "1111"], "Alice wins! Code found in 1 round."),
        (["1111", "1111", "rouge vert bleu jaune", "6655"], "A tie between Alice and Bob. Code found in 2 rounds."),
        (["1111"] * 4, "Defeat: nobody wins. The limit of 2 rounds is reached."),
    ],
)
def test_mastermind_announces_its_result_and_the_secrets(join, typed, ending):
    text = said(join("mastermind", *typed, secrets=["1234", "6655"], regles={"tours_max": 2})[0])
    assert text.endswith(ending)
    assert "BLANC BLANC NOIR NOIR was the secret for Bob" in text


def test_each_turn_shows_its_name_round_board_and_indicators(join):
    text = said(join("mastermind", "1325", "1111", "quit", secrets=["1234", "6655"])[0])
    assert "── Alice, round 2 of 12 ──\n1 ROUGE BLEU VERT NOIR ● ○ ○ ·\n2 ______" in text


def test_a_code_is_built_peg_by_peg_with_undo(join, alice):
    result, path = join(
        "mastermind", "rouge", "6", "undo", "2", "Bleu", "5", "annuler", "4", "", "1111", secrets=["1234"] * 2
    )
    assert "1 ROUGE BLANC ______ ______" in said(result)
    assert "Alice wins!" in said(result)
    assert alice.types(path).count("supprimer_jeton") == 2


@pytest.mark.parametrize(
    ("mistake", "detail"),
    [("12", "this one has 2"), ("rose", "'rose' is not a colour"), ("undo", "nothing to take back"), ("", "has 0")],
)
def test_a_mistake_is_explained_and_costs_no_turn(join, mistake, detail):
    text = said(join("mastermind", mistake, "1234", "1111", secrets=["1234", "6655"])[0])
    assert detail in text
    assert text.endswith("Alice wins! Code found in 1 round.")


def test_options_choose_the_rules_the_bots_and_the_chance(play):
    options = ["-r", "super", "-o", "nb_joueurs=3", "-o", "tours_max=1", "-b", "Débutant", "-b", "logique"]
    first, second = (
        said(play("mastermind", *options, "--graine", "7", "--delai", "60", typed=["", "12345"])) for _ in "12"
    )
    assert first == second
    assert "(super): Joueur 1 against debutant against logique" in first
    assert "8 violet" in first
    assert "60 s" in first


def test_a_bataille_is_drawn_as_cards(join):
    donne = [["7S", "2H", "AS"], ["7H", "3H", "10D"]]
    text = said(join("bataille", "", donne=donne)[0])
    assert "Bataille! Alice takes trick 1." in text
    assert "│ 7♠│ │░░░│ │ 1♠│ Alice, 6 cards" in text
    assert "│ 7♥│ │░░░│ │10♦│ Bob, 0 cards" in text
    assert text.endswith("Alice wins! The cards ran out after 1 trick.")


def test_a_console_without_unicode_gets_letters(join):
    text = said(join("bataille", "", donne=[["AS"], ["KH"]], charset="ascii")[0])
    assert "| 1S| Alice" in text
    assert "?" not in text


def test_enter_plays_one_trick_a_number_that_many_and_end_the_rest(play):
    typed = ["", "3", "0", "-1", "1200", "end"]
    text = said(play("bataille", *DEUX, "-r", "nsi", "-o", "tours_max=1300", "--graine", "4", typed=typed))
    prompts = [line for line in text.splitlines() if ">" in line]
    assert prompts == ["Trick 1>", "Trick 2> 3", "Trick 5> 0", "Trick 5> -1", "Trick 5> 1200", "Trick 1205> end"]
    assert text.endswith("A tie between Alice and Bob. The limit of 1,300 tricks is reached.")


def test_a_move_that_comes_too_late_shows_the_forfeit(join, server, network):
    def slowly(request, send):
        if request.url.path.endswith("/codes"):
            server.clock.advance(31)
        return send()

    network(slowly)
    text = said(join("mastermind", "1234", delai=30)[0])
    assert "Alice ran out of time." in text
    assert text.endswith("Bob wins!")


def test_a_script_that_runs_out_resigns_so_that_nobody_waits_for_ever(join, alice):
    result, path = join("bataille", noms=["--nom", "Bob"], joueurs=["Alice"])
    assert result.exit_code == 3
    assert alice.vue(path)["resultat"] == resultat("victoire", "abandon", [1], [2])


@pytest.mark.parametrize("link", ["{url}/#{path}", "{url}/#/{path}", "{url}/{path}"])
@pytest.mark.parametrize("option", ["--rejoindre", "--url"])
def test_a_link_is_enough_to_join(server, alice, link, option):
    path = alice.create("/batailles", joueurs=["Alice"])
    result = tapis_play("bataille", option, link.format(url=server.url, path=path[1:]), typed=["", "resign"])
    assert "Alice against Joueur 2" in said(result)


def test_a_game_that_is_full_or_unknown_cannot_be_joined(join, play):
    assert "full" in complaint(join("mastermind", joueurs=["A", "B"])[0], 1)
    assert complaint(play("mastermind", "--rejoindre", "nothing"), 1).startswith("tapis: ")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["-b", "hal"], "debutant, logique"),
        (["-r", "x"], "classique, solo"),
        (["-o", "tours_max=0"], "1 to 20"),
        (["-r", "solo", "-b", "knuth"], "1 free seat"),
        (["--nom", "A", "--nom", "a"], "already playing"),
        (["--rejoindre", "abc", "-r", "solo"], "only --nom"),
        (["--nom", "\udce9"], "tapis: "),
        (["--rejoindre", "a b"], "neither"),
        (["--langue", "de"], "en or fr"),
        (["--rapide", "--reprendre"], "only one of"),
        (["--rapide", "--rejoindre", "abc"], "only one of"),
        (["--rapide", "-b", "knuth"], "With --rapide"),
        (["--rapide", "-o", "tours_max=3"], "With --rapide"),
        (["--rapide", "--nom", "A", "-r", "solo"], "classique, super"),
        (["--reprendre", "-r", "solo"], "as it was left"),
        (["--rejoindre", "http://127.0.0.1/#batailles/abc"], "tapis play bataille"),
    ],
)
def test_bad_options_are_refused_before_any_question(play, server, arguments, hint):
    before = server.sql("SELECT count(*) FROM parties")
    result = play("mastermind", *arguments)
    assert hint in complaint(result, 2)
    assert result.stdout == ""
    assert server.sql("SELECT count(*) FROM parties") == before


@pytest.mark.parametrize("url", ["", "ftp://x", "http://", "http://[", "x:99999", "x:port", "a b", "a..b", "u:p@x"])
def test_a_bad_url_is_refused(network, url):
    network(lambda request, send: pytest.fail("nothing may be sent"))
    assert "address" in complaint(tapis_play("bataille", "--url", url), 2)


def test_an_unreachable_server_is_one_line():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        assert "Cannot reach" in complaint(tapis_play("bataille", "--url", f"127.0.0.1:{held.getsockname()[1]}"), 1)


@pytest.mark.parametrize(
    ("status", "body"),
    [(200, "<html>"), (200, "[]"), (200, "{}"), (200, '{"bataille": {}}'), (404, '{"detail": "No"}'), (301, "")],
)
def test_another_kind_of_server_is_one_line(play, network, status, body):
    network(lambda request, send: httpx.Response(status, text=body))
    assert "does not answer as a Tapis server" in complaint(play("bataille"), 1)


def test_a_move_whose_answer_is_lost_is_retried_and_played_once(join, alice, network):
    attempts = []

    def flaky(request, send):
        if not request.url.path.endswith("/jetons"):
            return send()
        attempts.append(request.headers["Idempotency-Key"])
        if len(attempts) == 1:
            send().close()
            raise httpx.ReadError("lost")
        return httpx.Response(503) if len(attempts) == 2 else send()

    network(flaky)
    result, path = join("mastermind", "rouge", "quit")
    assert result.exit_code == 0
    assert attempts == [attempts[0]] * 3
    assert alice.types(path).count("nouveau_jeton") == 1


def test_retries_come_to_an_end(play, network):
    network(lambda request, send: httpx.Response(503) if request.url.path.endswith("/tour") else send())
    assert "not available" in complaint(play("bataille", *DEUX, typed=[""]), 1)


def test_names_and_server_text_stay_text(play, network):
    problem = {"type": "/problemes/code-invalide", "detail": "\x1b[2J[red]no"}
    network(lambda request, send: httpx.Response(422, json=problem) if "/codes" in request.url.path else send())
    result = play("mastermind", "-r", "solo", typed=["\x1b]0;x\x07", "[/bold]:smile:", "1234", "quit"])
    assert "[/bold]:smile:>" in said(result)
    assert r"\x1b[2J[red]no" in said(result)
    assert "\x1b" not in result.output


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_is_used_unless_no_color_is_set(play, no_color):
    env = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": no_color}
    text = said(play("mastermind", *DEUX, typed=["quit"], env=env))
    assert ("48;5;160" in text) == (not no_color)
    assert "rouge" in text


def test_in_a_duel_each_player_types_a_code_that_is_never_shown(play):
    result = play("mastermind", "-r", "duel", *DEUX, typed=["3 6 3 9", "3632", "vert vert noir noir", "2255", "1111"])
    screen = said(result)
    assert "A secret has 4 jetons here" in screen
    assert not any(typed in screen for typed in ("3 6", "3632", "vert vert"))
    assert "BLEU BLANC BLEU VERT was the secret for Bob" in screen
    assert "Alice wins" in screen
