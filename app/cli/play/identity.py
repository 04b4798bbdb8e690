"""The token that a console plays under. For a server it is kept, so that a game can be left and resumed."""

import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

from app.cli.play.api import Api, ProblemError
from app.service.identifiers import TOKEN

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def token_path(url: str) -> Path:
    return platformdirs.user_state_path("tapis", appauthor=False) / f"{_digest(url).hex()[:32]}.token"


class Identity:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._file: BinaryIO | None = None  # open for as long as the claims must last

    @property
    def kept(self) -> bool:
        """Whether the token outlives this process."""
        return self._file is not None

    def recall(self, games: str) -> None:
        """Use this server's token, made on the first visit. `games` is a list's path, to try it on."""
        try:
            self._file = file = _open_private(token_path(self._api.url))
            if not self._use(file, games):
                self._keep_new(file)
        except OSError:  # no home folder, or a full disk: the game can still be played
            self.be_guest()

    def be_guest(self) -> None:
        """Use a token that ends with this process."""
        self.close()
        self._api.use(self._api.new_token())

    def claim(self, what: str) -> bool:
        """False if another console has it: two of them under one token would each play the other's seat.

        The lock is on one byte past the end of the token's file, so it needs no file of its own and ends with us.
        """
        if self._file is None:
            return True
        offset = 2**20 + int.from_bytes(_digest(what)[:4]) // 4
        try:
            if sys.platform == "win32":
                self._file.seek(offset)
                msvcrt.locking(self._file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, offset)
        except OSError:
            return False
        return True

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _use(self, file: BinaryIO, games: str) -> bool:
        if not (token := _read(file)):
            return False
        self._api.use(token)
        try:
            self._api.get(games, miennes=True, limite=1)
        except ProblemError as problem:
            if problem.status != 401:
                raise
            file.truncate(0)  # it has been replaced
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


def _read(file: BinaryIO) -> str | None:
    file.seek(0)
    found = TOKEN.search(file.read().decode("latin-1"))
    return found[0] if found else None


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
