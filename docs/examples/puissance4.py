"""Connect Four, whole. Serve it with `tapis serve --jeu puissance4.py`."""

from typing import Annotated, ClassVar

from app.jeux import Case, Entre, Grille, Jeu, Visible, bot, coup, possibles

LARGEUR, HAUTEUR = 7, 6
COULEURS = [None, "rouge", "jaune"]


class Puissance4(Jeu):
    """Connect Four. Drop discs in turn: the first to line up four wins."""

    nom = "puissance4"
    classable = True
    fins: ClassVar = {"alignement": "four in a row", "grille_pleine": "the grid is full"}

    colonnes: Visible[list[list[int]]]
    """From left to right, each column's discs from the bottom up. A disc is its seat's number."""

    def commencer(self) -> None:
        self.colonnes = [[] for _ in range(LARGEUR)]

    @possibles
    def colonnes_libres(self, siege: int) -> list[tuple[str, dict[str, int]]]:
        return [("pions", {"colonne": colonne}) for colonne in self.libres()]

    @coup
    def pions(self, siege: int, colonne: Visible[Annotated[int, Entre(1, LARGEUR)]]) -> None:
        """Drop a disc into a column."""
        gagne = self.aligne(siege, colonne)
        self.colonnes[colonne - 1].append(siege)
        if gagne:
            self.terminer([siege], "alignement")
        elif not self.libres():
            self.terminer(self.sieges, "grille_pleine")
        else:
            self.passer()

    @bot
    def prudent(self, siege: int) -> None:
        """It wins if it can, blocks if it must, and otherwise plays anywhere."""
        libres = self.hasard.melanger(self.libres())
        urgentes = [colonne for joueur in (siege, 3 - siege) for colonne in libres if self.aligne(joueur, colonne)]
        self.pions(siege, (urgentes or libres)[0])

    def dessiner(self) -> list[str | Grille]:
        def ligne(y: int) -> list[Case]:
            return [Case(couleur=COULEURS[self.case(x, y)], valeur=x + 1) for x in range(LARGEUR)]

        return [Grille([ligne(y) for y in reversed(range(HAUTEUR))]), "Seat 1 is red, and seat 2 is yellow."]

    def libres(self) -> list[int]:
        return [n for n, pions in enumerate(self.colonnes, 1) if len(pions) < HAUTEUR]

    def case(self, x: int, y: int) -> int:
        """The seat whose disc is there, or 0."""
        return self.colonnes[x][y] if 0 <= x < LARGEUR and 0 <= y < len(self.colonnes[x]) else 0

    def aligne(self, siege: int, colonne: int) -> bool:
        """Whether a disc dropped there would make four in a row."""
        x, y = colonne - 1, len(self.colonnes[colonne - 1])

        def suite(dx: int, dy: int) -> int:
            return next(n for n in range(LARGEUR) if self.case(x + dx * (n + 1), y + dy * (n + 1)) != siege)

        return any(suite(dx, dy) + suite(-dx, -dy) >= 3 for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)])
