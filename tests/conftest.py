import gc
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from types import SimpleNamespace

import pytest
import typer.testing

from app.api import application
from app.api.parties import events, listing, lobby, views
from app.api.profils import quick_play
from app.api.profils import routes as profils
from app.service.concours import closing
from app.store import quota, wal
from tests.support.databases import Postgresql, Sqlite
from tests.support.postgres import Cluster, find_bindir
from tests.support.server import serve
from tests.support.tools import missing

DATABASES = ["sqlite", "postgresql"]
_SLOW_FOLDERS = ("tests/browser/", "tests/server/")  # they start browsers and whole processes
_DURABLE = wal.prepare

# Most objects here last as long as the process, and the collector would go through them again and again.
gc.set_threshold(50_000)
# A shell's background job ignores SIGINT, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(_SLOW_FOLDERS):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def _no_flush():
    """Waiting for the disk only guards against a power cut. Servers in their own process still do."""

    def prepare(connection):
        _DURABLE(connection)
        connection.execute("PRAGMA synchronous = OFF")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wal, "prepare", prepare)
        yield


@pytest.fixture(scope="session", autouse=True)
def _made_once():
    """A game's routes and the tree of commands hold no state, and take longer to make than most tests to run."""
    makers = [(lobby, "opening_routes"), (lobby, "closing_routes"), (views, "view_routes"), (events, "event_routes")]
    makers += [(listing, "listing_routes"), (quick_play, "quick_play_routes"), (profils, "overview_routes")]
    makers += [(application, "tool_routes"), (typer.testing, "_get_command")]
    with pytest.MonkeyPatch.context() as patch:
        for module, name in makers:
            patch.setattr(module, name, cache(getattr(module, name)))
        yield


@pytest.fixture(scope="session", autouse=True)
def _short_grace():
    """Closing a contest waits for other workers' queues. The tests of closing put the real wait back."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(closing, "GRACE", 0.01)
        yield


@pytest.fixture
def durable(monkeypatch):
    """SQLite connections opened from here on keep the settings that Tapis gives them."""
    monkeypatch.setattr(wal, "prepare", _DURABLE)


@pytest.fixture(scope="session")
def cluster():
    cluster = Cluster(find_bindir() or missing("PostgreSQL"), fsync="off")
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session")
def sqlite(tmp_path_factory):
    return Sqlite(tmp_path_factory)


@pytest.fixture(scope="session")
def postgresql(cluster):
    return Postgresql(cluster)


@pytest.fixture(scope="session", params=DATABASES)
def databases(request):
    """Whatever uses it runs on both kinds."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def new_database(databases):
    """Gives the URL of a migrated database with no rows each time it is called."""
    return databases.migrated


@pytest.fixture
def database_url(databases):
    yield (url := databases.migrated())
    databases.drop(url)


@pytest.fixture
def empty_url(databases):
    """A database with no tables."""
    yield (url := databases.empty())
    databases.drop(url)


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
            # A pseudo is its owner's on the whole server, so it would be refused to the tests that come next.
            for authorization in client.named:
                client.delete("/moi", headers={"Authorization": authorization})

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
    """What an address has stored stays counted, however long the test takes, unless it moves this clock."""
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(quota, "time", clock)
    return clock


@pytest.fixture
def background():
    """Starts a call in another thread, and gives its future."""
    with ThreadPoolExecutor(8) as pool:
        yield pool.submit
