from typing import Annotated

from app.jeux import Entre, Jeu, Refus, Visible, coup


class Allumettes(Jeu):
    """Take one to three matches in turn. Whoever takes the last one wins."""

    nom = "allumettes"
    reste: Visible[int] = 7

    @coup
    def prises(self, siege: int, nombre: Visible[Annotated[int, Entre(1, 3)]]) -> None:
        """Take some matches."""
        if nombre > self.reste:
            raise Refus(f"Only {self.reste} left.")
        self.reste -= nombre
        if self.reste:
            self.passer()
        else:
            self.terminer([siege])
