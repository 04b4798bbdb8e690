"""Who takes part. Everything here runs under the contest's lock."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from sqlmodel import Session, col, delete, func, select

from app.jeux.exceptions import AccesRefuseException, NomDejaPrisException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.texte import appearance, quote
from app.service.concours.boards import Boards
from app.service.concours.errors import ConcoursCompletError, DejaInscritError, NoSuchPlaceError
from app.service.concours.vue import Invitation
from app.service.identifiers import new_invitation, read_invitation
from app.service.identity import Caller
from app.service.profils import pseudos
from app.service.profils.people import pseudo_of
from app.store import tallies
from app.store.bulk import insert_rows
from app.store.tables.concours import ConcoursRow, MancheRow, PlaceRow, places
from app.store.transaction import Transaction

BOARDS_MAX = 300_000
INVITATIONS_MAX = 2_000
"""They are listed on one page."""


def add(session: Session, concours: ConcoursRow, noms: Sequence[str], *, invited: bool) -> int:
    """The last one's number."""
    if (concours.nb_participants + len(noms)) * concours.manches > BOARDS_MAX:
        most = BOARDS_MAX // concours.manches
        raise ConcoursCompletError(Message("This contest is full: it takes {max} participants.", max=most))
    total = concours.manches * concours.penalite
    shared = {"concours": concours.id, "ordre": concours.ordre, "total": total, "scores": ""}
    rows = [
        shared
        | {"numero": n, "nom": nom, "nom_key": appearance(nom), "invitation": new_invitation() if invited else None}
        for n, nom in enumerate(noms, concours.dernier_numero + 1)
    ]
    insert_rows(session.connection(), places, rows)
    tallies.adjust(session, concours.id, Counter({total: len(noms)}))
    concours.nb_participants += len(noms)
    concours.dernier_numero += len(noms)
    return concours.dernier_numero


def of(session: Session, concours: ConcoursRow, caller: Caller) -> PlaceRow | None:
    return session.exec(select(PlaceRow).filter_by(identity=caller.identity, ordre=concours.ordre)).first()


def invite(boards: Boards, nom: str) -> Invitation:
    """A new place."""
    session, concours = boards.transaction.session, boards.concours
    if place := _named(session, concours, nom):
        message = Message(
            "{nom} has a place already, number {numero}. Give another person another name, or replace that "
            "place's invitation with /participants/{numero}/invitation.",
            nom=quote(place.nom),
            numero=place.numero,
        )
        raise NomDejaPrisException(message, field="nom")
    _check_invitations_left(session, concours)
    place = session.get_one(PlaceRow, (concours.id, add(session, concours, [nom], invited=True)))
    return Invitation(place.numero, place.nom, str(place.invitation))


def invite_again(boards: Boards, numero: int) -> Invitation:
    """A new invitation, which shuts out whoever holds the place."""
    session, concours = boards.transaction.session, boards.concours
    if not (place := session.get(PlaceRow, (concours.id, numero))):
        raise NoSuchPlaceError
    if not place.invitation:
        _check_invitations_left(session, concours)
    place.invitation = invitation = new_invitation()
    _hand_over(boards, place, Caller())
    return Invitation(place.numero, place.nom, invitation)


def enter(boards: Boards, caller: Caller, nom: str | None, invitation: str | None) -> bool:
    """Whether the caller had no place until now."""
    mine = of(boards.transaction.session, boards.concours, caller)
    if invitation is None:
        place = mine or _open_place(boards.transaction, boards.concours, caller, nom)
    else:
        place = _invited(boards.transaction.session, boards.concours, invitation)
    if mine and mine is not place:
        raise DejaInscritError(field="invitation")
    if not mine:
        _hand_over(boards, place, caller)
    return not mine


def remove(boards: Boards, numero: int) -> None:
    session, concours = boards.transaction.session, boards.concours
    if not (place := session.get(PlaceRow, (concours.id, numero))):
        raise NoSuchPlaceError
    boards.forfeit(place)
    session.exec(delete(MancheRow).filter_by(concours=concours.id, numero=numero))
    tallies.adjust(session, concours.id, Counter({place.total: -1}))
    concours.nb_participants -= 1
    session.delete(place)


def anonymise(transaction: Transaction, concours_id: str, identity: str) -> None:
    """Their place becomes `Joueur N`, after its number if that name is free."""
    session = transaction.session
    concours = session.get(ConcoursRow, concours_id)
    if not (concours and (place := of(session, concours, Caller(identity)))):
        return
    rename(transaction, concours, place, free_nom(session, concours, place, pseudos.numbered("Joueur", place.numero)))
    place.profil, place.anonymous = None, True


def free_nom(
    session: Session, concours: ConcoursRow, place: PlaceRow, noms: Iterator[str], profil_id: str | None = None
) -> str:
    """The first that is neither another place's nor the pseudo of another profile than that."""
    return pseudos.free_nom(session, noms, profil_id, lambda nom: _named(session, concours, nom) not in (None, place))


def rename(transaction: Transaction, concours: ConcoursRow, place: PlaceRow, nom: str) -> None:
    if _named(transaction.session, concours, nom) not in (None, place):
        raise NomDejaPrisException(Message("{nom} is already playing. Choose another name.", nom=quote(nom)))
    if not concours.sur_invitation and pseudos.owner(transaction.session, nom) not in (None, place.profil):
        raise NomDejaPrisException(Message("{nom} is somebody else's pseudo. Choose another name.", nom=quote(nom)))
    place.nom, place.nom_key = nom, appearance(nom)
    transaction.signal(concours.id)


def _check_invitations_left(session: Session, concours: ConcoursRow) -> None:
    invited = select(func.count()).where(PlaceRow.concours == concours.id, col(PlaceRow.invitation).is_not(None))
    if session.exec(invited).one() >= INVITATIONS_MAX:
        raise ConcoursCompletError(Message("This contest is full: it takes {max} participants.", max=INVITATIONS_MAX))


def _open_place(transaction: Transaction, concours: ConcoursRow, caller: Caller, nom: str | None) -> PlaceRow:
    session = transaction.session
    if concours.sur_invitation:
        message = Message('This contest is by invitation. Send yours, as {"invitation": "…"}.')
        raise AccesRefuseException(message, field="invitation")
    if not (nom := nom or pseudo_of(transaction, caller.profil)):
        message = Message('Give a name, as {"nom": "Alice"}. Only a token with a profile needs none.')
        raise SaisieInvalideException(message, field="nom")
    owner = pseudos.owner(session, nom)
    if owner and owner != caller.profil:
        message = Message("{nom} is somebody else's pseudo. Choose another name.", nom=quote(nom))
        raise NomDejaPrisException(message, field="nom")
    if owner:  # a place may have had the name before the pseudo existed
        nom = pseudos.free_nom(session, pseudos.variants(nom), owner, partial(_named, session, concours))
    elif _named(session, concours, nom):
        message = Message("{nom} is already playing. Choose another name.", nom=quote(nom))
        raise NomDejaPrisException(message, field="nom")
    return session.get_one(PlaceRow, (concours.id, add(session, concours, [nom], invited=False)))


def _invited(session: Session, concours: ConcoursRow, typed: str) -> PlaceRow:
    invitation = read_invitation(typed)
    place = invitation and session.exec(select(PlaceRow).filter_by(concours=concours.id, invitation=invitation)).first()
    if not place:
        message = Message("That is not an invitation to this contest. Check it, or ask the organiser for another.")
        raise AccesRefuseException(message, field="invitation")
    return place


def _named(session: Session, concours: ConcoursRow, nom: str) -> PlaceRow | None:
    return session.exec(select(PlaceRow).filter_by(concours=concours.id, nom_key=appearance(nom))).first()


def _hand_over(boards: Boards, place: PlaceRow, caller: Caller) -> None:
    place.identity, place.profil = caller.identity, caller.profil
    boards.hand_over(place, caller)
