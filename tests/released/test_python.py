"""The Python that the released manual shows still runs. Other names are internal.

To record a release: copy the session under "From Python" in docs/rules.md to `rules.txt`.
"""

import asyncio
import doctest
from contextlib import asynccontextmanager

import httpx
from fastapi import FastAPI
from uvicorn.importer import import_from_string

from app.main import create_app
from app.settings import Settings


def test_the_rules_are_played_as_shown():
    failed, tried = doctest.testfile("rules.txt", optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert tried and not failed


def test_uvicorn_finds_what_its_command_line_names():
    assert isinstance(import_from_string("app.main:app"), FastAPI)
    assert issubclass(import_from_string("app.api.http.protocol:Protocol"), asyncio.Protocol)


def test_it_is_mounted_in_another_application_with_settings_of_its_own(tmp_path):
    tapis = create_app(Settings(database_url=f"sqlite:///{tmp_path}/club.db"))

    @asynccontextmanager
    async def lifespan(_):
        async with tapis.router.lifespan_context(tapis):
            yield

    site = FastAPI(lifespan=lifespan)
    site.mount("/jeux", tapis)

    async def create():
        async with lifespan(site), httpx.AsyncClient(transport=httpx.ASGITransport(site)) as client:
            return await client.post("http://localhost/jeux/parties")

    assert asyncio.run(create()).headers["location"].startswith("/jeux/parties/")
    assert (tmp_path / "club.db").exists()
