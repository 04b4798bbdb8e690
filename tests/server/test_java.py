"""Java's HttpClient sends `Upgrade: h2c` by default. The server may ignore the offer, but not the body beside it."""

import subprocess

from tests.support.client import Client
from tests.support.process import ServerProcess
from tests.support.tools import ROOT, program


def test_java_plays_a_game_with_its_default_client(sqlite_url, tmp_path):
    java = program("java")
    program("javac")  # running a source file takes a whole JDK
    with ServerProcess(sqlite_url, tmp_path) as server, Client(server.url) as client:
        command = [java, ROOT / "tests" / "clients" / "Play.java", server.url]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        vue = client.vue(f"/parties/{done.stdout.strip()}")
    [joueur] = vue["joueurs"]
    assert (vue["regles"]["nom"], joueur["nom"], len(joueur["plateau"]["lignes"])) == ("solo", "Duke", 2)
    assert vue["resultat"]["gagnants"] == [1]
