"""Games, their events, their participants and idempotency receipts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "parties",
        sa.Column("id", _KEY, primary_key=True),
        sa.Column("jeu", _KEY, nullable=False),
        sa.Column("statut", _KEY, nullable=False),
        sa.Column("publique", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("tour", sa.Integer, nullable=False),
        sa.Column("echeance", sa.Double),
        sa.Column("date_activite", sa.Double, nullable=False),
        sa.Column("resume", sa.Text, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        postgresql_with={"fillfactor": 50},
    )
    for name, columns, sqlite, postgresql in (
        ("ix_parties_publiques", ["jeu", "id"], "publique = 1", "publique"),
        ("ix_parties_statut", ["jeu", "statut", "id"], "publique = 1", "publique"),
        ("ix_parties_echeance", ["echeance"], "echeance IS NOT NULL", "echeance IS NOT NULL"),
    ):
        op.create_index(name, "parties", columns, sqlite_where=sa.text(sqlite), postgresql_where=sa.text(postgresql))

    op.create_table(
        "evenements",
        sa.Column("partie_id", _KEY, primary_key=True),
        sa.Column("numero", sa.Integer, primary_key=True),
        sa.Column("date", sa.Double, nullable=False),
        sa.Column("contenu", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )

    op.create_table(
        "participants",
        sa.Column("partie_id", _KEY, primary_key=True),
        sa.Column("token_hash", _KEY, primary_key=True),
        sa.Column("jeu", _KEY, nullable=False),
        sa.Column("statut", _KEY, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_participants_token", "participants", ["token_hash", "jeu", "partie_id"])
    op.create_index("ix_participants_statut", "participants", ["token_hash", "jeu", "statut", "partie_id"])

    op.create_table(
        "receipts",
        sa.Column("key", _KEY, primary_key=True),
        sa.Column("fingerprint", _KEY, nullable=False),
        sa.Column("date", sa.Double, nullable=False),
        sa.Column("status", sa.Integer, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_index("ix_receipts_date", "receipts", ["date"])
