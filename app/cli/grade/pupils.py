"""Finding the pupils in what a teacher has collected, and the bot among each pupil's files."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from app.cli.errors import printable, warn
from app.cli.grade.archive import unpack
from app.cli.programme import MEGABYTES_MAX, Files, FilesError, Programme, files_in, is_clutter
from app.jeux.texte import normalize

_CLASS_MEGABYTES_MAX = 1024
# Moodle puts this after the pupil's name: on a folder, or before the name of each file that the pupil handed in.
_PLATFORM = re.compile(r"(?P<nom>.+?)_(?P<number>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.DOTALL)
# The text is searched rather than parsed, so that a file with a syntax error is found, and its error reported.
_DEFINES_JOUER = re.compile(rb"^(\xef\xbb\xbf)?(def\s+jouer\b|jouer\s*=|from .* as jouer\b)", re.MULTILINE)


@dataclass
class Pupil:
    nom: str
    entries: list[Path] = field(default_factory=list)

    def programme(self, scratch: Path) -> Programme:
        """The pupil's own archives are unpacked in `scratch`, if the bot is not outside them."""
        files: Files = {}
        for entry in self.entries:
            platform = _PLATFORM.fullmatch(entry.name)
            name = platform["file"].lstrip(".") if platform else ""
            files |= files_in(entry) if entry.is_dir() else {PurePath(name or entry.name): entry}
        candidates = _candidates(files)
        archives = [name for name in files if name.suffix.lower() == ".zip"]
        if not candidates and archives:
            for archive in archives:
                unpack(files.pop(archive), scratch / archive, MEGABYTES_MAX // len(archives))
            files |= files_in(scratch)
            candidates = _candidates(files)
        if not candidates:
            raise FilesError(f"There is no bot.py, and no .py file that defines jouer. Found: {_listed(list(files))}.")
        if candidates[1:]:
            raise FilesError(f"Several files could be the bot: {_listed(candidates)}. Keep one, as bot.py.")
        return Programme(candidates[0], files)


def handed_in(source: Path, scratch: Path) -> list[Pupil]:
    """From a folder, or from an archive, which is unpacked in `scratch`. A pupil with no bot is still a pupil."""
    try:
        if is_archive := source.is_file():
            unpack(source, scratch, _CLASS_MEGABYTES_MAX)
        entries = _entries(scratch if is_archive else source)
        while len(entries) == 1 and _wraps_a_class(entries[0], is_archive):
            entries = _entries(entries[0])
    except OSError as error:
        raise FilesError(f"Cannot read {source}: {error.strerror}.") from None
    if not entries:
        raise FilesError(f"{source} holds no NAME.py and no NAME/bot.py.")
    pupils: dict[tuple[str, str], Pupil] = {}
    for entry in entries:
        name = printable(unicodedata.normalize("NFC", entry.name))
        if platform := _PLATFORM.fullmatch(name):
            nom, distinct = platform["nom"], f"{platform['nom']} ({platform['number']})"
        else:
            nom, distinct = name if entry.is_dir() else PurePath(name).stem, name
        key = distinct, "" if platform else entry.name
        pupils.setdefault(key, Pupil(nom)).entries.append(entry)
    namesakes = Counter(pupil.nom for pupil in pupils.values())
    for (distinct, _), pupil in pupils.items():
        if namesakes[pupil.nom] > 1:
            pupil.nom = distinct
    return sorted(pupils.values(), key=lambda pupil: (normalize(pupil.nom), pupil.nom))


def _entries(folder: Path) -> list[Path]:
    """Those that are a pupil's. Each other file gets a warning, except such as the marks themselves."""
    entries = []
    for path in _visible(folder):
        if _is_a_pupils(path):
            entries.append(path)
        elif path.suffix != ".csv":
            warn(f"{unicodedata.normalize('NFC', path.name)} is left out, since it does not end in .py or .zip.")
    return entries


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not (is_clutter(path.name) or path.name.startswith("__")))


def _is_a_pupils(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in (".py", ".zip") or bool(_PLATFORM.fullmatch(path.name))


def _wraps_a_class(path: Path, is_archive: bool) -> bool:
    """Whether the only folder is the class's, as when a folder is compressed, rather than a lone pupil's."""
    if not path.is_dir() or _PLATFORM.fullmatch(path.name):
        return False
    inside = list(filter(_is_a_pupils, _visible(path)))
    if any(_PLATFORM.fullmatch(entry.name) for entry in inside):
        return True
    others = [entry for entry in inside if entry.name.lower() != "bot.py"]
    if others != inside:  # beside a bot.py, the other files are its helpers unless they look like bots too
        others = [entry for entry in others if entry.is_dir() or _defines_jouer(entry)]
    return is_archive and len(others) > 1


def _candidates(files: Files) -> list[PurePath]:
    """The bot.py that is least deep, or else a Python file that is alone, or else every file that defines jouer."""
    sources = [name for name in files if name.suffix.lower() == ".py"]
    ranks = {name: (len(name.parts), name.name != "bot.py") for name in sources if name.name.lower() == "bot.py"}
    if ranks:
        best = min(ranks.values())
        return [name for name, rank in ranks.items() if rank == best]
    if len(files) == 1:
        return sources
    return [name for name in sources if _defines_jouer(files[name])]


def _defines_jouer(file: Path) -> bool:
    with suppress(OSError):
        return bool(_DEFINES_JOUER.search(file.read_bytes()))
    return False


def _listed(names: list[PurePath]) -> str:
    return ", ".join(sorted(map(str, names))[:5]) + (", and more" if names[5:] else "") or "nothing"
