"""Whether the server can do its job: read from the database, and write to it."""

import asyncio
import secrets

from sqlmodel import Session

from app.jeux.message import Message
from app.service.sharing import Shared
from app.store import postgresql, queries
from app.store.errors import UnavailableError
from app.store.sessions import Sessions
from app.store.transaction import Receipt, Transaction
from app.store.turns import ADDRESS, Address
from app.store.writer import Command, Writer

_PATIENCE = 2


def health_check(sessions: Sessions, writer: Writer) -> Shared[None]:
    """However many ask, it is made forty times a second at most."""

    async def check() -> None:
        ADDRESS.set(Address("health"))  # not that of the first to ask, who may have a long line
        try:
            async with asyncio.timeout(_PATIENCE):
                await sessions.query(_read)
                await writer.submit(Command(_write))
        except TimeoutError:
            raise UnavailableError(Message("The database is not available.")) from None

    return Shared(check, pause=0.025)


def _read(session: Session) -> None:
    queries.ping(session)
    if session.connection().dialect.name == "postgresql":
        postgresql.check_room(session.connection())


def _write(transaction: Transaction) -> None:
    # Only a real write tells of a standby, or of SQLite's full disk. This one has expired, so the next purge takes it.
    transaction.remember(Receipt(secrets.token_hex(16), "", 0, 0, b""))
