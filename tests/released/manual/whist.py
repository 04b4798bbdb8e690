"""Whist, for two teams with hidden hands. Serve it with `tapis serve --jeu whist.py`."""

from typing import ClassVar

from app.jeux import Case, Grille, Jeu, Prive, Visible, bot, coup, depart, equipe, possibles
from app.jeux.bataille import Carte, jeu52


class Whist(Jeu):
    """Whist. Seats 1 and 3 play against 2 and 4. Follow suit if you can. The first team to take seven tricks wins."""

    nom = "whist"
    nb_sieges = 4
    fins: ClassVar = {"sept_plis": "seven tricks"}

    mains: Prive[list[Carte]]
    atout: Visible[Carte]
    """The last card dealt, which is seat 4's. Its suit beats the others."""
    pli: Visible[dict[int, Carte]]
    """The trick being played, by seat, in the order of play."""
    dernier_pli: Visible[dict[int, Carte]]
    plis: Visible[dict[str, int]]
    """The tricks that each team has taken."""

    def commencer(self) -> None:
        paquet = self.hasard.melanger(jeu52())
        self.mains = {s: sorted(paquet[s - 1 :: 4], key=lambda c: (c.couleur, c.force)) for s in self.sieges}
        self.atout, self.pli, self.dernier_pli, self.plis = paquet[-1], {}, {}, {"1 and 3": 0, "2 and 4": 0}

    @equipe
    def camp(self, siege: int) -> str:
        return "1 and 3" if siege % 2 else "2 and 4"

    @possibles
    def cartes_permises(self, siege: int) -> list[tuple[str, dict[str, Carte]]]:
        return [("cartes", {"carte": carte}) for carte in self.jouables(siege)]

    @coup
    def cartes(self, siege: int, carte: Visible[Carte]) -> None:
        """Play a card."""
        self.mains[siege].remove(carte)
        self.pli[siege] = carte
        if len(self.pli) < 4:
            self.passer()
            return
        maitre = max(self.pli, key=lambda joueur: self.force(self.pli[joueur]))
        self.raconter(f"Seat {maitre} takes the trick with {self.pli[maitre]}.")
        self.plis[self.camp(maitre)] += 1
        self.dernier_pli, self.pli, self.attendus = self.pli, {}, [maitre]
        if self.plis[self.camp(maitre)] == 7:
            self.terminer(joueur for joueur in self.sieges if self.camp(joueur) == self.camp(maitre))

    @depart
    def partir(self, siege: int) -> None:
        self.remplacer(siege, "simple")

    @bot
    def simple(self, siege: int) -> None:
        """It plays its weakest card that would lead the trick, or else its weakest card."""
        cartes = sorted(self.jouables(siege), key=self.force)
        meilleure = max(map(self.force, self.pli.values()), default=(False, False, 0))
        self.cartes(siege, next((carte for carte in cartes if self.force(carte) > meilleure), cartes[0]))

    def jouables(self, siege: int) -> list[Carte]:
        return [carte for carte in self.mains[siege] if carte.couleur == self.demandee()] or self.mains[siege]

    def demandee(self) -> int | None:
        """The suit that was led."""
        return next((carte.couleur for carte in self.pli.values()), None)

    def force(self, carte: Carte) -> tuple[bool, bool, int]:
        return carte.couleur == self.atout.couleur, carte.couleur == self.demandee(), carte.force

    def dessiner(self) -> list[str | Grille]:
        plis = ", ".join(f"{nombre} for seats {camp}" for camp, nombre in self.plis.items())
        return [
            f"Trumps: {self.atout.vue.texte[-1]}. Tricks: {plis}.",
            Grille([map(case, self.dernier_pli.values())], "The trick before"),
            Grille([map(case, self.pli.values())], "On the table"),
            *(Grille([map(case, main)], f"Seat {siege}'s hand") for siege, main in self.mains.items()),
        ]


def case(carte: Carte) -> Case:
    return Case(str(carte), "rouge" if carte.get_couleur() in ("coeur", "carreau") else "noir", valeur=carte)
