"""What a game's module hands to the HTTP layer, and the schemas that follow from it."""

from collections.abc import Callable
from dataclasses import dataclass, make_dataclass
from functools import cache, cached_property
from typing import Annotated, Any, Union, get_type_hints

from fastapi import APIRouter
from pydantic import Field, TypeAdapter, create_model
from pydantic_core import to_json
from typing_extensions import TypeAliasType

from app.api.http.route import TapisRoute
from app.api.parties import schemas
from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import EVENEMENTS_COMMUNS
from app.jeux.vue import Vue

_SHARED = {vars(kind)["type"] for kind in EVENEMENTS_COMMUNS}


@dataclass(frozen=True, eq=False)
class JeuApi:
    partie: type[PartieCommune]
    prefix: str
    """Such as `/parties`."""
    description: str
    vue: type[Vue]
    etat: type[schemas.Etat[Any]]
    """The answer that holds the view and nothing else."""
    creation: Any
    """The create body: a subclass of `NouvellePartie` or None, annotated with its examples."""
    arrivee: Any
    """The join body: a subclass of `Arrivee`, annotated with its examples."""
    tirage: Any
    """The type of `partie.tirage()`."""
    menus: schemas.MenusJeu
    """The game's part of `GET /regles`."""
    draw: Callable[[Any, Any], list[str]]
    """Takes a view and its `partie`, and gives the lines of the board, for a terminal."""
    routers: tuple[APIRouter, ...]
    """The game's own routes."""
    creation_problems: tuple[str, ...] = ()
    secret_problems: tuple[str, ...] = ()
    """What can be wrong with the secret that a join or a rematch brings."""
    regles_rapides: tuple[str, ...] = ()
    """The rule sets for quick play, the default first. Each has two seats, and asks the players for no secret."""
    revanche: Any = None
    """The rematch's body, if it takes one: a schema with `extras()` or None, annotated with its examples."""

    @property
    def nom(self) -> str:
        return self.partie.jeu

    @property
    def tag(self) -> str:
        return self.nom.title().replace("_", "")

    def router(self) -> APIRouter:
        return APIRouter(prefix=self.prefix, tags=[self.tag], route_class=TapisRoute)

    def schema(self, generic: Any, *types: Any, **fields: Any) -> Any:
        """`generic` for this game, under a name that reads well in generated clients."""
        base = generic[types or (self.vue,)]
        return create_model(f"{generic.__name__}{self.tag}", __base__=base, __doc__=generic.__doc__, **fields)

    @cached_property
    def evenement(self) -> Any:
        """The union of this game's events, numbered and dated, told apart by `type`."""
        return _union(f"Evenement{self.tag}", self.partie.evenements)

    @cached_property
    def evenement_complet(self) -> Any:
        """The same for an export, with what they had kept hidden."""
        kinds = tuple(kind.complete or kind for kind in self.partie.evenements)
        return self.evenement if kinds == self.partie.evenements else _union(f"EvenementComplet{self.tag}", kinds)

    def dump_evenement(self, evenement: Json) -> bytes:
        """The schema fills in any field that was added after the event was stored.

        An author may have changed or removed a move since, so the moves of a game from one file go as they are.
        """
        if self.partie.shape and evenement["type"] not in _SHARED:
            return to_json(evenement)
        return self._evenement_adapter.dump_json(self._evenement_adapter.validate_python(evenement))

    @cached_property
    def _evenement_adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.evenement)

    @cached_property
    def resume(self) -> Any:
        return schemas.resume_schema(f"Resume{self.tag}", self.nom, get_type_hints(self.vue)["regles"])

    @cached_property
    def liste(self) -> Any:
        return self.schema(schemas.Liste, self.resume)

    @cached_property
    def export(self) -> Any:
        tirage = (self.tirage, Field(description="What was hidden at the start."))
        return self.schema(schemas.Export, self.vue, self.evenement_complet, **{self.partie.tirage_field: tirage})


def _union(name: str, own: tuple[Any, ...]) -> Any:
    plain: list[Any] = [*EVENEMENTS_COMMUNS, *own]
    kinds = tuple(map(_numbered, plain))
    return TypeAliasType(name, Annotated[Union[kinds], Field(discriminator="type")])  # noqa: UP007


@cache  # so that games share one schema for a shared event
def _numbered(kind: Any) -> type:
    named = kind.__name__.startswith("Evenement")
    name = kind.__name__ if named else "Evenement" + kind.type.title().replace("_", "")
    return make_dataclass(name, [], bases=(kind, schemas.Entete), namespace={"__doc__": kind.__doc__}, kw_only=True)
