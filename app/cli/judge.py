"""Putting boards before a pupil's program, and scoring it. `tapis simulate` and `tapis grade` share this."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator

from app.cli.grade.process import BotProcess
from app.cli.programme import INTERRUPTED, Lignes, LimitError, ProgrammeError
from app.jeux.mastermind.code import Code, to_digits
from app.jeux.mastermind.options import OptionsMastermind
from app.jeux.mastermind.plateau import Plateau

GRAINE_TOUS = "tous"
"""A total is a mark, so it is the same for whoever asks."""

# The seconds that a program may spend on guesses that are already known: at first, then for each game played.
# Under that, forking its process would cost more than it saves.
_REPEATS_AT_FIRST, _REPEATS_PER_GAME = 1, 0.01
_GAMES_CHECKED = 5


def every_plateau(options: OptionsMastermind) -> Iterator[Plateau]:
    return (Plateau(options.taille_code, options.tours_max, secret) for secret in options.tous_les_codes())


def score(plateau: Plateau) -> int:
    """As in a contest, a code that is not found costs one more than finding it in the last round."""
    return len(plateau.lignes) + (not plateau.victoire)


def play(plateau: Plateau, guess: Callable[[Plateau], Code]) -> Plateau:
    while not _is_over(plateau):
        plateau.ajouter_code(_guess_on(plateau, guess))
    return plateau


class Judge:
    """Plays every secret. The same lignes must lead to the same guess in every game, so a total is one strategy's."""

    def __init__(self, bot: BotProcess, options: OptionsMastermind) -> None:
        self._bot, self._options = bot, options
        self._strategy: dict[str, Code] = {}
        self._seconds_on_repeats = 0.0

    def games(self) -> Iterator[Plateau]:
        """The program is asked even when its guess is known, as it may be following the game from call to call.

        If that proves slow, the rest of its strategy is found by asking for each position once.
        """
        guess, has_explored = self._ask, False
        for played, plateau in enumerate(every_plateau(self._options)):
            if not has_explored and self._seconds_on_repeats > _REPEATS_AT_FIRST + played * _REPEATS_PER_GAME:
                has_explored = True
                if self._find_strategy():
                    guess = self._known_guess
            yield play(plateau, guess)

    def _find_strategy(self) -> bool:
        """False if the program cannot be forked, or fails in a fork. Only games played in order may then blame it."""
        known, plateaux = dict(self._strategy), list(every_plateau(self._options))
        try:
            self._explore(plateaux)
            # A fork does not take back the program's files, in which it could be following the game.
            for plateau in sorted(plateaux, key=score)[-_GAMES_CHECKED:]:
                self._play_again(plateau)
        except ProgrammeError as error:
            if isinstance(error, LimitError) or error.exit_code == INTERRUPTED:
                raise
            self._bot.end_every_branch()
            self._strategy = known
            if error.plateau:  # a real fault shows again at once, rather than when its game's turn comes
                self._play_again(error.plateau)
            return False
        return True

    def _explore(self, plateaux: list[Plateau]) -> None:
        """Plays out boards that have the same lignes so far. The fork that is asked has seen just those lignes."""
        self._bot.branch()
        code = _guess_on(plateaux[0], self._ask)
        by_ligne = defaultdict(list)
        for plateau in plateaux:
            ligne = plateau.ajouter_code(code)
            if not _is_over(plateau):
                by_ligne[ligne].append(plateau)
        for alike in by_ligne.values():
            self._explore(alike)
        self._bot.end_branch()

    def _ask(self, plateau: Plateau) -> Code:
        """Guesses are compared, since a program can keep its memory anywhere."""
        key, start = _key(plateau), time.monotonic()
        code = self._bot.ask(lignes(plateau), f"{GRAINE_TOUS}:{key}")
        if key in self._strategy:
            self._seconds_on_repeats += time.monotonic() - start
        if (first := self._strategy.setdefault(key, code)).digits != code.digits:
            raise ProgrammeError(
                f"gets no total: it played {code.digits} here, and {first.digits} after the same lignes in an earlier "
                "game. Start each game afresh, and draw only with the functions of `random`."
            )
        return code

    def _known_guess(self, plateau: Plateau) -> Code:
        return self._strategy[_key(plateau)]

    def _play_again(self, plateau: Plateau) -> None:
        play(Plateau(self._options.taille_code, self._options.tours_max, plateau.secret), self._ask)


def position(plateau: Plateau | None) -> list[str]:
    return [f"secret: {plateau.secret.digits}", f"lignes: {lignes(plateau)}"] if plateau else []


def lignes(plateau: Plateau) -> Lignes:
    return [
        (tuple(map(int, to_digits(ligne.jetons))), ligne.bonne_place, ligne.bonne_couleur) for ligne in plateau.lignes
    ]


def _guess_on(plateau: Plateau, guess: Callable[[Plateau], Code]) -> Code:
    try:
        return guess(plateau)
    except ProgrammeError as error:
        error.plateau = None if isinstance(error, LimitError) else plateau
        raise


def _key(plateau: Plateau) -> str:
    """The lignes, without the secret."""
    return plateau.save().partition(" ")[2]


def _is_over(plateau: Plateau) -> bool:
    return plateau.victoire or plateau.est_complet()
