"""One run of `tapis play`, and every way in which it can end."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import NoReturn

import httpx
import typer

from app.cli.errors import fail
from app.cli.jeux import find, jeu_errors, served
from app.cli.play.address import PREFIXES, locate
from app.cli.play.api import Api, ProblemError, ServerError
from app.cli.play.finding import find_partie
from app.cli.play.identity import Identity
from app.cli.play.seating import leave, sit_down
from app.cli.play.setup import Setup, UsageError
from app.cli.play.terminal import Terminal
from app.cli.play.turns import Table
from app.jeux.message import Message
from app.locale import translate

_FAILED, _USAGE, _INPUT_ENDED = 1, 2, 3
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def run(kind: type[Table], jeu: str, setup: Setup, language: str, files: Sequence[Path] = ()) -> None:
    def give_up(cause: object, code: int) -> NoReturn:
        fail(translate(cause, language) if isinstance(cause, str) else str(cause), code)

    try:
        with _exit_on_signals(), jeu_errors(_USAGE):
            _play(kind, jeu, files, setup, Terminal(language))
    except UsageError as error:
        give_up(error.args[0], _USAGE)
    except (ServerError, ProblemError) as error:
        give_up(error.args[0], _FAILED)
    except EOFError:
        give_up(Message("The input ended before the game did."), _INPUT_ENDED)
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
    except BrokenPipeError:
        raise typer.Exit(_PIPE_CLOSED) from None


def _play(kind: type[Table], jeu: str, files: Sequence[Path], setup: Setup, terminal: Terminal) -> None:
    address = locate(jeu, setup)
    with (
        _client(address.url, jeu, files) as client,
        closing(Identity(api := Api(client, terminal.language))) as identity,
    ):
        try:
            menus = api.connect(jeu)
            table = kind(api, terminal, menus, find_partie(api, identity, terminal, jeu, menus, setup, address))
            if address.url and not identity.kept:
                terminal.warn(Message("This console cannot keep its token, so leaving the game resigns it."))
            may_return = identity.kept
            try:
                sit_down(table, setup, address)
                table.play()
            except (EOFError, BrokenPipeError):
                may_return &= terminal.interactive  # a script that has run out will not come back
                raise
            finally:
                if address.url:
                    leave(table, createur=not address.partie_id, may_return=may_return)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            if address.url is None:
                raise  # a bug of ours, not a stranger's answer
            raise api.not_tapis(f" ({error!r})") from None


def _client(url: str | None, jeu: str, files: Sequence[Path]) -> AbstractContextManager[httpx.Client]:
    if url is None:
        from app.cli.play.local import local_game  # the server is slow to import

        return local_game(served(jeu, {} if jeu in PREFIXES else {jeu: find(jeu, files)}))
    try:
        return httpx.Client(base_url=url)
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        message = Message("The proxy or certificate settings of the environment cannot be used: {cause}", cause=error)
        raise ServerError(message) from None


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """A terminal that is closed, or a `kill`, leaves the game as Ctrl-C does."""

    def stop(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    previous = {number: signal.signal(number, stop) for number in numbers if signal.getsignal(number) != signal.SIG_IGN}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
