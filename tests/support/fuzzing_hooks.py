"""Schemathesis hooks: they point most requests at real games, and keep any from waiting."""

import random

import schemathesis

from tests.support.client import Client

_rng = random.Random(0)
_clients = {}


@schemathesis.hook
def before_call(ctx, case, kwargs):
    url = case.operation.schema.get_base_url().rstrip("/")
    if url not in _clients:
        _clients[url] = Client(url)
    client = _clients[url]
    if _rng.random() < 0.95:
        case.headers["Authorization"] = f"Bearer {client.token}"
    if isinstance(case.query, dict) and _is_wait(case.query.get("attendre")):
        case.query["attendre"] = 0.01
    streams = case.operation.path.endswith("/flux")  # only a finished game's stream ever ends
    if "id" in (case.path_parameters or {}) and (streams or _rng.random() < 0.9):
        stage = 3 if streams else _rng.choice([0, 1, 2, 2, 2, 3])
        path = client.create("/" + case.operation.path.split("/")[1], joueurs=["A", "B"][:stage])
        if stage == 3:
            client.do(path, "abandon")
        case.path_parameters["id"] = path.rpartition("/")[2]


def _is_wait(value):
    try:
        return 0 < float(value[0] if isinstance(value, list) and len(value) == 1 else value) <= 60
    except (TypeError, ValueError, OverflowError):
        return False
