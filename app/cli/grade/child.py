"""The bot's own process. It reads requests and writes answers, a line of JSON each, and never holds a secret.

It is run as a script and imports nothing of Tapis, so that the name `app` is free for a pupil's own module.
"""

import _thread
import json
import os
import random
import re
import reprlib
import signal
import sys
import threading
import time
import traceback
import zlib
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from numpy import integer, ndarray
from numpy.random import seed as seed_numpy

_TEXT_MAX = 300


class Bot:
    """Each public method answers the request of the same name."""

    def load(self, path: str, regles: dict[str, Any], graine: str) -> dict[str, Any]:
        """Runs the file as `python FILE` does, except that its `if __name__ == "__main__"` block is left out."""
        file = Path(path)
        _make_way_for_neighbours(file)
        sys.argv = [path]
        # This is the name under which multiprocessing loads the main file in a worker, so pickles work both ways.
        module = sys.modules["__main__"] = sys.modules["__mp_main__"] = ModuleType("__mp_main__")
        module.__file__ = path
        _seed(graine)
        exec(SourceFileLoader(module.__name__, path).source_to_code(file.read_bytes(), path), vars(module))
        self._jouer: Any = getattr(module, "jouer", None)
        self._regles = regles
        return {} if callable(self._jouer) else {"fault": "has no function jouer. Write: def jouer(regles, lignes):"}

    def ask(self, lignes: list[Any], graine: str | None) -> dict[str, Any]:
        if graine:
            _seed(graine)
        # A new dict each time, so that the bot may change it.
        returned = self._jouer(dict(self._regles), [(tuple(jetons), *score) for jetons, *score in lignes])
        code = returned.tolist() if isinstance(returned, ndarray | integer) else returned
        if isinstance(code, list | tuple):
            code = [jeton if type(jeton) is int else str(jeton) for jeton in code]
        is_plausible = isinstance(code, str | int | list) and len(str(code)) <= _TEXT_MAX
        return {"code": code if is_plausible else None, "returned": reprlib.repr(returned)[:_TEXT_MAX]}

    def branch(self) -> dict[str, Any]:
        """A forked copy answers from now on. This process waits as it is, and says when the copy has ended."""
        if sys.platform == "win32" or threading.active_count() > 1:  # a copy would lack the other threads
            return {"fault": "cannot be forked."}
        if not (pid := os.fork()):
            return {"paused": os.getppid()}
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        os.waitpid(pid, 0)
        signal.signal(signal.SIGINT, handler)
        return {"resumed": True}

    def end_branch(self) -> None:
        os._exit(0)


def _seed(graine: str) -> None:
    random.seed(graine)
    seed_numpy(zlib.crc32(graine.encode(errors="replace")))


def _make_way_for_neighbours(file: Path) -> None:
    """A pupil's `numbers.py` must be what `import numbers` gives, although this script has imported Python's."""
    if any(file.parent.glob("app/*.py")) and not file.with_name("app.py").exists():
        (file.parent / "app/__init__.py").touch()  # without that file, Python would prefer the `app` of Tapis
    modules = [*file.parent.glob("*.py"), *(package.parent for package in file.parent.glob("*/__init__.py"))]
    names = {module.stem for module in modules if module != file}
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in names and getattr(getattr(module, "__spec__", None), "has_location", False):
            del sys.modules[name]
    sys.path.insert(0, str(file.parent))


def _fault(error: BaseException, folder: str) -> dict[str, Any]:
    """What went wrong, and the last line of the pupil's own files that ran."""
    places: list[Any] = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if type(error.__cause__).__name__.endswith("RemoteTraceback"):  # a pool gives its worker's traceback as text
        places += re.findall(r'File "(.*)", line (\d+)', str(error.__cause__))
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [(file.removeprefix(folder), f" at line {line}") for file, line in places if file.startswith(folder)]
    file, where = own[-1] if own else (None, "")
    if isinstance(error, KeyboardInterrupt):
        return {"fault": f"was interrupted{where}.", "file": file, "interrupted": True}
    message = str(error.msg if isinstance(error, SyntaxError) else error).replace(folder, "")
    said = "".join(f"{type(error).__name__}: {message}".removesuffix(": ").splitlines())
    return {"fault": f"failed{where} with {said}"[:_TEXT_MAX], "file": file}


def _end_if_abandoned(parent: int, deadline: float) -> None:
    """In case `tapis` itself is killed. On Windows the parent's id never changes, so only the deadline tells."""
    while os.getppid() == parent and time.monotonic() < deadline:
        time.sleep(0.5)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def main(folder: str, seconds: str) -> None:
    # The pipes move out of the bot's way: what it prints goes to standard error, and `input` fails at once.
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # `threading` does not list such a thread, so the bot finds only its own there.
    _thread.start_new_thread(_end_if_abandoned, (os.getppid(), time.monotonic() + float(seconds)))
    bot = Bot()
    while True:
        try:
            if not (request := requests.readline()):
                _end_if_abandoned(os.getppid(), 0)
            name, *arguments = json.loads(request)
            answer = getattr(bot, name)(*arguments)
        except BaseException as error:  # the bot may call exit()
            answer = _fault(error, folder + os.sep)
        answers.write(json.dumps(answer) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
