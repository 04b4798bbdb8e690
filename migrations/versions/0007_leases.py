"""An offer stands while its worker's heartbeat does, so leases go."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.drop_table("leases")
