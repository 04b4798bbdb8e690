"""Whether any request slows down as the database grows."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from app.service.identifiers import digest
from app.store.database import Database
from benchmarks.bench import Bench, client, started, table
from benchmarks.load import TOKEN, Script, codes, get, measure, tricks
from tests.support.filling import NEW_ID, numbers, old_id, settle

_LISTS = {
    "Public list": "",
    "Public list by `statut`": "statut=en_cours&",
    "Own list": "miennes=true&",
    "Own list by `statut`": "miennes=true&statut=en_cours&",
}


def _fill(bench: Bench, database_url: str, size: int) -> None:
    """Copies of a real, short game. A tenth are public and another tenth ours; one in a hundred of each is running."""
    with bench.tapis(database_url) as server, client(server) as http:
        model = http.post("/parties", json={"joueurs": ["Alice", "Bob"], "regles": {"tours_max": 2}}).json()
        for _ in range(4):
            http.post(f"/parties/{model['id']}/codes", json={"jetons": "1123"})
    statut = "CASE WHEN n / 10 = n / 1000 * 100 THEN 'en_cours' ELSE 'terminee' END"
    token = f"CASE WHEN n - n / 10 * 10 = 1 THEN '{digest(TOKEN)}' ELSE {NEW_ID} END"
    copies = (
        "INSERT INTO parties (id, statut, publique, jeu, regles, version, tour, attendus, date_activite, resume, "
        f"snapshot) SELECT {NEW_ID}, {statut}, n = n / 10 * 10, jeu, regles, version, tour, attendus, date_activite, "
        f"resume, snapshot FROM numbers CROSS JOIN parties WHERE id = '{model['id']}'",
        f"INSERT INTO evenements SELECT {NEW_ID}, numero, date, contenu FROM numbers CROSS JOIN evenements "
        f"WHERE partie_id = '{model['id']}'",
        "INSERT INTO participants (partie_id, token_hash, jeu, statut, sieges) "
        f"SELECT {NEW_ID}, {token}, 'mastermind', {statut}, 6 FROM numbers",
    )
    database = Database(database_url)
    with database.reads.connect() as connection:
        for copy in copies:
            connection.exec_driver_sql(f"{numbers(size)} {copy}")
    settle(database)


def _scripts(size: int) -> dict[str, Callable[[], Script]]:
    def listing(query: str) -> Callable[[], Script]:
        # From anywhere in the list, and all different, since the server merges identical queries.
        cursors = random.sample(range(size // 2, size), min(size // 2, 2000))
        return partial(get, [f"/parties?{query}curseur={old_id(n)}" for n in cursors])

    return {
        "Codes": codes,
        "Tricks": tricks,
        "Views of any stored game": partial(
            get, [f"/parties/{old_id(n)}" for n in random.sample(range(1, size), min(size - 1, 10_000))]
        ),
        **{label: listing(query) for label, query in _LISTS.items()},
    }


def scale(bench: Bench) -> None:
    sizes = (2_000, 4_000) if bench.quick else (100_000, 1_000_000)
    # Short runs, and many: the difference sought is smaller than the drift of a shared machine.
    seconds = min(bench.seconds, 0.4)
    for name, new_database in bench.databases.items():
        urls = [new_database() for _ in sizes]
        with ThreadPoolExecutor() as pool:
            list(pool.map(partial(_fill, bench), urls, sizes))
        small, large = map(bench.tapis, urls)
        with started(small, large), client(large) as http:
            for label, query in _LISTS.items():
                assert http.get(f"/parties?{query}").json()["parties"], f"{label} is empty"
            rows = []
            for (label, few), many in zip(_scripts(sizes[0]).items(), _scripts(sizes[1]).values(), strict=True):
                runs = {"few": partial(measure, small, few, seconds), "many": partial(measure, large, many, seconds)}
                before, after = bench.in_turn(runs, repeat=2).values()
                assert not before.failures + after.failures, f"requests failed: {label}"
                rows.append([label, f"{before.rate:,.0f}", f"{after.rate:,.0f}", f"{before.rate / after.rate:.2f}"])
        table(f"Scale on {name}", f"| a second, {sizes[0]:,} games | {sizes[1]:,} | time ratio", rows)
