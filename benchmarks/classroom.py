"""A class of bots behind one address, under the default limits, with the server killed half way."""

import time

from benchmarks.bench import Bench, table
from tests.support.classroom import play_class
from tests.support.process import ServerProcess


def classroom(bench: Bench) -> None:
    rows, refused = [], 0
    bots, boards = (8, 10) if bench.quick else (30, 100)
    for name, new_database in bench.databases.items():
        with ServerProcess(new_database(), bench.folder, "--workers", "2", rate_limit="1") as server:
            start = time.perf_counter()
            statuses = play_class(server, bots, boards)
            refused += statuses[429] + statuses[503]
            rows.append(
                [name, f"{time.perf_counter() - start:.0f}", f"{statuses.total():,}", statuses[429], statuses[503]]
            )
    table(
        f"{bots} bots, {boards} boards each; the ranking equals their own counts",
        "| Seconds | Requests | 429 | 503",
        rows,
    )
    assert not refused, "the class met a 429 or a 503"
