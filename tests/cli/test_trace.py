import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from tests.support.client import ok
from tests.support.server import serve

TRACE = "0: JS 10H | AH 2C\n1: 10H | 2C AH JS\n2: 10H 2C | AH JS\n3: 2C | JS AH 10H\n4: | AH 10H JS 2C\n"


def trace(arguments, donne=None):
    return CliRunner().invoke(cli, ["trace", "bataille", *arguments.split()], donne, catch_exceptions=False)


@pytest.mark.parametrize(
    "donne",
    [
        "JS 10H\nAH 2C",
        "Joueur 1 : Valet de pique, 10 de cœur\r\n\r\nJoueur 2 : As de coeur, deux de trèfle\r\n",
        *("valet pique 10 cœur\nAS DE COEUR 2 de trèfle".encode(name) for name in ("utf-16", "utf-16-le", "cp1252")),
        "\ufeffV♠;10♥;;\n1♥;2♣\ufe0e;;\n;;;\n",
        "[['V♠', '10♥'], ['A♥', '2♣']]",
        '{"donne": [\n["V\\u2660",\n"10H"],\n["AH", "2C"]]}',
        TRACE.splitlines()[0],
    ],
)
def test_a_deal_is_read_however_it_is_written(donne):
    result = trace("--donne -", donne)
    assert (result.stdout, result.stderr) == (TRACE, "Seat 2 wins at trick 4: no cards left.\n")


def test_cards_can_be_written_as_in_french_and_a_defausse_follows_a_plus():
    lines = trace("--donne - -r simplifiee --graine 1 --texte", "AS 7S\nQH 8H").stdout.splitlines()
    assert lines[:2] == ["0: 1♠ 7♠ | D♥ 8♥", "1: 7♠ + D♥ 1♠ | 8♥"]


def test_a_graine_gives_the_hands_that_a_server_does():
    with serve("sqlite://") as server, server.client() as alice:
        path = alice.create("/batailles", regles={"ramassage": "aleatoire", "tours_max": 30}, graine="tapis")
        alice.finish(path)
        mains = ok(alice.get(f"{path}/mains"))["mains"]
    expected = [f"{m['tour']}: {' | '.join(map(' '.join, m['pioches']))}" for m in mains]
    assert trace("--graine tapis -o ramassage=aleatoire -o tours_max=30").stdout.splitlines() == expected


@pytest.mark.parametrize(
    ("arguments", "donne", "said"),
    [
        ("", None, "--donne FILE, or a seed"),
        ("--donne absent.txt", None, "Cannot read absent.txt"),
        ("--donne -", "AS KS", "two lines of cards"),
        ("--donne -", "AS KS\n2H valet de pic", "hand 2, card 2: 'valet' is not a card"),
        ("--donne -", "AS\nas de pique", "hand 2, card 1: AS is dealt twice"),
        ("--donne - -r simplifiee", "AS\nKS", "Give --graine too"),
    ],
)
def test_what_is_wrong_is_named(arguments, donne, said):
    result = trace(arguments, donne)
    assert result.exit_code == 2 and said in result.stderr
