"""Each new list is read from the index that was made for it, in a database of some size."""

import re

import pytest
from sqlalchemy import event

from tests.support.client import ok
from tests.support.filling import old_id
from tests.support.population import populate, token_of
from tests.support.server import serve

# The index of the page, then those of the request's other statements.
PLANS = {
    "/moi/parties": "participants_token participants_statut participants_activite",
    "/moi/parties?tri=activite": "participants_activite",
    "/moi/parties?invitation=true": "participants_statut",
    "/moi/parties?a_jouer=true&statut=en_cours,terminee": "participants_statut",
    "/moi/parties?jeu=mastermind&statut=en_attente,terminee": "participants_statut",
    "/moi/parties?revanche=true": "participants_revanche",
    "/parties?joignable=true": "parties_joignables",
    "/parties?joignable=true&statut=en_attente&regles=classique": "parties_joignables",
    "/parties?statut=en_attente,en_cours": "parties_statut",
    "/parties?regles=super": "parties_regles",
    "/classement": "cotes_classement",
}
LARGE = "parties|participants|cotes|profils|tokens|resultats"


@pytest.fixture(scope="module")
def populated(new_database):
    populate(url := new_database(), profils=1000)
    with serve(url) as server, server.client(token_of(0)) as veteran:
        yield server, veteran


@pytest.mark.parametrize("url", PLANS)
def test_a_list_walks_its_index_and_scans_no_table(populated, url):
    server, veteran = populated
    engine, seen = server.service.database.reads, []

    def note(connection, cursor, statement, parameters, *_):
        if re.search(r"\b(participants|cotes)\b", statement):
            seen.append((statement, parameters))

    event.listen(engine, "before_cursor_execute", note)
    ok(veteran.get(url))
    event.remove(engine, "before_cursor_execute", note)
    with engine.connect() as connection:
        explain = "EXPLAIN QUERY PLAN" if connection.dialect.name == "sqlite" else "EXPLAIN"
        plans = [connection.exec_driver_sql(f"{explain} {statement}", values).all() for statement, values in seen]
    steps = ["\n".join(step[-1] for step in plan) for plan in plans]
    first, *others = (f"ix_{index}" for index in PLANS[url].split())
    assert first in steps[0], "\n\n".join(steps)
    assert all(index in str(steps) for index in others), "\n\n".join(steps)
    assert not re.search(rf"(SCAN|Seq Scan on) ({LARGE})\b", str(steps)), "\n\n".join(steps)
    assert "snapshot" not in str(seen)


@pytest.mark.parametrize("url", ["/parties?miennes=true", "/moi/parties?jeu=mastermind"])
def test_a_long_history_is_not_merged_with_every_newer_game(populated, url):
    server, veteran = populated
    engine, steps = server.service.database.reads, []
    explain = "EXPLAIN QUERY PLAN" if engine.dialect.name == "sqlite" else "EXPLAIN"

    def note(connection, cursor, statement, parameters, *_):
        if "participants" in statement:  # in the request's own transaction, under its settings
            steps.extend(step[-1] for step in cursor.execute(f"{explain} {statement}", parameters).fetchall())

    event.listen(engine, "before_cursor_execute", note)
    ok(veteran.get(f"{url}&curseur={old_id(9000)}"))
    event.remove(engine, "before_cursor_execute", note)
    assert steps, "\n".join(steps)
    assert "Merge Join" not in str(steps), "\n".join(steps)
