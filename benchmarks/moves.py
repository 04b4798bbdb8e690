"""Moves and views a second, beside a bare route and the textbook design."""

from functools import partial

from benchmarks.bench import Bench, table
from benchmarks.load import codes, measure, tricks, views


def moves(bench: Bench) -> None:
    for name, new_database in bench.databases.items():
        with (
            bench.yardstick("bare") as bare,
            bench.yardstick("textbook", new_database()) as textbook,
            bench.tapis(new_database()) as tapis,
        ):
            runs = {
                "Bare route": (bare, codes),
                "Textbook": (textbook, codes),
                "Tapis, codes": (tapis, codes),
                "Tapis, tricks": (tapis, tricks),
                "Tapis, views": (tapis, views),
            }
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
