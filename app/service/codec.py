"""Salons and events to and from the text that the store keeps. Whatever is written here must stay readable."""

from collections.abc import Iterator

import orjson

from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import EVENEMENTS_COMMUNS
from app.jeux.exceptions import RefusException
from app.service.errors import NotFoundError, WrongJeuError
from app.service.salon import Dossier, P, Salon, to_datetime
from app.store.queries import Journal
from app.store.tables import EVENEMENTS_PER_ROW
from app.store.transaction import Change, Fiche

SNAPSHOT_FORMAT = 1
_COMMUNS = frozenset(EVENEMENTS_COMMUNS)


class UnreadableSnapshotError(Exception):
    """Corrupt, or written by a newer release."""


def parse(partie_id: str, snapshot: str | None) -> Json:
    if snapshot is None:
        raise NotFoundError
    saved: Json = orjson.loads(snapshot)
    if saved["format"] != SNAPSHOT_FORMAT:
        raise UnreadableSnapshotError(partie_id)
    return saved


def load_salon(jeu: type[P], partie_id: str, saved: Json, caller: str | None, now: float) -> Salon[P]:
    if saved["jeu"] != jeu.jeu:
        raise WrongJeuError(partie_id, saved["jeu"])
    try:
        return Salon(partie_id, jeu.load(saved["partie"]), Dossier(**saved["dossier"]), caller, now)
    except RefusException as refus:  # not the caller's fault, and its message may quote what is hidden
        raise UnreadableSnapshotError(partie_id) from refus


def take_change(salon: Salon[P]) -> Change:
    """What to save, after which the salon has no unsaved event."""
    partie, dossier = salon.partie, salon.dossier
    evenements, salon.evenements = salon.evenements, []
    first = dossier.version - len(evenements)
    rows = []
    for start in range(0, len(evenements), EVENEMENTS_PER_ROW):
        records = [evenement.record() for evenement in evenements[start : start + EVENEMENTS_PER_ROW]]
        rows.append((first + start + len(records), orjson.dumps(records).decode()))
    # Only the shared events change what a listing shows, but for `tour`, which has a column.
    relist = first == 0 or not _COMMUNS.isdisjoint(map(type, evenements))
    saved = {"format": SNAPSHOT_FORMAT, "jeu": partie.jeu, "dossier": dossier, "partie": partie.snapshot()}
    return Change(
        id=salon.id,
        jeu=partie.jeu,
        version=dossier.version,
        tour=partie.tour,
        echeance=dossier.echeance,
        date=salon.now,
        snapshot=orjson.dumps(saved).decode(),
        evenements=rows,
        fiche=_fiche(partie, dossier) if relist else None,
    )


def _fiche(partie: PartieCommune, dossier: Dossier) -> Fiche:
    resume = {
        "regles": partie.options,
        "joueurs": partie.sieges,
        "resultat": partie.resultat,
        "entrainement": dossier.entrainement,
        "delai": dossier.delai,
        "date_creation": to_datetime(dossier.date_creation),
    }
    token_hashes = {dossier.createur, *dossier.token_hashes.values()}
    return Fiche(partie.statut.value, dossier.publique, orjson.dumps(resume).decode(), token_hashes)


def load_evenements(jeu: type[PartieCommune], journal: Journal, apres: int, limite: int) -> Iterator[Json]:
    for last, date, contenu in journal.rows:
        records = orjson.loads(contenu)
        for numero, record in enumerate(records, last - len(records) + 1):
            if apres < numero <= apres + limite:
                yield {"numero": numero, "date": to_datetime(date), **jeu.expand(record)}
