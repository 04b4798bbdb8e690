"""Routes are FastAPI's own, and none can forget what every route owes its callers."""

import re

import pytest
from fastapi.routing import APIRoute, iter_route_contexts

from app.api.dependencies import get_caller
from app.api.http.route import TapisRoute
from app.main import create_app
from app.service.identity import Caller
from app.settings import Settings
from tests.api.http.test_openapi import DOCUMENT
from tests.support.client import ok, pointers, problem
from tests.support.hosting import hosted
from tests.support.people import name
from tests.support.tools import ROOT

CHANGE_NOTHING = {"comparer", "resoudre", "creer_token"}
REPEATABLE = {"remplacer_token", "rapide_mastermind", "rapide_bataille"}


def test_every_route_reads_input_as_the_manual_says(server):
    routes = [context.original_route for context in iter_route_contexts(server.app.routes)]
    routes = [route for route in routes if isinstance(route, APIRoute)]
    assert len(routes) > 50 and [route.path for route in routes if not isinstance(route, TapisRoute)] == []


def test_every_change_takes_a_token_and_an_idempotency_key():
    changes = [o for item in DOCUMENT["paths"].values() for method, o in item.items() if method != "get"]
    keyed = [o for o in changes if "Idempotency-Key" in [parameter["name"] for parameter in o.get("parameters", ())]]
    assert {o["operationId"] for o in changes if "security" not in o} == CHANGE_NOTHING
    assert {o["operationId"] for o in changes if o not in keyed} == CHANGE_NOTHING | REPEATABLE


def test_nothing_private_is_imported_from_the_framework():
    private = re.compile(r"^\s*from (fastapi|starlette)\S*(\._| import (.*, )?_)", re.M)
    assert [path for path in ROOT.glob("app/**/*.py") if private.search(path.read_text(encoding="utf-8"))] == []


def test_a_dependency_can_be_overridden():
    app = create_app(Settings(database_url="sqlite://"))
    with hosted(app) as client:
        client.headers["Authorization"] = f"Bearer {ok(client.post('/tokens'), 201)['token']}"
        profil = name(client, "Léa")
        del client.headers["Authorization"]
        assert problem(client.get("/moi")) == "token-requis"
        app.dependency_overrides[get_caller] = lambda: Caller("anybody", profil)
        assert ok(client.get("/moi"))["profil"]["pseudo"] == "Léa"


@pytest.mark.parametrize(
    ("path", "body", "pointer", "advice"),
    [
        ("/parties", {"nb_joueurs": 3}, "#/nb_joueurs", '{"regles": {"nb_joueurs": …}}'),
        ("/batailles", {"tours_max": 3}, "#/tours_max", '{"regles": {"tours_max": …}}'),
        (f"/parties/{'0' * 27}/codes", ["rouge", "vert"], "#", '{"jetons": …}'),
        (f"/parties/{'0' * 27}/codes?token=secret", None, "#/token", "Authorization: Bearer"),
    ],
)
def test_a_common_slip_is_told_what_to_do_instead(alice, path, body, pointer, advice):
    response = alice.post(path, json=body)
    assert pointers(response) == [pointer] and advice in response.json()["detail"] and "secret" not in response.text


def test_rapide_is_a_route_and_no_game(alice):
    assert problem(alice.post("/parties/rapide/codes")) == "introuvable"
    for method in "GET", "DELETE", "PUT":
        response = alice.request(method, "/parties/rapide")
        assert (problem(response), response.headers["Allow"]) == ("methode-refusee", "POST")
