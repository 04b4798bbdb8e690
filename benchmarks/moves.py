"""Moves and views a second, beside a bare route, the textbook design and any other version."""

from functools import partial

from benchmarks.bench import Bench, started, table
from benchmarks.load import codes, measure, tricks, views


def moves(bench: Bench) -> None:
    for name, new_database in bench.databases.items():
        bare, textbook = bench.yardstick("bare"), bench.yardstick("textbook", new_database())
        versions = {"Tapis": bench.tapis(new_database())}
        if against := bench.against:
            versions[f"Tapis at {against.name}"] = bench.other(against, new_database())
        with started(bare, textbook, *versions.values()):
            runs = {"Bare route": (bare, codes), "Textbook": (textbook, codes)}
            for script in codes, tricks:  # each version right after the other, under the same conditions
                runs |= {f"{label}, {script.__name__}": (server, script) for label, server in versions.items()}
            runs["Tapis, views"] = (versions["Tapis"], views)
            results = bench.in_turn({label: partial(measure, *run, bench.seconds) for label, run in runs.items()})
        table(
            f"Moves on {name}",
            "| a second | of bare | × textbook | p50, ms | p99, ms | CPU each, ms | failed",
            [
                [
                    label,
                    f"{r.rate:,.0f}",
                    f"{r.rate / results['Bare route'].rate:.0%}",
                    f"{r.rate / results['Textbook'].rate:.1f}",
                    f"{r.p50:.1f}",
                    f"{r.p99:.1f}",
                    f"{r.cpu:.2f}",
                    r.failures,
                ]
                for label, r in results.items()
            ],
        )
        failed = [label for label, result in results.items() if result.failures and label.startswith("Tapis")]
        assert not failed, f"requests failed: {failed}"
