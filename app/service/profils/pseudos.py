"""Among strangers, a pseudo is its owner's."""

import secrets
from collections.abc import Callable, Iterator
from itertools import chain, repeat

from sqlmodel import Session, select

from app.jeux.texte import NOM_MAX, pseudo_key
from app.store.tables.profils import ProfilRow

_IN_ORDER = 20


def owner(session: Session, nom: str) -> str | None:
    """The profile that has this name as its pseudo."""
    return session.exec(select(ProfilRow.id).filter_by(pseudo_key=pseudo_key(nom))).first()


def free_nom(session: Session, noms: Iterator[str], profil_id: str | None, taken: Callable[[str], object]) -> str:
    """The first that is neither `taken` nor somebody else's pseudo."""
    return next(nom for nom in noms if not taken(nom) and owner(session, nom) in (None, profil_id))


def variants(nom: str) -> Iterator[str]:
    """`Léa`, `Léa 2`, `Léa 3` and so on."""
    return chain([nom], numbered(nom, 2))


def numbered(nom: str, first: int) -> Iterator[str]:
    """Without end, each cut so that it is still a valid name."""
    # Soon at random: anybody can take the next thousand names, and each try holds up the writer.
    for n in chain(range(first, first + _IN_ORDER), map(secrets.randbelow, repeat(10**7))):
        yield f"{nom[: NOM_MAX - len(str(n)) - 1].rstrip()} {n}"
