"""`tapis serve`: check what can be wrong, say so in one line, migrate, then serve."""

import errno
import json
import os
import re
import socket
import tempfile
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.environment import EnvFile, read_settings
from app.cli.errors import database_errors, fail, printable
from app.cli.jeux import Files, jeu_errors

if TYPE_CHECKING:
    from app.service.parties.games import Jeux
    from app.settings import Settings


def _check_prefix(text: str) -> str:
    if not re.fullmatch(r"(/(?!\.+(/|$))[\w.~-]+)*/?", text, re.ASCII):
        raise typer.BadParameter("give a path such as /jeux, with only letters, digits and . _ ~ - between slashes.")
    return text.rstrip("/")


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="The number of processes.")] = 1,
    access_log: Annotated[bool, typer.Option("--access-log", help="Log every request.")] = False,
    root_path: Annotated[
        str, typer.Option(callback=_check_prefix, help="The prefix, such as /jeux, that a proxy takes off each path.")
    ] = "",
    jeux: Files = None,
    dev: Annotated[
        bool, typer.Option("--dev", help="Reload a game when it is saved, and log its errors whole. Loopback only.")
    ] = False,
    env_file: EnvFile = None,
) -> None:
    """Migrate the database, then serve the API. Settings come from TAPIS_* variables."""
    import uvicorn
    from uvicorn.config import LOGGING_CONFIG, STARTUP_FAILURE

    from app.cli.worker import Config, Supervisor

    settings = read_settings(env_file)
    settings.jeux += jeux or ()
    if dev:
        _check_dev(host, workers, settings.jeux)
    jeux_served = () if dev else _check_jeux(settings)  # with --dev, a mistake in a game must not end the command
    os.environ["TAPIS_JEUX"] = json.dumps([str(file) for file in settings.jeux])  # where the workers find them
    listener = _listen(host, port)
    database = _prepare_database(settings.database_url, workers, jeux_served)
    loggers = {**LOGGING_CONFIG["loggers"], "tapis": {"handlers": ["default"], "level": "INFO"}}
    factory = "dev:application" if dev else "worker:one_of_several" if workers > 1 else "worker:alone"
    config = Config(
        f"app.cli.{factory}",
        factory=True,
        http="app.api.http.protocol:Protocol",
        workers=workers,
        access_log=access_log,
        root_path=root_path,
        log_config={**LOGGING_CONFIG, "loggers": loggers},
        ws="none",
        server_header=False,
        timeout_keep_alive=75,  # longer than a proxy's usual 60, so that it is the proxy that closes
        timeout_graceful_shutdown=1,  # a move takes milliseconds, but a stalled client would take for ever
        timeout_worker_healthcheck=20,
    )
    port, everywhere = listener.getsockname()[1], host in ("0.0.0.0", "::")
    url = _url("localhost" if everywhere else host, port)
    print(f"Swagger UI: {url}docs\nWeb page:   {url}")
    for address in _own_addresses(listener.family) if everywhere else ():
        print(f"Network:    {_url(address, port)}")
    print(printable(database), flush=True)
    if root_path:
        print(f"Prefix:     {root_path}, so open the pages through your proxy", flush=True)

    if dev:
        from app.cli.dev import Reloader

        Reloader(config, listener, settings.jeux).run()
        return
    if workers > 1:
        with tempfile.TemporaryDirectory(prefix="tapis-metrics-") as directory:
            os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", directory)
            supervisor = Supervisor(config, listener)
            supervisor.run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
            fail("A worker could not start, so the server has stopped. The log says why.")
        return
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt, SystemExit):
        server.run([listener])
    if not server.started:
        raise typer.Exit(1)


def _check_dev(host: str, workers: int, files: list[Path]) -> None:
    if not _is_loopback(host):
        fail("--dev shows a game's errors and code, so it listens only on this machine. Leave out --host.")
    if workers > 1:
        fail("--dev runs one worker. Leave out --workers.")
    if not files:
        fail("--dev reloads a game of your own. Give its file with --jeu.")
    for file in files:
        if not file.expanduser().is_file():
            fail(f"{file}: there is no such file. Give the Python file of a game.")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    """Those that another device may be able to open."""
    import psutil

    cards = psutil.net_if_addrs().values()
    held = [ip_address(each.address) for card in cards for each in card if each.family == family]
    return [str(address) for address in held if not (address.is_loopback or address.is_link_local)]


def _check_jeux(settings: "Settings") -> "Jeux":
    """A worker could tell of a mistake only with a traceback."""
    from app.jeux.custom.loading import load

    with jeu_errors():
        if kinds := load(settings.jeux):
            from app.main import create_app

            create_app(settings)
    return kinds


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(f"Port {port} is already in use on {host}. Stop what is using it, or choose another with --port.")
        fail(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    _allow_many_connections()
    return listener


def _allow_many_connections() -> None:
    """Each stream takes a file descriptor, and the usual soft limit is 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _prepare_database(url: str, workers: int, jeux: "Jeux") -> str:
    from app.service.parties.shapes import check_stored_games
    from app.store.database import Database
    from app.store.migrate import prepare

    with database_errors(), jeu_errors(), closing(Database(url)) as database:
        if database.in_memory and workers > 1:
            fail("Workers cannot share a database that is in memory. Give TAPIS_DATABASE_URL a file.")
        description = prepare(url)
        if not database.in_memory:
            check_stored_games(database, jeux)
        return description
