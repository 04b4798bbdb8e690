"""A bot's process as `tapis grade` sees it: asking it, weighing it and ending it."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from app.cli.grade import child
from app.cli.judge import GRAINE_TOUS
from app.cli.programme import Lignes, ProgrammeError
from app.jeux.exceptions import RefusException
from app.jeux.mastermind.code import Code
from app.jeux.mastermind.options import OptionsMastermind

# The same order in a set of strings at each run, any character in a print, and one core for NumPy.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8", "OMP_NUM_THREADS": "1"}


class BotProcess:
    def __init__(self, options: OptionsMastermind) -> None:
        self._options = options
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-P", "-m", child.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ENVIRONMENT,
            start_new_session=True,
        )
        self._root = psutil.Process(self._process.pid)
        self._family = {self._root}

    def load(self, file: Path, seconds: float) -> None:
        """After `seconds`, it ends by itself."""
        self._exchange(str(file.resolve()), vars(self._options), GRAINE_TOUS, seconds)

    def ask(self, lignes: Lignes, graine: str | None) -> Code:
        try:
            return self._options.parse_code(str(self._exchange(lignes, graine).get("code")))
        except RefusException:
            raise ProgrammeError("wrote into the pipe that its guesses go through.") from None

    def hang_up(self) -> None:
        """Once it has been killed. Were it to leave first, the processes that it started would be orphans."""
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def has_exited(self) -> bool:
        return self._process.poll() is not None

    def memory(self) -> int:
        """In bytes, with the processes that it started."""
        total = 0
        for member in self._find_family():
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def kill(self) -> None:
        for member in self._find_family():
            with suppress(psutil.Error):
                member.kill()
        if sys.platform != "win32":  # and those whose parent left before they were seen
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _find_family(self) -> set[psutil.Process]:
        """They are remembered, since an orphan is nobody's child."""
        with suppress(psutil.Error):
            self._family.update(self._root.children(recursive=True))
        self._family = {member for member in self._family if member.is_running()}
        return self._family

    def _exchange(self, *question: object) -> dict[str, object]:
        pipe_in, pipe_out = self._process.stdin, self._process.stdout
        assert pipe_in and pipe_out
        try:
            pipe_in.write(json.dumps(question).encode() + b"\n")
            pipe_in.flush()
            answer = dict(json.loads(pipe_out.readline(child.ANSWER_MAX)))
        except (OSError, ValueError, TypeError, RecursionError):
            raise ProgrammeError("exited, or crashed Python.") from None
        if "fault" in answer:
            raise ProgrammeError(str(answer["fault"]))
        return answer
