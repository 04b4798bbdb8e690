"""One run of `tapis play`, and every way in which it can end."""

import signal
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import httpx
import typer

from app.cli.errors import fail
from app.cli.play.address import locate
from app.cli.play.api import Api, ProblemError, ServerError
from app.cli.play.seating import find_partie, leave, sit_down
from app.cli.play.setup import Setup, UsageError
from app.cli.play.terminal import Terminal
from app.cli.play.turns import Table

_FAILED, _USAGE, _INPUT_ENDED = 1, 2, 3
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def run(kind: type[Table], setup: Setup) -> None:
    try:
        with _exit_on_signals():
            _play(kind, setup)
    except UsageError as error:
        fail(str(error), _USAGE)
    except (ServerError, ProblemError) as error:
        fail(str(error), _FAILED)
    except EOFError:
        fail("The input ended before the game did.", _INPUT_ENDED)
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None
    except BrokenPipeError:
        raise typer.Exit(_PIPE_CLOSED) from None


def _play(kind: type[Table], setup: Setup) -> None:
    address = locate(kind.jeu, setup)
    with _client(address.url) as client:
        api = Api(client)
        try:
            menus = api.connect(kind.jeu)
            table = kind(api, Terminal(), menus, find_partie(api, kind.jeu, menus, setup, address))
            try:
                sit_down(table, setup, address)
                table.play()
            finally:
                if address.url:
                    leave(table, createur=not address.partie_id)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            if address.url is None:
                raise  # a bug of ours, not a stranger's answer
            raise api.not_tapis(f" ({error!r})") from None


def _client(url: str | None) -> AbstractContextManager[httpx.Client]:
    if url is None:
        from app.cli.play.local import local_client  # the whole server: slow to import

        return local_client()
    try:
        return httpx.Client(base_url=url)
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        raise ServerError(f"The proxy or certificate settings of the environment cannot be used: {error}") from None


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """A terminal that is closed, or a `kill`, gives the seats back as Ctrl-C does."""

    def stop(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    previous = {number: signal.signal(number, stop) for number in numbers if signal.getsignal(number) != signal.SIG_IGN}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
