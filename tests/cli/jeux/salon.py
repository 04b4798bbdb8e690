"""Games that use what the examples do not: two-field moves, free fields, moves out of turn and secret turns."""

from app.jeux import Case, Grille, Jeu, Refus, Visible, coup, possibles


class Saut(Jeu):
    """Move the piece to c2."""

    nom = "saut"
    piece: Visible[str] = "a1"

    @possibles
    def choix(self, siege):
        return [*(("sauts", {"de": self.piece, "vers": v}) for v in ("b1", "b2", "c2")), ("dire", None), ("fin", {})]

    @coup
    def sauts(self, siege: int, de: Visible[str], vers: Visible[str]) -> None:
        self.piece = vers
        self.terminer(siege) if vers == "c2" else self.passer()

    @coup(hors_tour=True)
    def dire(self, siege: int, texte: Visible[str]) -> None:
        self.raconter(f"Heard: {texte}")

    @coup(hors_tour=True)
    def fin(self, siege: int) -> None:
        self.terminer(self.sieges)

    def dessiner(self):
        return [Grille([[Case("X" * (x + y == self.piece), valeur=x + y) for x in "abc"] for y in "21"])]


class Loup(Jeu):
    nom = "loup"
    nb_sieges = 3

    @coup(secret=True)
    def mordre(self, siege: int, victime: int) -> None:
        if victime == siege:
            raise Refus("Not yourself.")
        if victime == 13:
            raise ValueError("unlucky")
        self.eliminer(victime)
        self.passer()
