"""The docs' examples run, and nothing that a user can meet is left out of them."""

import doctest
import importlib
import os
import pkgutil
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import pytest
import typer
from sqlalchemy import make_url

import app
from app.api.refusals import PROBLEMS
from app.cli.main import cli
from app.jeux.evenements import EVENEMENTS_COMMUNS
from app.main import JEUX
from app.settings import Settings
from tests.support.client import Client, ok, problem, sse, together
from tests.support.hosting import hosted
from tests.support.manual import EXAMPLES, PAGES
from tests.support.process import ServerProcess
from tests.support.proxy import nginx
from tests.support.server import serve
from tests.support.tools import ROOT, missing, program


def page(name):
    return PAGES[ROOT / "docs" / name]


@pytest.fixture(scope="module")
def local():
    """With rate limits on, as a reader's server has them."""
    with serve("sqlite://", clock=time.time, rate_limit=1) as server:
        yield server


def run(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    assert '"/problemes/' not in done.stdout, done.stdout + done.stderr
    return done.stdout


def example(name, server):
    return EXAMPLES[name].replace(":8000", f":{server.url.rpartition(':')[2]}")


def bash(script, *arguments, **options):
    program("curl"), program("jq")
    return run(["bash", "-euo", "pipefail", "-c", script, "example", *arguments], **options)


def node_command():
    command = [program("node"), "--experimental-eventsource", "--input-type=module"]
    if subprocess.run(command, input=b"", capture_output=True).returncode:
        missing("Node.js 20.18 or newer")
    return command


def node(script):
    return run(node_command(), input=script)


def test_the_readmes_first_game(local):
    output = bash(example("first-game", local))
    assert "1  ROUGE  ROUGE  VERT   VERT" in output
    assert "takes trick 1" in output


def test_the_french_readmes_first_game(local):
    output = bash(example("first-game-fr", local))
    assert "bien placé" in output
    assert "remporte le pli 1" in output


def test_asking_for_french(local):
    assert f"# {bash(example('language', local))}" in EXAMPLES["language"]


def test_the_httpie_examples(local, tmp_path):
    # A test has no terminal, and HTTPie would otherwise read its standard input and look for updates.
    (tmp_path / "config.json").write_text(
        '{"default_options": ["--ignore-stdin", "--check-status"], "disable_update_warnings": true}'
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    output = bash(example("httpie", local), env=os.environ | {"HTTPIE_CONFIG_DIR": str(tmp_path), "PATH": path})
    assert '"curseur_suivant"' in output
    assert "1  ROUGE  ROUGE  VERT   VERT" in output


def test_the_script_run_twice_plays_a_game_to_its_end(local):
    with local.client() as client:
        partie_id = client.create("/parties")[-27:]
    outputs = together([lambda nom=nom: bash(example("play.sh", local), partie_id, nom) for nom in ("Alice", "Bob")])
    assert all(output.endswith(": code found.\n") for output in outputs)


def test_the_quick_play_script_run_twice_plays_a_rated_game(local):
    outputs = together([lambda nom=nom: bash(example("rapide.sh", local), nom) for nom in ("Léa", "Noé")])
    assert all(": code found.\n" in output and output.endswith('"parties":1}]\n') for output in outputs)


def test_the_challenge_script_is_declined_then_played_from_a_second_device():
    with serve("sqlite://", clock=time.time, rate_limit=1) as server:
        output = bash(example("defi.sh", server))
    assert re.findall(r'"refus":(\w+)', output) == ["false", "true", "false"]
    assert "\nen_cours\n" in output
    assert "Seat 1: Léa (you)" in output
    assert "1  ROUGE  ROUGE  VERT   VERT" in output


def test_the_contest_script_enters_and_plays(local):
    assert ",Zoé," in bash(example("contest", local))


def test_a_rule_set_is_chosen_with_an_option(local):
    assert '"tours_max": 10' in bash(example("rules", local))


def test_the_frontend_example(local):
    assert re.findall(r"Trick (\d) goes to seat [12]", node(example("frontend", local))) == list("12345")


def test_chance_can_be_redone_in_another_language():
    assert node(EXAMPLES["chance"]).split() == JEUX[0].partie.create({}, "tapis").tirage()[0]


def test_playing_from_a_python_prompt():
    session = doctest.DocTestParser().get_doctest(EXAMPLES["prompt"], {}, "rules.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert tried
    assert not failed


def test_mounting_it_in_another_application(monkeypatch):
    monkeypatch.setenv("TAPIS_DATABASE_URL", "sqlite://")
    exec(EXAMPLES["mount"], names := {})
    with hosted(names["site"]) as client:
        assert ok(client.post("/jeux/parties"), 201)


def test_the_architecture_names_only_types_that_exist():
    modules = [module.name for module in pkgutil.walk_packages(app.__path__, "app.") if "__main__" not in module.name]
    defined = {name for module in modules for name in vars(importlib.import_module(module))}
    named = set(re.findall(r"`([A-Z][a-z]\w+)`", page("architecture.md") + page("developing.md")))
    assert named
    assert named - defined - {"Upgrade"} == set()  # that one is an HTTP header


def libpq_variables(database_url):
    url = make_url(database_url)
    values = {"PGHOST": url.host, "PGPORT": url.port, "PGUSER": url.username, "PGDATABASE": url.database}
    return {name: str(value) for name, value in values.items() if value}


@pytest.mark.parametrize(("step", "command"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_no_password_reaches_a_command_line(step, command, tmp_path):
    (tmp_path / command).write_text('#!/bin/sh\necho "$@"\n')
    (tmp_path / command).chmod(0o700)
    url = "postgresql://tapis:hunter2@127.0.0.1/club"
    variables = {"TAPIS_DATABASE_URL": url, "PGPASSWORD": "hunter2", "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    arguments = bash(EXAMPLES[f"postgresql-{step}"], cwd=tmp_path, env=variables | libpq_variables(url))
    assert "club" in arguments
    assert "hunter2" not in arguments


def test_nginx_logs_no_game_id_even_while_tapis_is_away(tmp_path):
    with ExitStack() as tapis:
        server = tapis.enter_context(serve("sqlite://"))
        with (
            nginx(program("nginx"), httpx.URL(server.url).port, tmp_path) as port,
            Client(f"http://127.0.0.1:{port}") as alice,
        ):
            path = alice.create("/batailles")
            alice.vue(path)
            tapis.close()
            assert [alice.get(path).status_code for _ in range(2)] == [502, 502]
    logs = "".join(file.read_text() for file in tmp_path.glob("*.log"))
    assert " 502 " in logs
    assert path[-27:] not in logs


def test_backup_and_restore(database_url, tmp_path, request):
    kind, path = database_url.partition(":")[0], os.environ["PATH"]
    if kind == "postgresql":
        path = f"{request.getfixturevalue('cluster').bindir}{os.pathsep}{path}"
    folder = Path(database_url.removeprefix("sqlite:///")).parent if kind == "sqlite" else tmp_path
    options = {"cwd": folder, "env": os.environ | libpq_variables(database_url) | {"PATH": path}}
    with serve(database_url) as server, server.client() as alice:
        partie = alice.create("/batailles")
        for _ in range(2):  # the second backup replaces the first
            saved = alice.do(partie, "tour")["partie"]
            bash(EXAMPLES[f"{kind}-backup"], **options)
        lost = alice.do(partie, "tour")
    if kind == "postgresql":
        database_url = request.getfixturevalue("cluster").new_database()
        options["env"] |= libpq_variables(database_url)
    bash(EXAMPLES[f"{kind}-restore"], **options)
    with serve(database_url) as server, server.client(alice.token) as alice:
        assert alice.vue(partie) == saved
        assert alice.do(partie, "tour") == lost


@pytest.mark.parametrize(("kind", "name"), [("sqlite", "backup.db"), ("postgresql", "backup.dump")])
def test_a_backup_that_finds_no_database_fails_and_keeps_the_last(kind, name, tmp_path, request):
    environment = dict(os.environ)
    if kind == "postgresql":
        cluster = request.getfixturevalue("cluster")
        environment["PATH"] += f"{os.pathsep}{cluster.bindir}"
        environment |= libpq_variables(f"{cluster.new_database()}_missing")
    with closing(sqlite3.connect(tmp_path / name)) as last:
        last.execute("CREATE TABLE parties (id)")
    before = (tmp_path / name).read_bytes()
    run = subprocess.run(["bash", "-c", EXAMPLES[f"{kind}-backup"]], cwd=tmp_path, env=environment)
    assert run.returncode
    assert (tmp_path / name).read_bytes() == before


def test_behind_nginx_events_come_at_once_and_a_client_cannot_choose_its_address(tmp_path, no_refill):
    with (
        serve("sqlite://", rate_limit=1e-6) as server,
        nginx(program("nginx"), httpx.URL(server.url).port, tmp_path) as port,
        Client(f"http://127.0.0.1:{port}") as alice,
    ):
        path = alice.create("/batailles", joueurs=["A", "B"])
        with alice.stream("GET", f"{path}/flux?apres=3") as response:
            alice.do(path, "tour")
            assert next(sse(response))["type"] == "pli"
        forged = alice.post("/parties", headers={"X-Forwarded-For": "192.0.2.1"})
        assert problem(forged) == "trop-de-requetes"
        assert alice.get("/metrics").status_code == 200
        assert ok(alice.get("/health"))
        assert problem(alice.get(f"/parties/{'0' * 27}/flux")) == "introuvable"


FOLLOW = """
const source = new EventSource(process.argv[1]);
source.onmessage = ({ lastEventId }) => console.log(lastEventId);
source.onerror = () => console.log(source.readyState === EventSource.CLOSED ? "closed" : "retrying");
setTimeout(process.exit, 30_000);
"""


@pytest.mark.slow
def test_behind_nginx_an_eventsource_outlives_a_restart(sqlite_url, tmp_path):
    with (
        ServerProcess(sqlite_url, tmp_path) as server,
        nginx(program("nginx"), server.port, tmp_path) as port,
        Client(f"http://127.0.0.1:{port}") as alice,
    ):
        path = alice.create("/batailles", joueurs=["A", "B"])
        command = [*node_command(), "--eval", FOLLOW, f"http://127.0.0.1:{port}{path}/flux?apres=2"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as page:
            try:
                heard = (line.strip() for line in page.stdout)
                assert next(heard) == "3"
                server.kill()
                assert [next(heard), next(heard)] == ["retrying", "retrying"]  # the second met nginx alone
                assert alice.get(f"{path}/flux").headers["access-control-allow-origin"] == "*"
                server.start()
                alice.do(path, "tour")
                assert next(line for line in heard if line != "retrying") == "4"
            finally:
                page.kill()


def test_every_setting_is_documented():
    assert [name for name in Settings.model_fields if f"| `TAPIS_{name.upper()}` |" not in page("operations.md")] == []


def test_every_problem_type_and_event_type_is_documented():
    errors, events = (
        page("api.md").partition(heading)[2].partition("\n#")[0] for heading in ("## Errors", "## Events")
    )
    assert [slug for slug, kind in PROBLEMS.items() if not re.search(rf"\| {kind.status} \|.*`{slug}`", errors)] == []
    kinds = [*EVENEMENTS_COMMUNS, *(kind for jeu in JEUX for kind in jeu.partie.evenements)]
    assert [kind for kind in kinds if not re.search(rf"^\|[^|]*`{kind.type}`", events, re.M)] == []


def test_every_command_line_option_is_documented():
    def options(command):
        yield from (name for parameter in command.params for name in parameter.opts if name.startswith("--"))
        for subcommand in getattr(command, "commands", {}).values():
            yield from options(subcommand)

    found = set(options(typer.main.get_command(cli)))
    assert "--port" in found
    assert [name for name in found if name not in page("cli.md")] == []


def test_every_link_leads_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", text):
            file = (path.parent / target).resolve()
            assert file.exists(), f"{path.name} links to {target}"
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in PAGES[file].lower().replace("`", "")


def test_the_manuals_route_passes_the_manuals_test(sqlite_url):
    route, test = {}, {}
    with serve(sqlite_url) as server, server.client() as alice, server.client(False) as stranger:
        exec(example("route", server), route), exec(example("route-test", server), test)
        server.app.include_router(route["router"])
        test["test_titles_need_a_token_and_change_once"](alice, stranger)
        assert "/moi/titres" in ok(alice.get("/openapi.json"))["paths"]
