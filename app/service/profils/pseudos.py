"""Where strangers meet, only its owner may play under a pseudo."""

import secrets
from collections.abc import Callable, Iterator
from itertools import chain, repeat

from sqlmodel import Session, select

from app.jeux.exceptions import NomDejaPrisException
from app.jeux.message import Message
from app.jeux.texte import NOM_MAX, pseudo_key, quote
from app.store.tables.profils import ProfilRow

_IN_ORDER = 20


def owner(session: Session, nom: str) -> str | None:
    """The profile that has this name as its pseudo."""
    return session.exec(select(ProfilRow.id).filter_by(pseudo_key=pseudo_key(nom))).first()


def pseudo_of(session: Session, profil_id: str | None) -> str | None:
    return row.pseudo if profil_id and (row := session.get(ProfilRow, profil_id)) else None


def check_not_anothers(session: Session, nom: str, profil_id: str | None) -> bool:
    """Refuse a name that is another profile's pseudo. Returns whether it is this profile's own pseudo."""
    if (found := owner(session, nom)) not in (None, profil_id):
        message = Message("{nom} is somebody else's pseudo. Choose another name.", nom=quote(nom))
        raise NomDejaPrisException(message, field="nom")
    return found is not None


def already_playing(nom: str) -> NomDejaPrisException:
    return NomDejaPrisException(Message("{nom} is already playing. Choose another name.", nom=quote(nom)), field="nom")


def free_nom(session: Session, noms: Iterator[str], profil_id: str | None, taken: Callable[[str], object]) -> str:
    """The first of these names that is neither `taken` nor somebody else's pseudo."""
    return next(nom for nom in noms if not taken(nom) and owner(session, nom) in (None, profil_id))


def variants(nom: str) -> Iterator[str]:
    """`Léa`, `Léa 2`, `Léa 3` and so on."""
    return chain([nom], numbered(nom, 2))


def numbered(nom: str, first: int) -> Iterator[str]:
    """The name followed by one number after another, shortened as needed to stay a valid name."""
    # The numbers soon turn random: somebody could take the next thousand names, and each try holds up the writer.
    for n in chain(range(first, first + _IN_ORDER), map(secrets.randbelow, repeat(10**7))):
        yield f"{nom[: NOM_MAX - len(str(n)) - 1].rstrip()} {n}"
