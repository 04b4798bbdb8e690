"""A bad network between the browser and the server. Each connection carries one request."""

import re
import select
import socket
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from typing import NamedTuple
from urllib.parse import urlsplit


class Seen(NamedTuple):
    target: str
    key: str | None
    body: bytes


class Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, upstream, prefix=""):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = ("127.0.0.1", urlsplit(upstream).port)
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_address[1]}{prefix}"
        self.seen = []
        self.open = {}
        self.faults = {}
        """By a part of the target: "drop", "hang", "fail" (a 500) or "lose" (the answer). Each lasts until removed."""
        self.swallowed = set()
        self.now = self.lag = 0
        """An answer is kept back for `lag` seconds, by `now`, which the test moves."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.cut()
        self.server_close()

    def cut(self):
        self.faults[""] = "drop"
        for connection in list(self.open):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def silence(self):
        """Nothing is refused, and nothing arrives: not even the answer to a request that is already open."""
        self.faults[""] = "hang"
        self.swallowed |= set(self.open)

    def mend(self):
        """A request that hangs goes on hanging."""
        self.faults.clear()

    def requests(self, part):
        return [seen for seen in self.seen if part in seen.target]

    def held(self):
        return sum("attendre=" in target for target in list(self.open.values()))


class _Relay(StreamRequestHandler):
    def handle(self):
        with suppress(OSError):
            if line := self.rfile.readline().decode():
                try:
                    self._relay(line)
                finally:
                    self.server.open.pop(self.connection, None)

    def _relay(self, line):
        proxy, (method, target, _) = self.server, line.split()
        headers = ""
        while (header := self.rfile.readline().decode()).strip():
            headers += header.replace("keep-alive", "close")
        body = self.rfile.read(int(_header(headers, "Content-Length") or 0))
        fault = next((fault for part, fault in list(proxy.faults.items()) if part in target), None)
        due = proxy.now + proxy.lag
        proxy.open[self.connection] = target
        proxy.seen.append(Seen(target, _header(headers, "Idempotency-Key"), body))

        if fault == "hang":
            self.connection.recv(1)
        elif fault == "fail" or not target.startswith(f"{proxy.prefix}/"):
            self.wfile.write(b"HTTP/1.1 500 Internal Server Error\r\nConnection: close\r\n\r\nBroken")
        elif fault != "drop":
            with socket.create_connection(proxy.upstream) as upstream:
                upstream.sendall(
                    f"{method} {target.removeprefix(proxy.prefix)} HTTP/1.1\r\n{headers}\r\n".encode() + body
                )
                # The browser has nothing more to say, so it is readable only once it has hung up.
                while self.connection not in select.select([self.connection, upstream], [], [])[0]:
                    if proxy.now < due or self.connection in proxy.swallowed:
                        if select.select([self.connection], [], [], 0.01)[0]:
                            break
                    elif (data := upstream.recv(65536)) and fault != "lose":
                        self.wfile.write(data)
                    else:
                        break


def _header(headers, name):
    found = re.search(rf"^{name}: (.*)\r$", headers, re.IGNORECASE | re.MULTILINE)
    return found and found[1]
