"""A pupil's Mastermind program: the files that belong to it, and the ways in which it can fail."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath

from app.jeux.mastermind.plateau import Plateau

Lignes = list[tuple[tuple[int, ...], int, int]]
Files = dict[PurePath, Path]
"""Where each file goes in the program's own folder, and where it is now."""

FAULTY, UNUSABLE, INTERRUPTED = 1, 2, 130
FILES_MAX, MEGABYTES_MAX = 10_000, 256
_CLUTTER = {"__MACOSX", "__pycache__", "site-packages", "venv"}


class ProgrammeError(Exception):
    """`what` follows a file's name in a sentence. That is `helper` if the fault is in one, or else the main file."""

    def __init__(self, what: str, exit_code: int = FAULTY, helper: str | None = None) -> None:
        self.what, self.exit_code, self.helper = what, exit_code, helper
        self.plateau: Plateau | None = None


class LimitError(ProgrammeError):
    """The program ran out of time or memory, for which no single position is to blame."""


class FilesError(Exception):
    """The files that were handed in give no program to run. The message is a whole sentence."""


@dataclass
class Programme:
    main: PurePath
    files: Files

    def copy_to(self, folder: Path) -> Path:
        """Returns the main file's place in the copy."""
        for name, source in self.files.items():
            try:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, folder / name)
                (folder / name).chmod(source.stat().st_mode & 0o700 | 0o600)
            except OSError as error:
                # The program may well have no use for a file that it could not have read in place.
                if name == self.main or os.access(source, os.R_OK):
                    raise ProgrammeError(f"cannot be copied: {error.strerror}.", UNUSABLE, str(name)) from None
        return folder / self.main


def is_clutter(folder_name: str) -> bool:
    """Whether a folder is one that an editor, an archiver or Python made."""
    return folder_name.startswith(".") or folder_name in _CLUTTER


def files_in(folder: Path) -> Files:
    files, size = {}, 0
    for count, path in enumerate(_walk(folder), 1):
        if os.path.isfile(path):  # noqa: PTH113, since `Path.is_file` raises in a folder that cannot be entered
            files[PurePath(path.relative_to(folder))] = path
            size += path.stat().st_size
        if count > FILES_MAX or size > MEGABYTES_MAX * 2**20:
            raise FilesError(f"The folder holds over {FILES_MAX:,} files or {MEGABYTES_MAX} MB.")
    return files


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not is_clutter(name)]
        yield from (Path(parent, name) for name in folders + names if not name.startswith("._"))
