"""The costliest refusal of each operation. Inputs are made from the OpenAPI document, so a new route is covered."""

import json
import re
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote

from app.api.http.body import BODY_MAX, TEXT_MAX, VALUES_MAX
from app.main import JEUX
from benchmarks.bench import client
from benchmarks.flood import Reply, wire
from benchmarks.process import ServerProcess
from benchmarks.solver import LARGEST

Json = dict[str, Any]

_GAMES = [jeu.prefix for jeu in JEUX]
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
    operation: str
    input: str
    request: bytes


def costliest_refusals(server: ServerProcess) -> list[Refusal]:
    """Every input is tried once, and the five that cost most are then measured with care."""
    found = []
    with client(server) as http, _Probe(server) as probe:
        document = http.get("/openapi.json").json()
        for template, methods in document["paths"].items():
            prefix = template.partition("/{id}")[0]
            for method, operation in methods.items():
                path = template
                if prefix in _GAMES and prefix != template:
                    path = path.replace("{id}", http.post(prefix, json={"joueurs": ["A", "B"]}).json()["id"])
                requests = _requests(document, method.upper(), re.sub(r"\{\w+}", "x", path), operation)
                refusal = partial(Refusal, operation=operation["operationId"])
                tried = [refusal(probe.cost(request, 1), input=label, request=request) for label, request in requests]
                found.append(max(r._replace(cpu=probe.cost(r.request, 9)) for r in sorted(tried)[-5:]))
    return sorted(found, reverse=True)


def _requests(document: Json, method: str, path: str, operation: Json) -> Iterator[tuple[str, bytes]]:
    for label, headers in _HEADS.items():
        yield label, wire(method, f"{path}?x", headers=headers)
    yield "40 unknown parameters", wire(method, path + "?" + "&".join(f"{n}{'%00' * 15}=1" for n in range(40)))
    for parameter in operation.get("parameters", ()):
        for kind, text in _TEXTS.items():
            name, label = parameter["name"], f"`{parameter['name']}`: {kind}"
            if parameter["in"] == "query":
                yield label, wire(method, f"{path}?{name}={quote(text(2_000))[:1_998]}")
            elif parameter["in"] == "header":
                yield label, wire(method, path, headers=[(name, text(10_000))])
            else:
                yield label, wire(method, path.replace(path.split("/")[2], quote(text(3_000))))
    if method == "GET":
        return
    if any(parameter["name"] == "attendre" for parameter in operation.get("parameters", ())):
        path += "?attendre=0"
    for label, body in _BODIES.items():
        yield label, wire(method, path, body)
    schema = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
    payloads = dict(_payloads(document["components"]["schemas"], schema))
    if late := _LATE.get(operation["operationId"]):
        payloads["a mistake at the very end"] = late
    for label, payload in payloads.items():
        written = json.dumps(payload, ensure_ascii=False, separators=(",", ":"))
        yield label, wire(method, path, min(written.encode(), written.encode("utf-16"), key=len))


def _payloads(schemas: Mapping[str, Json], root: Json) -> Iterator[tuple[str, object]]:
    """Each costly value in each place, alone and repeated to fill its list. Then every text at once, at its bound."""

    def branches(schema: Json) -> list[Json]:
        if "$ref" in schema:
            return branches(schemas[schema["$ref"].rpartition("/")[2]])
        return [leaf for branch in schema["anyOf"] for leaf in branches(branch)] if "anyOf" in schema else [schema]

    def placed(schema: Json, value: object, fill: bool) -> Iterator[tuple[str, object]]:
        yield "", value
        for branch in branches(schema):
            for name, field in branch.get("properties", {}).items():
                yield from ((f"/{name}{at}", {name: inner}) for at, inner in placed(field, value, fill))
            if "items" in branch:
                times = branch.get("maxItems", VALUES_MAX) if fill else 1
                yield from ((f"/*{at}", [inner] * times) for at, inner in placed(branch["items"], value, fill))

    def filled(schema: Json, kind: str) -> object:
        widest = max(branches(schema), key=lambda b: ("properties" in b or "items" in b, b.get("type") == "string"))
        if "properties" in widest:
            return {name: filled(field, kind) for name, field in widest["properties"].items()}
        if "items" in widest:
            return [filled(widest["items"], kind)] * widest.get("maxItems", VALUES_MAX)
        return _TEXTS[kind](widest.get("maxLength", 100))

    for label, value in _VALUES.items():
        for at, payload in placed(root, value, fill=isinstance(value, str) and len(value) < TEXT_MAX):
            yield f"`{at or '/'}`: {label}", payload
    for kind in _TEXTS:
        yield f"every field full of {kind}", filled(root, kind)


class _Probe:
    def __init__(self, server: ServerProcess) -> None:
        self._address = ("127.0.0.1", server.port)
        self._clock = ~server.process.pid << 3 | 2  # Linux's clock_getcpuclockid: psutil counts in steps of 10 ms

    def __enter__(self) -> "_Probe":
        self._socket = socket.create_connection(self._address, 30)
        return self

    def __exit__(self, *_: object) -> None:
        self._socket.close()

    def cost(self, request: bytes, times: int) -> float:
        """The median. It is 0 for a request that is not refused."""
        costs = []
        for _ in range(times):
            start, reply = time.clock_gettime(self._clock), Reply()
            self._socket.sendall(request)
            reply.feed(self._socket.recv(1 << 16))
            while reply.status >= 400 and not reply.complete:
                reply.feed(self._socket.recv(1 << 16))
            time.sleep(0.001)  # the clock leaves out what a thread has used since it last woke
            costs.append(1e3 * (time.clock_gettime(self._clock) - start) * (reply.status >= 400))
            if reply.status >= 500:
                raise RuntimeError(f"a {reply.status} for {request[:200]!r}")
            if reply.status < 400 or reply.status in (413, 431):  # it is a stream, or the server has hung up
                self.__exit__()
                self.__enter__()
        return sorted(costs)[times // 2]
