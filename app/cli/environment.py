"""Settings as a command finds them: in the environment, and maybe in a file."""

import io
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.errors import fail, warn
from app.jeux.texte import decode

if TYPE_CHECKING:
    from app.settings import Settings

EnvFile = Annotated[
    Path | None, typer.Option(help="A file of NAME=VALUE lines. Variables that are already set win over it.")
]


def read_settings(env_file: Path | None) -> "Settings":
    """The file's variables join the environment, where workers and libraries will find them too."""
    from app.settings import SettingsError, from_environment

    if env_file:
        _load(env_file)
    try:
        return from_environment(warn)
    except SettingsError as error:
        fail(str(error))


def _load(env_file: Path) -> None:
    """`load_dotenv` would skip a mistyped line, and the server would start on the wrong database."""
    from dotenv.parser import parse_stream

    try:
        lines = list(parse_stream(io.StringIO(decode(env_file.read_bytes()), newline=None)))
    except OSError as error:
        fail(f"Cannot read {env_file}: {error.strerror}.")
    for line in lines:
        text = line.original.string
        if line.error or (line.key and line.value is None) or "\0" in text:
            blank = text[: -len(text.lstrip())].count("\n")
            fail(f"Line {line.original.line + blank} of {env_file} is not NAME=VALUE.")  # it may hold a password
    for name, value in {line.key: line.value for line in lines if line.key and line.value}.items():
        os.environ[name] = os.environ.get(name) or value
