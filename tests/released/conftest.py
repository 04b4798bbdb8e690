import pytest

from tests.released.dumps import ALL, named, people_at, restore


@pytest.fixture(params=ALL, ids=named)
def restored(request, sqlite_url):
    """What was recorded with a dump, and the `url` of a database that holds it, which no server has opened yet."""
    url = sqlite_url
    if request.param.stem == "postgresql":
        url = (cluster := request.getfixturevalue("cluster")).new_database()
        request.addfinalizer(lambda: cluster.drop_database(url))
    return restore(request.param, url)


@pytest.fixture
def stored(restored):
    """The people, at a server started on the dump with no time lost, and what was recorded with it."""
    with people_at(restored["url"], restored["now"], tokens={}) as (server, people):
        yield people, restored | {"server": server}
