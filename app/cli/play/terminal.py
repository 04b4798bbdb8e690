"""Reading lines and showing text, on a terminal or through pipes."""

import select
import sys
import time
from contextlib import suppress
from getpass import getpass

from rich.console import Console
from rich.text import Text

from app.cli.errors import printable
from app.locale import translate

Part = str | tuple[str, str]
"""Some text, alone or with its style. It is never read as markup."""

_ASCII = str.maketrans("●○·♠♥♦♣╭╮╰╯─│░’«»…\xa0\u202f", 'Xo.SHDC++++-|#\'"".  ')
_ASCII_DISCS = str.maketrans(
    dict(zip("🔴🟡🟢🔵🟠🟣⚫⚪", (" R", " Y", " G", " B", " O", " P", " K", " W"), strict=True))
)


class Terminal:
    def __init__(self, language: str) -> None:
        self.language = language
        self.interactive = bool(sys.stdin and sys.stdin.isatty())
        self._console = _Console(soft_wrap=True)

    @property
    def width(self) -> int:
        return self._console.width

    def words(self, text: str) -> str:
        """As it will be shown, for measuring."""
        return translate(text, self.language)

    def say(self, *parts: Part, end: str = "\n") -> None:
        """The one way out, so that nothing that a server or an opponent wrote can drive the terminal."""
        line = Text()
        for part in parts:
            text, style = (part, "") if isinstance(part, str) else part
            text = printable(self.words(text))
            line.append(text.translate(_ASCII | _ASCII_DISCS) if self._console.options.ascii_only else text, style)
        self._console.print(line, end=end)

    def warn(self, message: str | Exception) -> None:
        self.say((message if isinstance(message, str) else str(message), "yellow"))

    def ask(self, *prompt: Part) -> str:
        line = ""
        try:
            self.say(*prompt, end=" ")
            with suppress(OSError):  # a terminal that has hung up
                line = sys.stdin.readline() if sys.stdin else ""
        finally:
            # Where no terminal has echoed a whole line, do it here, so that a transcript reads the same.
            if not (line.endswith("\n") and sys.stdin.isatty() and self._console.file.isatty()):
                self.say(line.strip())
        if not line:
            raise EOFError
        return line.removeprefix("\ufeff").strip()

    def has_line(self, seconds: float) -> bool:
        """Whether the player has typed something, after waiting at most that long for it."""
        if sys.platform == "win32":
            import msvcrt

            time.sleep(seconds)
            return msvcrt.kbhit()
        return bool(select.select([sys.stdin], [], [], seconds)[0])

    def ask_hidden(self, *prompt: Part) -> str:
        """What is typed is never shown, not even in a transcript."""
        self.say(*prompt, end=" ")
        if sys.stdin and sys.stdin.isatty():
            return getpass("").strip()
        line = sys.stdin.readline() if sys.stdin else ""
        self.say()
        if not line:
            raise EOFError
        return line.removeprefix("\ufeff").strip()


class _Console(Console):
    def on_broken_pipe(self) -> None:
        with suppress(SystemExit):
            super().on_broken_pipe()  # silences the stream, then would exit with 1
        raise BrokenPipeError
