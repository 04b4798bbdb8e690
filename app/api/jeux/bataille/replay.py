"""Playing a game's tricks again, without holding up the games that are being played."""

import asyncio
from itertools import islice

from app.jeux.bataille.partie import Partie
from app.jeux.bataille.vue import VueMains

_SLICE = 100  # tricks: a millisecond or two


async def replay(partie: Partie, tours: range) -> list[VueMains]:
    """The hands after each of `tours`."""
    historique, found = islice(partie.historique(), tours.stop), []
    for _ in range(0, tours.stop, _SLICE):
        found += [mains for mains in islice(historique, _SLICE) if mains.tour in tours]
        await asyncio.sleep(0)
    return found
