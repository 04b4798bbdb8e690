"""Kills a server with two workers 20 times on each database, under moves and under rated play, and audits its data."""

import argparse
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from tests.support.faults import kill_repeatedly
from tests.support.postgres import Cluster, find_bindir
from tests.support.rated import kill_under_rated_play

_AUDITS = {
    "moves": (kill_repeatedly, "Every acknowledged move is stored exactly once."),
    "ratings": (kill_under_rated_play, "Every rating, statistic and rank follows from the games."),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--only", choices=["sqlite", "postgresql"])
    parser.add_argument("--audit", choices=list(_AUDITS), help="by default, all")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        databases: dict[str, Callable[[], str]] = {}
        if arguments.only != "postgresql":
            databases["sqlite"] = lambda: f"sqlite:///{tempfile.mkdtemp(dir=folder)}/faults.db"
        if arguments.only != "sqlite" and (bindir := find_bindir()):
            cluster = Cluster(bindir)
            stack.callback(cluster.remove)
            databases["postgresql"] = cluster.new_database
        for audit in [arguments.audit] if arguments.audit else _AUDITS:
            run, verdict = _AUDITS[audit]
            for name, new_database in databases.items():
                print(name, dict(run(new_database(), folder, arguments.kills)), flush=True)
            print(verdict)


if __name__ == "__main__":
    main()
