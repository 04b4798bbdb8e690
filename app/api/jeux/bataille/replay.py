"""Playing a game's tricks again, without holding up the games that are being played."""

import asyncio
import time
from itertools import islice

from app.api.http.heavy import paid_turn
from app.api.http.rates import Rate, allowance
from app.jeux.bataille.partie import Partie
from app.jeux.bataille.vue import VueMains

_SLICE = 100  # tricks: a millisecond or two


async def replay(partie: Partie, tours: range) -> list[VueMains]:
    """The hands after each of `tours`. Every trick up to the last is paid for, as an event is in an export."""
    allowance().charge(Rate.ROWS, tours.stop)
    historique, found = islice(partie.historique(), tours.stop), []
    for _ in range(0, tours.stop, _SLICE):
        async with paid_turn():
            start = time.monotonic()
            found += [mains for mains in islice(historique, _SLICE) if mains.tour in tours]
            # A real pause: the writer's thread needs the interpreter too, and a bare yield would not free it.
            await asyncio.sleep(max(0.001, time.monotonic() - start))
    return found
