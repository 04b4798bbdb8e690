"""Reading a game's events for a client: in pages, as a stream, or all of them."""

from collections.abc import AsyncGenerator, AsyncIterator
from functools import partial
from itertools import count

from fastapi import Request

from app.api.http import sse
from app.api.http.waiting import read_until, watching
from app.api.parties.registration import JeuApi
from app.service.parties.reads import Page
from app.service.service import Service

PING_INTERVAL = 15.0
_CHUNK = 200  # events at a time: a few milliseconds' worth


class Feed:
    def __init__(self, request: Request, service: Service, token: str | None, jeu: JeuApi, partie_id: str) -> None:
        self._request, self._token, self._jeu, self._id = request, token, jeu, partie_id
        self._read = partial(service.reads.page, jeu.partie, partie_id)

    async def page(self, apres: int, limite: int, attendre: float = 0) -> Page:
        read = partial(self._read, apres, limite, self._token)
        return await read_until(self._request, self._id, read, lambda page: page.evenements, attendre)

    async def journal(self, apres: int, limite: int, attendre: float) -> bytes:
        """A page, as the JSON of a `Journal`."""
        page = await self.page(apres, limite, attendre)
        return b'{"evenements":[%b],"version":%d}' % (b",".join(self._drain(page)), page.version)

    async def follow(self, apres: int) -> AsyncGenerator[bytes, None]:
        """As Server-Sent Events, until the game is over and all is sent."""
        with watching(self._request, self._id) as watch:
            while not watch.closed:
                page = await self.page(apres, _CHUNK)
                if page.terminee and not page.evenements:
                    return
                first, apres = apres + 1, apres + len(page.evenements)
                yield b"".join(map(sse.frame, count(first), self._drain(page)))
                if apres >= page.version and page.terminee:
                    return
                while apres >= page.version and not await watch.wait(PING_INTERVAL) and not watch.closed:
                    yield sse.PING

    async def items(self, version: int) -> AsyncIterator[bytes]:
        """Up to `version`, with what they had kept hidden, as the inside of a JSON list."""
        for apres in range(0, version, _CHUNK):
            page = await self._read(apres, min(_CHUNK, version - apres), complete=True)
            yield b"," * bool(apres) + b",".join(self._drain(page))

    def _drain(self, page: Page) -> list[bytes]:
        """Each event as JSON. They leave the page, so a stream that waits for its client does not hold them twice."""
        written = list(map(self._jeu.dump_evenement, page.evenements))
        page.evenements.clear()
        return written
