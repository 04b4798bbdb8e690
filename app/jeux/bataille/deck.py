"""Ways of holding cards. Each lists its cards from the top down."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Self

from app.jeux.bataille.carte import CARTES, Carte
from app.jeux.hasard import Hasard


class Deck:
    def __init__(self, cartes: Iterable[Carte] = ()) -> None:
        self._cartes = deque(cartes)

    def __len__(self) -> int:
        return len(self._cartes)

    def __iter__(self) -> Iterator[Carte]:
        return iter(self._cartes)

    def melanger(self, hasard: Hasard) -> None:
        self._cartes = deque(hasard.melanger(self._cartes))

    def transfert(self, deck: "Deck", nombre: int) -> None:
        """Move the top `nombre` cards under `deck`, keeping their order."""
        if not 0 <= nombre <= len(self):
            raise ValueError(f"cannot take {nombre} cards from a deck of {len(self)}")
        deck._cartes.extend([self._cartes.popleft() for _ in range(nombre)])

    def ids(self) -> list[str]:
        return [carte.id for carte in self._cartes]

    def save(self) -> str:
        return " ".join(self.ids())

    @classmethod
    def load(cls, text: str) -> Self:
        return cls(map(CARTES.__getitem__, text.split()))


class File(Deck):
    """A hand: cards leave from the top and come back underneath."""

    def enfiler(self, carte: Carte) -> None:
        self._cartes.append(carte)

    def defiler(self) -> Carte:
        return self._cartes.popleft()


class Pile(Deck):
    """Cards on the table: the last one laid is on top."""

    def empiler(self, carte: Carte) -> None:
        self._cartes.appendleft(carte)

    def depiler(self) -> Carte:
        return self._cartes.popleft()

    def sommet(self) -> Carte:
        return self._cartes[0]


def jeu52() -> Deck:
    return Deck(CARTES.values())


def jeu32() -> Deck:
    return Deck(carte for carte in CARTES.values() if carte.force >= 7)
