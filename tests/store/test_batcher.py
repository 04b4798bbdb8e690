import asyncio
from unittest.mock import patch

import pytest

from app.store import batcher
from app.store.batcher import Batcher


def batches_of(pauses, come_back):
    """Three callers are answered together, and some come back, the first well ahead of the others."""
    batches = []

    async def play():
        queue = Batcher("test", lambda batch: batches.append(batch.items) or batch.items, capacity=10, pauses=pauses)
        await asyncio.gather(*map(queue.submit, "abc"))
        loop = asyncio.get_running_loop()
        with patch.object(loop, "time", return_value=loop.time()):  # so that no pause ends meanwhile
            again = [queue.submit(come_back[0])]
            for _ in range(20):
                await asyncio.sleep(0)
            again += map(queue.submit, come_back[1:])
        await asyncio.gather(*again)
        queue.close()

    asyncio.run(play())
    return ["".join(batch) for batch in batches]


@pytest.mark.parametrize(
    ("pauses", "come_back", "batches"),
    [(0, "abc", ["abc", "a", "bc"]), (2, "abc", ["abc", "abc"]), (2, "a", ["abc", "a"])],
)
def test_a_batch_waits_a_little_for_those_just_answered(pauses, come_back, batches):
    assert batches_of(pauses, come_back) == batches


def test_a_caller_on_their_own_never_waits(monkeypatch):
    monkeypatch.setattr(batcher, "_PAUSE", 3600)

    async def play():
        queue = Batcher("test", lambda batch: batch.items, capacity=10, pauses=2)
        answers = [await queue.submit(n) for n in range(3)]
        queue.close()
        return answers

    assert asyncio.run(play()) == [0, 1, 2]
