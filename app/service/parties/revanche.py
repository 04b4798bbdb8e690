"""A rematch: a second game, `apres`, whose seats are kept for the players of a finished one, `avant`."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.jeux.contrat import check_siege
from app.jeux.evenements import Revanche
from app.jeux.exceptions import AccesRefuseException, PartieCompleteException, RefusException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.vue import Statut
from app.service.errors import TooManyEventsError
from app.service.identifiers import new_id
from app.service.parties.clock import Clock
from app.service.parties.metadata import Metadata, Rematch, Reservation, Reservations
from app.service.parties.room import EVENEMENTS_MAX, P, Room


def check(avant: Room[Any]) -> None:
    if avant.meta.board:
        raise AccesRefuseException(Message("A contest's board has no rematch. Ask the contest for your next one."))
    avant.partie.require(Statut.TERMINEE)
    check_siege(avant.mes_sieges)


def open_table(avant: Room[P], graine: str) -> Room[P]:
    """An empty table with the same rules and clock."""
    if avant.meta.rematch.id and avant.meta.version >= EVENEMENTS_MAX:  # or reopening it could go on for ever
        raise TooManyEventsError
    # The new id must sort after the old one even if hosts' clocks disagree, since games are locked in id order.
    partie_id = new_id(max(avant.now, avant.meta.date_creation + 0.001))
    avant.meta.rematch = Rematch(partie_id)
    avant.record([Revanche(id=partie_id)])
    clock = Clock(avant.meta.clock.delai)
    meta = Metadata(str(avant.caller.identity), avant.now, clock=clock, is_rematch=True, precedente=avant.id)
    return Room(partie_id, avant.partie.create(avant.partie.options, graine), meta, avant.caller, avant.now)


def accept(avant: Room[P], apres: Room[P], extras: Sequence[Mapping[str, Any]]) -> None:
    """Give the caller and the bots the seats that they had. `extras` is what the caller brings to each seat."""
    brought = _by_siege(avant, extras)
    _keep_seats(avant, apres)
    if any(kept.refus for kept in apres.kept.of(avant.caller.identity)):
        raise PartieCompleteException(Message("You have declined this rematch, and your seat stays closed."))
    for siege in avant.partie.sieges:
        bot = None if siege.abandon else siege.bot  # a bot that took over from a person gives the seat back
        if (bot or siege.siege in avant.mes_sieges) and siege.siege in apres.partie.sieges_libres():
            apres.sit(siege.nom, bot, siege.siege, **brought.get(siege.siege, {}))
    if apres.partie.statut is Statut.EN_ATTENTE and len(apres.partie.sieges) == len(avant.partie.sieges):
        apres.record(apres.partie.demarrer())  # the game before had started with seats to spare
        apres.meta.reservations = Reservations()
    update_offer(avant, apres)


def decline(avant: Room[P], apres: Room[P]) -> None:
    _keep_seats(avant, apres)
    apres.decline(avant.caller.identity)
    update_offer(avant, apres)


def update_offer(avant: Room[Any], apres: Room[Any]) -> None:
    """Summarise the rematch in the game before it. The rematch is on offer for as long as somebody waits in it."""
    declined = {kept.identity for kept in apres.kept if kept.refus}
    offered = avant.players - apres.players - declined if apres.players else set()
    if avant.meta.rematch.id == apres.id:
        avant.meta.rematch = Rematch(apres.id, tuple(sorted(offered)), tuple(sorted(declined)))


def withdraw(avant: Room[Any], apres: Room[Any]) -> None:
    if avant.meta.rematch.id == apres.id:
        avant.meta.rematch = Rematch(apres.id, withdrawn=True)


def _keep_seats(avant: Room[Any], apres: Room[Any]) -> None:
    if apres.partie.statut is Statut.EN_ATTENTE and not apres.meta.reservations:
        people = [(siege, holder) for siege in avant.partie.sieges if (holder := avant.meta.holders.get(siege.siege))]
        apres.meta.reservations = Reservations(Reservation(siege.siege, *holder, siege.nom) for siege, holder in people)


def _by_siege(avant: Room[Any], extras: Sequence[Mapping[str, Any]]) -> dict[int, Mapping[str, Any]]:
    for n, brought in enumerate(extras):
        try:  # at a spare table, since a caller who asks for the rematch again is already seated in it
            avant.partie.create(avant.partie.options, "").ajouter_joueur("Joueur", **brought)
        except RefusException as refus:
            refus.field = f"{refus.field}/{n}" if extras[1:] else refus.field
            raise
    if extras and len(extras) != len(avant.mes_sieges):
        message = Message(
            "Give one secret for each of your seats: {seats}, not {given}.",
            seats=len(avant.mes_sieges),
            given=len(extras),
        )
        raise SaisieInvalideException(message, field="secret")
    return dict(zip(avant.mes_sieges, extras, strict=False))
