"""A bot's process as `tapis grade` and `tapis simulate` see it: starting it, asking it, and ending it."""

import io
import json
import math
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import IO, Any

from app.cli.grade.family import Family
from app.cli.programme import FAULTY, INTERRUPTED, UNUSABLE, Lignes, LimitError, Programme, ProgrammeError
from app.jeux.exceptions import RefusException
from app.jeux.mastermind.code import Code
from app.jeux.mastermind.options import OptionsMastermind

# The same order in a set of strings at each run, any character in a print, and one core for NumPy.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8", "OMP_NUM_THREADS": "1"}
_CHILD = Path(__file__).with_name("child.py")
_ANSWER_MAX = 16_384
_WATCH = 0.05  # seconds between two looks at its memory
_GRACE = 5
_EXITED = "exited, or crashed Python."


@dataclass
class Limits:
    seconds: float = math.inf
    megabytes: float = math.inf
    stopping: threading.Event = field(default_factory=threading.Event)


@contextmanager
def running(
    programme: Programme, options: OptionsMastermind, graine: str, limits: Limits, *, show_output: bool = False
) -> Iterator["BotProcess"]:
    """The bot, loaded in a temporary copy of its files. Its own temporary files go beside that copy."""
    with TemporaryDirectory(prefix="tapis-", ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary).resolve() / "bot"
        file = programme.copy_to(folder)
        bot = BotProcess(folder, file, options, limits, show_output)
        try:
            bot.load(graine)
            yield bot
        finally:
            bot.close()


@contextmanager
def stop_as_on_ctrl_c() -> Iterator[None]:
    """After `kill` or a closed terminal, too, the bots must end and their copies must go."""
    numbers = {signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)}
    numbers = {number for number in numbers if signal.getsignal(number) is signal.SIG_DFL}  # nohup ignores SIGHUP
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


class BotProcess:
    def __init__(self, folder: Path, file: Path, options: OptionsMastermind, limits: Limits, show_output: bool) -> None:
        self._folder, self._file, self._options, self._limits = folder, file, options, limits
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-P", "-u", _CHILD, folder, str(limits.seconds + _GRACE)],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if show_output else subprocess.DEVNULL,
            cwd=file.parent,
            env=os.environ | _ENVIRONMENT | {"TMPDIR": str(folder.parent)},
            start_new_session=True,
        )
        self._family = Family(self._process.pid)
        self._started = self._watched = time.monotonic()
        self._paused: list[int] = []
        self._answers = SimpleQueue[str]()
        _read_lines(self._process.stdout, self._answers.put)
        self._output = _read_lines(self._process.stderr, lambda line: sys.stderr.write(line)) if show_output else None

    def load(self, graine: str) -> None:
        try:
            self._request("load", str(self._file), vars(self._options) | {"nb_joueurs": 1}, graine)
        except ProgrammeError as error:
            error.exit_code = max(error.exit_code, UNUSABLE)
            raise

    def ask(self, lignes: Lignes, graine: str | None) -> Code:
        """Its next guess. With a `graine`, its chance starts afresh from that."""
        answer = self._request("ask", lignes, graine)
        if "returned" not in answer:
            raise ProgrammeError(_EXITED)
        if answer["code"] is None:
            raise ProgrammeError(f'returned {answer["returned"]}. Return a code, such as (1, 1, 2, 2) or "1122".')
        try:
            return self._options.parse_code(answer["code"])
        except RefusException as refus:
            raise ProgrammeError(f"returned {answer['returned']}. {refus}") from None

    def branch(self) -> None:
        """Until `end_branch`, a copy of the process answers, so the bot can be taken back to its present state."""
        self._request("branch")

    def end_branch(self) -> None:
        self._request("end_branch")

    def end_every_branch(self) -> None:
        while self._paused:
            self.end_branch()

    def close(self) -> None:
        self._family.kill()
        self._process.wait()
        if self._process.stdin:
            self._process.stdin.close()
        if self._output:
            self._output.join(_GRACE)

    def _request(self, *request: object) -> dict[str, Any]:
        assert self._process.stdin
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            answer = dict(json.loads(self._next_answer()))
        except (OSError, ValueError, TypeError, RecursionError):
            raise ProgrammeError(_EXITED) from None
        if "fault" in answer:
            file = answer.get("file")
            helper = file if file and self._folder / file != self._file else None
            raise ProgrammeError(answer["fault"], INTERRUPTED if "interrupted" in answer else FAULTY, helper)
        if "paused" in answer:
            self._paused.append(answer["paused"])
        if "resumed" in answer:
            self._paused.pop()
        return answer

    def _next_answer(self) -> str:
        try:
            while True:
                self._check_limits()
                has_exited = self._process.poll() is not None  # what it left behind may hold the pipe open
                with suppress(Empty):
                    return self._answers.get(timeout=_WATCH)
                if has_exited:
                    raise ProgrammeError(_EXITED)
        except KeyboardInterrupt:  # the bot is interrupted in turn, so that it says which line it had reached
            self._family.interrupt()
            with suppress(Empty):
                if "interrupted" in (answer := self._answers.get(timeout=1)):
                    return answer
            raise ProgrammeError("was interrupted.", INTERRUPTED) from None

    def _check_limits(self) -> None:
        now, limits = time.monotonic(), self._limits
        if limits.stopping.is_set():
            raise LimitError("was stopped.")
        if now - self._started > limits.seconds:
            raise LimitError(f"had not finished after {limits.seconds:g} s (--delai).")
        if now - self._watched >= _WATCH:
            self._watched = now
            if self._family.takes_over(limits.megabytes * 2**20, ignored=self._paused):
                raise LimitError(f"took over {limits.megabytes} MB of memory (--memoire).")


def _read_lines(pipe: IO[bytes] | None, take: Callable[[str], object]) -> threading.Thread:
    """In a daemon thread, since what a bot leaves behind could hold its pipe for ever."""

    def read() -> None:
        assert isinstance(pipe, io.FileIO)
        with io.TextIOWrapper(io.BufferedReader(pipe), "utf-8", "replace") as lines:
            while line := lines.readline(_ANSWER_MAX):
                take(line)

    (thread := threading.Thread(target=read, daemon=True)).start()
    return thread
