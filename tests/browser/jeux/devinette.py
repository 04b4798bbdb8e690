"""A game with no drawing and no list of moves, whose every text could pass for markup."""

from typing import Annotated, ClassVar, Literal

from app.jeux import Entre, Jeu, Option, Refus, Visible, coup


class Devinette(Jeu):
    """Guess the <b>{word}</b> that the page keeps from you, alone."""

    nom = "devinette"
    nb_sieges = 1
    fins: ClassVar = {"trouve": "<i>{found}</i>"}
    mode: Option[Literal["facile", "dur"]] = "facile"

    essais: Visible[list[str]] = []  # noqa: RUF012 (each game gets its own copy)

    @coup
    def dire(
        self, siege: int, mot: Visible[str], fois: Annotated[int, Entre(1, 3)], indices: list[int], fort: bool = False
    ) -> None:
        """Say a <u>word</u>."""
        if mot == "no":
            raise Refus("Not <b>that</b> one.")
        if mot == "crash":
            raise ValueError
        self.essais.append(mot)
        self.raconter(f"{mot} {fois} {indices} {fort} {self.mode}")
        if mot == "tapis":
            self.terminer(siege)
