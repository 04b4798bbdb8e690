"""Who may read and write an SQLite database's files."""

import logging
import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from app.store.errors import StartupError

_log = logging.getLogger("tapis")


def make_private(database: Path) -> None:
    """Create it for its owner alone. SQLite gives the files that it adds the database's mode.

    A file that every user may read is closed to all but its owner. One shared with a group only was meant to be.
    """
    # One that exists is not opened, since closing it would drop this process's locks. SQLite reports other failures.
    with suppress(OSError):
        database.touch(0o600, exist_ok=False)
    if os.name != "posix":  # Windows goes by the folder's access list
        return
    for file in filter(os.path.isfile, (database, *_beside(database))):
        try:
            if (mode := file.stat().st_mode) & stat.S_IRWXO:
                file.chmod(mode & stat.S_IRWXU)
                _log.warning("%s was open to every user of this machine. It is now its owner's alone.", file)
        except FileNotFoundError:  # the last connection has just closed
            pass
        except OSError as error:
            _log.warning("%s is open to every user of this machine, and stays so: %s.", file, error.strerror)


def readable_in_place(database: Path) -> bool:
    """Even to read, SQLite needs its two other files: those of a running server, or ones that it may make."""
    writable = os.access(database, os.W_OK) and os.access(database.parent, os.W_OK)
    return writable or all(file.exists() for file in _beside(database))


def copy_into(folder: Path, database: Path) -> Path:
    """For a database that no server has open."""
    try:
        for file in filter(Path.exists, (database, *_beside(database))):
            shutil.copyfile(file, folder / file.name)
    except OSError as error:
        raise StartupError(f"Cannot read {database} through a copy in {folder.parent}: {error.strerror}.") from None
    return folder / database.name


def _beside(database: Path) -> tuple[Path, Path]:
    return Path(f"{database}-wal"), Path(f"{database}-shm")
