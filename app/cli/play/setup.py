"""What the command line asked for."""

from dataclasses import dataclass
from typing import Any


class UsageError(Exception):
    """The options cannot be followed."""


@dataclass(frozen=True)
class Setup:
    noms: list[str]
    bots: list[str]
    regles: dict[str, Any]
    graine: str | None
    delai: int | None
    url: str | None
    invitation: str | None
    rapide: bool
    reprendre: bool
    defier: str | None
    liaison: str | None

    @property
    def creation(self) -> dict[str, Any]:
        """The body of a create request."""
        fields = {"regles": self.regles or None, "graine": self.graine, "delai": self.delai}
        return {name: value for name, value in fields.items() if value is not None}
