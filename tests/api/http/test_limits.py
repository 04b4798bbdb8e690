"""Games that reach the limit on events, and long ones."""

import pytest

from app.main import JEUX
from app.service.parties import room
from tests.support.client import ok, problem, sse

LONG_GAME = {"regles": "nsi", "graine": "7", "joueurs": ["A", "B"]}


def test_at_the_limit_on_events_drafts_stop_and_the_game_can_still_be_won(alice, monkeypatch):
    path = alice.create("/parties", joueurs=["A", "B"], secrets=["1234", "4321"])
    monkeypatch.setattr(room, "EVENEMENTS_MAX", alice.vue(path)["version"] + 1)
    alice.do(path, "jetons", couleur=1)
    refused = alice.send_to(path, "jetons", couleur=3), alice.delete(f"{path}/jetons/dernier")
    assert set(map(problem, refused)) == {"trop-d-evenements"}
    assert alice.vue(path)["actions"] == ["codes", "abandon"]
    assert [alice.do(path, "codes", jetons=code)["victoire"] for code in ("1234", "1111")] == [True, False]
    assert alice.do(path, "revanche")["partie"]["statut"] == "en_cours"


@pytest.mark.parametrize("jeu", JEUX, ids=lambda jeu: jeu.nom)
@pytest.mark.parametrize("ending", ["abandon", "delai"])
def test_at_the_limit_on_events_nobody_leaves_but_the_game_starts_and_ends(server, alice, monkeypatch, jeu, ending):
    monkeypatch.setattr(room, "EVENEMENTS_MAX", 3)
    path = alice.create(jeu.prefix, joueurs=["A"], delai=60)
    alice.do(path, "abandon")
    alice.join(path, "A")
    assert problem(alice.send_to(path, "abandon")) == "trop-d-evenements"
    assert alice.join(path, "B")["partie"]["statut"] == "en_cours"
    alice.do(path, "abandon") if ending == "abandon" else server.clock.advance(61)
    assert alice.vue(path)["resultat"]["motif"] == ending


def test_a_long_game_is_the_same_in_pages_in_a_stream_and_in_a_streamed_export(alice, monkeypatch):
    monkeypatch.setattr(room, "EVENEMENTS_MAX", 100)  # tricks go on past it
    path = alice.create("/batailles", **LONG_GAME | {"regles": {"nom": "nsi", "tours_max": 1234}})
    partie, evenements = alice.finish(path), alice.evenements(path)
    assert [evenement["numero"] for evenement in evenements] == list(range(1, 1239))
    assert list(sse(alice.get(f"{path}/flux"))) == evenements

    response = alice.get(f"{path}/export")
    export = ok(response)
    assert response.headers["transfer-encoding"] == "chunked"
    assert (export["partie"], export["evenements"]) == (partie, evenements)
    assert JEUX[1].export.model_validate_json(response.content).model_dump(mode="json") == export
