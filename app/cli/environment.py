"""Settings as a command finds them: in the environment, and maybe in a file."""

import difflib
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.errors import fail, warn

if TYPE_CHECKING:
    from app.settings import Settings

EnvFile = Annotated[
    Path | None, typer.Option(help="A file of NAME=VALUE lines. Variables that are already set win over it.")
]

_PREFIX = "TAPIS_"


def read_settings(env_file: Path | None) -> "Settings":
    """The file's variables join the environment, where workers and libraries will find them too."""
    from pydantic import ValidationError

    from app.settings import Settings

    if env_file:
        _load(env_file)
    _name_unknown_variables([name.upper() for name in Settings.model_fields])
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        fail(f"{_PREFIX}{str(first['loc'][0]).upper()} is not valid: {first['msg'].removeprefix('Value error, ')}.")


def _load(env_file: Path) -> None:
    from dotenv.parser import parse_stream

    try:
        with env_file.open(encoding="utf-8-sig") as stream:
            lines = list(parse_stream(stream))
    except OSError as error:
        fail(f"Cannot read {env_file}: {error.strerror}.")
    except UnicodeDecodeError:
        fail(f"Cannot read {env_file}: it is not in UTF-8.")
    for line in lines:
        text = line.original.string
        if line.error or (line.key and line.value is None) or "\0" in text:
            blank = text[: -len(text.lstrip())].count("\n")
            fail(f"Line {line.original.line + blank} of {env_file} is not NAME=VALUE.")  # it may hold a password
    for name, value in {line.key: line.value for line in lines if line.key and line.value}.items():
        os.environ[name] = os.environ.get(name) or value


def _name_unknown_variables(known: list[str]) -> None:
    """Only a warning: Kubernetes and Docker set such variables themselves for a service called tapis."""
    for variable in sorted(os.environ):
        if variable.upper().startswith(_PREFIX) and (name := variable.upper().removeprefix(_PREFIX)) not in known:
            nearest = difflib.get_close_matches(name, known, n=1, cutoff=0)[0]
            warn(f"{variable} is not a setting, and is ignored. The nearest is {_PREFIX}{nearest}.")
