"""How long it takes to resume after an outage that every one of 100,000 running clocks has outlasted."""

import time

from sqlalchemy import text

from app.store.database import Database
from benchmarks.bench import Bench, client, table
from tests.support.filling import NEW_ID, numbers, old_id, settle

_DELAI = 1800  # longer than the benchmark, so that any forfeit is the outage's
_LOST = text("SELECT count(*) FROM parties WHERE statut != 'en_cours'")
_LEFT = text("SELECT 1 FROM parties WHERE jeu = 'mastermind' AND echeance < :now LIMIT 1")


def _fill(bench: Bench, url: str, clocks: int) -> None:
    """With copies of a real game, as a server would have left them had it stopped an hour ago."""
    with bench.tapis(url) as server, client(server) as http:
        http.post("/parties", json={"joueurs": ["Alice", "Bob"], "delai": _DELAI})
    database = Database(url)
    with database.reads.connect() as connection:
        echeance, snapshot = connection.execute(text("SELECT echeance, snapshot FROM parties")).one()
        for date in echeance, round(echeance - _DELAI, 3):
            snapshot = snapshot.replace(str(date), str(round(date - 3600, 3)))
        earlier = "echeance = echeance - 3600, date_activite = date_activite - 3600, snapshot = :snapshot"
        connection.execute(text(f"UPDATE parties SET {earlier}"), {"snapshot": snapshot})
        connection.execute(text("UPDATE heartbeats SET date = date - 3600"))
        same = "statut, publique, jeu, regles, version, tour, attendus, echeance, date_activite, resume, snapshot"
        copies = f"INSERT INTO parties (id, {same}) SELECT {NEW_ID}, {same} FROM numbers CROSS JOIN parties"
        connection.exec_driver_sql(f"{numbers(clocks - 1)} {copies}")
    settle(database)


def outage(bench: Bench) -> None:
    rows, clocks = [], 1_000 if bench.quick else 100_000
    for name, new_database in bench.databases.items():
        _fill(bench, url := new_database(), clocks)
        database, start, waits = Database(url), time.perf_counter(), list[float]()
        with bench.tapis(url) as server, client(server) as http, database.reads.connect() as connection:
            ready, now = time.perf_counter() - start, time.time()
            # Players come back meanwhile, each to a game that the server has yet to reach.
            while not waits or connection.scalar(_LEFT, {"now": now}):
                assert time.perf_counter() < start + 600, "some deadlines are never saved"
                asked = time.perf_counter()
                moved = http.post(
                    f"/parties/{old_id(clocks - 1 - len(waits) % (clocks - 1))}/codes", json={"jetons": "1122"}
                )
                waits.append(time.perf_counter() - asked)
                assert moved.json()["partie"]["statut"] == "en_cours"
                time.sleep(0.1)
            evenements = http.get(f"/parties/{old_id(1)}/evenements").json()["evenements"]
            assert "prolongation" in [evenement["type"] for evenement in evenements], "the server saw no outage"
            saved, lost = time.perf_counter() - start, connection.scalar(_LOST)
        database.close()
        assert not lost, f"the outage made players lose {lost} games"
        rows.append([name, f"{ready:.1f}", f"{max(waits) * 1000:.0f}", f"{saved:.1f}", lost])
    header = (
        "| Seconds until it serves | Slowest move meanwhile, ms | Seconds until every deadline is saved | Games lost"
    )
    table(f"Resuming with {clocks:,} clocks", header, rows)
