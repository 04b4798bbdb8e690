"""Contests (`concours`), their participants (`places`) and the games that each one plays (boards, or `manches`)."""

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
    """A key that sorts contests by age. The id cannot serve, because a daily contest's id has another form."""
    titre: str | None = Field(sa_type=Text)
    jeu: str = Field(sa_type=KEY)
    regles: str = Field(sa_type=Text)
    """All the options of the contest's game, as JSON."""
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
    """Whether the contest is closed, with every board ended and scored."""
    deleted: bool = False
    """Whether the contest is being deleted. Its running boards are forfeited, then its rows are removed in batches."""


class PlaceRow(SQLModel, table=True):
    """A participant in a contest, with their scores."""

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
    """A copy of the contest's `ordre`, to list a person's contests by age."""
    nom: str = Field(sa_type=Text)
    nom_key: str = Field(sa_type=KEY)
    invitation: str | None = Field(sa_type=KEY)
    identity: str | None = Field(default=None, sa_type=KEY)
    profil: str | None = Field(default=None, sa_type=KEY)
    total: int
    scores: str = Field(default="", sa_type=Text)
    """The scores of the participant's finished boards, in order, separated by spaces."""
    anonymous: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether the participant's profile was erased. The ids of their boards are then hidden from strangers."""


class MancheRow(SQLModel, table=True):
    """A board that has been opened: the game that participant `numero` plays in round `manche` of a contest."""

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
    """An outbox of contest boards that have ended. The last move adds the row, and scoring the board deletes it."""

    __tablename__ = "fins"
    __table_args__ = (CLUSTERED,)

    concours: str = Field(primary_key=True, sa_type=KEY)
    numero: int = Field(primary_key=True)
    manche: int = Field(primary_key=True)
    arrival: float = Field(sa_type=Double)
    essais: int | None
    """The board's score as its game gives it, such as the number of guesses. None if the board was not solved."""


concours = SQLModel.metadata.tables["concours"]
places = SQLModel.metadata.tables["places"]
manches = SQLModel.metadata.tables["manches"]
fins = SQLModel.metadata.tables["fins"]
