"""To a program that extends or mounts it, `create_app()` is an ordinary FastAPI application."""

import gc
from contextlib import asynccontextmanager
from typing import Annotated

import pytest
from fastapi import APIRouter, Depends, FastAPI, HTTPException
from fastapi.responses import JSONResponse
from fastapi.security import APIKeyHeader
from openapi_spec_validator import validate
from pydantic import BaseModel

from app.main import create_app
from app.settings import Settings
from tests.support.client import ok, problem
from tests.support.hosting import hosted


class Note(BaseModel):
    text: str


class TeapotError(Exception):
    pass


def tapis():
    return create_app(Settings(database_url="sqlite://", rate_limit="off"))


def extended(app):
    def user():
        return "nobody"

    app.dependency_overrides[user] = lambda: "Alice"
    app.add_exception_handler(TeapotError, lambda *_: JSONResponse("tea", 418))
    app.add_exception_handler(Exception, lambda _, error: JSONResponse(f"handled {error}", 500))

    @app.middleware("http")
    async def sign(request, call_next):
        response = await call_next(request)
        response.headers["X-Host"] = "yes"
        return response

    @app.get("/refuse/{status}")
    def refuse(status: int):
        raise HTTPException(status, "No.", {"X-Why": "because"})

    @app.get("/fail")
    async def fail(teapot: bool = False):
        raise TeapotError if teapot else RuntimeError("oops")

    router = APIRouter(dependencies=[Depends(APIKeyHeader(name="X-Key"))])

    @router.post("/notes", status_code=201)
    def write(note: Note, author: Annotated[str, Depends(user)]) -> Note:
        return Note(text=f"{author}: {note.text}")

    app.include_router(router, prefix="/host")
    return app


@pytest.fixture(scope="module")
def plain():
    with hosted(extended(FastAPI())) as client:
        yield client


@pytest.fixture(scope="module")
def host():
    with hosted(extended(tapis())) as client:
        yield client


@pytest.fixture(scope="module")
def mounted():
    games = extended(tapis())

    @asynccontextmanager
    async def lifespan(_):
        async with games.router.lifespan_context(games):
            yield

    site = FastAPI(lifespan=lifespan)
    site.mount("/jeux", games)
    with hosted(site) as client:
        yield client


@pytest.mark.parametrize(
    ("request_line", "status"),
    [
        *((f"GET /refuse/{status}", status) for status in (304, 403, 404, 405)),
        ("GET /refuse/abc", 422),
        ("GET /fail?teapot=maybe", 422),
        ("GET /fail?teapot=true&unknown=1", 418),
        ("GET /fail", 500),
        ("POST /host/notes", 201),
    ],
)
def test_a_hosts_route_answers_as_it_would_on_plain_fastapi(plain, host, mounted, request_line, status):
    method, path = request_line.split()
    expected, *answers = [
        client.request(method, prefix + path, json={"text": "hi"}, headers={"X-Key": "k"})
        for client, prefix in [(plain, ""), (host, ""), (mounted, "/jeux")]
    ]
    for answer in answers:
        assert (answer.status_code, answer.text, answer.headers) == (status, expected.text, expected.headers)


def test_the_games_keep_their_problems_and_pass_through_the_hosts_middleware(host):
    created = host.post("/batailles")
    assert (created.status_code, created.headers["x-host"]) == (201, "yes")
    assert problem(host.post(f"{created.headers['location']}/tour")) == "token-requis"
    assert problem(host.get("/nulle-part")) == "introuvable"
    assert (host.get("/host/notes").headers["allow"], host.post("/fail").headers["allow"]) == ("POST", "GET, HEAD")


def test_the_document_describes_the_hosts_routes_as_fastapi_would(host):
    document, plain = ok(host.get("/openapi.json")), extended(FastAPI()).openapi()
    validate(document)
    assert "/parties" in document["paths"]
    assert plain["paths"].items() <= document["paths"].items()
    for kind, components in plain["components"].items():
        assert components.items() <= document["components"][kind].items()


def test_a_route_added_later_joins_the_document():
    with hosted(app := tapis()) as client:
        before = ok(client.get("/openapi.json"))["paths"]
        app.get("/later")(lambda: None)
        after = ok(client.get("/openapi.json"))["paths"]
    assert after.pop("/later")
    assert after == before


def test_mounted_under_a_prefix_it_plays_and_links_to_itself(mounted):
    created = mounted.post("/jeux/batailles")
    path, headers = created.headers["location"], {"Authorization": f"Bearer {ok(created, 201)['token']}"}
    assert path.startswith("/jeux/batailles/")
    assert ok(mounted.post(f"{path}/tour", headers=headers))["plis"]
    assert f"Use {path}." in mounted.get(path.replace("batailles", "parties")).json()["detail"]
    assert ok(mounted.get("/jeux/openapi.json"))["servers"] == [{"url": "/jeux"}]
    for page in "/", "/docs", "/static/js/main.js", "/regles":
        assert mounted.head(f"/jeux{page}").status_code == 200


@pytest.mark.parametrize(
    ("method", "path", "slug"),
    [
        ("GET", "/nulle-part", "introuvable"),
        ("GET", "/static/nothing.js", "introuvable"),
        ("GET", "/static/swagger-ui/nothing.js", "introuvable"),
        ("PUT", "/parties", "methode-refusee"),
    ],
)
def test_mounted_its_routing_errors_are_still_problems(mounted, method, path, slug):
    assert mounted.request(method, f"/jeux{path}").json().get("type") == f"/jeux/problemes/{slug}"


def test_the_garbage_collector_is_left_to_the_host():
    def collector():
        return gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()

    before = collector()
    with hosted(tapis()) as client:
        assert ok(client.get("/health"))
        assert collector() == before
    assert gc.get_freeze_count() < 10_000  # nor did an earlier test's application freeze the heap
