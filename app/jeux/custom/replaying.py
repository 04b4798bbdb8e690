"""Replaying a game whose state is large, without saving all that state after every move.

Saving takes time in proportion to the state, so a game that keeps its history would take quadratic time. The larger the
state, the more moves pass between two saves. A small state is saved each time, exactly as on the server.
"""

from app.jeux.custom.jeu import Jeu
from app.jeux.custom.position import Position
from app.jeux.custom.progress import Progress
from app.jeux.hasard import Hasard

_SMALL = 4000  # bytes
_BYTES_PER_MOVE = 200


def for_replay(position: Position) -> Position:
    """The same position. Only one step may be taken from it."""
    if isinstance(position, _Unsaved) or (size := len(position.saved.json)) <= _SMALL:
        return position
    return _Unsaved(position, position.open(), position.progress, size // _BYTES_PER_MOVE)


class _Unsaved(Position):
    """Hands its state on to the next move instead of copying it. Its `saved` is out of date."""

    def __init__(self, before: Position, jeu: Jeu, progress: Progress, moves_left: int) -> None:
        super().__init__(before.rules, before.options, before.graine, progress, before.saved)
        self._values = {name: getattr(jeu, name) for name in before.rules.definition.state}
        if opaque := before.rules.state.opaque:  # a Codec may drop something, as the server's did at each move
            with before.rules.definition.running("state"):
                self._values |= before.rules.state.save({name: self._values[name] for name in opaque})[1]
        self._moves_left = moves_left

    def open(self, hasard: Hasard | None = None) -> Jeu:
        self._loaded = [self._values]
        return super().open(hasard)

    def save(self, jeu: Jeu, progress: Progress) -> Position:
        if self._moves_left and not progress.resultat:
            return _Unsaved(self, jeu, progress, self._moves_left - 1)
        return super().save(jeu, progress)

    def with_progress(self, progress: Progress) -> Position:
        return super().save(self.open(), progress)
