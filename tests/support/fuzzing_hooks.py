"""Schemathesis hooks: they take most requests past the first checks, to a real game, and keep any from waiting."""

import random
from functools import cache

import schemathesis

from app.main import JEUX
from app.service.identifiers import new_token
from tests.support.client import Client, ok

_rng = random.Random(0)
_client = cache(Client)
_GAMES = tuple(f"{jeu.prefix}/{{id}}" for jeu in JEUX)
EMPTY, WAITING, RUNNING, FINISHED = range(4)


def _code():
    return _rng.choices(["rouge", "VERT", "Bleu", 4, "5", 6], k=4)


# The document can only say that these are short texts, so what is generated for them is hardly ever valid.
_PLAUSIBLE = {"jetons": _code, "secret": _code, "couleur": lambda: _code()[0], "token": new_token}
_FILTERS = ("curseur", "jeu", "regles", "separateur", "statut")


@schemathesis.hook
def before_call(ctx, case, kwargs):
    client, operation = _client(case.operation.schema.get_base_url().rstrip("/")), case.operation
    if _rng.random() < 0.95:  # a token that is replaced is refused from then on
        case.headers["Authorization"] = f"Bearer {new_token() if operation.path == '/moi/token' else client.token}"
    if "Idempotency-Key" in case.headers and _rng.random() < 0.8:
        case.headers["Idempotency-Key"] = str(_rng.random())
    if "attendre" in operation.query and _is_wait((case.query or {}).get("attendre", 1)):
        case.query = {**(case.query or {}), "attendre": 0.01}
    if case.query and _rng.random() < 0.7:
        case.query = {name: value for name, value in case.query.items() if name not in _FILTERS}
    if (examples := _examples(operation)) and _rng.random() < 0.6:
        case.body, case.media_type = _mended(_rng.choice([case.body, *examples * 2])), "application/json"
    streams = operation.path.endswith("/flux")  # only a finished game's stream ever ends
    if operation.path.startswith("/profils/") and _rng.random() < 0.7:
        case.path_parameters = {"id": ok(client.put("/moi", json={"pseudo": "Fuzz"}))["profil"]["id"]}
    elif operation.path.startswith("/concours/{id}") and _rng.random() < 0.9:
        case.path_parameters = {**case.path_parameters, **_concours(client, operation)}
        if operation.path.endswith("/apercu"):
            [slip] = client.vue(f"/concours/{case.path_parameters['id']}/invitations")["invitations"]
            case.body, case.media_type = {"invitation": slip["invitation"]}, "application/json"
    elif operation.path.startswith(_GAMES) and (streams or _rng.random() < 0.9):
        stage = FINISHED if streams else _rng.choice([*range(4), *[_stage_for(operation)] * 6])
        case.path_parameters = {"id": _game(client, operation, stage).rpartition("/")[2]}


def _examples(operation):
    body = operation.definition.raw.get("requestBody", {}).get("content", {}).get("application/json", {})
    return [example["value"] for example in body.get("examples", {}).values()]


def _mended(value):
    if isinstance(value, dict):
        return {name: _PLAUSIBLE[name]() if name in _PLAUSIBLE else _mended(item) for name, item in value.items()}
    return [_mended(item) for item in value] if isinstance(value, list) else value


def _refuses(operation, slug):
    return f"`{slug}`" in str(operation.definition.raw["responses"])


def _stage_for(operation):
    """The stage at which it is accepted, going by the refusals that it declares."""
    if _refuses(operation, "partie-complete"):
        return WAITING
    return FINISHED if _refuses(operation, "partie-en-cours") else RUNNING


def _game(client, operation, stage):
    prefix = "/" + operation.path.split("/")[1]
    if operation.path.endswith("/refus") and stage >= RUNNING:
        return _offered_again(client, prefix)
    path = client.create(prefix, joueurs=["A", "B"][:stage])
    if stage == RUNNING and _refuses(operation, "code-vide"):
        client.do(path, "jetons", couleur=1)
    if stage == FINISHED:
        client.do(path, "abandon")
    return path


def _offered_again(client, prefix):
    """A finished game, whose rematch the client may decline."""
    path = client.create(prefix, joueurs=["A"])
    with Client(str(client.base_url).rstrip("/")) as other:
        other.join(path, "B")
        other.do(path, "abandon")
        other.do(path, "revanche")
    return path


def _concours(client, operation):
    """The caller organises it, and has entered it unless that is what the operation does."""
    invited = {"participants": ["Alice"]} if operation.path.endswith(("/invitations", "/apercu")) else {}
    path = client.create("/concours", titre="Fuzz", **invited)
    if not (invited or _refuses(operation, "deja-inscrit")):
        ok(client.send_to(path, "participants", nom="Fuzz"), 201)
    return {"id": path.rpartition("/")[2]} | ({"numero": 1} if "{numero}" in operation.path else {})


def _is_wait(value):
    try:
        return 0 < float(value[0] if isinstance(value, list) and len(value) == 1 else value) <= 60
    except (TypeError, ValueError, OverflowError):
        return False
