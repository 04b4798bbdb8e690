"""`tapis serve --dev`: a server that starts again whenever its author saves a game."""

import logging
import socket
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Mount
from uvicorn.supervisors.basereload import BaseReload

from app.cli.worker import alone
from app.jeux import JeuError

_PATIENCE = 3  # seconds for a worker to stop


class Reloader(BaseReload):
    """Uvicorn's own watchers read every folder below the game's, which may be a home folder, and only .py files."""

    def __init__(self, config: uvicorn.Config, listener: socket.socket, games: Sequence[Path]) -> None:
        super().__init__(config, uvicorn.Server(config).run, [listener])
        self.reloader_name, self._games = "Tapis", [game.expanduser().resolve() for game in games]
        self._stamps = self._read_stamps()

    def should_restart(self) -> list[Path] | None:
        self.pause()
        before, self._stamps = self._stamps, self._read_stamps()
        return sorted({file for file, _ in before.items() ^ self._stamps.items()})

    def restart(self) -> None:
        self._with_deadline(super().restart)

    def shutdown(self) -> None:
        self._with_deadline(super().shutdown)

    def _with_deadline(self, stop: Callable[[], None]) -> None:
        """A worker that is caught in a game's endless loop never stops by itself."""
        timer = threading.Timer(_PATIENCE, self.process.kill)
        timer.start()
        stop()
        timer.cancel()

    def _read_stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for game in self._games:
            with suppress(OSError):  # an editor may be replacing the file
                for file in _used_by(game):
                    with suppress(OSError):
                        stamps[file] = ((status := file.stat()).st_mtime_ns, status.st_size)
        return stamps


def _used_by(game: Path) -> Iterator[Path]:
    """The modules and packages beside a game, and the files there that it names. A database or a log is not one."""
    source = game.read_text("utf-8", errors="replace")
    for path in game.parent.iterdir():
        with suppress(OSError):
            if path.name.startswith("."):
                continue
            if (path / "__init__.py").is_file():
                yield from path.rglob("*.py")
            elif path == game or path.suffix == ".py" or (path.suffix and path.name in source):
                yield path


def application() -> Starlette:
    """Tapis, or while a game cannot be served, an application that says why to every request."""
    from app.jeux.custom.loading import load
    from app.service import logs
    from app.service.parties.shapes import check_stored_games
    from app.settings import Settings
    from app.store.database import Database

    logs.show_messages()
    # Python reuses bytecode if the source has the same size and was saved within the same second.
    sys.dont_write_bytecode = True
    settings, advice = Settings(), ""
    try:
        kinds, app = load(settings.jeux), alone()
        advice = "\nTo forget all games at each reload instead, set TAPIS_DATABASE_URL=sqlite://"
        with closing(Database(settings.database_url)) as database:
            if not database.in_memory:
                check_stored_games(database, kinds)
    except JeuError as error:
        text = f"{logs.whole(error)}{advice}\nThe server will come back when the file is saved again."
        logging.getLogger("tapis").error("%s", text)
        answer = PlainTextResponse(text + "\n", 503, {"X-Content-Type-Options": "nosniff", "Retry-After": "1"})
        return Starlette(routes=[Mount("", answer)])
    return app
