from prometheus_client.parser import text_string_to_metric_families

from app.store.transaction import Transaction
from tests.support.people import beat
from tests.support.server import serve


def test_games_pairings_and_refusals_are_each_counted_once(sqlite_url, monkeypatch):
    def fail_once(transaction, flush=Transaction.flush):
        flush(transaction)
        if transaction.metric_events:
            monkeypatch.undo()
            raise RuntimeError  # the batch is rolled back, and run again

    with serve(sqlite_url) as server, server.client() as alice, server.client() as bob:
        monkeypatch.setattr(Transaction, "flush", fail_once)
        for _ in range(2):
            alice.post("/batailles", headers={"Idempotency-Key": "1"})
        over = f"/parties/{beat(alice, bob)['id']}"
        alice.post(f"{over}/abandon"), alice.get("/nulle-part"), alice.get("/static/nothing.js")
        families = text_string_to_metric_families(alice.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples if sample.name.endswith("_total")]
    assert {(sample.name, *sample.labels.values()): sample.value for sample in samples} == {
        ("tapis_games_created_total", "bataille"): 1,
        ("tapis_games_created_total", "mastermind"): 1,
        ("tapis_games_finished_total", "mastermind"): 1,
        ("tapis_pairings_total", "mastermind"): 1,
        ("tapis_refusals_total", "partie-terminee"): 1,
        ("tapis_refusals_total", "introuvable"): 2,
    }
