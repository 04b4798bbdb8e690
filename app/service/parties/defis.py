"""Challenges: a seat in a new game is kept for a profile."""

import math
from collections.abc import Collection
from typing import Any

from sqlmodel import col, select

from app.jeux.exceptions import AccesRefuseException, NomDejaPrisException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import quote
from app.service.errors import DefiEnAttenteError
from app.service.identifiers import digest
from app.service.parties.metadata import Garde
from app.service.parties.room import Room
from app.service.profils import pseudos
from app.service.profils.people import identity_of
from app.store.tables.parties import INVITATION, REFUS, ParticipantRow
from app.store.tables.profils import ProfilRow
from app.store.transaction import Transaction
from app.store.turns import Address

PER_ADDRESS = 10
"""The challenges that may wait for one person from one address, since anybody can make fresh profiles."""
_DECLINED_COUNTS = 24 * 3600  # seconds, against its address: only its sender can delete it, and may never come back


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
    if any(garde["profil"] == profil.id for garde in room.gardes):
        raise SaisieInvalideException(Message("{pseudo} is challenged twice.", pseudo=quote(profil.pseudo)))
    return profil


def challenge(
    transaction: Transaction, room: Room[Any], siege: int, profil: ProfilRow, address: Address, jeux: Collection[str]
) -> None:
    """Under `PROFILS_LOCK`, so that two challenges cannot both be the first."""
    identity = str(identity_of(transaction.session, profil.id))
    # Too little of the address is kept to tell which it was.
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
    garde = Garde(siege=siege, identity=identity, profil=profil.id, pseudo=profil.pseudo, refus=False, defi=where + who)
    room.garder(garde)


def check_nom(transaction: Transaction, room: Room[Any], nom: str) -> None:
    """A challenge reaches a stranger, so nobody sits in one under a pseudo that is not theirs."""
    if pseudos.owner(transaction.session, nom) not in (None, room.caller.profil):
        message = Message("{nom} is somebody else's pseudo. Choose another name.", nom=quote(nom))
        raise NomDejaPrisException(message, field="nom")
    if room.partie.nom_libre(nom) != nom:
        message = Message("{nom} is already playing. Choose another name.", nom=quote(nom))
        raise NomDejaPrisException(message, field="nom")
