"""Starting, stopping and killing a real server."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Client, ok, sse, together
from tests.support.process import TAPIS, ServerProcess
from tests.support.server import until

UVICORN = (sys.executable, "-m", "uvicorn", "app.main:app")


def everything_stored(database_url, folder):
    if database_url.startswith("sqlite"):
        return b"".join(path.read_bytes() for path in folder.glob("tapis.db*"))
    with psycopg.connect(database_url) as connection:
        tables = ("parties", "evenements", "participants", "receipts")
        return repr([connection.execute(f"SELECT * FROM {table}").fetchall() for table in tables]).encode()


def test_a_game_and_its_keys_outlive_a_kill_and_no_token_is_written_anywhere(database_url, tmp_path):
    def requests(alice):
        def twenty(path, **body):
            responses = together([lambda: alice.post(path, json=body, headers={"Idempotency-Key": path})] * 20)
            [answer] = {response.content for response in responses}
            return ok(responses[0], 200, 201), answer

        created = twenty("/batailles", joueurs=["A"])
        path = f"/batailles/{created[0]['id']}"
        return path, created, twenty(f"{path}/joueurs", nom="B"), twenty(f"{path}/tour")

    with ServerProcess(database_url, tmp_path, "--access-log") as server, Client(server.url) as alice:
        before = requests(alice)
        alice.get(f"/parties/{alice.token}?token={alice.token}")
        alice.post("/tokens", headers={"Idempotency-Key": alice.token})
        alice.post("/parties", headers={"Idempotency-Key": alice.token})
        server.kill()
        server.start()
        with Client(server.url, alice.token) as again:
            assert requests(again) == before
            assert again.do(before[0], "tour")["plis"][0]["tour"] == 2
    folder = tmp_path.parent / database_url.split("/")[-2]
    stored, log = everything_stored(database_url, folder), server.log.read_text()
    assert before[0][-27:].encode() in stored
    assert "POST /batailles" in log
    assert alice.token[6:].encode() not in stored
    assert alice.token[6:] not in log
    assert before[0][-27:] not in log


def games_in_a_copy_of_the_file_alone(folder):
    shutil.copy(folder / "tapis.db", folder / "copy.db")
    with closing(sqlite3.connect(f"file:{folder}/copy.db?immutable=1", uri=True)) as copy:
        return copy.execute("SELECT count(*) FROM parties").fetchone()[0]


@pytest.mark.parametrize(
    "command", [(TAPIS, "serve"), (TAPIS, "serve", "--workers", "2"), UVICORN], ids=["tapis", "workers", "uvicorn"]
)
def test_closing_the_terminal_stops_the_server_with_every_game_in_its_file(sqlite_url, tmp_path, command):
    with ServerProcess(sqlite_url, tmp_path, command=command) as server, Client(server.url) as alice:
        for _ in range(20):
            alice.create("/parties")
        os.killpg(server.process.pid, signal.SIGHUP)
        server.process.wait(30)
    assert games_in_a_copy_of_the_file_alone(tmp_path) == 20


@pytest.mark.parametrize("workers", ["1", "2"])
def test_under_nohup_the_server_outlives_its_terminal_and_soon_has_every_game_in_its_file(
    sqlite_url, tmp_path, workers
):
    with ServerProcess(sqlite_url, tmp_path, "--workers", workers, command=("nohup", TAPIS, "serve")) as server:
        os.killpg(server.process.pid, signal.SIGHUP)
        with Client(server.url) as alice:
            alice.create("/parties")
            until(lambda: games_in_a_copy_of_the_file_alone(tmp_path) == 1)
            assert ok(alice.get("/health"))
        assert "Shutting down" not in server.log.read_text()


@pytest.mark.parametrize("command", [(TAPIS, "serve"), UVICORN], ids=["tapis", "uvicorn"])
def test_sigterm_with_a_hundred_streams_open_exits_at_once(sqlite_url, tmp_path, command, background):
    with (
        ServerProcess(sqlite_url, tmp_path, command=command) as server,
        Client(server.url) as alice,
        ExitStack() as stack,
    ):
        path = alice.create("/parties")
        streams = [stack.enter_context(alice.stream("GET", f"{path}/flux")) for _ in range(100)]
        poll = background(alice.vue, path, attendre=60)
        until(lambda: "tapis_waiters 101.0" in alice.get("/metrics").text)
        server.process.send_signal(signal.SIGTERM)
        server.process.wait(2)
        assert [list(sse(stream)) for stream in streams] == [[]] * 100
        assert poll.result()["statut"] == "en_attente"
    assert "Traceback" not in server.log.read_text()


def test_a_client_that_stalls_does_not_hold_up_the_exit(sqlite_url, tmp_path):
    with ServerProcess(sqlite_url, tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as stalled:
        stalled.sendall(b"POST /parties HTTP/1.1\r\nHost: tapis\r\nExpect: 100-continue\r\nContent-Length: 20\r\n\r\n")
        assert b"100 Continue" in stalled.recv(4096)
        server.process.send_signal(signal.SIGTERM)
        server.process.wait(5)
        assert stalled.recv(4096).startswith(b"HTTP/1.1 503")


def test_servers_that_start_together_migrate_once_and_hear_of_each_others_moves(empty_url, tmp_path, background):
    un, deux = (ServerProcess(empty_url, tmp_path, command=UVICORN) for _ in range(2))
    with ExitStack() as stack:
        for server in un, deux:
            server.start(wait=False)
            stack.callback(server.kill)
        for server in un, deux:
            server.wait_until_ready()
        alice = stack.enter_context(Client(un.url))
        elsewhere = stack.enter_context(Client(deux.url))
        path = alice.create("/batailles", joueurs=["A", "B"])
        with elsewhere.stream("GET", f"{path}/flux?apres=3") as response:
            evenements = sse(response)
            alice.do(path, "tour")
            assert next(evenements)["type"] == "pli"
            alice.delete(path)
            assert background(list, evenements).result(10) == []


def test_metrics_add_up_over_workers_and_hold_no_id(process):
    def scrape():
        with Client(process.url) as client:
            text = client.get("/metrics").text
        samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
        wanted = ("tapis_request_seconds_count", {"operation": "texte_mastermind", "status": "200"})
        return text, sum(sample.value for sample in samples if (sample.name, sample.labels) == wanted)

    with Client(process.url) as alice:
        path, before = alice.create("/parties"), scrape()[1]
        together([lambda: alice.get(f"{path}/texte")] * 40)
        alice.get(f"/nulle-part/{path}")
    for text, count in together([scrape] * 6):
        assert count == before + 40
        assert path[-27:] not in text


def refusal(tmp_path, *arguments, **settings):
    environment = os.environ | {f"TAPIS_{name.upper()}": value for name, value in settings.items()}
    command = [TAPIS, "serve", "--port", "0", *arguments]
    done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


def test_a_busy_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "already in use" in refusal(tmp_path, "--port", str(busy.getsockname()[1]))
    assert list(tmp_path.iterdir()) == []


def test_a_bad_setting_is_one_line(tmp_path):
    assert "TAPIS_DATABASE_URL is not a URL" in refusal(tmp_path, database_url="tapis.db")
    assert "TAPIS_RATE_LIMIT is not valid: use on, off" in refusal(tmp_path, rate_limit="lots")


@pytest.mark.parametrize("command", [(TAPIS, "serve"), UVICORN, (*UVICORN, "--workers", "2")], ids=["tapis", "1", "2"])
@pytest.mark.parametrize(
    ("url", "settings", "advice"),
    [("sqlite://club.db", {}, "Write sqlite:///club.db"), ("", {"databse_url": "x"}, "Write TAPIS_DATABASE_URL")],
)
def test_no_server_starts_on_another_database_than_the_one_meant(tmp_path, monkeypatch, command, url, settings, advice):
    monkeypatch.chdir(tmp_path)
    server = ServerProcess(url, tmp_path, command=command, **settings)
    exit_code(server)
    assert advice in server.log.read_text()
    assert not list(tmp_path.glob("*.db"))


@pytest.mark.parametrize("command", [(TAPIS, "serve"), UVICORN], ids=["tapis", "uvicorn"])
def test_the_first_lines_say_where_the_database_is_and_if_it_is_new(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    with (server := ServerProcess("", tmp_path, command=command, port="tcp://10.0.0.1:8000")):
        assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("tapis.db*")} == {0o600}
    with server:
        first, second = (line for line in server.log.read_text().splitlines() if line.startswith("Database:"))
    assert second.endswith(f" {tmp_path}/tapis.db")
    assert first.startswith(f"{second} (just created")
    assert server.log.read_text().count("TAPIS_PORT is not a setting") == 2


def exit_code(server):
    server.start(wait=False)
    try:
        return server.process.wait(90)
    finally:
        server.kill()


@pytest.mark.parametrize("workers", ["1", "2"])
def test_an_application_that_cannot_be_built_stops_the_server(sqlite_url, tmp_path, monkeypatch, workers):
    (tmp_path / "sitecustomize.py").write_text("import fastapi\nfastapi.FastAPI.include_router = lambda *_: 1 / 0")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    server = ServerProcess(sqlite_url, tmp_path, "--workers", workers)
    assert exit_code(server) == 1
    assert "ZeroDivisionError" in server.log.read_text()


def test_a_database_from_a_newer_release_is_one_line(tmp_path):
    (tmp_path / "tapis.db").touch(0o600)
    with closing(sqlite3.connect(tmp_path / "tapis.db")) as connection:
        connection.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9')")
    assert "newer release" in refusal(tmp_path)
