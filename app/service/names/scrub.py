"""Finding every game and stored answer that shows a name, through indexes, and changing them a few at a time.

A name has an owner: a person's identity, a place as `CONTEST/NUMBER`, or all of a contest as `CONTEST/`.
"""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Column, ColumnElement, select, union
from sqlmodel import Session

from app.jeux.texte import appearance
from app.service.core import Core
from app.service.parties.room import Room
from app.store import archives
from app.store.tables.parties import mentions, participants, parties, receipts
from app.store.tables.profils import offers
from app.store.transaction import Transaction

SCRUB_LOCK = "scrub"
NAMED = (participants.c.sieges != 0) | participants.c.defi.is_not(None)
"""The participants whose name a game shows: those who have a seat or are challenged, unlike a mere creator."""
_GAMES = 8  # in one transaction

Change = Callable[[Transaction, str, str], bool]
"""Takes a game's id and its `jeu`, and changes or deletes the game. Returns whether a name went from it."""


def games_of(session: Session, owner: str, which: ColumnElement[bool] = NAMED) -> dict[str, str | None]:
    """The `jeu` of each game that may show the owner's name, or None for a game that was deleted in the last day."""
    in_game = participants.join(parties, parties.c.id == participants.c.partie_id)
    listed = select(parties.c.id, parties.c.jeu).select_from(in_game).where(participants.c.token_hash == owner, which)
    jeu = select(parties.c.jeu).where(parties.c.id == mentions.c.partie_id).scalar_subquery()
    mentioned = select(mentions.c.partie_id, jeu).where(_is(mentions.c.owner, owner))
    return dict(session.connection().execute(union(listed, mentioned)).all())


async def change_games(core: Core, owner: str, change: Change, which: ColumnElement[bool] = NAMED) -> None:
    """Apply `change` to the owner's games, and empty the stored answers about each game that lost a name."""

    def batches(session: Session) -> list[list[tuple[str, str | None]]]:
        games = sorted(games_of(session, owner, which).items())
        return [games[start : start + _GAMES] for start in range(0, len(games), _GAMES)]

    def step(transaction: Transaction, games: Sequence[tuple[str, str | None]]) -> None:
        transaction.lock([partie_id for partie_id, _ in games])
        changed = [partie_id for partie_id, jeu in games if not jeu or change(transaction, partie_id, jeu)]
        forget_answers(transaction, receipts.c.subject.in_(changed))

    await core.drain(batches, step, SCRUB_LOCK)


async def scrub(
    core: Core, owner: str, change: Change, profil: str | None = None, which: ColumnElement[bool] = NAMED
) -> None:
    """Apply `change` to the owner's games, and empty every stored answer that showed the owner's name."""

    def finish(transaction: Transaction) -> None:
        forget_answers(transaction, receipts.c.profil == profil if profil else _is(receipts.c.subject, owner))
        gone = mentions.delete().where(_is(mentions.c.owner, owner), mentions.c.deleted_at.is_not(None))
        transaction.connection.execute(gone)
        # A call for a quick game that loses its offer is woken, and makes a new offer under the new name.
        withdrawn = offers.delete().filter_by(identity=owner).returning(offers.c.id)
        transaction.signal(*transaction.connection.scalars(withdrawn))

    await change_games(core, owner, change, which)
    await core.writer.run_alone(finish, SCRUB_LOCK)


def forget_answers(transaction: Transaction, which: ColumnElement[bool]) -> None:
    """Each receipt keeps its key, so that a late retry is refused instead of being done a second time."""
    emptied = receipts.update().values(fingerprint="", body=zlib.compress(b""), subject=None, profil=None)
    transaction.connection.execute(emptied.where(which))


def _is(column: Column[str], owner: str) -> ColumnElement[bool]:
    return (column >= owner) & (column < f"{owner}~") if owner.endswith("/") else column == owner


def names_of(transaction: Transaction, room: Room[Any], identity: str) -> list[tuple[int, str, str | None]]:
    """Each name that a person has at this table, with its seat and its profile. A seat given back counts as seat 0."""
    names = [(s.siege, s.nom, s.profil) for s in room.partie.sieges if s.siege in room.sieges_of(identity)]
    names += [(kept.siege, kept.pseudo, kept.profil) for kept in room.kept.of(identity)]
    former = transaction.connection.scalars(select(mentions.c.nom).filter_by(partie_id=room.id, owner=identity))
    return names + [(0, nom, None) for nom in set(former) - {None, *(nom for _, nom, _ in names)}]


def rename(transaction: Transaction, room: Room[Any], candidates: Mapping[tuple[int, str], Iterator[str]]) -> bool:
    """Give each seat and name the first of its candidates that nobody else has had here, so the export still replays.

    Returns whether any name changed.
    """
    shown = [(s.siege, s.nom) for s in room.partie.sieges] + [(kept.siege, kept.pseudo) for kept in room.kept]
    stored = archives.journal(transaction.session, room.id, 0, room.meta.version) if candidates else None
    in_events = [event["nom"] for *_, row in (stored.rows if stored else ()) for event in _naming(_parse(row))]
    taken, new = {*map(appearance, in_events), *(appearance(nom) for _, nom in shown)}, dict[tuple[int, str], str]()
    for (siege, old), noms in candidates.items():
        new[siege, old] = next(nom for nom in noms if appearance(nom) not in taken - {appearance(old)})
        taken.add(appearance(new[siege, old]))
    if all(nom == old for (_, old), nom in new.items()):
        return False
    by_name, by_siege = {old: nom for (_, old), nom in new.items()}, {siege: nom for (siege, _), nom in new.items()}

    def renamed(siege: int, nom: str) -> str:
        """Two seats may show the same name, so seats come first. A player who left a seat is found by name."""
        return new.get((siege, nom), nom) if (siege, nom) in shown else by_name.get(nom, nom)

    for joueur in room.partie.sieges:
        joueur.nom = renamed(joueur.siege, joueur.nom)
    for kept in room.meta.reservations.among(list(by_siege)):
        room.meta.reservations = room.meta.reservations.with_seat(kept._replace(pseudo=by_siege[kept.siege]))
    for old, nom in by_name.items():
        transaction.connection.execute(mentions.update().filter_by(partie_id=room.id, nom=old).values(nom=nom))
    archives.rewrite(transaction.connection, room.id, partial(_rename_in_events, renamed))
    return True


def _rename_in_events(renamed: Callable[[int, str], str], row: bytes) -> bytes:
    if not (naming := _naming(evenements := _parse(row))):
        return row
    for evenement in naming:
        evenement["nom"] = renamed(evenement["siege"], evenement["nom"])
    return to_json(evenements)


def _parse(row: str | bytes) -> Any:
    with suppress(ValueError):  # a corrupt row must not keep the other rows from being renamed
        return from_json(row)
    return []


def _naming(evenements: Any) -> list[dict[str, Any]]:
    return [evenement for evenement in evenements if evenement["type"] in ("ajouter_joueur", "retirer_joueur")]
