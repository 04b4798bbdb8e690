"""Moves, views and lists a second, beside a bare route, the textbook design and any other version."""

from functools import partial

from benchmarks.bench import Bench, client, started, table
from benchmarks.load import codes, discs, measure, own_games, tricks, views

_PAGES = ("/openapi.json", "/static/swagger-ui/swagger-ui-bundle.js", "/static/langues/fr.json")


def moves(bench: Bench) -> None:
    for name, new_database in bench.databases.items():
        bare, textbook = bench.yardstick("bare"), bench.yardstick("textbook", new_database())
        versions = bench.versions(new_database, connect_four=True)
        with started(bare, textbook, *versions.values()):
            runs = {"Bare route": (bare, codes), "Textbook": (textbook, codes)}
            for script in codes, tricks, discs, views, own_games:  # each version right after the other
                runs |= {f"{label}, {script.__name__}": (server, script) for label, server in versions.items()}
            results = bench.in_turn({label: partial(measure, *run, bench.seconds) for label, run in runs.items()})
            with client(versions["Tapis"]) as http:
                pages = [http.get(path) for path in _PAGES]
        oldest = list(versions)[-1]
        table(
            f"Moves on {name}",
            f"| a second | of bare | × textbook | × {oldest} | p50, ms | p99, ms | CPU each, ms | failed",
            [
                [
                    label,
                    f"{r.rate:,.0f}",
                    f"{r.rate / results['Bare route'].rate:.0%}",
                    f"{r.rate / results['Textbook'].rate:.1f}",
                    f"{r.rate / results.get(f'{oldest}, {label.split()[-1]}', r).rate:.2f}",
                    f"{r.p50:.1f}",
                    f"{r.p99:.1f}",
                    f"{r.cpu:.2f}",
                    r.failures,
                ]
                for label, r in results.items()
            ],
        )
        for label in versions:
            cost = results[f"{label}, views"].rate / results[f"{label}, own_games"].rate
            print(f"{label}: a page of /moi/parties costs {cost:.1f} views.")
        failed = [label for label, result in results.items() if result.failures and label.startswith("Tapis")]
        assert not failed, f"requests failed: {failed}"
    sizes = [[page.url.path, len(page.content) // 1000, page.num_bytes_downloaded // 1000] for page in pages]
    table("What a browser downloads", "| kB | kB sent", sizes)
