import sys

from app.jeux.verification import verify
from benchmarks.process import ServerProcess
from tests.support import allumettes
from tests.support.client import Client, ok, problem, sse
from tests.support.tools import ROOT

COMMAND = (sys.executable, "-m", "uvicorn", "--app-dir", str(ROOT), "--factory", f"{allumettes.__name__}:create_app")


def test_a_new_game_gets_seats_events_retries_clocks_and_listing_for_free(sqlite_url, tmp_path):
    with (
        ServerProcess(sqlite_url, tmp_path, command=COMMAND) as server,
        Client(server.url) as alice,
        Client(server.url) as bob,
    ):
        path = alice.create("/allumettes", joueurs=["Alice"], publique=True, tas=5)
        assert [partie["id"] for partie in ok(bob.get("/allumettes?statut=en_attente"))["parties"]] == [path[-27:]]
        assert bob.join(path, "Bob")["siege"] == 2
        assert problem(bob.send_to(path, "prises", nombre=1)) == "pas-votre-tour"
        assert alice.do(path, "prises", key="k", nombre=3) == alice.do(path, "prises", key="k", nombre=3)
        assert "\n||\n" in bob.get(f"{path}/texte").text
        assert bob.do(path, "prises", nombre=2)["partie"]["resultat"]["gagnants"] == [2]
        assert bob.get(f"{path}/texte").text.endswith("Bob wins: last match taken.\n")
        assert ok(bob.get("/allumettes"))["parties"][0]["resultat"]["motif"] == "derniere_allumette"
        assert alice.types(path)[3:] == ["prise", "prise", "partie_terminee"]
        assert alice.do(path, "revanche")["id"] == bob.do(path, "revanche")["id"]
        assert verify(allumettes.Partie, ok(bob.get(f"{path}/export"))) is False  # the pile was chosen, not drawn

        path = alice.create("/allumettes", joueurs=["A", "B"], delai=1)
        with bob.stream("GET", f"{path}/flux") as response:
            assert list(sse(response))[-1]["resultat"]["motif"] == "delai"
        document = ok(bob.get("/openapi.json"))
        assert "/allumettes/{id}/prises" in document["paths"]
        assert "derniere_allumette" in document["components"]["schemas"]["Motif"]["enum"]
