"""A rematch: a second game, whose seats are kept for the players of the first."""

from collections.abc import Sequence
from typing import Any

from app.jeux.contrat import Planifier, check_siege
from app.jeux.evenements import Revanche
from app.jeux.exceptions import AccesRefuseException, PartieCompleteException, RefusException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.vue import Statut
from app.service.errors import TooManyEventsError
from app.service.identifiers import new_id
from app.service.parties.metadata import Garde, Metadata
from app.service.parties.room import EVENEMENTS_MAX, P, Room


def check(avant: Room[Any]) -> None:
    if avant.meta.board:
        raise AccesRefuseException(Message("A contest's board has no rematch. Ask the contest for your next one."))
    avant.partie.require(Statut.TERMINEE)
    check_siege(avant.mes_sieges)


def open_table(avant: Room[P], graine: str) -> Room[P]:
    """An empty one, with the same rules and clock."""
    assert avant.caller.identity
    if avant.meta.revanche and avant.meta.version >= EVENEMENTS_MAX:  # it was opened before, and deleted
        raise TooManyEventsError
    # Its id sorts after the first's even if clocks disagree, which keeps locks in id order.
    avant.meta.revanche = new_id(max(avant.now, avant.meta.date_creation + 0.001))
    avant.meta.refusants = []
    avant.record([Revanche(id=avant.meta.revanche)])
    meta = Metadata(avant.caller.identity, avant.now, delai=avant.meta.delai, reservee=True, precedente=avant.id)
    return Room(avant.meta.revanche, avant.partie.create(avant.partie.options, graine), meta, avant.caller, avant.now)


def accept(avant: Room[P], apres: Room[P], planifier: Planifier, secrets: Sequence[Any]) -> None:
    """Give the caller and the bots the seats that they had."""
    choisis = _by_siege(avant, secrets)
    _keep_seats(avant, apres)
    if avant.caller.identity in _declined(apres):
        raise PartieCompleteException(Message("You have declined this rematch, and your seat stays closed."))
    for siege in avant.partie.sieges:
        if (siege.bot or siege.siege in avant.mes_sieges) and siege.siege in apres.partie.sieges_libres():
            apres.sit(siege.nom, siege.bot, planifier, siege.siege, choisis.get(siege.siege))
    _offer(avant, set(avant.meta.token_hashes.values()) - set(apres.meta.token_hashes.values()) - _declined(apres))


def decline(avant: Room[P], apres: Room[P] | None) -> None:
    """`apres` is None if whoever opened it has deleted it."""
    if apres:
        _keep_seats(avant, apres)
        apres.refuser()
        avant.meta.refusants, avant.changed = sorted(_declined(apres)), True
    _offer(avant, set(avant.meta.invites) - {str(avant.caller.identity)})


def _keep_seats(avant: Room[Any], apres: Room[Any]) -> None:
    if apres.partie.statut is Statut.EN_ATTENTE and not apres.meta.gardes:
        for s in avant.partie.sieges:
            if identity := avant.meta.token_hashes.get(str(s.siege)):
                apres.garder(
                    Garde(siege=s.siege, identity=identity, profil=s.profil, pseudo=s.nom, refus=False, defi=None)
                )


def _declined(apres: Room[Any]) -> set[str]:
    return {garde["identity"] for garde in apres.gardes if garde["refus"]}


def _offer(avant: Room[Any], identities: set[str]) -> None:
    if sorted(identities) != avant.meta.invites:
        avant.meta.invites, avant.changed, avant.relist = sorted(identities), True, True


def _by_siege(avant: Room[Any], secrets: Sequence[Any]) -> dict[int, Any]:
    """There must be none, or as many as the caller has seats."""
    for n, secret in enumerate(secrets):
        if secret is not None:
            try:  # at a spare table, since a caller who asks again is already seated
                avant.partie.create(avant.partie.options, "").ajouter_joueur("Joueur", secret=secret)
            except RefusException as refus:
                refus.field = f"secret/{n}" if secrets[1:] else "secret"
                raise
    if secrets and len(secrets) != len(avant.mes_sieges):
        message = Message(
            "Give one secret for each of your seats: {seats}, not {given}.",
            seats=len(avant.mes_sieges),
            given=len(secrets),
        )
        raise SaisieInvalideException(message, field="secret")
    return dict(zip(avant.mes_sieges, secrets, strict=False))
