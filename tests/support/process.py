"""A real server process on loopback, for the benchmarks and the tests."""

import http.client
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil

from tests.support.postgres import free_port

TAPIS = str(Path(sys.executable).with_name("tapis"))


class ServerProcess:
    """`tapis serve`, or another `command` that takes `--port`. `settings` become TAPIS_* variables."""

    def __init__(
        self,
        database_url: str,
        folder: Path,
        *arguments: str,
        command: Sequence[str] = (TAPIS, "serve"),
        **settings: str,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self._command = [*command, "--port", str(self.port), *arguments]
        settings = {"database_url": database_url, "rate_limit": "off", **settings}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("TAPIS_")}
        # TMPDIR, so that what a killed server leaves behind goes with the folder.
        self._environment = inherited | {f"TAPIS_{k.upper()}": v for k, v in settings.items()} | {"TMPDIR": str(folder)}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self, *, wait: bool = True) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log, start_new_session=True
            )
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=10)
            with suppress(OSError):
                connection.request("GET", "/health")
                if connection.getresponse().status == 200:
                    return connection.close()
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")

    def kill(self) -> None:
        """SIGKILL, to the process and its workers at once."""
        if self.process.returncode is not None:
            return
        family = self.family()
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        for member in family:  # until they have let go of the port
            with suppress(psutil.NoSuchProcess):
                while member.status() != psutil.STATUS_ZOMBIE or member.num_threads() > 1:
                    time.sleep(0.005)

    def cpu(self) -> float:
        """The first process's seconds, by Linux's clock_getcpuclockid: psutil counts in steps of 10 ms."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def family(self) -> list[psutil.Process]:
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]
