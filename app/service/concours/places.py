"""Who takes part in a contest."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from sqlmodel import Session, col, delete, func, select

from app.jeux.exceptions import AccesRefuseException, NomDejaPrisException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import appearance, quote
from app.jeux.vue import Statut
from app.service.concours.errors import ConcoursCompletError, DejaInscritError, NoSuchPlaceError
from app.service.concours.vue import Invitation
from app.service.identifiers import new_invitation, place_key, read_invitation
from app.service.identity import Caller
from app.service.parties.games import Games
from app.service.parties.room import Room
from app.service.profils import pseudos
from app.store import tallies
from app.store.bulk import insert_rows
from app.store.tables.concours import ConcoursRow, MancheRow, PlaceRow, places
from app.store.transaction import Transaction, row_size

BOARDS_MAX = 300_000
INVITATIONS_MAX = 2_000
"""A contest's invitations are all listed on one page."""


def lock_of(concours_id: str) -> str:
    return f"concours {concours_id}"


def place_of(session: Session, concours: ConcoursRow, identity: str | None) -> PlaceRow | None:
    return session.exec(select(PlaceRow).filter_by(identity=identity, ordre=concours.ordre)).first()


def invited_place(session: Session, concours: ConcoursRow, typed: str) -> PlaceRow:
    invited = select(PlaceRow).filter_by(concours=concours.id, invitation=read_invitation(typed) or "")
    if not (place := session.exec(invited).first()):
        message = Message("That is not an invitation to this contest. Check it, or ask the organiser for another.")
        raise AccesRefuseException(message, field="invitation")
    return place


class Places:
    """The places of one contest, in a transaction that holds the contest's lock."""

    def __init__(self, transaction: Transaction, games: Games, concours: ConcoursRow) -> None:
        self.transaction, self.concours, self._games, self._session = transaction, concours, games, transaction.session

    def of(self, identity: str | None) -> PlaceRow | None:
        return place_of(self._session, self.concours, identity)

    def lock(self, numero: int) -> PlaceRow:
        """Locking a place waits for any board that another worker is opening for it."""
        if not (place := self._session.get(PlaceRow, (self.concours.id, numero), with_for_update=True)):
            raise NoSuchPlaceError
        return place

    def add(self, noms: Sequence[str], *, invited: bool) -> int:
        """Returns the number of the last place added."""
        concours = self.concours
        if (concours.nb_participants + len(noms)) * concours.manches > BOARDS_MAX:
            raise _full(BOARDS_MAX // concours.manches)
        total = concours.manches * concours.penalite
        shared = {"concours": concours.id, "ordre": concours.ordre, "total": total, "scores": ""}
        rows = [
            shared
            | {"numero": n, "nom": nom, "nom_key": appearance(nom), "invitation": new_invitation() if invited else None}
            for n, nom in enumerate(noms, concours.dernier_numero + 1)
        ]
        self.transaction.charge_new(sum(map(row_size, rows)))
        insert_rows(self._session.connection(), places, rows)
        tallies.adjust(self._session, concours.id, Counter({total: len(noms)}))
        concours.nb_participants += len(noms)
        concours.dernier_numero += len(noms)
        return concours.dernier_numero

    def invite(self, nom: str) -> Invitation:
        if place := self._named(nom):
            message = Message(
                "{nom} has a place already, number {numero}. Give another person another name, or replace that "
                "place's invitation with /participants/{numero}/invitation.",
                nom=quote(place.nom),
                numero=place.numero,
            )
            raise NomDejaPrisException(message, field="nom")
        self._check_invitations_left()
        return self._invitation(self._get(self.add([nom], invited=True)))

    def invite_again(self, numero: int) -> Invitation:
        """Replace a place's invitation, which shuts out whoever holds the place."""
        if not (place := self._get(numero)).invitation:
            self._check_invitations_left()
        place.invitation = new_invitation()
        self._hand_over(place, Caller())
        return self._invitation(place)

    def enter(self, caller: Caller, nom: str | None, invitation: str | None) -> bool:
        """Returns whether the caller had no place until now."""
        mine = self.of(caller.identity)
        if invitation is None:
            place = mine or self._open_place(caller, nom)
        else:
            place = invited_place(self._session, self.concours, invitation)
        if mine and mine is not place:
            raise DejaInscritError(field="invitation")
        if not mine:
            self._hand_over(place, caller)
        return not mine

    def remove(self, numero: int) -> None:
        self._edit_running_board(place := self._get(numero), Room.forfeit)
        self._session.exec(delete(MancheRow).filter_by(concours=place.concours, numero=numero))
        tallies.adjust(self._session, place.concours, Counter({place.total: -1}))
        self.concours.nb_participants -= 1
        self._session.delete(place)
        self.transaction.signal(place.concours)

    def free_nom(self, place: PlaceRow, noms: Iterator[str]) -> str:
        """The first of these names that is neither another place's nor another person's pseudo."""
        return pseudos.free_nom(self._session, noms, place.profil, lambda nom: self._named(nom) not in (None, place))

    def rename(self, place: PlaceRow, nom: str) -> None:
        if self._named(nom) not in (None, place):
            raise pseudos.already_playing(nom)
        if not self.concours.sur_invitation:
            pseudos.check_not_anothers(self._session, nom, place.profil)
        place.nom, place.nom_key = nom, appearance(nom)
        self.transaction.signal(place.concours)

    def _get(self, numero: int) -> PlaceRow:
        if not (place := self._session.get(PlaceRow, (self.concours.id, numero))):
            raise NoSuchPlaceError
        return place

    def _named(self, nom: str) -> PlaceRow | None:
        named = select(PlaceRow).filter_by(concours=self.concours.id, nom_key=appearance(nom))
        return self._session.exec(named).first()

    def _invitation(self, place: PlaceRow) -> Invitation:
        self.transaction.signal(place.concours)
        self.transaction.command.subject = place_key(place.concours, place.numero)
        return Invitation(place.numero, place.nom, str(place.invitation))

    def _check_invitations_left(self) -> None:
        invited = PlaceRow.concours == self.concours.id, col(PlaceRow.invitation).is_not(None)
        if self._session.exec(select(func.count()).where(*invited)).one() >= INVITATIONS_MAX:
            raise _full(INVITATIONS_MAX)

    def _open_place(self, caller: Caller, nom: str | None) -> PlaceRow:
        if self.concours.sur_invitation:
            message = Message('This contest is by invitation. Send yours, as {"invitation": "…"}.')
            raise AccesRefuseException(message, field="invitation")
        if not (nom := nom or pseudos.pseudo_of(self._session, caller.profil)):
            message = Message('Give a name, as {"nom": "Alice"}. Only a token with a profile needs none.')
            raise SaisieInvalideException(message, field="nom")
        if pseudos.check_not_anothers(self._session, nom, caller.profil):
            # It is the caller's own pseudo, but a place may have had that name before the profile existed.
            nom = pseudos.free_nom(self._session, pseudos.variants(nom), caller.profil, self._named)
        elif self._named(nom):
            raise pseudos.already_playing(nom)
        return self._get(self.add([nom], invited=False))

    def _hand_over(self, place: PlaceRow, caller: Caller) -> None:
        place.identity, place.profil = caller.identity, caller.profil
        self._edit_running_board(place, lambda room: room.give_to_caller(1), caller)
        self.transaction.signal(place.concours)

    def _edit_running_board(
        self, place: PlaceRow, change: Callable[[Room[Any]], None], caller: Caller | None = None
    ) -> None:
        key = {"concours": place.concours, "numero": place.numero}
        # Locking the place waits for a board that another worker is opening, and keeps any more from being opened.
        self._session.exec(select(PlaceRow.numero).filter_by(**key).with_for_update())
        boards = select(MancheRow.partie_id).filter_by(**key).order_by(col(MancheRow.manche).desc())
        if last := self._session.exec(boards.limit(1)).first():
            self._games.edit_if_readable(self.transaction, last, partial(if_running, change), caller)


def if_running(change: Callable[[Room[Any]], None], room: Room[Any]) -> None:
    if room.partie.statut is Statut.EN_COURS:
        change(room)


forfeit_if_running = partial(if_running, Room.forfeit)


def _full(most: int) -> ConcoursCompletError:
    return ConcoursCompletError(Message("This contest is full: it takes {max} participants.", max=most))
