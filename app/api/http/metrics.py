"""Prometheus metrics. With several workers they are shared through files, in PROMETHEUS_MULTIPROC_DIR."""

import os
from functools import cache
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

from app.service.service import Service

DIRECTORY_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


class Metrics:
    def __init__(self) -> None:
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

    def observe(self, operation: str, status: int, seconds: float) -> None:
        self._seconds(operation, status).observe(seconds)

    def count_refusal(self, slug: str) -> None:
        self._refusals.labels(slug).inc()

    def sample(self, service: Service) -> None:
        while service.writer.counted:
            what, jeu = service.writer.counted.popleft()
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


def _forget_dead_workers(directory: Path) -> None:
    """A killed worker's last gauges would otherwise be added in for ever."""
    if os.name != "posix":
        return  # elsewhere, signal 0 is not a harmless question
    for path in directory.glob("gauge_livesum_*.db"):
        try:
            os.kill(int(path.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            path.unlink(missing_ok=True)
