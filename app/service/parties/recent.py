"""Games just saved, kept so that their next move need not rebuild them. That is a fifth of the cost of a move."""

from collections import OrderedDict
from typing import Any

from app.service.identity import Caller
from app.service.parties import codec
from app.service.parties.room import P, Room

_SIZE = 512


class Recent:
    """The database stays the truth: a game is reused only if its snapshot, read under the lock, is the very same.

    It is taken out as it is used, so whatever a command that fails has done to it is forgotten.
    """

    def __init__(self) -> None:
        self._rooms: OrderedDict[str, tuple[str | None, Room[Any]]] = OrderedDict()

    def load(self, jeu: type[P], partie_id: str, snapshot: str | None, caller: Caller, now: float) -> Room[P]:
        saved, room = self._rooms.pop(partie_id, (None, None))
        if room and saved == snapshot and type(room.partie) is jeu:
            return Room(partie_id, room.partie, room.meta, caller, now, new=False)
        return codec.load(jeu, partie_id, snapshot, caller, now)

    def keep(self, room: Room[Any], snapshot: str | None) -> None:
        """Once nothing will change it any more."""
        self._rooms[room.id] = (snapshot, room)
        if len(self._rooms) > _SIZE:
            self._rooms.popitem(last=False)
