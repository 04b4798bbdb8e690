"""Contests."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "concours",
        sa.Column("id", _KEY, primary_key=True),
        *_required(_KEY, "ordre", "jeu"),
        *_required(sa.Text, "regles", "graine"),
        *_required(sa.Integer, "manches", "penalite", "nb_participants", "dernier_numero"),
        *_required(sa.Boolean, "secrets_communs", "sur_invitation", "settled", "deleted"),
        *_required(sa.Double, "date_creation", "date_fin"),
        sa.Column("titre", sa.Text),
        sa.Column("delai", sa.Integer),
        sa.Column("organisateur", _KEY),
    )
    op.create_index("ix_concours_organisateur", "concours", ["organisateur", "ordre"])
    op.create_index("ix_concours_fin", "concours", ["settled", "date_fin"])

    op.create_table(
        "places",
        *_key("numero"),
        *_required(_KEY, "ordre", "nom_key"),
        *_required(sa.Text, "nom", "scores"),
        *_required(sa.Integer, "total"),
        *(sa.Column(name, _KEY) for name in ("invitation", "identity", "profil")),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_places_classement", "places", ["concours", "total", "numero"])
    op.create_index("ix_places_nom", "places", ["concours", "nom_key"], unique=True)
    op.create_index("ix_places_identity", "places", ["identity", "ordre"], unique=True)
    op.create_index("ix_places_invitation", "places", ["concours", "invitation"], **_where("invitation IS NOT NULL"))

    columns = [*_required(_KEY, "partie_id"), sa.Column("score", sa.Integer)]
    op.create_table("manches", *_key("numero", "manche"), *columns, sqlite_with_rowid=False)
    op.create_index("ix_manches_unscored", "manches", ["concours", "partie_id"], **_where("score IS NULL"))

    columns = [*_required(sa.Double, "arrival"), sa.Column("essais", sa.Integer)]
    op.create_table("fins", *_key("numero", "manche"), *columns, sqlite_with_rowid=False)


def _key(*numbers: str) -> list[sa.Column[Any]]:
    return [
        sa.Column("concours", _KEY, primary_key=True),
        *(sa.Column(n, sa.Integer, primary_key=True) for n in numbers),
    ]


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}
