"""Rule sets and their options: what `GET /regles` shows, and what a new game is checked against.

A built-in game declares each option once, as a dataclass field: `Annotated[its type, its menu entry]`, with a docstring
that describes it. The menu, the checks and the API's input schema are derived from those fields.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, get_args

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


def menu_of(*kinds: type) -> list[OptionBornee | OptionListe]:
    """The options that these dataclasses declare, in the order of their fields."""
    hints = {field.name: field.type for kind in kinds for field in fields(kind) if field.name != "nom"}
    return [get_args(hint)[1] for hint in hints.values()]


def check_bounds(menu: Iterable[Choix], values: Mapping[str, Any], **refus: type[RefusException]) -> None:
    """Refuse a number that is out of bounds. `refus` names the options that have an exception of their own."""
    for option in menu:
        if isinstance(option, OptionBornee) and option.nom in values:
            option.check(values[option.nom], refus.get(option.nom, SaisieInvalideException))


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
