"""Several tokens for one person, challenges, and lists by activity whose rows tell of ratings and contests."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from app.store.packing import PACKED, packed, unpacked

revision = "0010"
down_revision = "0009"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    _identify_tokens()
    op.create_table(
        "liaisons",
        sa.Column("hash", _KEY, primary_key=True),
        sa.Column("identity", _KEY, nullable=False, index=True),
        sa.Column("date_fin", sa.Double, nullable=False, index=True),
        sa.Column("salt", _KEY, nullable=False),
        sa.Column("token_hash", _KEY),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "retouches",
        sa.Column("token_hash", _KEY, primary_key=True),
        sa.Column("date", sa.BigInteger, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.add_column("participants", sa.Column("activite", sa.BigInteger, nullable=False, server_default="0"))
    op.add_column("participants", sa.Column("defi", _KEY))
    op.execute(
        "UPDATE participants SET activite = "
        "COALESCE((SELECT CAST(date_activite * 1000000 AS BIGINT) FROM parties WHERE id = partie_id), 0)"
    )
    op.create_index(
        "ix_participants_activite", "participants", ["token_hash", "jeu", "statut", "activite", "partie_id"]
    )
    _complete_resumes()


def _identify_tokens() -> None:
    """A token that replaces no other is the first of its line."""
    op.add_column("tokens", sa.Column("identity", _KEY, nullable=False, server_default=""))
    op.execute("UPDATE tokens SET identity = hash")
    lines = sa.text(
        "WITH RECURSIVE line (hash, first) AS (SELECT successor, hash FROM tokens WHERE origin IS NULL "
        "UNION ALL SELECT successor, first FROM tokens JOIN line ON tokens.hash = line.hash) "
        "SELECT hash, first FROM line WHERE hash IS NOT NULL"
    )
    if later := [row._asdict() for row in op.get_bind().execute(lines)]:
        op.get_bind().execute(sa.text("UPDATE tokens SET identity = :first WHERE hash = :hash"), later)
    op.drop_index("ix_tokens_successor")
    live = sa.text("successor IS NULL")
    op.create_index("ix_tokens_identity", "tokens", ["identity"], sqlite_where=live, postgresql_where=live)
    op.execute(
        "UPDATE tokens SET profil = (SELECT profil FROM tokens AS last WHERE last.identity = tokens.hash "
        "AND last.successor IS NULL) WHERE hash = identity AND successor IS NOT NULL"
    )


def _complete_resumes() -> None:
    connection, after = op.get_bind(), ""
    page = sa.text("SELECT id, resume, snapshot FROM parties WHERE id > :after ORDER BY id LIMIT 2000")
    while rows := connection.execute(page, {"after": after}).all():
        if changed := [{"id": row.id, "resume": new} for row in rows if (new := _completed(row.resume, row.snapshot))]:
            connection.execute(sa.text("UPDATE parties SET resume = :resume WHERE id = :id"), changed)
        after = rows[-1].id


def _completed(resume: str, snapshot: str) -> str | None:
    """For a rated game or a contest's board."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):  # a corrupt game must not stop the upgrade
        dossier = json.loads(unpacked(snapshot))["dossier"]
        if dossier.get("classee") or dossier.get("board"):
            added = {"concours": dossier["board"]["concours"]} if dossier.get("board") else {"classee": True}
            text = json.dumps(json.loads(unpacked(resume)) | added, ensure_ascii=False, separators=(",", ":"))
            return packed(text) if resume.startswith(PACKED) else text
    return None
