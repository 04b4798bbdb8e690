"""Sending an answer in one piece. Uvicorn writes its head, then its body, and each write is a system call."""

import asyncio

_HELD_MAX = 16 * 1024  # more is sent at once, so that a client that reads slowly still holds its writer back


class GatheringTransport(asyncio.Transport):
    """Holds what is written until the event loop's next turn. It has only what uvicorn uses once connected."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._loop = transport, asyncio.get_running_loop()
        self._held = b""

    def write(self, data: bytes | bytearray | memoryview) -> None:
        if not self._held:
            self._loop.call_soon(self._send)
        self._held += data
        if len(self._held) > _HELD_MAX:
            self._send()

    def close(self) -> None:
        self._send()
        self._transport.close()

    def abort(self) -> None:
        self._transport.abort()

    def is_closing(self) -> bool:
        return self._transport.is_closing()

    def _send(self) -> None:
        held, self._held = self._held, b""
        if held and not self._transport.is_closing():
            self._transport.write(held)
