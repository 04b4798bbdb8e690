"""Unpacking a .zip that somebody else made."""

import shutil
import unicodedata
from pathlib import Path, PureWindowsPath
from zipfile import ZipFile

from app.cli.programme import FILES_MAX, FilesError, is_clutter


def unpack(archive: Path, folder: Path, megabytes: int) -> None:
    """Writes only plain files, and only under `folder`. `ZipFile` reads no more of a file than its declared size."""
    try:
        with _open(archive) as zipped:
            # Some Windows tools write backslashes, and this kind of path takes both separators.
            # macOS writes accents apart from their letters, unlike the programs that open those files by name.
            paths = {
                entry: PureWindowsPath(unicodedata.normalize("NFC", entry.filename)) for entry in zipped.infolist()
            }
            paths = {entry: path for entry, path in paths.items() if not _is_in_clutter(path)}
            if len(paths) > FILES_MAX or sum(entry.file_size for entry in paths) > megabytes * 2**20:
                raise ValueError(f"it holds over {FILES_MAX:,} files or {megabytes:,} MB")
            for entry, path in paths.items():
                if ".." in path.parts or any(PureWindowsPath(part).anchor for part in path.parts):
                    raise ValueError(f"{entry.filename} would land outside its folder")
                if entry.flag_bits & 1:
                    raise ValueError("it is protected by a password")
            for entry, path in paths.items():
                target = folder.joinpath(*path.parts)
                is_folder = entry.filename.endswith(("/", "\\"))
                if not is_folder and target.exists():
                    raise ValueError(f"it holds {entry.filename} twice")
                (target if is_folder else target.parent).mkdir(parents=True, exist_ok=True)
                if not is_folder:
                    with zipped.open(entry) as source, target.open("wb") as copy:
                        shutil.copyfileobj(source, copy)
    except Exception as error:  # each compression method has errors of its own for damaged data
        raise FilesError(f"Cannot unpack {archive.name}: {getattr(error, 'strerror', None) or error}.") from None


def _open(archive: Path) -> ZipFile:
    """For names whose encoding is not declared, macOS uses UTF-8, and Windows the code page of MS-DOS."""
    try:
        return ZipFile(archive, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(archive, metadata_encoding="cp850")


def _is_in_clutter(path: PureWindowsPath) -> bool:
    return any(is_clutter(name) and name != ".." for name in path.parent.parts)
