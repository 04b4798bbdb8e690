"""Nginx as docs/deployment.md sets it up, and PgBouncer."""

import os
import re
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tests.support.postgres import Cluster, free_port

_MANUAL = Path(__file__).parents[2] / "docs" / "deployment.md"


@contextmanager
def nginx(program: str, upstream: int, folder: Path, *, certificates: Path | None = None) -> Iterator[int]:
    """Gives the port that it listens on. With no folder of `certificates`, it serves plain HTTP at the root."""
    port = free_port()
    site = _MANUAL.read_text(encoding="utf-8").partition("```nginx")[2].partition("```")[0]
    site = site.replace(":8000", f":{upstream}").replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("/var/log/nginx", str(folder))
    if certificates:
        site = site.replace("/etc/ssl/tapis", str(certificates))
    else:
        site = re.sub(r" ssl http2|ssl_.*;|/jeux", "", site)
    top = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{ worker_connections 4096; }}"
    folders = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"{top} http {{ access_log {folder}/access.log; {folders} {site} }}")
    with listening([program, "-c", folder / "nginx.conf", "-e", folder / "nginx.log"], port):
        yield port


@contextmanager
def listening(command: Sequence[str | Path], port: int) -> Iterator[None]:
    """Runs a program, and waits until it takes connections."""
    with subprocess.Popen(command) as process:
        try:
            deadline = time.monotonic() + 20
            while not _accepts(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{command[0]} did not start")
                time.sleep(0.01)
            yield
        finally:
            process.kill()


def _accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def pooler(cluster: Cluster, program: str, folder: Path, backends: int) -> Iterator[Callable[[], str]]:
    """PgBouncer in transaction mode, lending its backends in turn. Gives a way to get a new database through it."""
    port = free_port()
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={cluster.port} user=tapis\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        f"pool_mode = transaction\ndefault_pool_size = {backends}\nserver_round_robin = 1\n"
    )
    user = ["--user", "nobody"] if os.geteuid() == 0 else []
    with listening([program, "--quiet", *user, folder / "pgbouncer.ini"], port):
        yield lambda: cluster.new_database().replace(f":{cluster.port}/", f":{port}/")
