from typing import Annotated

from app.jeux import Entre, Jeu, Option, Prive, Refus, Visible, bot, coup, visible


class Encheres(Jeu):
    """Bid a card for each prize. The highest takes it."""

    nom = "encheres"
    nb_sieges: Option[Annotated[int, Entre(2, 5)]] = 3

    lots: list[int]
    mains: Prive[list[int]]
    mises: Prive[int]
    """Your bid, until all have made theirs."""
    dernieres_mises: Visible[dict[int, int]]
    points: Visible[dict[int, int]]

    def commencer(self) -> None:
        paquet = self.hasard.melanger(range(101, 141))
        self.mains = {siege: sorted(paquet.pop() for _ in range(4)) for siege in self.sieges}
        self.lots = self.hasard.melanger([1, 2, 3, 4])
        self.mises, self.dernieres_mises, self.points = {}, {}, dict.fromkeys(self.sieges, 0)
        self.attendus = self.sieges

    @visible
    def lot(self) -> int | None:
        """The prize at stake."""
        return self.lots[-1] if self.lots else None

    @coup
    def miser(self, siege: int, carte: int) -> None:
        """Bid a card, face down."""
        if carte not in self.mains[siege]:
            raise Refus("That card is not in your hand.")
        self.mains[siege].remove(carte)
        self.mises[siege] = carte
        self.attendus.remove(siege)
        if self.attendus:
            return
        self.points[max(self.sieges, key=lambda s: self.mises[s])] += self.lots.pop()
        self.dernieres_mises, self.mises, self.attendus = self.mises, {}, self.sieges
        if not self.lots:
            self.terminer(s for s in self.sieges if self.points[s] == max(self.points.values()))

    @bot
    def avide(self, siege: int) -> None:
        self.miser(siege, max(self.mains[siege]) if self.lot() in (3, 4) else min(self.mains[siege]))
