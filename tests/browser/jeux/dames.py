"""Draughts on a small board. A move takes two clicks: the piece, then where it goes."""

from typing import Annotated, ClassVar

from app.jeux import Case, Entre, Grille, Jeu, Option, Visible, coup, possibles

Square = tuple[int, int]


class Dames(Jeu):
    """Draughts. Take when you can. The first to reach the far side wins."""

    nom = "dames"
    fins: ClassVar = {"dame": "a piece was crowned", "bloque": "no move was left"}
    taille: Option[Annotated[int, Entre(4, 10)]] = 6

    pions: Visible[dict[Square, int]]
    nulle_offerte: Visible[int | None] = None

    def commencer(self) -> None:
        rows = dict.fromkeys(range(self.taille // 2 - 1), 2)
        rows |= {self.taille - 1 - y: 1 for y in rows}
        self.pions = {(x, y): siege for y, siege in rows.items() for x in range(self.taille) if (x + y) % 2}

    @possibles
    def permis(self, siege: int) -> list[tuple[str, dict[str, Square]]]:
        moves = [("deplacer", {"de": de, "vers": vers}) for de, vers in self.sauts(siege, 2) or self.sauts(siege, 1)]
        return moves if self.nulle_offerte == siege else [*moves, ("nulle", {})]

    @coup
    def deplacer(self, siege: int, de: Visible[Square], vers: Visible[Square]) -> None:
        """Move a piece."""
        self.pions[vers] = self.pions.pop(de)
        if abs(vers[0] - de[0]) == 2:
            del self.pions[(de[0] + vers[0]) // 2, (de[1] + vers[1]) // 2]
            self.raconter(f"Seat {siege} takes a piece.")
        if vers[1] in (0, self.taille - 1):
            self.terminer(siege, "dame")
        elif self.sauts(3 - siege, 1) or self.sauts(3 - siege, 2):
            self.passer()
        else:
            self.terminer(siege, "bloque")

    @coup(hors_tour=True)
    def nulle(self, siege: int) -> None:
        """Offer or accept a draw."""
        if self.nulle_offerte:
            self.terminer(self.sieges, "bloque")
        self.nulle_offerte = siege

    def sauts(self, siege: int, pas: int) -> list[tuple[Square, Square]]:
        """The steps of one square, or the jumps of two over an opponent."""
        dy = -1 if siege == 1 else 1
        return [
            ((x, y), vers)
            for (x, y), owner in self.pions.items()
            for dx in (-1, 1)
            if owner == siege
            and (vers := (x + dx * pas, y + dy * pas)) not in self.pions
            and all(0 <= each < self.taille for each in vers)
            and (pas == 1 or self.pions.get((x + dx, y + dy)) == 3 - siege)
        ]

    def dessiner(self) -> list[Grille]:
        couleurs, cotes = {1: "blanc", 2: "noir"}, range(self.taille)
        return [
            Grille([[Case("", couleurs.get(self.pions.get((x, y), 0)), (x, y)) for x in cotes] for y in cotes]),
        ]
