"""Games are locked in the order of their ids, so that no two transactions wait for each other."""

import threading

import pytest
from sqlalchemy import event

from app.store.transaction import Transaction
from tests.support.client import problem
from tests.support.server import serve, until


@pytest.fixture
def server(cluster):
    """SQLite has one lock for the whole file, and so no order to keep."""
    with serve(cluster.new_database()) as server:
        yield server


def test_two_transactions_on_the_same_games_do_not_deadlock(server, alice, background):
    older, newer = (alice.create("/batailles")[-27:] for _ in range(2))
    server.sql(f"UPDATE parties SET tour = 0 WHERE id = '{older}'")  # which moves its row behind the other
    assert server.sql("SELECT id FROM parties ORDER BY ctid") == [(newer,), (older,)]
    engine = server.service.database.reads
    with engine.connect() as rematch, engine.connect() as batch:
        rematch.exec_driver_sql("BEGIN")
        # An index happens to give id order. This plan does not, and nothing forbids it.
        batch.exec_driver_sql("BEGIN; SET LOCAL enable_indexscan = off; SET LOCAL enable_bitmapscan = off")
        Transaction(rematch).lock([older])
        both = background(Transaction(batch).lock, [newer, older])
        try:
            until(lambda: server.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
            Transaction(rematch).lock([newer])
        finally:
            rematch.exec_driver_sql("ROLLBACK")
        both.result(20)
        batch.exec_driver_sql("ROLLBACK")


def test_a_rematch_takes_its_second_lock_in_order_whatever_is_queued_beside_it(server, alice, bob, duel, background):
    first = duel("/batailles")
    alice.do(first, "abandon")
    second = alice.do(first, "revanche")["id"]
    server.clock.advance(1)
    newest = alice.create("/batailles")
    assert first[-27:] < second < newest[-27:]
    transactions = []

    @event.listens_for(server.service.database.writes, "before_cursor_execute")
    def record(_connection, _cursor, statement, parameters, *_):
        if statement.startswith("BEGIN"):
            transactions.append([])
        elif "FROM parties" in statement and "FOR UPDATE" in statement and "keys" in parameters:
            transactions[-1] += sorted(parameters["keys"].split(","))

    with server.writer_held():
        calls = [background(bob.do, first, "revanche"), background(alice.do, newest, "tour")]
        until(lambda: len(server.service.writer.queue) >= 2)
    assert all(call.result()["partie"]["statut"] == "en_cours" for call in calls)
    assert [ids for ids in transactions if ids != sorted(ids)] == []
    assert [first[-27:], second] in transactions


def test_a_token_cannot_be_taken_over_while_another_worker_gives_it_a_seat(server, alice, bob, background, monkeypatch):
    flushing, may_commit, flush = threading.Event(), threading.Event(), Transaction.flush
    tries, lock_name = [], Transaction.lock_name

    def pause_the_creation(transaction):
        flush(transaction)
        if transaction.metric_events:
            flushing.set(), may_commit.wait(20)

    monkeypatch.setattr(Transaction, "flush", pause_the_creation)
    monkeypatch.setattr(Transaction, "lock_name", lambda t, name, **k: (tries.append(name), lock_name(t, name, **k)))
    with serve(server.app.state.settings.database_url, clock=server.clock) as other, other.client(bob.token) as new:
        created = background(new.create, "/parties", joueurs=["Bob"])
        flushing.wait(20)
        replaced = background(alice.put, "/moi/token", json={"token": bob.token})
        until(lambda: replaced.done() or tries.count("profils") > 1)
        may_commit.set()
        assert bob.vue(created.result())["mes_sieges"] == [1]
    assert problem(replaced.result()) == "token-deja-utilise"
