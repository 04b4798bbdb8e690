"""Reading a game's events for a client: in pages, as a stream, or all of them."""

from collections.abc import AsyncGenerator, AsyncIterator
from functools import partial

from app.api.http import sse
from app.api.http.heavy import heavy, paid_turn
from app.api.http.rates import Rate
from app.api.http.requests import ApiRequest
from app.api.http.waiting import read_until, watching
from app.jeux.contrat import PartieCommune
from app.service.parties.reads import Page

PING_INTERVAL = 15.0
_QUICK = 50  # what a live client needs. More than that is read in the lane for heavy work
_CHUNK = 500


class Journal:
    def __init__(self, request: ApiRequest, jeu: type[PartieCommune], partie_id: str) -> None:
        self._request, self._jeu, self._id = request, jeu, partie_id
        self._reads = request.service.reads

    async def page(self, apres: int, limite: int, attendre: float = 0) -> Page:
        request, quick = self._request, min(limite, _QUICK)
        request.allowance.check(Rate.ROWS)
        read = partial(self._reads.page, self._jeu, self._id, apres, quick, request.token)
        page = await read_until(request, self._id, read, lambda page: page.evenements, attendre)
        request.allowance.charge(Rate.ROWS, len(page.evenements))
        if limite == quick or page.version <= apres + quick:
            return page
        async with heavy(request, Rate.ROWS):
            rest = await self._read(apres + quick, limite - quick)
        return rest._replace(evenements=page.evenements + rest.evenements)

    async def follow(self, apres: int) -> AsyncGenerator[bytes, None]:
        """As Server-Sent Events, until the game is over and all is sent."""
        with watching(self._request, self._id) as watch:
            while not watch.closed:
                evenements, version, terminee = await self.page(apres, _CHUNK)
                if terminee and not evenements:
                    return
                first, apres = apres + 1, apres + len(evenements)
                yield b"".join([sse.frame(*numbered) for numbered in enumerate(_drain(evenements), first)])
                if apres >= version and terminee:
                    return
                while apres >= version and not await watch.wait(PING_INTERVAL) and not watch.closed:
                    yield sse.PING

    async def items(self, version: int) -> AsyncIterator[bytes]:
        """Up to `version`, as the inside of a JSON list. It is paid for at the start, and so never cut short."""
        for apres in range(0, version, _CHUNK):
            async with paid_turn(self._request):
                page = await self._reads.page(self._jeu, self._id, apres, min(_CHUNK, version - apres))
            yield b"," * bool(apres) + b",".join(_drain(page.evenements))

    async def _read(self, apres: int, limite: int) -> Page:
        page = await self._reads.page(self._jeu, self._id, apres, limite)
        self._request.allowance.charge(Rate.ROWS, len(page.evenements))
        return page


def _drain(evenements: list[bytes]) -> list[bytes]:
    """Takes them out, so that a stream that waits for its client does not keep them twice."""
    taken = evenements.copy()
    evenements.clear()
    return taken
