"""Taking an erased profile's name out of strangers' sight. docs/people.md says what goes and what stays."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlmodel import Session, col, delete, select

from app.service.concours.places import Places, lock_of
from app.service.core import Core
from app.service.identifiers import place_key
from app.service.names.scrub import SCRUB_LOCK, forget_answers, names_of, rename, scrub
from app.service.parties.room import Room
from app.service.profils import pseudos
from app.store.tables.concours import ConcoursRow, PlaceRow
from app.store.tables.parties import parties, receipts
from app.store.tables.profils import ErasureRow, ToUnlistRow
from app.store.transaction import Transaction

_PUBLIC_OR_WAITING = parties.c.publique | (parties.c.statut == "en_attente")


async def finish(core: Core, only: str | None = None) -> None:
    """Finish every erasure that is under way, or only that of one person."""
    pending = select(ErasureRow.profil, ErasureRow.identity).filter_by(**{"identity": only} if only else {})
    for profil, identity in await core.query(lambda session: session.exec(pending).all()):
        await core.drain(partial(_open_contests, identity=identity), partial(_anonymise, core, identity), lock_of)
        await scrub(core, identity, partial(_erase_or_postpone, core, identity), profil, _PUBLIC_OR_WAITING)
        await core.writer.run_alone(partial(_conclude, profil=profil), SCRUB_LOCK)


async def finish_postponed(core: Core) -> None:
    """Deal with the games that a worker had to leave because it had not loaded their rules."""

    def pending(session: Session) -> Sequence[ToUnlistRow]:
        return session.exec(select(ToUnlistRow).where(col(ToUnlistRow.jeu).in_(core.games.jeux)).limit(100)).all()

    def step(transaction: Transaction, row: ToUnlistRow) -> bool:
        if _erase_or_postpone(core, row.identity, transaction, row.partie_id, row.jeu):
            forget_answers(transaction, receipts.c.subject == row.partie_id)
        transaction.session.exec(delete(ToUnlistRow).filter_by(**row.model_dump()))
        return True

    await core.drain(pending, step, SCRUB_LOCK)


def replace_names(transaction: Transaction, room: Room[Any], identity: str) -> bool:
    """Put `Joueur N` in place of each name that the person has at this table."""
    names = names_of(transaction, room, identity)
    return rename(transaction, room, {(siege, nom): pseudos.numbered("Joueur", siege or 1) for siege, nom, _ in names})


def _open_contests(session: Session, identity: str) -> Sequence[str]:
    """The contests that anybody could enter, and whose ranking still shows the person's name."""
    theirs = select(PlaceRow.concours).filter_by(identity=identity, anonymous=False)
    theirs = theirs.join(ConcoursRow, col(ConcoursRow.id) == PlaceRow.concours)
    return session.exec(theirs.where(~col(ConcoursRow.sur_invitation))).all()


def _anonymise(core: Core, identity: str, transaction: Transaction, concours_id: str) -> None:
    if concours := transaction.session.get(ConcoursRow, concours_id):
        places = Places(transaction, core.games, concours)
        if place := places.of(identity):
            place.profil, place.anonymous = None, True
            places.rename(place, places.free_nom(place, pseudos.numbered("Joueur", place.numero)))
            forget_answers(transaction, receipts.c.subject == place_key(concours_id, place.numero))


def _erase_or_postpone(core: Core, identity: str, transaction: Transaction, partie_id: str, jeu: str) -> bool:
    if jeu not in core.games.jeux:
        transaction.session.merge(ToUnlistRow(jeu=jeu, partie_id=partie_id, identity=identity))
        return False
    name_went = False

    def erase(room: Room[Any]) -> None:
        nonlocal name_went
        challenged = {kept.identity for kept in room.kept if kept.defi}
        if identity in ("", room.meta.createur, *room.players):
            room.meta.publique = False
        if identity in challenged:  # declining tells the challenger that nobody will come
            room.decline(identity)
            for kept in room.kept.of(identity):
                room.meta.reservations = room.meta.reservations.with_seat(kept._replace(profil=None))
        if challenged and identity == room.meta.createur and room.players <= {identity}:
            core.games.delete(transaction, partie_id)
            name_went = True
        elif identity in challenged or (challenged and identity == room.meta.createur):
            name_went = replace_names(transaction, room, identity)

    if not core.games.edit_if_readable(transaction, partie_id, erase):  # lists would still show a corrupt game
        transaction.connection.execute(parties.update().filter_by(id=partie_id).values(publique=False))
    return name_went


def _conclude(transaction: Transaction, profil: str) -> None:
    transaction.session.exec(delete(ErasureRow).filter_by(profil=profil))
