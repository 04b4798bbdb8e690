import psycopg
import pytest

from app.store import archives
from app.store.packing import unpacked
from tests.support.client import together
from tests.support.server import Clock, serve

PLAIN = "SELECT id FROM parties WHERE '{' IN (substr(snapshot, 1, 1), substr(resume, 1, 1))"
LONG = {"regles": {"nom": "nsi", "tours_max": 1500}, "graine": "7", "joueurs": ["Zoé", "李"]}


@pytest.fixture
def server(database_url):
    with serve(database_url) as server:
        yield server


def everything(client, path):
    pages = [f"/evenements?apres={n}&limite={size}" for n in (0, 3, 52, 399, 403, 404, 1450) for size in (1, 50, 1000)]
    return [client.get(path + route).content for route in ("", "/export", "/flux", "/flux?apres=402", *pages)]


def finished_games(server, alice):
    short, long = alice.create("/parties", joueurs=["A", "B"], secrets=["6543"] * 2), alice.create("/batailles", **LONG)
    for n in range(24):
        server.clock.advance(0.0005 * n)  # dates on either side of a rounding
        alice.do(short, "codes", jetons="1122")
        alice.do(long, "tour", nombre=n + 1)
    alice.finish(long)
    return short, long


def resigned(alice):
    path = alice.create("/batailles", joueurs=["A", "B"])
    alice.do(path, "abandon")
    return path


def pack(server):
    server.clock.advance(61)
    server.step("pack_games")


def test_a_finished_game_is_packed_and_reads_the_same_byte_for_byte(server, alice):
    paths = *finished_games(server, alice), alice.create("/batailles", joueurs=["A", "B"])
    before = [everything(alice, path) for path in paths[:2]]
    listed = alice.get("/moi/parties").content
    server.step("pack_games")
    assert server.sql("SELECT 1 FROM archives") == []
    pack(server)
    assert server.sql("SELECT DISTINCT partie_id FROM evenements") == [(paths[2][-27:],)]
    assert server.sql(PLAIN) == [(paths[2][-27:],)]
    assert [everything(alice, path) for path in paths[:2]] == before
    assert alice.get("/moi/parties").content == listed


def test_a_packed_game_can_be_rematched_and_deleted(server, alice):
    path, _ = finished_games(server, alice)
    before = alice.evenements(path)
    pack(server)
    suite = alice.do(path, "revanche")["id"]
    *same, last = alice.evenements(path)
    assert (same, last["numero"], last["id"]) == (before, len(before) + 1, suite)
    pack(server)
    assert server.sql(PLAIN) == [(suite,)]
    assert alice.evenements(path) == [*same, last]
    assert alice.vue(path)["revanche"] == suite
    alice.delete(path)
    assert server.sql(f"SELECT 1 FROM archives WHERE partie_id = '{path[-27:]}'") == []


def test_what_was_packed_with_these_phrases_stays_readable():
    assert unpacked("zeLudQOgfq8aalCCejco/vFKpFgDS8Awm") == '{"statut":"terminee","nom":"Zoé"}'


@pytest.mark.parametrize("damage", ["substr(snapshot, 1, 41)", "'zzzzz' || snapshot", "'z'"])
def test_a_packed_game_that_is_corrupt_fails_alone_and_can_be_deleted(server, alice, damage):
    broken, whole = resigned(alice), resigned(alice)
    pack(server)
    server.sql(f"UPDATE parties SET snapshot = {damage} WHERE id = '{broken[-27:]}'")
    assert [alice.get(path).status_code for path in (broken, whole, "/moi/parties")] == [500, 200, 200]
    assert alice.delete(broken).status_code == 204


def test_every_step_of_packing_leaves_the_game_whole_and_one_that_fails_leaves_no_trace(server, alice, monkeypatch):
    paths = finished_games(server, alice)
    before = [alice.get(f"{path}/export").content for path in paths]
    monkeypatch.setattr(archives, "_ROWS", 20)

    def step(transaction, crash):
        batches = archives.due_batches(transaction.session, server.clock(), ("mastermind", "bataille"))
        packed = [archives.pack(transaction, due) for due in batches]
        assert not crash
        return packed

    def run(crash):
        return server.run(server.service.writer.run_alone(lambda t: step(t, crash), archives.LOCK))

    steps = 0
    while run(crash=False):
        steps += 1
        with pytest.raises(AssertionError):
            run(crash=True)
        assert [alice.get(f"{path}/export").content for path in paths] == before
    assert steps > 3
    assert server.sql("SELECT 1 FROM evenements") == []


def test_two_workers_pack_each_game_once(database_url, monkeypatch):
    monkeypatch.setattr(archives, "_GAMES", 3)
    clock = Clock()
    with serve(database_url, clock=clock) as un, serve(database_url, clock=clock) as deux, un.client() as alice:
        paths = [resigned(alice) for _ in range(15)]
        before = list(map(alice.evenements, paths))
        together([lambda: pack(un), lambda: pack(deux)])
        assert un.sql("SELECT count(*) FROM archives") == [(15,)]
        assert list(map(alice.evenements, paths)) == before


def test_corrupt_events_keep_no_other_game_from_being_packed(server, alice):
    paths = [resigned(alice) for _ in range(3)]
    server.sql(f"UPDATE evenements SET contenu = '?' WHERE partie_id = '{paths[1][-27:]}'")
    pack(server)
    assert [alice.get(f"{path}/evenements?limite=1").status_code for path in paths] == [200, 500, 200]


def test_queues_empty_on_a_cluster_that_rounds_the_dates_that_it_shows(cluster, monkeypatch):
    with psycopg.connect(url := cluster.new_database(), autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET extra_float_digits = 0")
    with serve(url) as server, server.client() as alice:
        for _ in range(10):
            server.clock.advance(1 / 3)
            resigned(alice)
        pack(server)
        monkeypatch.setattr("app.service.retention.SIGNAL_LIFE", -60)
        server.step("purge")
        assert server.sql("SELECT 1 FROM to_archive") == server.sql("SELECT 1 FROM signals") == []
