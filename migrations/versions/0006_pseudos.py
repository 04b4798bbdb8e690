"""Pseudos that differ by a mark of their script, erasures under way, and finding a board from its game."""

import re
import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_KEY = sa.String().with_variant(sa.String(collation="C"), "postgresql")
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff]"
)
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ’‐", "abekmhopctyxijsabezhikmnoptyx'-")


def upgrade() -> None:
    op.create_table(
        "erasures", sa.Column("profil", _KEY, primary_key=True), sa.Column("identity", _KEY, nullable=False)
    )
    op.add_column("places", sa.Column("anonymous", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_manches_partie", "manches", ["partie_id"])
    replaced = sa.text("successor IS NOT NULL")
    op.create_index("ix_tokens_successor", "tokens", ["successor"], sqlite_where=replaced, postgresql_where=replaced)
    _rekey_pseudos()


def _rekey_pseudos() -> None:
    profils = sa.table("profils", sa.column("id"), sa.column("pseudo"), sa.column("pseudo_key"))
    connection = op.get_bind()
    rows = connection.execute(profils.select().order_by(profils.c.id)).all()
    taken = {row.pseudo_key for row in rows}
    for row in rows:
        # Two pseudos that were told apart may have one key here. Both stay, and one keeps the key that it had.
        if not row.pseudo.isascii() and (key := _key(row.pseudo)) not in taken:
            taken.add(key)
            connection.execute(profils.update().where(profils.c.id == row.id).values(pseudo_key=key))


def _key(pseudo: str) -> str:
    kept, spelling = [], False
    for c in unicodedata.normalize("NFKD", _INVISIBLE.sub("", pseudo)):
        category = unicodedata.category(c)
        if category[0] != "M":
            spelling = c.isalpha() and not unicodedata.name(c, "").startswith(("LATIN", "GREEK", "CYRILLIC"))
        if spelling or category != "Mn":
            kept.append(c)
    letters = unicodedata.normalize("NFKD", "".join(kept)).casefold().translate(_LOOK_ALIKES)
    return " ".join(unicodedata.normalize("NFC", letters).casefold().split())
