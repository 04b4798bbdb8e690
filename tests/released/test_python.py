"""The Python that the released manual shows still runs. Other names are internal.

To record a release: add the Python that is new in its manual to `manual/`, and run it from here.
"""

import asyncio
import doctest
import json
import runpy
import sys
from contextlib import asynccontextmanager

import httpx
import pytest
from fastapi import FastAPI
from uvicorn.importer import import_from_string

from app.jeux import JeuError, check_jeu
from app.main import create_app
from app.settings import Settings
from tests.released import manual
from tests.released.manual import encheres
from tests.released.manual.allumettes import Allumettes
from tests.released.manual.chasse import Chasse
from tests.released.manual.puissance4 import Puissance4
from tests.support.client import ok
from tests.support.hosting import hosted
from tests.support.operator import tapis


@pytest.mark.parametrize("file", ["rules.txt", "library.txt", "library_members.txt"])
def test_a_prompt_answers_as_shown(file):
    failed, tried = doctest.testfile(f"manual/{file}", optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert tried
    assert not failed


def test_uvicorn_finds_what_its_command_line_names():
    assert isinstance(import_from_string("app.main:app"), FastAPI)
    assert issubclass(import_from_string("app.api.http.protocol:Protocol"), asyncio.Protocol)


def test_it_is_mounted_in_another_application_with_settings_of_its_own(tmp_path):
    mounted = create_app(Settings(database_url=f"sqlite:///{tmp_path}/club.db"))

    @asynccontextmanager
    async def lifespan(_):
        async with mounted.router.lifespan_context(mounted):
            yield

    site = FastAPI(lifespan=lifespan)
    site.mount("/jeux", mounted)

    async def create():
        async with lifespan(site), httpx.AsyncClient(transport=httpx.ASGITransport(site)) as client:
            return await client.post("http://localhost/jeux/parties")

    assert asyncio.run(create()).headers["location"].startswith("/jeux/parties/")
    assert (tmp_path / "club.db").exists()


def test_it_is_mounted_as_shown_with_the_settings_of_the_environment(monkeypatch, sqlite_url):
    monkeypatch.setenv("TAPIS_DATABASE_URL", sqlite_url)
    monkeypatch.setenv("TAPIS_JEUX", ",".join(map(str, manual.GAMES[:2])))
    with hosted(runpy.run_path(manual.FOLDER / "mount.py")["site"]) as client:
        assert client.post("/jeux/encheres").headers["location"].startswith("/jeux/encheres/")


def test_a_game_given_to_create_app_is_played_as_shown(sqlite_url):
    with hosted(create_app(Settings(database_url=sqlite_url), jeux=[Allumettes])) as client:
        created = ok(client.post("/allumettes", json={"joueurs": ["Léa", "Noé"]}), 201)
        client.headers["Authorization"] = f"Bearer {created['token']}"
        path = f"/allumettes/{created['id']}"
        assert [client.do(path, "prises", nombre=nombre)["partie"]["reste"] for nombre in (3, 3, 1)] == [4, 1, 0]
        assert client.vue(path)["resultat"]["gagnants"] == [1]


def test_an_installed_package_names_its_game_by_an_entry_point(monkeypatch, tmp_path):
    (package := tmp_path / "my_package-1.0.dist-info").mkdir()
    (package / "METADATA").write_text("Name: my_package\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(f"[tapis.jeux]\nallumettes = {Allumettes.__module__}:Allumettes\n")
    monkeypatch.syspath_prepend(tmp_path)
    with hosted(create_app(Settings(database_url=f"sqlite:///{tmp_path}/tapis.db"))) as client:
        assert client.post("/allumettes").status_code == 201


def test_a_game_is_tested_as_shown(monkeypatch):
    monkeypatch.setitem(sys.modules, "encheres", encheres)
    runpy.run_path(manual.FOLDER / "check_encheres.py")["test_the_rules_are_sound"]()


@pytest.mark.parametrize(("jeu", "regles"), [(Allumettes, {}), (Puissance4, {}), (Chasse, {"sondes": True})])
def test_the_other_games_are_sound(jeu, regles):
    assert check_jeu(jeu, 2, regles=regles, coups_max=42) == 2


def test_a_game_that_raises_fails_its_check():
    class Broken(Allumettes):
        def commencer(self):
            raise ZeroDivisionError

    with pytest.raises(JeuError):
        check_jeu(Broken)


@pytest.mark.slow
def test_a_pupils_bot_keeps_its_total():
    board = ["--option", "taille_code=3", "--option", "nb_couleurs=4"]
    result = tapis("simulate", "mastermind", "--programme", manual.FOLDER / "bot.py", "--tous", "--json", *board)
    assert json.loads(result.stdout)["total"] == 250
