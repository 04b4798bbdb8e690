"""Putting boards before a pupil's program, and scoring it. `tapis simulate` and `tapis grade` share this."""

from collections.abc import Callable, Iterator

from app.cli.programme import Lignes, ProgrammeError
from app.jeux.mastermind.code import Code, to_digits
from app.jeux.mastermind.options import OptionsMastermind
from app.jeux.mastermind.plateau import Plateau

GRAINE_TOUS = "tous"
"""A total is a mark, so it is the same for whoever asks."""


def every_plateau(options: OptionsMastermind) -> Iterator[Plateau]:
    return (Plateau(options.taille_code, options.tours_max, secret) for secret in options.tous_les_codes())


def score(plateau: Plateau) -> int:
    """As in a contest, a code that is not found costs one more than finding it in the last round."""
    return len(plateau.lignes) + (not plateau.victoire)


class Judge:
    def __init__(self, ask: Callable[[Lignes, str | None], Code], *, one_strategy: bool) -> None:
        """With `one_strategy`, the same lignes must lead to the same guess in every game."""
        self._ask, self._one_strategy = ask, one_strategy
        self._strategy: dict[str, str] = {}
        self.missed: list[Plateau] = []

    def jouer_plateau(self, plateau: Plateau) -> None:
        try:
            while not (plateau.victoire or plateau.est_complet()):
                code = self._ask_strategy(plateau) if self._one_strategy else self._ask(_lignes(plateau), None)
                plateau.ajouter_code(code)
        except ProgrammeError as error:
            error.position = position(plateau)
            raise
        if not plateau.victoire:
            self.missed.append(plateau)

    def _ask_strategy(self, plateau: Plateau) -> Code:
        """Guesses are compared, since a program can keep its memory anywhere.

        It is asked even when its guess is known, as it may be following the game from one call to the next.
        """
        known = plateau.save().partition(" ")[2]  # the lignes, without the secret
        code = self._ask(_lignes(plateau), f"{GRAINE_TOUS}:{known}")
        if (first := self._strategy.setdefault(known, code.digits)) != code.digits:
            raise ProgrammeError(
                f"gets no total: it played {code.digits} here, and {first} after the same lignes in an earlier game. "
                "Start each game afresh, and draw only with the functions of `random`."
            )
        return code


def position(plateau: Plateau) -> list[str]:
    return [f"secret: {plateau.secret.digits}", f"lignes: {_lignes(plateau)}"]


def _lignes(plateau: Plateau) -> Lignes:
    return [
        (tuple(map(int, to_digits(ligne.jetons))), ligne.bonne_place, ligne.bonne_couleur) for ligne in plateau.lignes
    ]
