"""The costliest refusal of each operation."""

import socket
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote

from app.api.http.body import BODY_MAX, TEXT_MAX, VALUES_MAX
from benchmarks.boards import LARGEST
from benchmarks.flood import Reply, wire
from benchmarks.operations import Json, Operation, Values, encoded
from tests.support.process import ServerProcess

_FULL = BODY_MAX - 200
# Texts that are slow to normalise, to split or to read as a number, for a given length.
_TEXTS: dict[str, Callable[[int], str]] = {
    "accents": lambda n: "a" + "\u0301" * (n // 2) + "\u0316" * ((n - 1) // 2),
    "U+0F73": lambda n: "\u0f73" * n,
    "U+FDFA": lambda n: "\ufdfa" * n,
    "digits": lambda n: "1" * n,
}
_VALUES: dict[str, object] = {
    **{f"{n:,} × {name}": text(n) for name, text in _TEXTS.items() for n in (160, TEXT_MAX, 32_000)},
    **{f"a list of {n:,}": [1] * n for n in (VALUES_MAX - 10, 32_000)},
    **{f"{n:,} unknown fields": dict.fromkeys(map(str, range(n)), 1) for n in (VALUES_MAX - 10, 7_000)},
    "21,000 empty lists": [[]] * 21_000,
    "15 numbers of 4,000 digits": [10**4000] * 15,
    "a long field name": {"\u0f73" * 21_000: 1},
    "lists of escapes": ["\x00" * 10] * 900,
}
_BODIES = {
    "deep nesting": b"[" * _FULL,
    "a form": b"a" * _FULL + b"=",
    "spaces": b" " * _FULL + b"x",
    "one long number": b"1" * _FULL,
    "invalid UTF-8": b'"' + b"a" * _FULL + b'\xff"',
}
_HEADS = {
    "190 headers": [(f"X-{n}", "a" * 140) for n in range(190)],
    "a long token": [("Authorization", "Bearer " + "a" * 30_000)],
    "a long Content-Type": [("Content-Type", "charset" * 4_000)],
}
# What no schema can tell: input that the rules refuse only after some work.
_LATE = {
    "creer_mastermind": {"regles": LARGEST, "joueurs": [{"bot": "optimal"}, {"bot": "optimal"}, "A", "A"]},
    "resoudre": {"regles": LARGEST, "lignes": [{"jetons": "rouge " * 6}] * 19 + [{"jetons": "1"}]},
}


class Refusal(NamedTuple):
    cpu: float
    """The server's, in milliseconds."""
    name: str
    request: bytes


def costliest_refusals(server: ServerProcess, operations: list[Operation], values: Values) -> list[Refusal]:
    """Every input is tried once, and the three that cost most are then measured again."""
    found = []
    for operation in operations:
        tried = [
            Refusal(_cost(server, request), f"`{operation.name}`, {label}", request)
            for label, request in _requests(operation, operation.path(values))
        ]
        found += [max(r._replace(cpu=min(_cost(server, r.request) for _ in range(3))) for r in sorted(tried)[-3:])]
    return sorted(found, reverse=True)


def _requests(operation: Operation, path: str) -> Iterator[tuple[str, bytes]]:
    method = operation.method
    for label, headers in _HEADS.items():
        yield label, wire(method, f"{path}?x", headers=headers)
    yield "40 unknown parameters", wire(method, path + "?" + "&".join(f"{n}{'%00' * 15}=1" for n in range(40)))
    for parameter in operation.parameters:
        for kind, text in _TEXTS.items():
            name, label = parameter["name"], f"`{parameter['name']}`: {kind}"
            if parameter["in"] == "query":
                yield label, wire(method, f"{path}?{name}={quote(text(2_000))[:1_998]}")
            elif parameter["in"] == "header":
                yield label, wire(method, path, headers=[(name, text(10_000))])
            else:
                yield label, wire(method, path.replace(path.split("/")[2], quote(text(3_000))))
    if not operation.body:
        return
    if any(parameter["name"] == "attendre" for parameter in operation.parameters):
        path += "?attendre=0"
    bodies, schema = dict(_BODIES), operation.body["schema"]
    for label, value in _VALUES.items():
        for at, payload in _placed(operation, schema, value, fill=isinstance(value, str) and len(value) < TEXT_MAX):
            bodies[f"`{at or '/'}`: {label}"] = encoded(payload)
    for kind, text in _TEXTS.items():
        bodies[f"every field full of {kind}"] = encoded(operation.largest(schema, text(3)[-1]))
    if late := _LATE.get(operation.spec["operationId"]):
        bodies["a mistake at the very end"] = encoded(late)
    yield from ((label, wire(method, path, body)) for label, body in bodies.items() if len(body) <= BODY_MAX)


def _placed(operation: Operation, schema: Json, value: object, fill: bool) -> Iterator[tuple[str, object]]:
    """The value in each place of the schema: alone, or repeated to `fill` its list."""
    yield "", value
    for branch in operation.branches(schema):
        for name, field in branch.get("properties", {}).items():
            yield from ((f"/{name}{at}", {name: inner}) for at, inner in _placed(operation, field, value, fill))
        if "items" in branch:
            times = branch.get("maxItems", VALUES_MAX) if fill else 1
            yield from ((f"/*{at}", [inner] * times) for at, inner in _placed(operation, branch["items"], value, fill))


def _cost(server: ServerProcess, request: bytes) -> float:
    """It is 0 for a request that is not refused."""
    start, reply = server.cpu(), Reply()
    with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
        connection.sendall(request)
        reply.feed(connection.recv(1 << 16))
        time.sleep(0.001)  # the clock leaves out what a thread has used since it last woke
    if reply.status >= 500:
        raise RuntimeError(f"a {reply.status} for {request[:200]!r}")
    return 1e3 * (server.cpu() - start) * (reply.status >= 400)
