"""Games, their events and their participants, with the receipts and signals that changes leave."""

from sqlalchemy import BigInteger, Double, Index, Text
from sqlmodel import Field, SQLModel

from app.store.tables.columns import CLUSTERED, KEY, partial_index

_PUBLIC = {"where": "publique", "sqlite": "publique = 1"}


class PartieRow(SQLModel, table=True):
    """A game. `snapshot` is its whole state; the other columns repeat what is needed to find or list it.

    `resume` is the JSON summary that lists show. Once the game is over, `snapshot` and `resume` may be compressed.
    """

    __tablename__ = "parties"
    __table_args__ = (
        partial_index("ix_parties_publiques", "jeu", "id", **_PUBLIC),
        partial_index("ix_parties_statut", "jeu", "statut", "id", **_PUBLIC),
        partial_index("ix_parties_regles", "jeu", "regles", "statut", "id", **_PUBLIC),
        partial_index("ix_parties_joignables", "jeu", "joignable", where="joignable IS NOT NULL"),
        partial_index("ix_parties_echeance", "jeu", "echeance", where="echeance IS NOT NULL"),
        partial_index("ix_parties_shape", "jeu", "shape", "id", where="shape IS NOT NULL"),
        # Pages are left half empty for updates. With a fillfactor of 90, a Bataille of 250 tricks took 285 kB, not 10.
        {"postgresql_with": {"fillfactor": 50}},
    )

    id: str = Field(primary_key=True, sa_type=KEY)
    jeu: str = Field(sa_type=KEY)
    statut: str = Field(sa_type=KEY)
    publique: bool
    version: int
    tour: int
    echeance: float | None = Field(sa_type=Double)
    date_activite: float = Field(sa_type=Double)
    resume: str = Field(sa_type=Text)
    snapshot: str = Field(sa_type=Text)
    regles: str = Field(sa_type=KEY)
    attendus: int
    """The seats that are expected to move: bit N is set for seat N. Bit 0 is set if that is a secret."""
    joignable: float | None = Field(sa_type=Double)
    """The date until which the game is listed as open to join. None if the game is not listed so."""
    shape: str | None = Field(sa_type=KEY)
    """For a game from one file, the `ShapeRow` that it was last saved with. Empty if that was not recorded."""


class ShapeRow(SQLModel, table=True):
    """What one version of a game's file saves. `shape` is a hash of `description`, which holds a JSON schema."""

    __tablename__ = "shapes"

    jeu: str = Field(primary_key=True, sa_type=KEY)
    shape: str = Field(primary_key=True, sa_type=KEY)
    description: str = Field(sa_type=Text)


class EvenementsRow(SQLModel, table=True):
    """Consecutive events of one command, as a JSON list. `numero` is the number of the last event."""

    __tablename__ = "evenements"
    __table_args__ = (CLUSTERED,)

    partie_id: str = Field(primary_key=True, sa_type=KEY)
    numero: int = Field(primary_key=True)
    date: float = Field(sa_type=Double)
    contenu: str = Field(sa_type=Text)


class ArchiveRow(SQLModel, table=True):
    """A finished game's events from `premier` to `numero`, compressed."""

    __tablename__ = "archives"

    partie_id: str = Field(primary_key=True, sa_type=KEY)
    numero: int = Field(primary_key=True)
    premier: int
    contenu: bytes


class ToArchiveRow(SQLModel, table=True):
    """An outbox of finished games that are still to be compressed. `date` is when the game ended."""

    __tablename__ = "to_archive"
    __table_args__ = (CLUSTERED,)

    date: float = Field(primary_key=True, sa_type=Double)
    partie_id: str = Field(primary_key=True, sa_type=KEY)


class ParticipantRow(SQLModel, table=True):
    """A person who created a game, sits in it or is challenged to it. The row is for lists, and grants no right."""

    __tablename__ = "participants"
    __table_args__ = (
        Index("ix_participants_token", "token_hash", "jeu", "partie_id"),
        Index("ix_participants_statut", "token_hash", "jeu", "statut", "partie_id"),
        Index("ix_participants_activite", "token_hash", "jeu", "statut", "activite", "partie_id"),
        partial_index("ix_participants_revanche", "token_hash", "revanche", where="revanche IS NOT NULL"),
        partial_index("ix_participants_pool", "token_hash", "pool", where="pool IS NOT NULL"),
        CLUSTERED,
    )

    partie_id: str = Field(primary_key=True, sa_type=KEY)
    token_hash: str = Field(primary_key=True, sa_type=KEY)
    jeu: str = Field(sa_type=KEY)
    statut: str = Field(sa_type=KEY)
    """The game's status. For a person who is only challenged, `INVITATION`, or `REFUS` once they have declined."""
    sieges: int
    """The seats that the person holds: bit N is set for seat N."""
    revanche: str | None = Field(sa_type=KEY)
    """The id of a rematch that the person has been offered and has not joined yet."""
    pool: str | None = Field(sa_type=KEY)
    """The quick-play pool that the game came from, while the game is running and this person has not moved yet."""
    activite: int = Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})
    """When this row was written, in microseconds. Moves do not update it, so it lags for a running game."""
    defi: str | None = Field(sa_type=KEY)
    """For a challenge, hashes that identify the challenger and their address, to limit pending challenges."""


class MentionRow(SQLModel, table=True):
    """A game that shows somebody's name although `participants` does not say so. Scrubbing a name follows these rows.

    A row is added for a seat given back, for a seat that is kept, for a contest's board and for a deleted game.
    """

    __tablename__ = "mentions"
    __table_args__ = (
        Index("ix_mentions_owner", "owner"),
        partial_index("ix_mentions_deleted", "deleted_at", where="deleted_at IS NOT NULL"),
        CLUSTERED,
    )

    partie_id: str = Field(primary_key=True, sa_type=KEY)
    owner: str = Field(primary_key=True, sa_type=KEY)
    """Whose name it is: a person's identity, or a place as `CONTEST/NUMBER`."""
    numero: int = Field(primary_key=True)
    """The game's version when the row was added, or -1 if it was added when the game was deleted."""
    nom: str | None = Field(sa_type=Text)
    """For a seat given back, the name that remains in the game's events."""
    deleted_at: float | None = Field(sa_type=Double)
    """When the game was deleted. The row is then kept for as long as stored answers are."""


class RetoucheRow(SQLModel, table=True):
    """Records that a game left a person's lists or had a name changed, so that the person's agenda shows a change."""

    __tablename__ = "retouches"
    __table_args__ = (CLUSTERED,)

    token_hash: str = Field(primary_key=True, sa_type=KEY)
    date: int = Field(primary_key=True, sa_type=BigInteger, index=True)
    """When the lists changed, in microseconds since 1970."""


class ReceiptRow(SQLModel, table=True):
    """An idempotency record: the answer to replay if a request is sent again. `key` hashes the token and the key."""

    __tablename__ = "receipts"
    __table_args__ = (
        partial_index("ix_receipts_subject", "subject", where="subject IS NOT NULL"),
        partial_index("ix_receipts_profil", "profil", where="profil IS NOT NULL"),
    )

    key: str = Field(primary_key=True, sa_type=KEY)
    fingerprint: str = Field(sa_type=KEY)
    date: float = Field(sa_type=Double, index=True)
    status: int
    body: bytes
    subject: str | None = Field(sa_type=KEY)
    """What the answer shows, so that erasing a name can find it: a game's id, `CONTEST/` or `CONTEST/NUMBER`."""
    profil: str | None = Field(sa_type=KEY)
    """The caller's profile, unless the answer shows a game."""


class SignalRow(SQLModel, table=True):
    """The topics that a transaction changed, to wake requests on other workers. A worker's dates always increase."""

    __tablename__ = "signals"

    date: float = Field(primary_key=True, sa_type=Double)
    writer: str = Field(primary_key=True, sa_type=KEY)
    topics: str = Field(sa_type=Text)


def short_topic(topic: str) -> str:
    """Shorten an id or a hash to its random last characters. A collision would only cause a needless read."""
    return topic[-10:]


INVITATION, REFUS = "invitation", "refus"

SIGNAL_LIFE = 15
"""Seconds for which workers poll for a signal. This must exceed any commit's duration and any hosts' clock skew."""

EVENEMENTS_PER_ROW = 50
"""The most events in a row of `evenements`. Never lower this: reads rely on it as a bound for stored rows."""

parties = SQLModel.metadata.tables["parties"]
shapes = SQLModel.metadata.tables["shapes"]
evenements = SQLModel.metadata.tables["evenements"]
archives = SQLModel.metadata.tables["archives"]
to_archive = SQLModel.metadata.tables["to_archive"]
participants = SQLModel.metadata.tables["participants"]
mentions = SQLModel.metadata.tables["mentions"]
retouches = SQLModel.metadata.tables["retouches"]
receipts = SQLModel.metadata.tables["receipts"]
signals = SQLModel.metadata.tables["signals"]
