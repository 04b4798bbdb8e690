"""The contest that the server opens by itself."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from tests.support.client import ok, problem
from tests.support.contests import forfeited
from tests.support.postgres import free_port
from tests.support.server import serve

_PARIS = ZoneInfo("Europe/Paris")


def go_to(server, moment):
    server.clock.now = datetime.fromisoformat(moment).replace(tzinfo=_PARIS).timestamp()


def test_a_day_runs_from_midnight_to_midnight_even_when_the_clocks_change(database_url):
    with serve(database_url, timezone="Europe/Paris") as server, server.client() as alice:
        for day, time, hours in ("2027-03-28", "00:00", 23), ("2027-03-29", "00:30", 24), ("2027-10-31", "23:59", 25):
            go_to(server, f"{day}T{time}")
            vue = alice.vue("/concours/du-jour")
            start, end = (datetime.fromisoformat(vue[name]) for name in ("date_creation", "date_fin"))
            assert (vue["id"], vue["statut"], end - start) == (day, "en_cours", timedelta(hours=hours))
            assert f"{end.astimezone(_PARIS):%T}" == "00:00:00"


def test_the_life_of_a_daily_contest(database_url):
    with serve(database_url) as server, server.client() as alice, server.client() as bob:
        go_to(server, "2027-06-10T01:00")  # still the 9th in UTC
        path = "/concours/2027-06-09"
        vue = ok(alice.send_to("/concours/du-jour", "participants", nom="Alice"), 201)["concours"]
        assert vue == alice.vue(path)
        assert (vue["manches"], vue["regles"]["nom"]) == (3, "solo")
        assert not (vue["organisateur"])
        assert not (vue["sur_invitation"])
        assert not (vue["secrets_communs"])
        assert not (vue["graine"])
        for route in "classement", "classement.csv", "participants/1":
            assert alice.get(f"/concours/du-jour/{route}").text == alice.get(f"{path}/{route}").text
        for other in "2027-06-08", "2027-06-10", "2027-13-45":
            assert problem(bob.get(f"/concours/{other}")) == "introuvable"
            assert problem(bob.send_to(f"/concours/{other}", "participants", nom="Bob")) == "introuvable"
        for named in path, "/concours/du-jour":
            refused = [alice.send_to(named, route) for route in ("cloture", "participants/1/invitation")]
            refused += [alice.send_to(named, "invitations", nom="Bob"), alice.get(f"{named}/invitations")]
            refused += [alice.delete(named), alice.delete(f"{named}/participants/1")]
            assert set(map(problem, refused)) == {"acces-refuse"}
        assert alice.do("/concours/du-jour", "parties") == alice.do(path, "parties")
        ok(bob.send_to(path, "participants", nom="Bob"), 201)
        mine, theirs = (client.do(path, "parties")["partie"] for client in (alice, bob))
        assert mine["empreinte"] != theirs["empreinte"]
        with server.client(False) as stranger:  # having no token is not being its missing organiser
            assert ok(stranger.get(f"{path}/participants/1"))["manches"][0]["id"] is None
            assert stranger.vue(f"/parties/{mine['id']}")["concours"] is None

        server.clock.advance(3601)
        assert alice.vue(path)["graine"]
        assert forfeited(alice.vue(f"/parties/{mine['id']}"))
        today = ok(alice.send_to("/concours/du-jour", "participants", nom="Alice"), 201)["concours"]
        assert today["empreinte"] != vue["empreinte"]
        assert [vue["id"] for vue in ok(alice.get("/concours"))["concours"]] == ["2027-06-10", "2027-06-09"]


def test_its_graine_does_not_follow_from_its_date():
    def empreinte():
        with serve("sqlite://") as server, server.client() as alice:
            return alice.vue("/concours/du-jour")["empreinte"]

    assert empreinte() != empreinte()


@pytest.mark.parametrize("name", ["Paris", "Europe", "../x", "/Europe/Paris", "zone.tab", "+02:00", "x" * 300])
def test_a_bad_timezone_is_one_clear_line(name):
    environment = {"TAPIS_TIMEZONE": name, "TAPIS_DATABASE_URL": "sqlite://"}
    result = CliRunner().invoke(cli, ["serve", "--port", str(free_port())], env=environment, catch_exceptions=False)
    [line] = result.output.splitlines()
    assert result.exit_code == 1
    assert "TAPIS_TIMEZONE is not valid" in line
    assert "Europe/Paris." in line
