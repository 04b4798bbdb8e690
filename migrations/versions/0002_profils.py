"""People, wake-up signals, and what lists of games need to say whose turn it is."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")
_BATCH = 2_000


def upgrade() -> None:
    op.add_column("parties", sa.Column("regles", _KEY, nullable=False, server_default=""))
    op.add_column("parties", sa.Column("attendus", sa.Integer, nullable=False, server_default="0"))
    op.add_column("parties", sa.Column("joignable", sa.Double))
    op.add_column("participants", sa.Column("sieges", sa.Integer, nullable=False, server_default="0"))
    op.add_column("participants", sa.Column("revanche", _KEY))
    op.add_column("participants", sa.Column("pool", _KEY))
    _fill_games()
    _index("ix_parties_regles", "parties", "jeu regles statut id", "publique", sqlite="publique = 1")
    _index("ix_parties_joignables", "parties", "jeu joignable", "joignable IS NOT NULL")
    _index("ix_participants_revanche", "participants", "token_hash revanche", "revanche IS NOT NULL")
    _index("ix_participants_pool", "participants", "token_hash pool", "pool IS NOT NULL")

    text, number, real = sa.Text(), sa.Integer(), sa.Double[float]()
    _table("signals", {"date": real, "writer": _KEY}, {"topics": text}, clustered=False)
    _table("tokens", {"hash": _KEY}, {"generation": number}, {"profil": _KEY, "origin": _KEY, "successor": _KEY})
    _index("ix_tokens_profil", "tokens", "profil", "profil IS NOT NULL")
    columns = {"pseudo": text, "pseudo_key": _KEY, "date_creation": real, "date_activite": real}
    _table("profils", {"id": _KEY}, columns, clustered=False)
    op.create_index("ix_profils_pseudo_key", "profils", ["pseudo_key"], unique=True)
    op.create_index("ix_profils_date_activite", "profils", ["date_activite"])
    _table(
        "resultats",
        {"partie_id": _KEY, "profil": _KEY},
        {"date": real, "jeu": _KEY, "regles": _KEY, "classee": sa.Boolean()},
        {"issue": _KEY, "ordre": number, "mu": real, "sigma": real, "parties": number},
    )
    _index("ix_resultats_pending", "resultats", "date partie_id", "ordre IS NULL")
    _index("ix_resultats_ordre", "resultats", "ordre", "ordre IS NOT NULL")
    _index("ix_resultats_cotes", "resultats", "profil regles ordre", "mu IS NOT NULL")
    counts = {"victoires": number, "egalites": number, "defaites": number}
    _table("statistiques", {"profil": _KEY, "jeu": _KEY, "regles": _KEY}, counts)
    _table("cotes", {"profil": _KEY, "regles": _KEY}, {"cote": number, "ecart": number, "parties": number})
    _index("ix_cotes_classement", "cotes", "regles cote profil", "parties >= 5")
    _table("tallies", {"ranking": _KEY, "score": number}, {"count": number})
    columns = {"pool": _KEY, "identity": _KEY, "token_hash": _KEY, "nom": text, "worker": _KEY}
    _table("offers", {"id": _KEY}, columns, {"partie_id": _KEY}, clustered=False)
    op.create_index("ix_offers_pool", "offers", ["pool", "id"])
    op.create_index("ix_offers_identity", "offers", ["identity"])
    _table("leases", {"worker": _KEY}, {"until": real}, clustered=False)
    _table("rencontres", {"jour": number, "profils": _KEY}, {"parties": number})


def _table(
    name: str, key: dict[str, Any], required: dict[str, Any], optional: Any = None, *, clustered: bool = True
) -> None:
    op.create_table(
        name,
        *(sa.Column(column, kind, primary_key=True) for column, kind in key.items()),
        *(sa.Column(column, kind, nullable=False) for column, kind in required.items()),
        *(sa.Column(column, kind) for column, kind in (optional or {}).items()),
        sqlite_with_rowid=not clustered,
    )


def _index(name: str, table: str, columns: str, where: str, sqlite: str | None = None) -> None:
    op.create_index(
        name, table, columns.split(), sqlite_where=sa.text(sqlite or where), postgresql_where=sa.text(where)
    )


def _fill_games() -> None:
    """This reads snapshots of format 1 by itself, so that it works the same whatever the rules become."""
    connection = op.get_bind()
    set_partie = sa.text(
        "UPDATE parties SET regles = :regles, attendus = :attendus, joignable = :joignable, resume = :resume "
        "WHERE id = :id"
    )
    set_participant = sa.text(
        "UPDATE participants SET sieges = :sieges, revanche = :revanche WHERE partie_id = :id AND token_hash = :token"
    )
    set_snapshot = sa.text("UPDATE parties SET snapshot = :snapshot WHERE id = :id")
    for batch in _batches(connection):
        parties, participants, snapshots = [], [], []
        for row in batch:
            with suppress(ValueError, LookupError, TypeError, AttributeError):  # a corrupt game stays as it is
                saved = json.loads(row.snapshot)
                parties.append(_partie(row, saved))
                invites = saved["dossier"]["invites"] = _invites(connection, saved["dossier"])
                participants += _participants(row.id, saved["dossier"])
                if invites:  # the game must know of them, to withdraw the offer once it is taken
                    snapshots.append({"id": row.id, "snapshot": json.dumps(saved)})
        for statement, rows in (set_partie, parties), (set_participant, participants), (set_snapshot, snapshots):
            if rows:
                connection.execute(statement, rows)


def _batches(connection: sa.Connection) -> Iterator[Sequence[Any]]:
    total, done, last = connection.scalar(sa.text("SELECT count(*) FROM parties")), 0, ""
    page = sa.text("SELECT id, date_activite, resume, snapshot FROM parties WHERE id > :last ORDER BY id LIMIT :size")
    while batch := connection.execute(page, {"last": last, "size": _BATCH}).all():
        yield batch
        done, last = done + len(batch), batch[-1].id
        if done * 20 // total > (done - len(batch)) * 20 // total:
            print(f"Upgrading the database: {done:,} of {total:,} games", file=sys.stderr, flush=True)


def _partie(row: Any, saved: dict[str, Any]) -> dict[str, Any]:
    dossier, partie, resume = saved["dossier"], saved["partie"], row.resume
    attendus = []
    if partie["statut"] == "en_cours" and saved["jeu"] == "mastermind":
        attendus = [partie["state"]["courant"] + 1]
    elif partie["statut"] == "en_cours" and saved["jeu"] == "bataille":
        attendus = [siege for siege, _, bot, *_ in partie["sieges"] if not (bot or partie["state"]["prets"][siege - 1])]
    if dossier["revanche"]:
        resume = json.dumps(json.loads(resume) | {"revanche": dossier["revanche"]})
    waiting = partie["statut"] == "en_attente" and dossier["token_hashes"] and not dossier["reservee"]
    return {
        "id": row.id,
        "regles": partie["regles"]["nom"],
        "attendus": sum(1 << siege for siege in attendus),
        "joignable": row.date_activite + max(3600, dossier["delai"] or 0) if waiting else None,
        "resume": resume,
    }


def _invites(connection: sa.Connection, dossier: dict[str, Any]) -> list[str]:
    """Those who are offered the rematch, and have yet to take it."""
    waiting = sa.text("SELECT snapshot FROM parties WHERE id = :id AND statut = 'en_attente'")
    if not (dossier["revanche"] and (snapshot := connection.scalar(waiting, {"id": dossier["revanche"]}))):
        return []
    seated = json.loads(snapshot)["dossier"]["token_hashes"]
    return sorted(set(dossier["token_hashes"].values()) - set(seated.values()))


def _participants(partie_id: str, dossier: dict[str, Any]) -> list[dict[str, Any]]:
    held = dossier["token_hashes"]
    return [
        {
            "id": partie_id,
            "token": token,
            "sieges": sum(1 << int(siege) for siege in held if held[siege] == token),
            "revanche": dossier["revanche"] if token in dossier["invites"] else None,
        }
        for token in set(held.values())
    ]
