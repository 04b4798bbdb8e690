"""Emptying the stored answers that tell of something deleted or renamed."""

import zlib
from collections.abc import Iterator, Set
from functools import partial
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Engine, select

from app.store.scans import pages
from app.store.tables.concours import places
from app.store.tables.parties import receipts
from app.store.transaction import Transaction
from app.store.writer import Writer

_CORRUPT: dict[str, Any] = {}  # it could hold any name, and can replay nothing


async def forget(engine: Engine, writer: Writer, gone: Set[str]) -> None:
    """Each keeps its key, so that a late retry is refused rather than done again."""
    for page in pages(engine, select(receipts.c.key, receipts.c.body)):
        answers = {key: _read(body) for key, body in page}
        keys = [key for key, answer in answers.items() if answer is _CORRUPT or not gone.isdisjoint(_subjects(answer))]
        if keys := keys + _dead_invitations(engine, answers):
            await writer.run_alone(partial(_empty, keys=keys))


def _read(body: bytes) -> dict[str, Any]:
    try:
        return dict(from_json(zlib.decompress(body) or b"{}"))
    except (zlib.error, ValueError):
        return _CORRUPT


def _subjects(answer: dict[str, Any]) -> Iterator[str]:
    """The ids of the games, profiles, contests and places whose names an answer may hold."""
    partie, concours = answer.get("partie") or {}, answer.get("concours") or {}
    for part in answer, partie, concours, answer.get("profil") or {}:
        yield part.get("id", "")
    yield from (joueur.get("profil") for joueur in (*partie.get("joueurs", ()), *partie.get("invites", ())))
    if moi := concours.get("moi"):
        yield f"{concours['id']}/{moi['numero']}"
        yield moi.get("profil")


def _dead_invitations(engine: Engine, answers: dict[str, Any]) -> list[str]:
    """An invitation's answer names no contest, so those that open no place are taken."""
    given = {key: answer["invitation"] for key, answer in answers.items() if "invitation" in answer}
    if not given:
        return []
    with engine.connect() as connection:
        live = set(connection.scalars(select(places.c.invitation).where(places.c.invitation.in_(given.values()))))
    return [key for key, invitation in given.items() if invitation not in live]


def _empty(transaction: Transaction, keys: list[str]) -> None:
    emptied = receipts.update().values(fingerprint="", body=zlib.compress(b""))
    transaction.session.exec(emptied.where(receipts.c.key.in_(keys)))
