"""Settings, read from `TAPIS_*` environment variables."""

from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import Field, IPvAnyNetwork, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TAPIS_", env_ignore_empty=True)

    database_url: str = Field(default="sqlite:///tapis.db", repr=False)
    rate_limit: float = Field(default=1, ge=0, allow_inf_nan=False)
    """`on`, `off`, or a factor applied to every rate."""
    rate_exempt: Annotated[list[IPvAnyNetwork], NoDecode] = []
    """Addresses and networks that no rate applies to."""
    cors_origins: Annotated[list[str], NoDecode] = ["*"]
    retention_days: float = Field(default=0, ge=0, allow_inf_nan=False)
    timezone: ZoneInfo = ZoneInfo("UTC")
    """Where the daily contest's midnight is."""
    max_waiters: int = Field(default=10_000, ge=1)
    max_queue: int = Field(default=2_000, ge=1)
    solver: bool = True
    """`off` refuses /solveur."""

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

    @field_validator("timezone", mode="before")
    @classmethod
    def _read_timezone(cls, value: object) -> object:
        try:
            return ZoneInfo(value.strip()) if isinstance(value, str) else value
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError("give a time zone's name, such as UTC or Europe/Paris") from None
