"""People who play all that can be played, each request under a key so that its answer is stored."""

import time
from functools import partial
from uuid import uuid4

from app.store import archives
from tests.support.client import ok


def post(who, path, **body):
    return ok(who.post(path, json=body or None, headers={"Idempotency-Key": str(uuid4())}), 200, 201, 202)


def name(who, pseudo):
    """The id of the new profile."""
    return ok(who.put("/moi", json={"pseudo": pseudo}, headers={"Idempotency-Key": str(uuid4())}))["profil"]["id"]


def board(who, concours):
    """The path of their next board, which they have begun."""
    path = f"/parties/{post(who, f'{concours}/parties')['id']}"
    post(who, f"{path}/jetons", couleur=1)
    return path


def pack(server):
    """Archive the finished games now."""
    later = max(time.time(), server.clock.now) + 3600
    due = partial(archives.due_batches, before=later, jeux=tuple(server.service.games.jeux))
    server.run(server.service.drain(due, archives.pack, archives.LOCK))
