"""War for two to six, on Tapis's own cards. Serve it with `tapis serve --jeu grande_bataille.py`."""

from typing import Annotated, ClassVar

from app.jeux import Case, Entre, Grille, Jeu, Option, Visible, bot, coup, depart, visible
from app.jeux.bataille import Carte, File, jeu32


class GrandeBataille(Jeu):
    """War for a whole table. Everybody turns a card, and the highest takes them all. With no card left, you are out."""

    nom = "grande_bataille"
    nb_sieges: Option[Annotated[int, Entre(2, 6)]] = 4
    sieges_min = 2
    plis_max: Option[Annotated[int, Entre(1, 500)]] = 20
    """After this many tricks, whoever has the most cards wins."""
    fins: ClassVar = {"dernier": "nobody else has cards", "plis_max": "the most cards after the last trick"}

    mains: dict[int, File]
    """Not even its owner sees a hand."""
    retournees: Visible[dict[int, Carte]]
    """The cards turned so far in this trick."""
    dernier_pli: Visible[dict[int, Carte]]
    enjeu: list[Carte]
    """The cards of tied tricks and of players who left, which go to the next trick's winner."""
    plis: Visible[int] = 0

    def commencer(self) -> None:
        paquet = self.hasard.melanger(jeu32())
        part = len(paquet) // self.nb_sieges
        self.mains = {siege: File(paquet.pop() for _ in range(part)) for siege in self.sieges}
        self.retournees, self.dernier_pli, self.enjeu = {}, {}, paquet
        self.attendus = self.sieges

    @visible
    def nb_cartes(self) -> dict[int, int]:
        return {siege: len(main) for siege, main in self.mains.items()}

    @coup
    def retourner(self, siege: int) -> None:
        """Turn your top card."""
        self.retournees[siege] = self.mains[siege].defiler()
        self.attendus.remove(siege)
        self.ramasser()

    @depart
    def partir(self, siege: int) -> None:
        self.mains[siege].cartes, self.enjeu = [], [*self.enjeu, *self.mains[siege]]
        self.ramasser()

    @bot
    def automate(self, siege: int) -> None:
        self.retourner(siege)

    def ramasser(self) -> None:
        """Settle the trick, if nobody has yet to turn a card."""
        forces = {siege: carte.force for siege, carte in self.retournees.items() if siege in self.en_lice}
        if self.attendus or len(self.en_lice) < 2:
            return
        self.enjeu += self.retournees.values()
        self.dernier_pli, self.retournees, self.plis = self.retournees, {}, self.plis + 1
        meilleurs = [siege for siege, force in forces.items() if force == max(forces.values())]
        if len(meilleurs) == 1:
            self.raconter(f"Seat {meilleurs[0]} takes {len(self.enjeu)} cards.")
            self.mains[meilleurs[0]].cartes += self.hasard.melanger(self.enjeu)
            self.enjeu = []
        else:
            self.raconter("War! The cards go to the winner of the next trick.")
        for siege in self.en_lice:
            if self.mains[siege].est_vide():
                self.eliminer(siege)
        self.attendus = self.en_lice
        self.tour += 1
        if self.plis == self.plis_max and len(self.en_lice) > 1:
            tailles = sorted({len(self.mains[siege]) for siege in self.en_lice}, reverse=True)
            rangs = [[siege for siege in self.en_lice if len(self.mains[siege]) == taille] for taille in tailles]
            self.terminer(rangs[0], "plis_max", rangs)

    def dessiner(self) -> list[str | Grille]:
        def cartes(par_siege: dict[int, Carte]) -> list[Case]:
            return [case(par_siege[siege]) if siege in par_siege else Case() for siege in self.sieges]

        return [
            Grille([cartes(self.retournees)], f"Trick {min(self.plis + 1, self.plis_max)} of {self.plis_max}"),
            Grille([cartes(self.dernier_pli)], "The trick before"),
            "Cards in hand, seat by seat: " + ", ".join(map(str, self.nb_cartes().values())),
        ]


def case(carte: Carte) -> Case:
    return Case(str(carte), "rouge" if carte.get_couleur() in ("coeur", "carreau") else "noir")
