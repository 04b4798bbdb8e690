import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy.exc import IntegrityError

from app.store.batcher import Batcher
from app.store.database import Database, begin
from app.store.errors import UnavailableError
from app.store.transaction import Listing, Revision
from app.store.writer import Command
from tests.support.server import until


def create(partie_id, *, evenements=((1, "[]"),)):
    def run(transaction):
        listed = {"jeu": "test", "statut": "en_attente", "publique": False, "regles": "test", "resume": "{}"}
        columns = {"id": partie_id, "version": 1, "tour": 0, "attendus": 0, "date_activite": 0.0, "snapshot": "state"}
        transaction.save(Revision(columns, evenements, Listing(listed, [])))
        return partie_id

    return run


def batch(server, *commands):
    async def submit():
        return await asyncio.gather(*map(server.service.writer.submit, map(Command, commands)), return_exceptions=True)

    return server.run(submit())


def stored(server, prefix):
    return sorted(row[0] for row in server.sql(f"SELECT id FROM parties WHERE substr(id, 1, 1) = '{prefix}'"))


def test_commands_that_wait_together_share_a_commit_and_one_that_raises_fails_alone(server):
    seen = []
    _, *results, _ = batch(server, seen.append, create("A1"), lambda _: 1 / 0, create("A2"), seen.append)
    assert results[::2] == stored(server, "A") == ["A1", "A2"]
    assert isinstance(results[1], ZeroDivisionError)
    assert len(seen) == 2
    assert seen[0] is seen[1]


def test_a_command_whose_rows_are_refused_fails_alone(server):
    results = batch(server, create("B1"), create("B2", evenements=[(1, "[]"), (1, "[]")]), create("B3"))
    assert results[::2] == stored(server, "B") == ["B1", "B3"]
    assert isinstance(results[1], IntegrityError)


def test_a_commit_whose_outcome_is_unknown_is_not_run_again(server, monkeypatch):
    dialect = server.service.database.writes.dialect
    commit, runs = dialect.do_commit, []

    def commit_then_lose_the_answer(connection):
        commit(connection)
        raise dialect.loaded_dbapi.OperationalError("the connection is closed")

    monkeypatch.setattr(dialect, "do_commit", commit_then_lose_the_answer)
    [result] = batch(server, lambda transaction: runs.append(create("C1")(transaction)))
    assert isinstance(result, UnavailableError)
    assert runs == stored(server, "C") == ["C1"]


def test_commits_are_durable(durable, database_url):
    with closing(Database(database_url)) as database, database.writes.connect() as connection:
        begin(connection)
        sqlite = connection.dialect.name == "sqlite"
        setting = connection.exec_driver_sql("PRAGMA synchronous" if sqlite else "SHOW synchronous_commit").scalar()
    assert setting == (2 if sqlite else "on")


def test_a_stuck_batch_is_a_refusal_not_a_hang_and_what_timed_out_in_the_queue_never_runs():
    release, ran = threading.Event(), []

    def run(batch):
        release.wait(30)
        ran.extend(batch.items)
        return batch.items

    async def scenario():
        batcher = Batcher("test", run, capacity=2, size=1, timeout=0.01)
        futures = [batcher.submit("running"), batcher.submit("waiting")]
        with pytest.raises(UnavailableError, match="too much work"):
            batcher.submit("refused")
        outcomes = await asyncio.gather(*futures, return_exceptions=True)
        release.set()
        until(lambda: ran)
        batcher.close()
        return outcomes

    assert [type(outcome) for outcome in asyncio.run(scenario())] == [UnavailableError] * 2
    assert ran == ["running"]
