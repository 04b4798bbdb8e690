import asyncio

import pytest

from app.api.http.transport import GatheringTransport


class Wire(asyncio.Transport):
    def __init__(self):
        self.sent, self.closed = [], False

    def write(self, data):
        self.sent.append(data)

    def is_closing(self):
        return self.closed

    def close(self):
        self.closed = True

    abort = close


@pytest.mark.parametrize(
    ("body", "then", "at_once", "later"),
    [
        (b"body", "is_closing", [], [b"head body"]),
        (b"body", "close", [b"head body"], []),
        (b"body", "abort", [], []),
        (b"x" * 20_000, "is_closing", [b"head " + b"x" * 20_000], []),
    ],
    ids=["small", "closed", "aborted", "large"],
)
def test_a_head_and_its_body_leave_together_and_little_is_held(body, then, at_once, later):
    async def answer():
        transport = GatheringTransport(wire := Wire())
        transport.write(b"head ")
        transport.write(body)
        getattr(transport, then)()
        assert wire.sent == at_once
        await asyncio.sleep(0)
        assert wire.sent == at_once + later

    asyncio.run(answer())
