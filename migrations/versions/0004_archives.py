"""Archives of finished games' events. Those already finished join the queue, and are packed in the background."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "archives",
        sa.Column("partie_id", _KEY, primary_key=True),
        sa.Column("numero", sa.Integer, primary_key=True),
        sa.Column("premier", sa.Integer, nullable=False),
        sa.Column("contenu", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "to_archive",
        sa.Column("date", sa.Double, primary_key=True),
        sa.Column("partie_id", _KEY, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.execute("INSERT INTO to_archive SELECT date_activite, id FROM parties WHERE statut = 'terminee'")
