"""Pages of games: the public ones, or a person's."""

from contextlib import nullcontext
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlmodel import Session

from app.jeux.contrat import Json
from app.service.core import Core
from app.service.identifiers import digest
from app.service.parties.room import to_datetime
from app.service.parties.saving import SECRET_BIT, from_bits
from app.store import listings
from app.store.agenda import Agenda, agenda
from app.store.database import reading_by_key
from app.store.listings import Search
from app.store.packing import unpacked


class Page(NamedTuple):
    parties: list[Json]
    curseur_suivant: str | None


class Overview(NamedTuple):
    page: Page
    nb_a_jouer: int
    nb_invitations: int
    marque: str


class Lists:
    def __init__(self, core: Core) -> None:
        self._sessions, self._clock, self._jeux = core.sessions, core.clock, tuple(core.games.jeux)
        self._with_drafts = tuple(
            n for n, jeu in core.games.jeux.items() if any(e.is_reversible for e in jeu.evenements)
        )

    async def page(self, search: Search, identity: str | None, curseur: str | None, limite: int) -> Page:
        now = self._clock() if search.joignable else 0  # without a date, identical queries can share one result
        rows = await self._sessions.query(_rows, search, identity, curseur, limite + 1, now)
        return _page(search, rows, limite)

    async def overview(self, search: Search, identity: str, curseur: str | None, limite: int) -> Overview:
        kinds = self._jeux, self._with_drafts
        rows, waiting = await self._sessions.query(_overview, kinds, search, identity, curseur, limite + 1)
        return Overview(
            _page(search, rows, limite), waiting.nb_a_jouer, waiting.nb_invitations, digest(waiting.state)[:16]
        )


def _rows(
    session: Session, search: Search, identity: str | None, curseur: str | None, limite: int, now: float
) -> listings.Rows:
    with reading_by_key(session.connection()) if search.own else nullcontext():
        return listings.page(session, search, identity, curseur, limite, now)


def _overview(
    session: Session,
    kinds: tuple[tuple[str, ...], tuple[str, ...]],
    search: Search,
    identity: str,
    curseur: str | None,
    limite: int,
) -> tuple[listings.Rows, Agenda]:
    """A page of a person's games, with their counts and `marque`, all read at the same instant."""
    with reading_by_key(session.connection()):
        return listings.page(session, search, identity, curseur, limite, 0), agenda(session, *kinds, identity)


def _page(search: Search, rows: listings.Rows, limite: int) -> Page:
    last = rows[limite - 1] if len(rows) > limite else None
    curseur = last and (f"{last.activite}.{last.id}" if search.by_activite else last.id)
    return Page(list(map(_resume, rows[:limite])), curseur or None)


def _resume(row: Any) -> Json:
    partie_id, jeu, statut, tour, version, attendus, echeance, publique, date_activite, resume, sieges, _ = row
    private: Json = {"invites": []} if sieges is None else {}  # strangers are not told for whom seats are kept
    return {
        "id": partie_id,
        "jeu": jeu,
        "statut": statut,
        "tour": tour,
        "version": version,
        "sieges_attendus": from_bits(attendus & (sieges or 0) if attendus & SECRET_BIT else attendus),
        "mes_sieges": from_bits(sieges),
        "echeance": echeance and to_datetime(echeance),
        "publique": publique,
        "date_activite": to_datetime(date_activite),
        **from_json(unpacked(resume)),
        **private,
    }
