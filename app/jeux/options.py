"""Rule sets and their options: what `GET /regles` shows, and what a new game is checked against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from app.jeux.exceptions import RefusException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import quote
from app.jeux.vue import Public


@dataclass(frozen=True)
class Choix(Public):
    """An entry of a menu."""

    nom: str
    """The value to send."""
    libelle: str
    """A label to show, in French."""


@dataclass(frozen=True)
class Preset(Choix):
    """A named rule set."""

    options: dict[str, int | bool | str]
    """The options that this rule set takes, each with its default."""


@dataclass(frozen=True)
class OptionBornee(Choix):
    """An option that takes a whole number."""

    min: int
    """The lowest value."""
    max: int
    """The highest value."""

    def check(self, value: int, refus: type[RefusException] = SaisieInvalideException) -> None:
        if not self.min <= value <= self.max:
            message = Message(
                "{option} goes from {min} to {max}, not {text}.",
                option=self.nom,
                min=self.min,
                max=self.max,
                text=quote(value),
            )
            raise refus(message, field=f"regles/{self.nom}")


@dataclass(frozen=True)
class OptionListe(Choix):
    """An option that takes one of a few values."""

    valeurs: list[str | bool]
    """The values allowed."""
    libelles: list[str]
    """A French label for each of `valeurs`, in the same order."""


def resolve(presets: Sequence[Preset], regles: Mapping[str, Any]) -> dict[str, Any]:
    """The options of the rule set named in `regles` (by default the first), overridden by its other keys."""
    nom = regles.get("nom", presets[0].nom)
    preset = next((p for p in presets if p.nom == nom), None)
    if preset is None:
        noms = ", ".join(p.nom for p in presets)
        raise SaisieInvalideException(
            Message("No rule set is named {text}. Use {choices}.", text=quote(nom), choices=noms), field="regles/nom"
        )
    for option in regles:
        if option != "nom" and option not in preset.options:
            message = Message(
                "{regles} has no option {text}. It takes {choices}.",
                regles=nom,
                text=quote(option),
                choices=", ".join(preset.options),
            )
            raise SaisieInvalideException(message, field=f"regles/{option}")
    return {"nom": nom, **preset.options, **regles}
