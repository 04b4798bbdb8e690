"""Changing many games in short steps, so that servers play on."""

import asyncio
from collections.abc import Callable, Collection

from app.store.transaction import Transaction
from app.store.writer import Command, Writer

_BATCH = 50
_PAUSE = 0.02  # SQLite has no queue for its lock, so a server only gets it by finding it free


async def in_batches(writer: Writer, ids: Collection[str], change: Callable[[Transaction, str], None]) -> None:
    """`change` is called under each game's lock."""

    def command(partie_id: str) -> Command:
        return Command(lambda transaction: change(transaction, partie_id), partie_id)

    left = sorted(ids)
    for start in range(0, len(left), _BATCH):
        await asyncio.gather(*(writer.submit(command(partie_id)) for partie_id in left[start : start + _BATCH]))
        await asyncio.sleep(_PAUSE)
