"""The schemas that read the built-in games' `regles`, derived from the dataclasses that declare their options.

Commands read their options with these too. They are outside each game's package, which imports the whole server.
"""

from typing import Annotated, Any

from pydantic import Field, create_model

from app.api.fields import Entier, Flag, Input, bounds, choice, one_of
from app.jeux.bataille import options as bataille
from app.jeux.mastermind import options as mastermind
from app.jeux.options import OptionBornee, OptionListe, menu_of


def _regles_schema(name: str, description: str, nom_type: Any, *kinds: type) -> Any:
    """An `Input` that takes a rule set's `nom`, and any option of the dataclasses `kinds`."""
    options: dict[str, Any] = {option.nom: (_input_type(option) | None, None) for option in menu_of(*kinds)}
    nom = (nom_type | None, Field(None, description="By default `classique`."))
    schema = create_model(name, __base__=Input, __doc__=description, nom=nom, **options)
    # The OpenAPI document takes the fields' descriptions from `source` and its bases.
    schema.source = type("Source", kinds, {})  # type: ignore[attr-defined]
    return schema


def _input_type(option: OptionBornee | OptionListe) -> Any:
    if isinstance(option, OptionBornee):
        return Annotated[Entier, bounds(option)]
    kind: Any = type(option.valeurs[0])
    return Flag if kind is bool else Annotated[kind, one_of(kind)]


NomBataille: Any = choice("NomReglesBataille", "A rule set.", (p.nom for p in bataille.PRESETS), classiques="classique")
ReglesBataille: Any = _regles_schema(
    "ReglesBataille",
    "A rule set, with any of its options overridden. `simplifiee` takes only `tours_max` and `melange`.",
    NomBataille,
    bataille.OptionsBataille,
    bataille.OptionsSimplifiee,
)
NomMastermind: Any = choice(
    "NomReglesMastermind", "A rule set.", (p.nom for p in mastermind.PRESETS), classiques="classique"
)
ReglesMastermind: Any = _regles_schema(
    "ReglesMastermind", "A rule set, with any of its options overridden.", NomMastermind, mastermind.OptionsMastermind
)
BotMastermind: Any = choice("BotMastermind", "A kind of bot, from the weakest.", (bot.nom for bot in mastermind.BOTS))
