"""Contests, their places and their boards."""

from sqlalchemy import Double, Index, Text, false
from sqlmodel import Field, SQLModel

from app.store.tables.columns import CLUSTERED, KEY, partial_index


class ConcoursRow(SQLModel, table=True):
    __tablename__ = "concours"
    __table_args__ = (
        Index("ix_concours_organisateur", "organisateur", "ordre"),
        Index("ix_concours_fin", "settled", "date_fin"),
    )

    id: str = Field(primary_key=True, sa_type=KEY)
    ordre: str = Field(sa_type=KEY)
    """Sorts by age, which a daily contest's id does not do among the others."""
    titre: str | None = Field(sa_type=Text)
    jeu: str = Field(sa_type=KEY)
    regles: str = Field(sa_type=Text)
    """Every option, as JSON."""
    manches: int
    penalite: int
    """The score of a board that is not solved."""
    delai: int | None
    secrets_communs: bool
    sur_invitation: bool
    organisateur: str | None = Field(sa_type=KEY)
    graine: str = Field(sa_type=Text)
    date_creation: float = Field(sa_type=Double)
    date_fin: float = Field(sa_type=Double)
    nb_participants: int = 0
    dernier_numero: int = 0
    settled: bool = False
    """Whether it is closed, with every board ended and scored."""
    deleted: bool = False
    """Its rows go a few at a time, once its boards have forfeited."""


class PlaceRow(SQLModel, table=True):
    """A participant, with their row of the ranking."""

    __tablename__ = "places"
    __table_args__ = (
        Index("ix_places_classement", "concours", "total", "numero"),
        Index("ix_places_nom", "concours", "nom_key", unique=True),
        Index("ix_places_identity", "identity", "ordre", unique=True),
        partial_index("ix_places_invitation", "concours", "invitation", where="invitation IS NOT NULL"),
        CLUSTERED,
    )

    concours: str = Field(primary_key=True, sa_type=KEY)
    numero: int = Field(primary_key=True)
    ordre: str = Field(sa_type=KEY)
    """The contest's."""
    nom: str = Field(sa_type=Text)
    nom_key: str = Field(sa_type=KEY)
    invitation: str | None = Field(sa_type=KEY)
    identity: str | None = Field(default=None, sa_type=KEY)
    profil: str | None = Field(default=None, sa_type=KEY)
    total: int
    scores: str = Field(default="", sa_type=Text)
    """Those of the boards that are scored, in order, separated by spaces."""
    anonymous: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether its name went with an erased profile. Its boards still hold that name, so strangers get no id of them."""


class MancheRow(SQLModel, table=True):
    """A board that was opened."""

    __tablename__ = "manches"
    __table_args__ = (
        partial_index("ix_manches_unscored", "concours", "partie_id", where="score IS NULL"),
        Index("ix_manches_partie", "partie_id"),
        CLUSTERED,
    )

    concours: str = Field(primary_key=True, sa_type=KEY)
    numero: int = Field(primary_key=True)
    manche: int = Field(primary_key=True)
    partie_id: str = Field(sa_type=KEY)
    score: int | None = None


class FinRow(SQLModel, table=True):
    """The end of a board, appended with its last move and deleted once it is scored."""

    __tablename__ = "fins"
    __table_args__ = (CLUSTERED,)

    concours: str = Field(primary_key=True, sa_type=KEY)
    numero: int = Field(primary_key=True)
    manche: int = Field(primary_key=True)
    arrival: float = Field(sa_type=Double)
    essais: int | None
    """The guesses that found the secret, if they did."""


concours = SQLModel.metadata.tables["concours"]
places = SQLModel.metadata.tables["places"]
manches = SQLModel.metadata.tables["manches"]
fins = SQLModel.metadata.tables["fins"]
