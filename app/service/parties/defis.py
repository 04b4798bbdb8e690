"""Challenges: a seat in a new game is kept for a profile."""

import math
from collections.abc import Collection
from typing import Any

from sqlmodel import col, select

from app.jeux.exceptions import AccesRefuseException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import quote
from app.service.errors import DefiEnAttenteError
from app.service.identifiers import digest
from app.service.parties.metadata import Reservation
from app.service.parties.room import Room
from app.service.profils import pseudos
from app.service.profils.devices import identity_of
from app.store.tables.parties import INVITATION, REFUS, ParticipantRow
from app.store.tables.profils import ProfilRow
from app.store.transaction import Transaction

PER_ADDRESS = 10
"""The most challenges that one address may have waiting for one person. A limit by profile is easy to evade."""
_DECLINED_COUNTS = 24 * 3600
"""The seconds for which a declined challenge counts against its address. Its sender may never delete it."""


def find(transaction: Transaction, room: Room[Any], pseudo: str | None, profil_id: str | None) -> ProfilRow:
    """The profile that the creator means to challenge."""
    if not room.caller.profil:
        message = Message("Only a profile may challenge. Take a pseudo with PUT /moi, and send that token.")
        raise AccesRefuseException(message)
    session = transaction.session
    found = pseudos.owner(session, pseudo) if pseudo else profil_id
    if not (found and (profil := session.get(ProfilRow, found))):
        raise SaisieInvalideException(
            Message("Nobody has the pseudo {pseudo}.", pseudo=quote(pseudo))
            if pseudo
            else Message("No profile has this id. It may have been erased.")
        )
    if profil.id == room.caller.profil:
        raise SaisieInvalideException(Message("That is you. To sit down under your pseudo, write {}."))
    if any(kept.profil == profil.id for kept in room.kept):
        raise SaisieInvalideException(Message("{pseudo} is challenged twice.", pseudo=quote(profil.pseudo)))
    return profil


def challenge(transaction: Transaction, room: Room[Any], siege: int, profil: ProfilRow, jeux: Collection[str]) -> None:
    """Keep a seat for the profile. The caller holds `PROFILS_LOCK`, so two challenges cannot both pass the limits."""
    identity, address = str(identity_of(transaction.session, profil.id)), transaction.command.address
    # Four characters of the address's hash are enough to count challenges, and too few to recover the address.
    where, who = digest(address.name)[:4], digest(room.meta.createur, profil.id)[:16]
    counts = (col(ParticipantRow.statut) == INVITATION) | (
        col(ParticipantRow.activite) > int((room.now - _DECLINED_COUNTS) * 1e6)
    )
    theirs = select(ParticipantRow.partie_id, ParticipantRow.defi, counts).filter_by(token_hash=identity)
    theirs = theirs.where(col(ParticipantRow.jeu).in_(jeux), col(ParticipantRow.statut).in_((INVITATION, REFUS)))
    waiting, pseudo = transaction.session.exec(theirs).all(), quote(profil.pseudo)
    if earlier := [partie_id for partie_id, defi, _ in waiting if str(defi).endswith(who)]:
        message = Message(
            "You have a challenge to {pseudo} already. To send another, first delete the game {id}.",
            pseudo=pseudo,
            id=earlier[0],
        )
        raise DefiEnAttenteError(message)
    most = math.ceil(PER_ADDRESS * address.allowance)
    if most and sum(str(defi).startswith(where) for _, defi, counted in waiting if counted) >= most:
        message = Message("Too many challenges to {pseudo} are waiting from your address.", pseudo=pseudo)
        raise DefiEnAttenteError(message)
    reservation = Reservation(siege, identity, profil.id, profil.pseudo, defi=where + who)
    room.meta.reservations = room.meta.reservations.with_seat(reservation)


def check_nom(transaction: Transaction, room: Room[Any], nom: str) -> None:
    """A challenge may reach a stranger, so nobody may sit in one under somebody else's pseudo."""
    pseudos.check_not_anothers(transaction.session, nom, room.caller.profil)
    if room.partie.nom_libre(nom) != nom:
        raise pseudos.already_playing(nom)
