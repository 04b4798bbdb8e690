"""The tables. Dates are seconds since 1970, which both databases store and compare alike."""

from sqlalchemy import Double, Index, String, Text, text
from sqlalchemy.types import TypeEngine
from sqlmodel import Field, SQLModel

# Compared byte by byte: ids sort by age, whatever the database's locale.
_KEY: TypeEngine[str] = String().with_variant(String(collation="C"), "postgresql")


def _partial_index(name: str, *columns: str, sqlite: str, postgresql: str) -> Index:
    return Index(name, *columns, sqlite_where=text(sqlite), postgresql_where=text(postgresql))


class PartieRow(SQLModel, table=True):
    """A game. `snapshot` is its whole state; the other columns repeat what is needed to find or list it."""

    __tablename__ = "parties"
    __table_args__ = (
        _partial_index("ix_parties_publiques", "jeu", "id", sqlite="publique = 1", postgresql="publique"),
        _partial_index("ix_parties_statut", "jeu", "statut", "id", sqlite="publique = 1", postgresql="publique"),
        _partial_index(
            "ix_parties_echeance",
            "echeance",
            sqlite="echeance IS NOT NULL",
            postgresql="echeance IS NOT NULL",
        ),
        # Room on its page for each row's next version, so that a move touches no index.
        {"postgresql_with": {"fillfactor": 50}},
    )

    id: str = Field(primary_key=True, sa_type=_KEY)
    jeu: str = Field(sa_type=_KEY)
    statut: str = Field(sa_type=_KEY)
    publique: bool
    version: int
    tour: int
    echeance: float | None = Field(sa_type=Double)
    date_activite: float = Field(sa_type=Double)
    resume: str = Field(sa_type=Text)
    snapshot: str = Field(sa_type=Text)


class EvenementsRow(SQLModel, table=True):
    """Consecutive events of one command, as a JSON list. `numero` is that of the last."""

    __tablename__ = "evenements"
    __table_args__ = ({"sqlite_with_rowid": False},)

    partie_id: str = Field(primary_key=True, sa_type=_KEY)
    numero: int = Field(primary_key=True)
    date: float = Field(sa_type=Double)
    contenu: str = Field(sa_type=Text)


class ParticipantRow(SQLModel, table=True):
    """A token that created a game or sits in it. It serves `miennes=true` only, and grants nothing."""

    __tablename__ = "participants"
    __table_args__ = (
        Index("ix_participants_token", "token_hash", "jeu", "partie_id"),
        Index("ix_participants_statut", "token_hash", "jeu", "statut", "partie_id"),
        {"sqlite_with_rowid": False},
    )

    partie_id: str = Field(primary_key=True, sa_type=_KEY)
    token_hash: str = Field(primary_key=True, sa_type=_KEY)
    jeu: str = Field(sa_type=_KEY)
    statut: str = Field(sa_type=_KEY)


class ReceiptRow(SQLModel, table=True):
    """The answer given under an idempotency key. `key` is a hash of the token and the key together."""

    __tablename__ = "receipts"

    key: str = Field(primary_key=True, sa_type=_KEY)
    fingerprint: str = Field(sa_type=_KEY)
    date: float = Field(sa_type=Double, index=True)
    status: int
    body: bytes


EVENEMENTS_PER_ROW = 50
"""The most that one row holds. Reads rely on it to bound a page, so it may never be lowered."""

parties = SQLModel.metadata.tables["parties"]
evenements = SQLModel.metadata.tables["evenements"]
participants = SQLModel.metadata.tables["participants"]
receipts = SQLModel.metadata.tables["receipts"]
