"""`Route` serves a signature as FastAPI would, or refuses it at start-up."""

import asyncio
from datetime import date
from enum import IntEnum
from typing import Annotated, Any, Literal
from uuid import UUID

import pytest
from fastapi import APIRouter, BackgroundTasks, Body, Cookie, Depends, FastAPI, Header, HTTPException, Path, Query
from fastapi.exceptions import FastAPIError
from fastapi.requests import HTTPConnection, Request
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from pydantic import BaseModel, Field

from app.api.http.binding import new_router
from app.api.http.requests import WriteRequest
from app.main import create_app
from app.service.identifiers import new_token
from app.settings import Settings
from tests.support.client import ok, problem
from tests.support.hosting import hosted


class Level(IntEnum):
    LOW = 1


class Item(BaseModel):
    name: str = Field(serialization_alias="nom")
    size: int = 1


class Cat(BaseModel):
    kind: Literal["cat"] = "cat"


class Dog(BaseModel):
    kind: Literal["dog"] = "dog"


def add_routes(router):
    @router.post("/created", status_code=201)
    async def created(item: Item) -> Item:
        return item

    @router.delete("/gone", status_code=204)
    async def gone() -> None:
        pass

    @router.get("/numbers/{n}")
    async def numbers(n: Annotated[int, Path(gt=0)], level: Level = Level.LOW, day: date | None = None):
        return [n, level, day]

    @router.get("/things/{id}")
    async def things(id: UUID):
        return id

    @router.get("/files/{n:int}/{rest:path}")
    async def files(n: int, rest: str):
        return [n, rest]

    @router.get("/search")
    async def search(text: Annotated[str, Query(alias="q", pattern="^a")], page: int = Query(default_factory=int)):
        return [text, page]

    @router.get("/headers")
    async def headers(x_size: Annotated[int, Header()], a_b: Annotated[str, Header(convert_underscores=False)] = "-"):
        return [x_size, a_b]

    @router.put("/scalar")
    async def scalar(n: Annotated[int, Body(le=9)] = 3):
        return n

    @router.post("/many")
    async def many(items: list[Item]) -> list[Item]:
        return items

    @router.post("/pets")
    async def pets(pet: Annotated[Cat | Dog, Body(discriminator="kind")]):
        return pet

    @router.post("/raw")
    async def raw(request: Request, item: Item | None = None):
        return (await asyncio.wait_for(request.body(), 2)).decode()

    @router.get("/filtered", response_model=Item)
    async def filtered(valid: bool = True) -> Any:
        return {"name": "a", "secret": "b"} if valid else {}

    @router.get("/text", response_class=PlainTextResponse)
    async def text() -> str:
        return "é"

    @router.get("/html", response_class=HTMLResponse, status_code=202)
    async def html():
        return "<p>"

    @router.get("/away", response_class=RedirectResponse)
    async def away():
        return "/text"

    @router.get("/own", status_code=201)
    async def own():
        return Response("mine", 203)

    @router.get("/forbidden")
    async def forbidden():
        raise HTTPException(403, "No.")

    return router


@pytest.fixture(scope="module")
def ours():
    app, router = create_app(Settings(database_url="sqlite://", rate_limit="off")), add_routes(new_router())

    @router.post("/guarded")
    async def guarded(any_name: WriteRequest):
        return any_name.token

    app.router.routes.extend(router.routes)
    with hosted(app) as client:
        yield client


@pytest.fixture(scope="module")
def fastapis():
    app = FastAPI()
    app.include_router(add_routes(APIRouter()))
    with hosted(app) as client:
        yield client


@pytest.mark.parametrize(
    ("request_line", "options", "status"),
    [
        ("POST /created", {"json": {"name": "é", "size": "2"}}, 201),
        ("POST /created", {"json": {"size": 2}}, 422),
        ("POST /created", {}, 422),
        ("DELETE /gone", {}, 204),
        ("GET /numbers/7?level=1&day=2030-01-02", {}, 200),
        *((f"GET /numbers/{rest}", {}, 422) for rest in ("abc", "0", "7?level=2", "7?day=today")),
        (f"GET /things/{UUID(int=1)}", {}, 200),
        ("GET /things/1", {}, 422),
        ("GET /files/0/a/b%20c", {}, 200),
        ("GET /files/1/", {}, 200),
        ("GET /search?q=a+b", {}, 200),
        ("GET /search?q=b", {}, 422),
        ("GET /search", {}, 422),
        ("GET /headers", {"headers": {"X-Size": "3", "a_b": "c"}}, 200),
        ("GET /headers", {"headers": {"X-Size": "3", "a-b": "c"}}, 200),
        ("GET /headers", {}, 422),
        ("PUT /scalar", {"json": 0}, 200),
        ("PUT /scalar", {}, 200),
        ("PUT /scalar", {"json": 10}, 422),
        ("POST /many", {"json": [{"name": "a"}]}, 200),
        ("POST /many", {"json": []}, 200),
        ("POST /pets", {"json": {"kind": "dog"}}, 200),
        ("POST /pets", {"json": {}}, 422),
        ("POST /raw", {"json": {"name": "a"}}, 200),
        ("POST /raw", {}, 200),
        ("GET /filtered", {}, 200),
        ("GET /filtered?valid=no", {}, 500),
        ("GET /text", {}, 200),
        ("GET /html", {}, 202),
        ("GET /away", {}, 307),
        ("GET /own", {}, 203),
        ("GET /forbidden", {}, 403),
    ],
    ids=str,
)
def test_a_signature_is_served_as_fastapi_serves_it(ours, fastapis, request_line, options, status):
    def essence(response):
        media_type = response.headers.get("content-type", "").partition(";")[0]
        return response.text, response.text and media_type, response.headers.get("location")

    answer, expected = (client.request(*request_line.split(), **options) for client in (ours, fastapis))
    assert answer.status_code == expected.status_code == status
    if status in (422, 500):
        assert problem(answer) in ("requete-invalide", "erreur-interne")
    else:
        assert essence(answer) == essence(expected)


def test_each_is_documented_under_the_same_path(ours, fastapis):
    assert ok(fastapis.get("/openapi.json"))["paths"].keys() <= ok(ours.get("/openapi.json"))["paths"].keys()


def test_the_token_is_checked_whatever_the_request_is_called(ours):
    token = new_token()
    assert problem(ours.post("/guarded")) == "token-requis"
    assert ok(ours.post("/guarded", headers={"Authorization": f"Bearer {token}"})) == token


def blocking(): ...
async def generator():
    yield b""


async def plain(): ...
async def dependent(n: Annotated[int, Depends(plain)]): ...
async def cookie(session: Annotated[str, Cookie()]): ...
async def form(name: Annotated[str, Body(media_type="application/x-www-form-urlencoded")]): ...
async def two_bodies(cat: Cat, dog: Dog): ...
async def embedded(cat: Annotated[Cat, Body(embed=True)]): ...
async def one_body(cat: Cat): ...
async def binary(data: Annotated[bytes | None, Body()]): ...
async def csv(data: Annotated[str, Body(media_type="text/csv")]): ...
async def repeated(tags: Annotated[list[str] | None, Query()]): ...
async def grouped(item: Annotated[Item, Query()]): ...
async def responding(response: Response): ...
async def later(tasks: BackgroundTasks): ...
async def connected(connection: HTTPConnection): ...


UNSUPPORTED = blocking, generator, dependent, cookie, two_bodies, embedded, binary, csv, repeated, grouped, responding


@pytest.mark.parametrize(
    ("endpoint", "options"),
    [
        *((endpoint, {}) for endpoint in (*UNSUPPORTED, form, later, connected)),
        (one_body, {"methods": ["GET"]}),
        (plain, {"dependencies": [Depends(plain)]}),
        (plain, {"response_model": Item, "response_model_exclude_none": True}),
        (plain, {"response_model": Item, "response_model_by_alias": False}),
        (plain, {"response_model": Item, "response_model_include": set()}),
    ],
)
def test_what_it_cannot_serve_is_refused_when_the_route_is_made(endpoint, options):
    APIRouter().add_api_route("/route", endpoint, **{"methods": ["POST"]} | options)
    with pytest.raises(FastAPIError, match=r"/route uses .*FastAPI's own APIRouter"):
        new_router().add_api_route("/route", endpoint, **{"methods": ["POST"]} | options)


def test_include_router_is_refused_since_it_would_skip_the_token():
    router, app = new_router(), FastAPI()
    router.post("/route")(plain)
    with pytest.raises(FastAPIError, match="include_router"):
        app.include_router(router)
        app.openapi()
