"""What every benchmark is given, and how it reports."""

import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import httpx

from benchmarks.load import TOKEN, Result
from tests.support.process import TAPIS, ServerProcess

_CONNECT_FOUR = "docs/examples/puissance4.py"


class Version(NamedTuple):
    """Another Tapis. It runs on the libraries installed here, so that only its own code differs."""

    name: str
    folder: Path

    @classmethod
    def find(cls, name: str, scratch: Path) -> Self:
        """`name` is a folder, or else a commit, which is unpacked into `scratch`."""
        folder = Path(name).resolve()
        if not folder.is_dir():
            folder = scratch / "against"
            folder.mkdir()
            git = ["git", "-C", str(Path(__file__).parents[1]), "archive", "--end-of-options", name]
            if (archive := subprocess.run(git, capture_output=True)).returncode:
                raise LookupError(f"{name} is neither a folder nor a commit")
            subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        if not (folder / "app" / "__init__.py").exists():  # Python would fall back on this version, and say nothing
            raise LookupError(f"{name} holds no Tapis")
        return cls(name, folder)


@dataclass
class Bench:
    folder: Path
    databases: Mapping[str, Callable[[], str]]
    """By name, a way to get the URL of an empty database."""
    rounds: int
    seconds: float
    against: Version | None = None
    floods: str = ""
    """A regular expression: `abuse` runs the floods whose name holds it."""
    quick: bool = False
    """Whether the inputs are tiny. Every check is still made, except those on how long something took."""
    pooled: Callable[[], str] | None = None
    """A way to get the URL of an empty PostgreSQL database through PgBouncer, if both are installed."""

    def tapis(self, database_url: str) -> ServerProcess:
        return ServerProcess(database_url, self.folder)

    def versions(self, new_database: Callable[[], str], *, connect_four: bool = False) -> dict[str, ServerProcess]:
        """A server of this version, then one of the other version if there is one. Each has its own example file."""
        versions = {"Tapis": Version("", Path(__file__).parents[1])}
        versions |= {f"Tapis at {self.against.name}": self.against} if self.against else {}
        return {
            label: self.other(version, new_database(), jeux=str(version.folder / _CONNECT_FOUR) * connect_four)
            for label, version in versions.items()
        }

    def other(self, version: Version, database_url: str, **settings: str) -> ServerProcess:
        command = ["env", f"PYTHONPATH={version.folder}", TAPIS, "serve"]
        return ServerProcess(database_url, self.folder, command=command, **settings)

    def yardstick(self, name: str, database_url: str = "") -> ServerProcess:
        """On the same uvicorn, event loop and HTTP parser as `tapis serve`."""
        command = [sys.executable, "-m", "uvicorn", "--factory", f"benchmarks.yardsticks:{name}", "--no-access-log"]
        return ServerProcess(database_url.replace("postgresql:", "postgresql+psycopg:"), self.folder, command=command)

    def in_turn(self, runs: Mapping[str, Callable[[], Result]], repeat: int = 1) -> dict[str, Result]:
        """Medians over rounds that each do every run once, so that a slow minute slows them all."""
        rounds = [{name: run() for name, run in runs.items()} for _ in range(1 if self.quick else self.rounds * repeat)]
        return {name: Result.median([results[name] for results in rounds]) for name in runs}


def client(server: ServerProcess) -> httpx.Client:
    hooks = {"response": [httpx.Response.raise_for_status]}
    return httpx.Client(
        base_url=server.url, headers={"Authorization": f"Bearer {TOKEN}"}, timeout=60, event_hooks=hooks
    )


@contextmanager
def started(*servers: ServerProcess) -> Iterator[None]:
    """Starts the servers side by side, which is quicker than one after another."""
    with ExitStack() as stack:
        for server in servers:
            server.start(wait=False)
            stack.callback(server.kill)
        for server in servers:
            server.wait_until_ready()
        yield


def megabytes(server: ServerProcess) -> float:
    return sum(process.memory_info().rss for process in server.family()) / 1e6


def table(title: str, header: str, rows: Iterable[Iterable[object]]) -> None:
    """In Markdown, as docs/performance.md has them."""
    print(f"\n{title}\n", f"| {header} |", "|" + "---|" * (header.count("|") + 1), sep="\n", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
