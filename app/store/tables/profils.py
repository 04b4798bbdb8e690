"""People: their tokens and profiles, their results, and their search for an opponent."""

from sqlalchemy import Double, Index, Text
from sqlmodel import Field, SQLModel

from app.store.tables.columns import CLUSTERED, KEY, partial_index

RANKED_FROM = 5
"""How many rated games put a profile on the leaderboard. An index holds this number, so a change needs a migration."""


class TokenRow(SQLModel, table=True):
    """A token has a row only if it has a profile, or if its person has had another token or a linking code."""

    __tablename__ = "tokens"
    __table_args__ = (
        partial_index("ix_tokens_profil", "profil", where="profil IS NOT NULL"),
        partial_index("ix_tokens_identity", "identity", where="successor IS NULL"),
        CLUSTERED,
    )

    hash: str = Field(primary_key=True, sa_type=KEY)
    profil: str | None = Field(default=None, sa_type=KEY)
    """Revoking a token clears its profile, except on a person's first token, which keeps it for account recovery."""
    origin: str | None = Field(default=None, sa_type=KEY)
    """For a replacement token, the first token in its chain of replacements, encrypted with this token."""
    successor: str | None = Field(default=None, sa_type=KEY)
    """For a revoked token, the hash of the token or the recovery code that replaced it."""
    generation: int = 0
    """How many replacements led to this token."""
    identity: str = Field(sa_type=KEY, sa_column_kwargs={"server_default": ""})
    """The hash of the person's first token. Games and contests identify the person by this hash."""


class LiaisonRow(SQLModel, table=True):
    """A linking code, which another device exchanges for its own token for the same person."""

    __tablename__ = "liaisons"
    __table_args__ = (CLUSTERED,)

    hash: str = Field(primary_key=True, sa_type=KEY)
    identity: str = Field(sa_type=KEY, index=True)
    date_fin: float = Field(sa_type=Double, index=True)
    salt: str = Field(sa_type=KEY)
    """The new token is derived from this salt, the code and an idempotency key, so a retry gets the same token."""
    token_hash: str | None = Field(default=None, sa_type=KEY)
    """The hash of the token that the code was exchanged for. None while the code is unused."""


class ProfilRow(SQLModel, table=True):
    __tablename__ = "profils"

    id: str = Field(primary_key=True, sa_type=KEY)
    pseudo: str = Field(sa_type=Text)
    pseudo_key: str = Field(sa_type=KEY, unique=True, index=True)
    """The pseudo in a normalised form, so that two pseudos that look alike cannot both be taken."""
    date_creation: float = Field(sa_type=Double)
    date_activite: float = Field(sa_type=Double, index=True)
    """When the profile's last game ended, or when the profile was created if it has finished no game."""


class ErasureRow(SQLModel, table=True):
    """An outbox of erased profiles whose names are still to be removed from games and contests."""

    __tablename__ = "erasures"

    profil: str = Field(primary_key=True, sa_type=KEY)
    identity: str = Field(sa_type=KEY)


class ToUnlistRow(SQLModel, table=True):
    """An outbox of games that still show an erased profile. Each waits for a worker that has loaded its `jeu`."""

    __tablename__ = "to_unlist"
    __table_args__ = (CLUSTERED,)

    jeu: str = Field(primary_key=True, sa_type=KEY)
    partie_id: str = Field(primary_key=True, sa_type=KEY)
    identity: str = Field(primary_key=True, sa_type=KEY)
    """The person whose profile was erased. If this is empty, the game only has to be made private."""


class ResultatRow(SQLModel, table=True):
    """How a game ended for one profile. The row outlives the game and the profile, so ratings can be recomputed."""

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
    """The outcome, or None if the game does not count. Such a row only marks the profile active, and is deleted."""
    classee: bool
    ordre: int | None = None
    """The game's position in the order in which results were counted. None until the result is counted."""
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
    """A profile's latest rating (`cote`) and its uncertainty (`ecart`), as the API shows them."""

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
    """How many entries of a ranking have a given score. Summing these gives a rank without counting every entry."""

    __tablename__ = "tallies"
    __table_args__ = (CLUSTERED,)

    ranking: str = Field(primary_key=True, sa_type=KEY)
    score: int = Field(primary_key=True)
    """The lowest score ranks first."""
    count: int


class OfferRow(SQLModel, table=True):
    """A quick-play request that is waiting for an opponent. Only offers in the same `pool` are paired."""

    __tablename__ = "offers"
    __table_args__ = (Index("ix_offers_pool", "pool", "id"), Index("ix_offers_identity", "identity"))

    id: str = Field(primary_key=True, sa_type=KEY)
    pool: str = Field(sa_type=KEY)
    identity: str = Field(sa_type=KEY)
    token_hash: str = Field(sa_type=KEY)
    nom: str = Field(sa_type=Text)
    worker: str = Field(sa_type=KEY)
    partie_id: str | None = Field(default=None, sa_type=KEY)
    """The game that the offer was paired into. The row is kept until the waiting request has read this."""


class RencontreRow(SQLModel, table=True):
    """A rated game between two profiles. These rows enforce the daily limit on rated games for each pair."""

    __tablename__ = "rencontres"
    __table_args__ = (Index("ix_rencontres_profils", "profils", "jour"), CLUSTERED)

    partie_id: str = Field(primary_key=True, sa_type=KEY)
    profils: str = Field(sa_type=KEY)
    """The two profiles' ids, sorted and separated by a space."""
    jour: int
    """The day of the game, in days since 1970."""


tokens = SQLModel.metadata.tables["tokens"]
resultats = SQLModel.metadata.tables["resultats"]
liaisons = SQLModel.metadata.tables["liaisons"]
offers = SQLModel.metadata.tables["offers"]
rencontres = SQLModel.metadata.tables["rencontres"]
