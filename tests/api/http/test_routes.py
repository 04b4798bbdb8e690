"""Routes are FastAPI's own, and none can forget what every route owes its callers."""

from typing import Annotated

import pytest
from fastapi import APIRouter, Query
from fastapi.routing import APIRoute, iter_route_contexts
from pydantic import BaseModel, Field

from app.api.dependencies import ServiceDep, WriteIntent, get_caller
from app.api.http.route import TapisRoute
from app.main import create_app
from app.service.changes import once
from app.service.identity import Caller
from app.settings import Settings
from tests.api.http.test_openapi import DOCUMENT
from tests.support.client import ok, pointers, problem
from tests.support.hosting import hosted
from tests.support.people import name
from tests.support.server import serve

CHANGE_NOTHING = {"comparer", "lire_noms", "resoudre", "apercu_invitation"}
REPEATABLE = {"remplacer_token", "rapide_mastermind", "rapide_bataille"}


def test_every_route_reads_input_as_the_manual_says(server):
    routes = [context.original_route for context in iter_route_contexts(server.app.routes)]
    routes = [route for route in routes if isinstance(route, APIRoute)]
    assert len(routes) > 50
    assert [route.path for route in routes if not isinstance(route, TapisRoute)] == []


def test_every_change_takes_a_token_and_an_idempotency_key():
    changes = [o for item in DOCUMENT["paths"].values() for method, o in item.items() if method != "get"]
    keyed = [o for o in changes if "Idempotency-Key" in [parameter["name"] for parameter in o.get("parameters", ())]]
    assert {o["operationId"] for o in changes if "security" not in o} == CHANGE_NOTHING | {"creer_token"}
    assert {o["operationId"] for o in changes if o not in keyed} == CHANGE_NOTHING | REPEATABLE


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
    assert pointers(response) == [pointer]
    assert advice in response.json()["detail"]
    assert "secret" not in response.text


def test_rapide_is_a_route_and_no_game(alice):
    assert problem(alice.post("/parties/rapide/codes")) == "introuvable"
    for method in "GET", "DELETE", "PUT":
        response = alice.request(method, "/parties/rapide")
        assert (problem(response), response.headers["Allow"]) == ("methode-refusee", "POST")


def test_a_new_route_may_use_query_models_lists_and_aliases(sqlite_url):
    class Filtre(BaseModel):
        limite: int = 5
        mots: list[str] = []

    class Echo(BaseModel):
        les_mots: list[str] = Field(serialization_alias="lesMots")

    router = APIRouter(route_class=TapisRoute)

    @router.post("/echo", status_code=201)
    async def echo(filtre: Annotated[Filtre, Query()], intent: WriteIntent, service: ServiceDep) -> list[Echo]:
        return await once(service.writer, intent, lambda *_: [Echo(les_mots=filtre.mots[: filtre.limite])])

    with serve(sqlite_url) as server, server.client() as alice:
        server.app.include_router(router)
        alice.headers["Idempotency-Key"] = "k"
        first, again = (alice.post("/echo?mots=a&mots=b&mots=c&limite=2") for _ in range(2))
        assert ok(first, 201) == ok(again, 201) == [{"lesMots": ["a", "b"]}]
        assert again.headers["Idempotent-Replayed"]
        assert problem(alice.post("/echo?mots=z")) == "cle-reutilisee"
        assert pointers(alice.post("/echo?limite=1&limite=2&autre=1")) == ["#/limite", "#/autre"]
