"""Finding other people's games: in files, and in installed packages."""

import importlib
import sys
from collections.abc import Iterable
from functools import cache
from importlib.machinery import SourceFileLoader
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_loader
from itertools import count
from pathlib import Path
from types import ModuleType

from app.jeux.custom.adapting import adapt
from app.jeux.custom.check import look_at, seated
from app.jeux.custom.errors import JeuError, blaming
from app.jeux.custom.jeu import Jeu
from app.jeux.custom.partie import Partie

_numbers = count(1)
_folders: set[Path] = set()


def load(files: Iterable[Path] = (), jeux: Iterable[type[Jeu]] = ()) -> list[type[Partie]]:
    """Those given and those installed. Each has begun one game, so that most mistakes show before anybody plays."""
    found = [*jeux, *(jeu for file in files for jeu in _in_file(file.expanduser().resolve()))]
    for entry in sorted(entry_points(group="tapis.jeux"), key=lambda entry: entry.name):
        with blaming(entry.value, f"the entry point {entry.name}"):
            loaded = entry.load()
        found += _in_module(loaded) if isinstance(loaded, ModuleType) else [loaded]
    kinds = [adapt(jeu) for jeu in dict.fromkeys(found)]
    for kind in kinds:
        look_at(seated(kind, {}, "start")[0].position)
    return kinds


@cache
def _in_file(file: Path) -> list[type[Jeu]]:
    if not file.is_file():
        raise JeuError(f"{file}: there is no such file. Give the Python file of a game.")
    name = f"tapis_jeu_{next(_numbers)}"  # never the file's own, which could hide a module such as `random`
    loader = SourceFileLoader(name, str(file))
    spec = spec_from_loader(name, loader)
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    _allow_imports_from(file.parent)
    with blaming(str(file), "cannot be loaded"):
        loader.exec_module(module)
    for jeu in (found := _in_module(module)):
        adapt(jeu)  # now, while the modules beside it are the ones that it imported
    return found


def _allow_imports_from(folder: Path) -> None:
    """A game may import the files beside it. They come last on the path, so they hide no module that Tapis needs."""
    for neighbour in folder.glob("*.py"):
        imported = Path(getattr(sys.modules.get(neighbour.stem), "__file__", None) or neighbour)
        if imported.parent != folder and imported.parent in _folders:  # another game's file of the same name
            del sys.modules[neighbour.stem]
    position = min([sys.path.index(str(other)) for other in _folders if str(other) in sys.path], default=len(sys.path))
    sys.path.insert(position, str(folder))
    _folders.add(folder)
    importlib.invalidate_caches()


def _in_module(module: ModuleType) -> list[type[Jeu]]:
    """Its games, but for a base with no `nom` that others extend."""
    kinds = [kind for kind in vars(module).values() if isinstance(kind, type) and issubclass(kind, Jeu)]
    own = [kind for kind in kinds if kind.__module__.startswith(module.__name__)]
    if not own:
        raise JeuError(f"{module.__file__}: there is no game in it. Write a subclass of app.jeux.Jeu.")
    return [kind for kind in own if hasattr(kind, "nom") or not kind.__subclasses__()]
