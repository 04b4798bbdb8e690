"""Heartbeats and outages. The stop for this upgrade is an outage too, from the last change to any game."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "heartbeats",
        sa.Column("worker", _KEY, primary_key=True),
        sa.Column("jeu", _KEY, primary_key=True),
        sa.Column("date", sa.Double, nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("jeu", _KEY, primary_key=True),
        sa.Column("began", sa.Double, primary_key=True),
        sa.Column("ended", sa.Double, nullable=False),
    )
    op.execute(
        "INSERT INTO heartbeats SELECT 'upgrade', jeu, (SELECT max(date_activite) FROM parties) "
        "FROM parties WHERE echeance IS NOT NULL GROUP BY jeu"
    )
