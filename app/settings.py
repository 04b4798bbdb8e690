"""Settings, read from `TAPIS_*` environment variables."""

import difflib
import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import Field, IPvAnyNetwork, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_PREFIX = "TAPIS_"
# What Kubernetes and Docker set for a service called tapis, or tapis-database.
_OF_A_SERVICE = re.compile(r"(.*_)?(SERVICE_(HOST|PORT.*)|PORT(_\d+_.*)?)|ENV_.*")


class SettingsError(ValueError):
    """The message is one line, for the operator. It quotes no value, which could hold a password."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True)

    database_url: str = Field(default="sqlite:///tapis.db", repr=False)
    rate_limit: float = Field(default=1, ge=0, allow_inf_nan=False)
    """`on`, `off`, or a factor applied to what an address may store and keep open."""
    rate_exempt: Annotated[list[IPvAnyNetwork], NoDecode] = []
    """Addresses and networks that have no such limit."""
    cors_origins: Annotated[list[str], NoDecode] = ["*"]
    retention_days: float = Field(default=0, ge=0, allow_inf_nan=False)
    timezone: ZoneInfo = ZoneInfo("UTC")
    """Where the daily contest's midnight is."""
    max_waiters: int = Field(default=10_000, ge=1)
    max_queue: int = Field(default=2_000, ge=1)
    solver: bool = True
    """`off` refuses /solveur."""
    jeux: Annotated[list[Path], NoDecode] = []
    """The files of further games."""

    @field_validator("rate_limit", mode="before")
    @classmethod
    def _on_or_off(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        try:
            return float({"on": "1", "true": "1", "off": "0", "false": "0"}.get(value.strip().lower(), value))
        except ValueError:
            raise ValueError("use on, off, or a number to multiply the limits by") from None

    @field_validator("cors_origins", "rate_exempt", mode="before")
    @classmethod
    def _comma_separated(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        # Also takes a JSON list. A browser's Origin never ends in a slash, but a pasted address often does.
        return [origin for part in value.split(",") if (origin := part.strip(" []\"'").rstrip("/"))]

    @field_validator("jeux", mode="before")
    @classmethod
    def _read_files(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if value.lstrip().startswith("["):
            return json.loads(value)
        return [file for part in re.split(f"[,{os.pathsep}]", value) if (file := part.strip())]

    @field_validator("timezone", mode="before")
    @classmethod
    def _read_timezone(cls, value: object) -> object:
        try:
            return ZoneInfo(value.strip()) if isinstance(value, str) else value
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError("give a time zone's name, such as UTC or Europe/Paris") from None


def from_environment(warn: Callable[[str], None]) -> Settings:
    """A misspelt setting is refused, since its default would apply unseen. Other variables only get a warning."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in sorted(os.environ):
        if variable.upper().startswith(_PREFIX) and (name := variable.upper().removeprefix(_PREFIX)) not in known:
            if meant := _misspelt(name, known):
                raise SettingsError(f"{variable} is not a setting. Write {_PREFIX}{meant}, or unset it.")
            nearest = difflib.get_close_matches(name, known, n=1, cutoff=0)[0]
            warn(f"{variable} is not a setting, and is ignored. The nearest is {_PREFIX}{nearest}.")
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name, cause = str(first["loc"][0]).upper(), first["msg"].removeprefix("Value error, ")
        raise SettingsError(f"{_PREFIX}{name} is not valid: {cause}.") from None


def _misspelt(name: str, known: list[str]) -> str | None:
    """The setting that is a few letters away, or that begins with these words."""
    if _OF_A_SERVICE.fullmatch(name):
        return None
    name = re.sub(r"^DB(?=_|$)", "DATABASE", re.sub(r"_(PATH|FILE|DSN)$", "", name))
    longer = [setting for setting in known if setting.startswith(f"{name}_")]
    return next(iter(difflib.get_close_matches(name, known, n=1, cutoff=0.8) or longer), None)
