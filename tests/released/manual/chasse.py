"""A game that uses what the tables of docs/own-game.md list and its examples leave out."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated, ClassVar, Literal

from app.jeux import Entre, Jeu, Option, Prive, Refus, Visible, bot, coup, visible


class Metal(Enum):
    OR = "or"
    ARGENT = "argent"


@dataclass
class Tresor:
    metal: Metal
    case: int


class Chasse(Jeu):
    """Dig for a buried treasure. Each player may take one sounding."""

    nom = "chasse"
    fins: ClassVar = {"trouve": "the treasure is found", "renonce": "a player gave up for all"}
    terrain: Option[Literal["plage", "foret"]] = "plage"
    sondes: Option[bool] = False

    tresor: Tresor
    trous: Visible[list[tuple[int, int]]] = []  # noqa: RUF012 (each game gets its own copy)
    butin: Visible[Tresor | None] = None
    distances: Prive[float]

    def commencer(self) -> None:
        self.tresor = Tresor(self.hasard.choisir(list(Metal)), self.hasard.tirer(6))
        self.distances = {}

    def actions(self, siege: int) -> list[str]:
        return ["creuser", "renoncer", *(["sonder"] if self.sondes and siege not in self.distances else [])]

    @visible
    def a_sonde(self, siege: int) -> bool:
        return siege in self.distances

    @coup
    def sonder(self, siege: int, case: Annotated[int, Entre(0, 5)]) -> None:
        self.distances[siege] = abs(case - self.tresor.case) / 2
        self.passer()

    @coup
    def creuser(self, siege: int, case: Visible[Annotated[int, Entre(0, 5)]]) -> None:
        if case in (trou for _, trou in self.trous):
            raise Refus("There is a hole there already.")
        self.trous.append((self.tour, case))
        if case == self.tresor.case:
            self.butin = self.tresor
            self.terminer(siege)
        else:
            self.passer()

    @coup
    def renoncer(self, siege: int, mot: Annotated[str, Entre(1, 8)]) -> None:
        self.terminer([], "renonce")

    @bot
    def tetu(self, siege: int) -> None:
        for case in range(6):
            try:
                self.creuser(siege, case)
            except Refus:
                continue
            return
