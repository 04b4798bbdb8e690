"""Finding the results that one profile has yet to have counted."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    pending, columns = sa.text("ordre IS NULL"), ["profil", "date", "partie_id"]
    op.create_index("ix_resultats_own", "resultats", columns, sqlite_where=pending, postgresql_where=pending)
