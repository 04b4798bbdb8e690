"""What counts as an outage, on a server process that runs by the real clock."""

import os
import threading
from pathlib import Path

import pytest

from tests.support.client import Client, ok, problem
from tests.support.people import name
from tests.support.process import TAPIS, ServerProcess
from tests.support.server import until
from tests.support.tools import missing, program


def test_a_player_cannot_fake_an_outage_with_requests_that_are_refused(sqlite_url, tmp_path, background):
    over = threading.Event()

    def ask_for_a_taken_pseudo():
        while not over.is_set():
            assert problem(cheat.put("/moi", json={"pseudo": "Prise"})) == "pseudo-deja-pris"

    with ServerProcess(sqlite_url, tmp_path) as server, Client(server.url) as cheat, Client(server.url) as other:
        name(other, "Prise")
        path = cheat.create("/parties", joueurs=["A", "B"], delai=5)
        floods = [background(ask_for_a_taken_pseudo) for _ in range(8)]
        try:
            [first, *_] = other.vue(f"{path}/evenements", apres=4, attendre=20)["evenements"]
        finally:
            over.set()
        assert [flood.result() for flood in floods] == [None] * 8
    assert (first["type"], first.get("motif")) == ("abandon", "delai")


@pytest.fixture
def on_a_small_disk(tmp_path):
    """A server whose SQLite file is on a disk of 8 MB, and that disk. It is mounted for the server's process alone."""
    (disk := tmp_path / "disk").mkdir()
    script = f'mount -t tmpfs -o size=8m tmpfs {disk} && exec {TAPIS} serve "$@"'
    command = [program("unshare"), "--map-root-user", "--mount", "sh", "-c", script, "sh"]
    server = ServerProcess(f"sqlite:///{disk}/tapis.db", tmp_path, command=command)
    try:
        server.start()
    except RuntimeError:
        missing("Support for user namespaces")
    yield server, Path(f"/proc/{server.process.pid}/root{disk}")
    server.kill()


def test_a_disk_with_room_for_heartbeats_but_not_for_a_large_move_is_an_outage(on_a_small_disk):
    server, disk = on_a_small_disk
    with Client(server.url) as alice:
        path = alice.create("/batailles", joueurs=["A", "B"], delai=4, graine="23")  # it lasts over 1,000 tricks
        free = os.statvfs(disk)
        (disk / "filler").write_bytes(bytes(free.f_bavail * free.f_bsize - 120_000))
        assert problem(alice.send_to(path, "tour", nombre=1000)) == "indisponible"
        assert problem(alice.get("/health")) == "indisponible"
        assert alice.vue(f"{path}/evenements", apres=3, attendre=5)["evenements"] == []
        (disk / "filler").unlink()
        assert ok(until(lambda: (move := alice.send_to(path, "tour")).status_code != 503 and move))["plis"]
        assert "prolongation" in alice.types(path)
