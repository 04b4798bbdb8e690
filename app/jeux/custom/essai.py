"""A copy of a game to try moves on, for a bot or a test."""

from collections.abc import Callable
from functools import partial
from typing import Any

from app.jeux.custom.adapting import adapt
from app.jeux.custom.jeu import Jeu
from app.jeux.custom.position import Position, Possible, Step
from app.jeux.custom.progress import Progress
from app.jeux.custom.state import Saved
from app.jeux.exceptions import PartieTermineeException, Refus, RefusException
from app.jeux.vue import Motif, Resultat


class Essai:
    """Call the game's moves on it and read its attributes. A move that the server would refuse raises `Refus`.

    `Essai(MonJeu)` starts a game, `Essai(self)` copies what a bot sees, and `Essai(essai)` copies another trial.
    Keyword arguments set options, attributes, `attendus` and `tour`.
    """

    _position: Position

    def __init__(self, source: "type[Jeu] | Jeu | Essai", /, **valeurs: Any) -> None:
        if isinstance(source, Essai):
            position, jeu = source._position, source._position.open()
        elif isinstance(source, Jeu):
            position, jeu = _seen_by(source)
        else:
            kind = adapt(source)
            options = {name: valeurs.pop(name) for name in kind.rules.definition.options if name in valeurs}
            partie = kind.create(options, "essai")
            nb_sieges = valeurs.pop("nb_sieges", partie.nb_sieges)
            options = {name: value for name, value in partie.options.items() if name != "nom"}
            position = Position.start(kind.rules, options, "essai", Progress(nb_sieges)).position
            jeu = position.open()
        vars(jeu).update(valeurs)
        self._position = position.save(jeu, position.progress._replace(attendus=sorted(jeu.attendus), tour=jeu.tour))

    def __getattr__(self, name: str) -> Any:
        if name in self._position.rules.definition.coups:
            return partial(self._jouer, name)
        return getattr(self._position.jeu, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name != "_position":
            raise AttributeError(f"Only moves change a trial. Write Essai(essai, {name}=…) for another position.")
        super().__setattr__(name, value)

    @property
    def resultat(self) -> Resultat | None:
        """How the game ended, as in a view, or None while it goes on."""
        return self._position.progress.resultat

    def coups_possibles(self, siege: int) -> list[Possible]:
        """The moves open to a seat, as `@possibles` gives them."""
        return list(self._position.possibles(siege))

    def abandon(self, siege: int) -> None:
        """Have the person in a seat resign."""
        self._take(partial(self._position.quitter, [siege], Motif.ABANDON))

    def _jouer(self, coup: str, siege: int, /, *values: Any, **named: Any) -> None:
        self._take(partial(self._position.jouer, siege, coup, self._position.rules.by_name(coup, values, named)))

    def _take(self, step: Callable[[], Step]) -> None:
        try:
            if self.resultat:
                raise PartieTermineeException
            self._position = step().position
        except RefusException as refus:
            raise Refus(refus.message) from None


def _seen_by(jeu: Jeu) -> tuple[Position, Jeu]:
    """The position that a bot's `self` holds. It draws its own chance, so it tells nothing of the real game's."""
    rules = adapt(getattr(jeu, "_source", type(jeu))).rules
    held, definition = vars(jeu), rules.definition
    options = {name: held[name] for name in definition.options}
    progress = Progress(jeu.nb_sieges, jeu.attendus, jeu.tour, elimines=list(jeu._notes.elimines))
    graine = str(jeu.hasard.tirer(2**32)) if "hasard" in held else "essai"
    position = Position(rules, options, graine, progress, Saved(b"{}", []), is_partial=True)
    copy = position.open()
    vars(copy).update({name: held[name] for name in definition.state if name in held})
    return position, copy
