"""Ways of holding cards. Each lists its cards from the top down."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any, Self

from app.jeux.bataille.carte import CARTES, Carte
from app.jeux.hasard import Hasard


class Deck:
    def __init__(self, cartes: Iterable[Carte] = ()) -> None:
        self.cartes = list(cartes)

    def __len__(self) -> int:
        return len(self.cartes)

    def __iter__(self) -> Iterator[Carte]:
        return iter(self.cartes)

    def __eq__(self, other: object) -> bool:
        """Decks are equal when they hold the same cards in the same order."""
        return self.cartes == other.cartes if isinstance(other, Deck) else NotImplemented

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)}>"  # it may be hidden, and a repr may reach a log

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, handler: Any) -> Any:
        """In a game from one file, a deck is saved and sent as the list of its cards."""
        from pydantic_core import core_schema

        cartes = handler.generate_schema(list[Carte])
        dump = core_schema.plain_serializer_function_ser_schema(attrgetter("cartes"), return_schema=cartes)
        return core_schema.no_info_after_validator_function(cls, cartes, serialization=dump)

    def est_vide(self) -> bool:
        return not self.cartes

    def melanger(self, hasard: Hasard | None = None) -> None:
        self.cartes[:] = (hasard or Hasard()).melanger(self.cartes)

    def transfert(self, deck: "Deck", nombre: int) -> None:
        """Move the top `nombre` cards under `deck`, keeping their order."""
        if not 0 <= nombre <= len(self):
            raise ValueError(f"cannot take {nombre} cards from a deck of {len(self)}")
        deck.cartes += self.cartes[:nombre]
        del self.cartes[:nombre]

    def distribuer(self, graine: str | None = None) -> list["File"]:
        """Shuffle, then give the top half to seat 1 and the rest to seat 2."""
        if self.est_vide():
            raise ValueError("there is no card to deal: fill the deck first, with remplir() for a PaquetDeCarte")
        self.melanger(Hasard(graine, "donne"))
        un, deux = File(), File()
        self.transfert(un, len(self) // 2)
        self.transfert(deux, len(self))
        return [un, deux]

    def ids(self) -> list[str]:
        return [carte.id for carte in self.cartes]

    def save(self) -> str:
        return " ".join(self.ids())

    @classmethod
    def load(cls, text: str) -> Self:
        return cls(map(CARTES.__getitem__, text.split()))


class File(Deck):
    """A hand: cards leave from the top and come back underneath."""

    def enfiler(self, carte: Carte) -> None:
        self.cartes.append(carte)

    def defiler(self) -> Carte:
        return self.cartes.pop(0)


class Pile(Deck):
    """Cards on the table: the last one laid is on top."""

    def empiler(self, carte: Carte) -> None:
        self.cartes.insert(0, carte)

    def depiler(self) -> Carte:
        return self.cartes.pop(0)

    def sommet(self) -> Carte:
        return self.cartes[0]


class PaquetDeCarte(Deck):
    """The deck of 52, empty until it is filled."""

    @property
    def contenu(self) -> list[Carte]:
        return self.cartes

    @contenu.setter
    def contenu(self, cartes: list[Carte]) -> None:
        self.cartes = cartes

    def remplir(self) -> None:
        self.cartes = list(CARTES.values())

    def get_carte_at(self, pos: int) -> Carte | None:
        return self.cartes[pos] if 0 <= pos < len(self) else None


def jeu52() -> PaquetDeCarte:
    return PaquetDeCarte(CARTES.values())


def jeu32() -> Deck:
    return Deck(carte for carte in CARTES.values() if carte.force >= 7)
