"""`make bench` runs `moves`; `make bench ARGS="scale streams"` runs others, and `ARGS=--quick` checks them all."""

import argparse
import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from benchmarks.abuse import abuse
from benchmarks.bench import Bench, Version
from benchmarks.classroom import classroom
from benchmarks.commands import commands
from benchmarks.disk import disk
from benchmarks.grade import grade
from benchmarks.moves import moves
from benchmarks.outage import outage
from benchmarks.routes import routes
from benchmarks.scale import scale
from benchmarks.streams import streams
from benchmarks.workers import workers
from tests.support.postgres import Cluster, find_bindir
from tests.support.proxy import pooler

_BENCHMARKS = {
    run.__name__: run
    for run in (moves, workers, routes, scale, disk, streams, outage, classroom, grade, commands, abuse)
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", help=", ".join(_BENCHMARKS))
parser.add_argument("--quick", action="store_true", help="run the checks on tiny inputs; the figures then mean nothing")
parser.add_argument("--rounds", type=int, default=5)
parser.add_argument("--seconds", type=float, default=3, help="the length of one measurement")
parser.add_argument("--only", choices=["sqlite", "postgresql"])
parser.add_argument("--against", metavar="COMMIT|FOLDER", help="another version, to compare with or to flood")
parser.add_argument("--floods", metavar="PATTERN", default="", help="for `abuse`: only the floods whose name matches")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(_BENCHMARKS):
    parser.error(f"there is no benchmark named {', '.join(unknown)}")

with ExitStack() as stack:
    folder, numbers = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tapis-bench-"))), count()
    try:
        against = Version.find(arguments.against, folder) if arguments.against else None
    except LookupError as error:
        parser.error(str(error))
    databases: dict[str, Callable[[], str]] = {}
    pooled = None
    if arguments.only != "postgresql":
        databases["SQLite"] = lambda: f"sqlite:///{folder}/{next(numbers)}.db"
    if arguments.only != "sqlite" and (bindir := find_bindir()):
        cluster = Cluster(bindir)
        stack.callback(cluster.remove)
        databases["PostgreSQL"] = cluster.new_database
        if pgbouncer := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer"):
            pooled = stack.enter_context(pooler(cluster, pgbouncer, folder, backends=10))
    elif arguments.only != "sqlite":
        print("PostgreSQL is not installed, so it is left out.")
    rounds, seconds = (1, 0.05) if arguments.quick else (arguments.rounds, arguments.seconds)
    bench = Bench(folder, databases, rounds, seconds, against, arguments.floods, arguments.quick, pooled)
    for name in arguments.names or (_BENCHMARKS if arguments.quick else ["moves"]):
        _BENCHMARKS[name](bench)
