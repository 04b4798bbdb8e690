"""What every benchmark is given, and how it reports."""

import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import httpx

from benchmarks.load import TOKEN, Result
from benchmarks.process import ServerProcess


@dataclass
class Bench:
    folder: Path
    databases: Mapping[str, Callable[[], str]]
    """By name, a way to get the URL of an empty database."""
    rounds: int
    seconds: float

    def tapis(self, database_url: str) -> ServerProcess:
        return ServerProcess(database_url, self.folder)

    def yardstick(self, name: str, database_url: str = "") -> ServerProcess:
        """On the same uvicorn, event loop and HTTP parser as `tapis serve`."""
        command = [sys.executable, "-m", "uvicorn", "--factory", f"benchmarks.yardsticks:{name}", "--no-access-log"]
        return ServerProcess(database_url.replace("postgresql:", "postgresql+psycopg:"), self.folder, command=command)

    def in_turn(self, runs: Mapping[str, Callable[[], Result]], repeat: int = 1) -> dict[str, Result]:
        """Medians over rounds that each do every run once, so that a slow minute slows them all."""
        rounds = [{name: run() for name, run in runs.items()} for _ in range(self.rounds * repeat)]
        return {name: Result.median([results[name] for results in rounds]) for name in runs}


def client(server: ServerProcess) -> httpx.Client:
    hooks = {"response": [httpx.Response.raise_for_status]}
    return httpx.Client(
        base_url=server.url, headers={"Authorization": f"Bearer {TOKEN}"}, timeout=60, event_hooks=hooks
    )


def megabytes(server: ServerProcess) -> float:
    return sum(process.memory_info().rss for process in server.family()) / 1e6


def table(title: str, header: str, rows: Iterable[Iterable[object]]) -> None:
    """In Markdown, as docs/performance.md has them."""
    lines = [f"\n{title}\n", f"| {header} |", "|" + "---|" * (header.count("|") + 1)]
    print(*lines, *(f"| {' | '.join(map(str, row))} |" for row in rows), sep="\n", flush=True)
