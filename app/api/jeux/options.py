"""The schema that reads a built-in game's `regles`, derived from the dataclasses that declare its options."""

from typing import Annotated, Any

from pydantic import Field, create_model

from app.api.fields import Entier, Flag, Input, bounds, one_of
from app.jeux.options import OptionBornee, OptionListe, menu_of


def regles_schema(name: str, description: str, nom_type: Any, *kinds: type) -> Any:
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
