"""Spreading games over the machine's cores, with a progress bar."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

_T = TypeVar("_T")
_R = TypeVar("_R")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def progress(steps: Iterable[_T], total: int) -> Iterable[_T]:
    if not (sys.stderr and sys.stderr.isatty()):
        return steps
    from rich.console import Console
    from rich.progress import track

    return track(steps, "Playing", total, console=Console(stderr=True), transient=True)


def on_every_core(function: Callable[[_T], _R], items: Sequence[_T], chunk: int = 1) -> list[_R]:
    """The results in order. A process takes `chunk` items at a time. The first exception stops all of them."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    chunks = [items[start : start + chunk] for start in range(0, len(items), chunk)]
    workers = min(cores(), len(chunks), 61)  # Windows allows no more than 61
    with ProcessPoolExecutor(workers, initializer=_follow_parent) as pool:
        try:
            # `pool.map` cancels what is left after an error, and some Pythons then crash on seeing a worker killed.
            futures = [pool.submit(_apply, function, each) for each in chunks]
            return list(progress((result for future in futures for result in future.result()), len(items)))
        except BaseException:
            for worker in set(active_children()) - others:  # the pool would play all the remaining games
                worker.kill()
            raise


def _apply(function: Callable[[_T], _R], items: Sequence[_T]) -> list[_R]:
    return [function(item) for item in items]


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and exit when the parent does, even if it was killed."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
