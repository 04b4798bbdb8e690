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
    """Create the database file for its owner alone. SQLite gives its `-wal` and `-shm` files the same mode.

    An existing file that is open to every user is made private. A file shared only with a group is left as it is.
    """
    # An existing file is not opened, since closing it would drop this process's locks. SQLite reports other errors.
    with suppress(OSError):
        database.touch(0o600, exist_ok=False)
    if os.name != "posix":  # on Windows, files take their permissions from the folder's access list
        return
    for file in filter(os.path.isfile, (database, *_side_files(database))):
        try:
            if (mode := file.stat().st_mode) & stat.S_IRWXO:
                file.chmod(mode & stat.S_IRWXU)
                _log.warning("%s was open to every user of this machine. It is now its owner's alone.", file)
        except FileNotFoundError:  # SQLite removes its `-wal` and `-shm` files when the last connection closes
            pass
        except OSError as error:
            _log.warning("%s is open to every user of this machine, and stays so: %s.", file, error.strerror)


def readable_in_place(database: Path) -> bool:
    """Even to read a database, SQLite must find its `-wal` and `-shm` files or be allowed to create them."""
    writable = os.access(database, os.W_OK) and os.access(database.parent, os.W_OK)
    return writable or all(file.exists() for file in _side_files(database))


def copy_into(folder: Path, database: Path) -> Path:
    """Copy a database's files into `folder`. This is safe only if no server has the database open."""
    try:
        for file in filter(Path.exists, (database, *_side_files(database))):
            shutil.copyfile(file, folder / file.name)
    except OSError as error:
        raise StartupError(f"Cannot read {database} through a copy in {folder.parent}: {error.strerror}.") from None
    return folder / database.name


def _side_files(database: Path) -> tuple[Path, Path]:
    return Path(f"{database}-wal"), Path(f"{database}-shm")
