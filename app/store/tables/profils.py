"""People: their tokens and profiles, their results, and their search for an opponent."""

from sqlalchemy import Double, Index, Text
from sqlmodel import Field, SQLModel

from app.store.tables.columns import CLUSTERED, KEY, partial_index

RANKED_FROM = 5
"""The rated games that put a profile on the leaderboard. An index repeats the number."""


class TokenRow(SQLModel, table=True):
    """A token that has a profile, or whose person has had another token or a code. Any other has no row."""

    __tablename__ = "tokens"
    __table_args__ = (
        partial_index("ix_tokens_profil", "profil", where="profil IS NOT NULL"),
        partial_index("ix_tokens_identity", "identity", where="successor IS NULL"),
        CLUSTERED,
    )

    hash: str = Field(primary_key=True, sa_type=KEY)
    profil: str | None = Field(default=None, sa_type=KEY)
    """Of those that are shut out, only the first of all keeps it, for when no other is left."""
    origin: str | None = Field(default=None, sa_type=KEY)
    """For one that replaces another, the first token of its line, sealed so that only this one opens it."""
    successor: str | None = Field(default=None, sa_type=KEY)
    """Once it is shut out, the hash of the token or the code that took its place."""
    generation: int = 0
    """How many tokens came before it in its line."""
    identity: str = Field(sa_type=KEY, sa_column_kwargs={"server_default": ""})
    """The hash of its person's first token, which is what games and places know them by."""


class LiaisonRow(SQLModel, table=True):
    """A code that gives a person one more token."""

    __tablename__ = "liaisons"
    __table_args__ = (CLUSTERED,)

    hash: str = Field(primary_key=True, sa_type=KEY)
    identity: str = Field(sa_type=KEY, index=True)
    date_fin: float = Field(sa_type=Double, index=True)
    salt: str = Field(sa_type=KEY)
    """With the code and an idempotency key, it makes the token, so that a retry can be given the same."""
    token_hash: str | None = Field(default=None, sa_type=KEY)
    """That of the token that it gave, once it is used."""


class ProfilRow(SQLModel, table=True):
    __tablename__ = "profils"

    id: str = Field(primary_key=True, sa_type=KEY)
    pseudo: str = Field(sa_type=Text)
    pseudo_key: str = Field(sa_type=KEY, unique=True, index=True)
    """The same for pseudos that count as one."""
    date_creation: float = Field(sa_type=Double)
    date_activite: float = Field(sa_type=Double, index=True)
    """The end of its last game, or else its creation."""


class ErasureRow(SQLModel, table=True):
    """A profile that is erased, until its places are renamed and its games unlisted."""

    __tablename__ = "erasures"

    profil: str = Field(primary_key=True, sa_type=KEY)
    identity: str = Field(sa_type=KEY)


class ToUnlistRow(SQLModel, table=True):
    """A game that an erased profile has yet to be taken out of, which waits for a worker that has its `jeu`."""

    __tablename__ = "to_unlist"
    __table_args__ = (CLUSTERED,)

    jeu: str = Field(primary_key=True, sa_type=KEY)
    partie_id: str = Field(primary_key=True, sa_type=KEY)
    identity: str = Field(primary_key=True, sa_type=KEY)
    """The person whose profile was erased. If it is empty, the game only has to be unlisted."""


class ResultatRow(SQLModel, table=True):
    """How a game ended for one profile. It outlives both, so that ratings can always be computed again."""

    __tablename__ = "resultats"
    __table_args__ = (
        partial_index("ix_resultats_pending", "date", "partie_id", where="ordre IS NULL"),
        partial_index("ix_resultats_own", "profil", "date", "partie_id", where="ordre IS NULL"),
        partial_index("ix_resultats_ordre", "ordre", where="ordre IS NOT NULL"),
        partial_index("ix_resultats_cotes", "profil", "jeu", "regles", "ordre", where="mu IS NOT NULL"),
        CLUSTERED,
    )

    partie_id: str = Field(primary_key=True, sa_type=KEY)
    profil: str = Field(primary_key=True, sa_type=KEY)
    date: float = Field(sa_type=Double)
    jeu: str = Field(sa_type=KEY)
    regles: str = Field(sa_type=KEY)
    issue: str | None = Field(sa_type=KEY)
    """None if the game does not count. The row then only tells that the profile is in use, and is not kept."""
    classee: bool
    ordre: int | None = None
    """The game's place in the order in which results were counted. None until it is."""
    mu: float | None = Field(default=None, sa_type=Double)
    """With `sigma` and `parties`, the profile's rating after a rated game."""
    sigma: float | None = Field(default=None, sa_type=Double)
    parties: int | None = None


class StatistiqueRow(SQLModel, table=True):
    __tablename__ = "statistiques"
    __table_args__ = (CLUSTERED,)

    profil: str = Field(primary_key=True, sa_type=KEY)
    jeu: str = Field(primary_key=True, sa_type=KEY)
    regles: str = Field(primary_key=True, sa_type=KEY)
    victoires: int = 0
    egalites: int = 0
    defaites: int = 0


class CoteRow(SQLModel, table=True):
    """A profile's latest rating, as it is shown."""

    __tablename__ = "cotes"
    __table_args__ = (
        partial_index("ix_cotes_classement", "jeu", "regles", "cote", "profil", where=f"parties >= {RANKED_FROM}"),
        CLUSTERED,
    )

    profil: str = Field(primary_key=True, sa_type=KEY)
    jeu: str = Field(primary_key=True, sa_type=KEY)
    regles: str = Field(primary_key=True, sa_type=KEY)
    cote: int
    ecart: int
    parties: int


class TallyRow(SQLModel, table=True):
    """How many rows of a ranking have one score, so that a rank is a short sum rather than a long count."""

    __tablename__ = "tallies"
    __table_args__ = (CLUSTERED,)

    ranking: str = Field(primary_key=True, sa_type=KEY)
    score: int = Field(primary_key=True)
    """The lowest leads."""
    count: int


class OfferRow(SQLModel, table=True):
    """An open call for a quick game."""

    __tablename__ = "offers"
    __table_args__ = (Index("ix_offers_pool", "pool", "id"), Index("ix_offers_identity", "identity"))

    id: str = Field(primary_key=True, sa_type=KEY)
    pool: str = Field(sa_type=KEY)
    identity: str = Field(sa_type=KEY)
    token_hash: str = Field(sa_type=KEY)
    nom: str = Field(sa_type=Text)
    worker: str = Field(sa_type=KEY)
    partie_id: str | None = Field(default=None, sa_type=KEY)
    """The game that it was given, until its caller has heard."""


class RencontreRow(SQLModel, table=True):
    """A rated game between two profiles. A pair may have only a few each day."""

    __tablename__ = "rencontres"
    __table_args__ = (Index("ix_rencontres_profils", "profils", "jour"), CLUSTERED)

    partie_id: str = Field(primary_key=True, sa_type=KEY)
    profils: str = Field(sa_type=KEY)
    """The two ids, sorted and separated by a space."""
    jour: int
    """Days since 1970."""


tokens = SQLModel.metadata.tables["tokens"]
resultats = SQLModel.metadata.tables["resultats"]
liaisons = SQLModel.metadata.tables["liaisons"]
offers = SQLModel.metadata.tables["offers"]
rencontres = SQLModel.metadata.tables["rencontres"]
