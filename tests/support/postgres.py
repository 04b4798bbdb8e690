"""A throwaway PostgreSQL cluster, for the benchmarks and the tests."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def find_bindir() -> Path | None:
    """None if there is no server, as when only the client's development files are installed."""
    if not shutil.which("pg_config"):
        return None
    bindir = Path(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())
    return bindir if (bindir / "initdb").exists() else None


class Cluster:
    """With PostgreSQL's defaults but for `settings`, so commits are durable. Its Unix socket is in `folder`."""

    def __init__(self, bindir: Path, **settings: str) -> None:
        self.bindir, self._settings = bindir, settings
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="tapis-pg-"))
        self._names = (f"tapis{n}" for n in count())
        self.user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=tapis", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='{self.folder}'"
        options += "".join(f" -c {name}={value}" for name, value in self._settings.items())
        self._run("pg_ctl", "start", "--wait", "--log", str(self.folder / "log"), "-o", options)

    def stop(self, mode: str = "fast") -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart_as_standby(self) -> None:
        """It then takes reads only, until `promote`."""
        self.stop()
        (self.folder / "data" / "standby.signal").touch()
        self.start()

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "--wait")

    def remove(self) -> None:
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def new_database(self, encoding: str = "UTF8", template: str = "template0") -> str:
        """The URL of a new database, which is empty unless `template` names one to copy."""
        name, server = next(self._names), f"postgresql://tapis@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template} ENCODING '{encoding}'")
        return f"{server}/{name}"

    def drop_database(self, url: str) -> None:
        server, _, name = url.rpartition("/")
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self.bindir / program), "--pgdata", str(self.folder / "data"), *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, timeout=120)
