"""The token that a console plays under. For a server it is kept, so that a game can be left and resumed."""

import hashlib
import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs
from filelock import FileLock

from app.cli.play.api import Api, ProblemError
from app.cli.play.setup import UsageError
from app.jeux.message import Message
from app.service.identifiers import TOKEN


def token_path(url: str) -> Path:
    return platformdirs.user_state_path("tapis", appauthor=False) / f"{_digest(url)}.token"


class Identity:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._claims = ExitStack()
        self.kept = False
        """Whether the token outlives this process."""
        self.shut_out = False
        """Whether the one that was kept has been refused."""

    def recall(self, games: str) -> None:
        """Use this server's token, made on the first visit. `games` is a list's path, to try it on."""
        try:
            with _open_private(token_path(self._api.url)) as file:
                if not self._use(file, games):
                    self._keep_new(file)
            self.kept = True
        except OSError:  # no home folder, or a full disk: the game can still be played
            self.be_guest()

    def link(self, liaison: str) -> None:
        """Become the person who made this code, unless that would lose what this console holds."""
        api, path = self._api, token_path(self._api.url)
        if not self.kept:
            raise UsageError(Message("This console cannot keep a token, so the code would be wasted."))
        if api.get("/moi")["profil"] or api.get("/moi/parties", limite=1)["parties"]:
            message = Message(
                "This console has a profile or games of its own. To give them up, delete {path}.", path=path
            )
            raise UsageError(message)
        with _open_private(path) as file:
            token = str(api.send("POST", "/tokens", liaison=liaison)["token"])
            file.truncate(0)
            file.write(f"{token}\n".encode())
        api.use(token)

    def be_guest(self) -> None:
        """Use a token that ends with this process."""
        self.close()
        self._api.use(self._api.new_token())

    def claim(self, what: str) -> bool:
        """False if another console has it: two of them under one token would each play the other's seat."""
        if not self.kept:
            return True
        path = token_path(self._api.url).with_suffix(f".{_digest(what)}.lock")
        try:
            self._claims.enter_context(FileLock(path, blocking=False))
        except OSError:
            return False
        self._claims.callback(_remove, path)
        return True

    def close(self) -> None:
        self._claims.close()
        self.kept = False

    def _use(self, file: BinaryIO, games: str) -> bool:
        if not (token := _read(file)):
            return False
        self._api.use(token)
        try:
            self._api.get(games, miennes=True, limite=1)
        except ProblemError as problem:
            if problem.status != 401:
                raise
            file.truncate(0)
            self.shut_out = True
            return False
        return True

    def _keep_new(self, file: BinaryIO) -> None:
        """Appended and read back, so that two consoles that start together settle on the same one."""
        token = self._api.new_token()
        file.write(f"{token}\n".encode())
        self._api.use(_read(file) or token)


def _open_private(path: Path) -> BinaryIO:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = open(path, "a+b", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
    with suppress(OSError):
        path.chmod(0o600)  # it may have been restored from a backup
    return file


def _remove(lock: Path) -> None:
    with suppress(OSError):  # Windows refuses while it is held, and filelock then removes it
        lock.unlink()


def _read(file: BinaryIO) -> str | None:
    file.seek(0)
    found = TOKEN.search(file.read().decode("latin-1"))
    return found[0] if found else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
