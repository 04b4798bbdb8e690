import math
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from app.api.http import rates
from benchmarks.postgres import Cluster, find_bindir
from tests.support.server import serve
from tests.support.tools import missing

DATABASES = ["sqlite", "postgresql"]
_SLOW_FOLDERS = ("tests/browser/", "tests/server/")  # they start browsers and whole processes


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(_SLOW_FOLDERS):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def cluster():
    cluster = Cluster(find_bindir() or missing("PostgreSQL"))
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session", params=DATABASES)
def new_database(request, tmp_path_factory):
    """Gives the URL of an empty database each time it is called. Whatever uses it runs on both kinds."""
    if request.param == "postgresql":
        return request.getfixturevalue("cluster").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('db')}/tapis.db"


@pytest.fixture
def database_url(new_database):
    return new_database()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/tapis.db"


@pytest.fixture(scope="session")
def server(new_database):
    """Shared by many tests, each of which has its own tokens and games."""
    with serve(new_database()) as server:
        yield server


def _person(token=None):
    @pytest.fixture
    def person(server):
        with server.client(token) as client:
            yield client

    return person


alice, bob, carol, stranger = _person(), _person(), _person(), _person(token=False)


@pytest.fixture
def duel(alice, bob):
    """Makes a game that Alice created, with her in seat 1 and Bob in seat 2."""

    def make(prefix, **body):
        path = alice.create(prefix, joueurs=["Alice"], **body)
        bob.join(path, "Bob")
        return path

    return make


@pytest.fixture
def no_refill(monkeypatch):
    """What an address has spent stays spent, however long the test takes. No request is delayed for coming too fast."""
    monkeypatch.setattr(rates, "time", SimpleNamespace(monotonic=lambda: 1000.0))
    monkeypatch.setattr(rates, "_BURST", math.inf)


@pytest.fixture
def background():
    """Starts a call in another thread, and gives its future."""
    with ThreadPoolExecutor(8) as pool:
        yield pool.submit
