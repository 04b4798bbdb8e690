import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from tests.support.client import ok
from tests.support.server import serve
from tests.support.tools import outside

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
        "main_1 = deque([('V', 'pique'), (10, 'coeur')], maxlen=52)\nmain_2 = deque([('As', 'coeur'), '2C'])",
        "{1: [<Carte JS>, <Carte 10H>], 2: [<Carte AH>, <Carte 2C>]}",
        '{"alice": ["JS", "10H"], "bob": [["as", "coeur"], [2, "trèfle"]]}',
        "Alice [\n 'JS',\n '10H'] contre Bob ['AH', '2C']",
        "\x1b[1mvalet de pique\x1b[0m\n\x1b[31m10H\x1b[0m\n\nAH\n2C",
        "[JS] [10H]\n[AH] [2C]",
        "JS\r\n10H\r\n\r\n\r\nAH\r\n2C\r\n",
        "Joueur 1 :\nJS\n10H\nJoueur 2 :\nAH\n2C",
        "Joueur 2;Joueur 1\nAH;JS\n2C;10H",
        "jeu2 = ['AH', '2C']\njeu1 = ['JS', '10H']",
        "J1;JS;10H\nJ2;AH;2C",
        "JOUEUR 1\tJOUEUR 2\nvalet de pique\tAH\n\n10H\t2C\n",
        "Player 1  Player 2\nJS  AH\n10H  2C",
    ],
)
def test_a_deal_is_read_however_it_is_written(donne):
    result = trace("--donne -", donne)
    assert (result.stdout, result.stderr) == (TRACE, "Seat 2 wins at trick 4: no cards left.\n")


@pytest.mark.parametrize(
    ("donne", "dealt"),
    [
        ("Alice,Bob\nJS,AH\n10H,2C", "JS 10H | AH 2C"),
        ("Ma donne\n\nJS;AH\n10H;2C\n;3C\n", "JS 10H | AH 2C 3C"),
        ("Ma donne\nJS AH\n10H 2C\n", "JS AH | 10H 2C"),
        ("Main de Zoé\nroi de pique\n7H\nMain de Tom\n9C\n3D\n", "KS 7H | 9C 3D"),
        ("Premier joueur\n-----\nKS\n7H\nSecond joueur\n-----\n9C\n", "KS 7H | 9C"),
        ("Tas du joueur 2\n9C 3D\nTas du joueur 1\nKS 7H\n", "KS 7H | 9C 3D"),
    ],
)
def test_a_title_is_skipped_aloud_and_columns_may_be_uneven(donne, dealt):
    result = trace("--donne -", donne)
    assert result.stdout.startswith(f"0: {dealt}\n")
    assert f"skipped: {donne[:5]}" in result.stderr


def test_the_queen_may_be_called_reine():
    assert trace("--donne -", "Reine de cœur, REINE pique\nR♥").stdout.startswith("0: QH QS | KH\n")


def test_every_outside_deal():
    assert {trace("--donne -", file.read_bytes()).stdout for file in outside("inputs/deals").iterdir()} == {TRACE}


def test_without_melange_the_defausse_is_taken_as_it_lies_and_no_graine_is_needed():
    result = trace("--donne - -r simplifiee -o melange=false", "AS 7S\nQH 8H")
    assert result.stdout.splitlines()[1:4] == ["1: 7S + QH AS | 8H", "2: QH AS | 8H 7S", "3: AS + 8H QH | 7S"]
    assert result.stderr == "Seat 1 wins at trick 4: no cards left.\n"


def test_without_melange_a_cycle_is_one_that_the_trace_shows():
    results = [trace(f"--graine {n} -r simplifiee -o melange=false") for n in range(30)]
    cycles = [result.stdout.splitlines() for result in results if "repeats" in result.stderr]
    assert cycles
    for lines in cycles:
        *earlier, last = [line.partition(":")[2] for line in lines]
        assert last in earlier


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
        ("--donne -", "AS KS\n2H valet de pic", "hand 2, card 2: 'valet de pic' is not a card"),
        ("--donne -", "valet de pic\n10H\n\nAH", "hand 1, card 1: 'valet de pic' is not a card"),
        ("--donne -", "AS Valet de Treffle KS\n2H", "hand 1, card 2: 'Valet de Treffle' is not a card"),
        ("--donne -", "AS Vallet de trèfle\n2H", "hand 1, card 2: 'Vallet de trèfle' is not a card"),
        ("--donne -", "[('Roi', 'pic'), ('As', 'coeur')]\n['2H']", "hand 1, card 1: 'Roi pic' is not a card"),
        ("--donne -", "Alice\nAS\nVallet de Treffle\n\nBob\n2H", "hand 1, card 2: 'Vallet de Treffle' is not"),
        ("--donne -", "Roi 10 de coeur\n2H", "hand 1, card 1: 'Roi' is not a card"),
        ("--donne -", "Alice\nAS\nValet de Treffle\nKS\nBob\n2H", "hand 1, card 2: 'Valet de Treffle' is not"),
        ("--donne -", "Alice\nAS\nBob\n2H\nVallet de Treffle", "hand 2, card 2: 'Vallet de Treffle' is not"),
        ("--donne -", "JS 9H : 10H\nAH", "':' is not a card"),
        ("--donne -", "JS\n10H\nAH\n2C", "It has 4"),
        ("--donne -", "JS AH\n10H 2C\n3C", "It has 3"),
        ("--donne -", "AS\nas de pique", "hand 2, card 1: AS is dealt twice"),
        ("--donne - -r simplifiee", "AS\nKS", "Give --graine too"),
    ],
)
def test_what_is_wrong_is_named(arguments, donne, said):
    result = trace(arguments, donne)
    assert result.exit_code == 2
    assert said in result.stderr
