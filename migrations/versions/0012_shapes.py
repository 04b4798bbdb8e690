"""Which version of its file each game from one file was saved by."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "shapes",
        sa.Column("jeu", _KEY, primary_key=True),
        sa.Column("shape", _KEY, primary_key=True),
        sa.Column("description", sa.Text, nullable=False),
    )
    op.add_column("parties", sa.Column("shape", _KEY))
    op.execute("UPDATE parties SET shape = '' WHERE jeu NOT IN ('mastermind', 'bataille')")
    where = sa.text("shape IS NOT NULL")
    op.create_index("ix_parties_shape", "parties", ["jeu", "shape", "id"], sqlite_where=where, postgresql_where=where)
