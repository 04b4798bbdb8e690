"""Ratings and clocks for each game, and erasures that wait for a game to be loaded. Stored ratings are Mastermind's."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    op.execute("CREATE TEMPORARY TABLE old_cotes AS SELECT * FROM cotes")  # SQLite cannot change a primary key
    op.drop_table("cotes")
    op.create_table(
        "cotes",
        *(sa.Column(name, _KEY, primary_key=True) for name in ("profil", "jeu", "regles")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("cote", "ecart", "parties")),
        sqlite_with_rowid=False,
    )
    op.execute("INSERT INTO cotes SELECT profil, 'mastermind', regles, cote, ecart, parties FROM old_cotes")
    op.drop_table("old_cotes")
    _index("ix_cotes_classement", "cotes", "jeu regles cote profil", "parties >= 5")
    op.execute("UPDATE tallies SET ranking = 'cotes:mastermind:' || substr(ranking, 7) WHERE ranking LIKE 'cotes:%'")

    op.drop_index("ix_resultats_cotes")
    _index("ix_resultats_cotes", "resultats", "profil jeu regles ordre", "mu IS NOT NULL")
    op.drop_index("ix_parties_echeance")
    _index("ix_parties_echeance", "parties", "jeu echeance", "echeance IS NOT NULL")
    op.create_table(
        "to_unlist",
        sa.Column("jeu", _KEY, primary_key=True),
        sa.Column("partie_id", _KEY, primary_key=True),
        sqlite_with_rowid=False,
    )


def _index(name: str, table: str, columns: str, where: str) -> None:
    op.create_index(name, table, columns.split(), sqlite_where=sa.text(where), postgresql_where=sa.text(where))
