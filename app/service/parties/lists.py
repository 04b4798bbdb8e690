"""Pages of games: the public ones, or a person's."""

from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from app.jeux.contrat import Json
from app.service.changes import Clock
from app.service.identifiers import digest
from app.service.parties.room import to_datetime
from app.service.parties.saving import from_bits
from app.store import listings
from app.store.listings import Search
from app.store.packing import unpacked
from app.store.sessions import Sessions


class Page(NamedTuple):
    parties: list[Json]
    curseur_suivant: str | None


class Overview(NamedTuple):
    page: Page
    nb_a_jouer: int
    marque: str


class Lists:
    def __init__(self, sessions: Sessions, clock: Clock, jeux: tuple[str, ...]) -> None:
        self._sessions, self._clock, self._jeux = sessions, clock, jeux

    async def page(self, search: Search, identity: str | None, curseur: str | None, limite: int) -> Page:
        now = self._clock() if search.joignable else 0  # so that equal questions stay equal, and share an answer
        rows = await self._sessions.query(listings.page, search, identity, curseur, limite + 1, now)
        return _page(rows, limite)

    async def overview(self, search: Search, identity: str, curseur: str | None, limite: int) -> Overview:
        """The `marque` also covers a turn or a rematch in a game that is not on the page, and never a draft."""
        rows, agenda = await self._sessions.query(listings.overview, self._jeux, search, identity, curseur, limite + 1)
        page = _page(rows, limite)
        shown = [{**partie, "version": None, "date_activite": None} for partie in page.parties]
        marque = digest(to_json([shown, page.curseur_suivant, agenda.a_jouer, agenda.latest_revanche]).decode())
        return Overview(page, len(agenda.a_jouer), marque[:16])


def _page(rows: listings.Rows, limite: int) -> Page:
    return Page(list(map(_resume, rows[:limite])), rows[limite - 1].id if len(rows) > limite else None)


def _resume(row: Any) -> Json:
    partie_id, jeu, statut, tour, version, attendus, echeance, publique, date_activite, resume, sieges = row
    return {
        "id": partie_id,
        "jeu": jeu,
        "statut": statut,
        "tour": tour,
        "version": version,
        "sieges_attendus": from_bits(attendus),
        "mes_sieges": from_bits(sieges),
        "echeance": echeance and to_datetime(echeance),
        "publique": publique,
        "date_activite": to_datetime(date_activite),
        **from_json(unpacked(resume)),
    }
