"""Prometheus metrics. With several workers they are shared through files, in PROMETHEUS_MULTIPROC_DIR."""

import os
import stat
from contextlib import suppress
from functools import cache
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess, values

from app.service.service import Service

DIRECTORY_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_NEVER_RAISING = suppress(Exception)


class Metrics:
    """Counting never raises, so that it cannot change an answer."""

    def __init__(self) -> None:
        self._open()

    def _open(self) -> None:
        self._files = _new_files(Path(directory)) if (directory := os.environ.get(DIRECTORY_VARIABLE)) else []
        self._registry = CollectorRegistry()
        seconds = Histogram(
            "tapis_request_seconds",
            "Time from a request's arrival to the start of its answer.",
            ["operation", "status"],
            buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 60),
            registry=self._registry,
        )
        self._seconds = cache(seconds.labels)
        self._waiters = self._gauge("tapis_waiters", "Open streams and long polls.")
        self._queue = self._gauge("tapis_write_queue", "Commands waiting for the writer.")
        self._refusals = self._counter("tapis_refusals", "Answers that were problems.", "type")
        self._counted = {
            "created": self._counter("tapis_games_created", "New games, contests' boards included.", "jeu"),
            "finished": self._counter("tapis_games_finished", "Games that reached their end.", "jeu"),
            "paired": self._counter("tapis_pairings", "Games that quick play made.", "jeu"),
        }
        if self._files:  # open them all at once, so that one that is missing has been removed
            self._seconds("health", 200)
            self._refusals.labels("indisponible")

    def observe(self, operation: str, status: int, seconds: float, refusal: str | None) -> None:
        with _NEVER_RAISING:
            self._seconds(operation, status).observe(seconds)
            if refusal:
                self._refusals.labels(refusal).inc()

    def sample(self, service: Service) -> None:
        counted = [service.writer.uncounted.popleft() for _ in range(len(service.writer.uncounted))]
        with _NEVER_RAISING:
            if not all(path.exists() for path in self._files):  # a cleaner of temporary files has been by
                self._open()
            for what, jeu in counted:
                self._counted[what].labels(jeu).inc()
            self._waiters.set(service.wakeups.count)
            self._queue.set(len(service.writer.queue))

    def render(self) -> bytes:
        if not (directory := os.environ.get(DIRECTORY_VARIABLE)):
            return generate_latest(self._registry)
        _forget_dead_workers(Path(directory))
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)

    def _counter(self, name: str, description: str, label: str) -> Counter:
        return Counter(name, description, [label], registry=self._registry)

    def _gauge(self, name: str, description: str) -> Gauge:
        return Gauge(name, description, multiprocess_mode="livesum", registry=self._registry)


def _new_files(directory: Path) -> list[Path]:
    """Has the library let go of this process's files, and names those that it will open."""
    directory.mkdir(mode=0o700, exist_ok=True)
    if directory.parent.stat().st_mode & stat.S_ISVTX and directory.lstat().st_uid not in (0, os.geteuid()):
        raise PermissionError(f"{directory} belongs to another user.")  # anybody can take a name that is free in /tmp
    values.close_all_multiprocess_files()  # type: ignore[no-untyped-call]
    values.ValueClass = values.MultiProcessValue()  # type: ignore[no-untyped-call]
    return [directory / f"{kind}_{os.getpid()}.db" for kind in ("counter", "gauge_livesum", "histogram")]


def _forget_dead_workers(directory: Path) -> None:
    """A killed worker's last gauges would otherwise be added in for ever."""
    if os.name != "posix":
        return  # elsewhere, signal 0 is not a harmless question
    for path in directory.glob("gauge_livesum_*.db"):
        try:
            os.kill(int(path.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            path.unlink(missing_ok=True)
