import json

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from tests.cli.test_programme import SMALL


def simulate(arguments, graine="tapis"):
    return CliRunner().invoke(cli, ["simulate", *arguments.split(), "--graine", graine], catch_exceptions=False)


def figures(arguments):
    return json.loads(simulate(f"{arguments} --json").stdout)


@pytest.mark.parametrize(("arguments", "mean"), [("", 289), ("-r simplifiee -o tours_max=10000", 257)])
def test_the_mean_length_of_a_bataille_is_the_known_one(arguments, mean):
    found = figures(f"bataille {arguments} -n 400")
    assert abs(found["tours"]["mean"] - mean) < 3 * found["tours"]["standard_error"] < 45
    assert found["motifs"] == {"plus_de_cartes": 400}


@pytest.mark.slow
def test_most_nsi_deals_never_end():
    assert 0.72 < figures("bataille --regles NSI -n 80")["motifs"]["cycle"] / 80 < 0.96


def test_a_bots_games_are_drawn_as_a_histogram_and_can_be_had_again():
    output = simulate("mastermind --bot Knuth -n 100").stdout
    counts = figures("mastermind --bot knuth -n 100")["tours"]["counts"]
    rows = [line.split() for line in output.splitlines() if "█" in line]
    assert {row[0]: int(row[2]) for row in rows} == counts
    assert max(counts) == "5"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bataille -r poker", "not one of classique, nsi, simplifiee"),
        ("bataille -o joker=1", "joker: Unknown field. Use nom, cartes_cachees"),
        ("bataille -o tours_max", "NAME=VALUE"),
        ("mastermind -o taille_code=9", "from 2 to 6"),
        ("mastermind --bot auto", "not one of debutant"),
    ],
)
def test_a_bad_option_is_named(arguments, cause):
    result = simulate(arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_knuth_gets_his_known_total_beside_the_references():
    assert (
        "Total:    5,801 guesses over every secret (knuth 5,801, optimum 5,625)"
        in simulate("mastermind -b knuth --tous").stdout
    )


@pytest.mark.parametrize(("options", "parties"), [(SMALL, 9), (f"{SMALL} -o doublons=false", 6)])
def test_every_legal_secret_is_played_once(options, parties):
    figures = json.loads(simulate(f"mastermind --tous --json {options}").stdout)
    assert (figures["parties"], figures["tours"]["counts"]["1"], figures["references"]) == (parties, 1, {})


@pytest.mark.parametrize("bot", ["debutant", "logique"])
def test_a_bot_that_draws_follows_one_strategy_too(bot):
    [figures] = {simulate(f"mastermind --bot {bot} --tous --json -o taille_code=3", graine).stdout for graine in "123"}
    counts = json.loads(figures)["tours"]["counts"]
    assert counts["1"] == 1
    assert counts["2"] <= 8
