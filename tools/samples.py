"""The OpenAPI document's sample answers: what a server really said, with its clock stopped and its chance seeded."""

import json
import random
import secrets
from collections import defaultdict
from typing import Any
from unittest import mock

import httpx

from app.api.http import failures
from app.api.http.body import BODY_MAX
from app.api.openapi.operations import Json, Samples
from app.cli.play.local import local_client, local_settings
from app.jeux.message import Message
from app.main import create_app
from app.service.identifiers import TOKEN, new_id, new_token
from app.service.profils import devices
from app.store.errors import OverLimitError, UnavailableError
from app.store.quota import BYTES_A_DAY, Quota
from app.store.turns import Address

_NOW = 1_800_000_000.0


class _Recorder:
    def __init__(self, client: httpx.Client) -> None:
        self.samples: Samples = defaultdict(dict)
        self._client, self._tokens = client, defaultdict[str, str](new_token)
        paths = client.get("/openapi.json", headers={"Accept-Encoding": "identity"}).json()["paths"]
        self.operations: dict[str, Json] = {
            operation["operationId"]: operation | {"method": method, "path": path}
            for path, item in paths.items()
            for method, operation in item.items()
        }

    def __call__(self, who: str, name: str, id: str = "", /, *, expect: int = 0, **body: object) -> Any:
        """Makes a call that must succeed, unless a status is to be expected."""
        response = self.send(who, name, id, json=body or None)
        assert response.status_code == expect if expect else response.is_success, f"{name}: {response.text}"
        return response.json() if response.content.startswith(b"{") else None

    def send(self, who: str, name: str, id: str = "", **options: Any) -> httpx.Response:
        """The first answer with each status is kept, without its token: a reader might take that for theirs."""
        operation = self.operations[name]
        headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {self._tokens[who]}"} if who else {})
        path = operation["path"].format(id=id, numero=1)
        response = self._client.request(operation["method"], path, headers=headers, **options)
        if text := TOKEN.sub("tapis_…", response.text):
            self.samples[name].setdefault(str(response.status_code), json.loads(text) if text[0] == "{" else text)
        return response


def record() -> Samples:
    chance = random.Random("tapis")
    with (
        local_client(create_app(local_settings(), lambda: _NOW)) as client,
        mock.patch.multiple(secrets, token_bytes=chance.randbytes, randbits=chance.getrandbits),
    ):
        call = _Recorder(client)
        _play_mastermind(call)
        _play_bataille(call)
        _take_a_pseudo(call)
        _run_a_contest(call)
        _make_mistakes(call)
        call.samples["any"] = _failures()
    with local_client(create_app(local_settings(solver=False))) as client:
        call.samples["resoudre"]["403"] = client.post("/solveur", json={"lignes": []}).json()
    return dict(call.samples)


def _play_mastermind(call: _Recorder) -> None:
    id = call("alice", "creer_mastermind", joueurs=["Alice"], publique=True)["id"]
    call("alice", "creer_mastermind", joueurs=["Alice", "alice"], expect=409)
    call("alice", "analyser", id, expect=409)
    call("alice", "revanche_mastermind", id, expect=409)
    call("bob", "rejoindre_mastermind", id, nom="Bob")
    call("carol", "rejoindre_mastermind", id, nom="Carol", expect=409)
    call("carol", "jouer_code", id, jetons="1122", expect=403)
    call("bob", "jouer_code", id, jetons="1122", expect=409)
    call("alice", "jouer_code", id, jetons="rouge rouge vert", expect=422)
    call("alice", "jouer_code", id, jetons=["ROUGE", "ROUGE", "VERT", "VERT"])
    call.send("bob", "abandonner_mastermind", id, headers={"If-Match": '"1"'})
    call("bob", "ajouter_jeton", id, couleur="ROUGE")
    call("bob", "supprimer_jeton", id)
    call("bob", "jouer_code", id, jetons="bleu jaune noir blanc")
    _look_then_resign(call, "mastermind", id)
    call("alice", "analyser", id)
    call("", "comparer", secret="rouge vert bleu jaune", jetons="1122")
    call("", "resoudre", lignes=[{"jetons": "1123", "bonne_place": 1, "bonne_couleur": 1}])


def _play_bataille(call: _Recorder) -> None:
    id = call("alice", "creer_bataille", joueurs=["Alice"], publique=True)["id"]
    call("bob", "rejoindre_bataille", id, nom="Bob")
    call("alice", "jouer_tour", id, expect=202)
    call("bob", "jouer_tour", id)
    _look_then_resign(call, "bataille", id)
    call("alice", "lire_mains", id)


def _look_then_resign(call: _Recorder, jeu: str, id: str) -> None:
    for action in "lire", "texte", "evenements", "lister":
        call("alice", f"{action}_{jeu}", id)
    call("alice", f"exporter_{jeu}", id, expect=409)
    call("alice", f"supprimer_{jeu}", id, expect=409)
    call("bob", f"supprimer_{jeu}", id, expect=403)
    call("bob", f"abandonner_{jeu}", id)
    call("bob", f"abandonner_{jeu}", id, expect=409)
    call("alice", f"exporter_{jeu}", id)
    call("alice", f"refuser_{jeu}", id, expect=409)
    call("alice", f"revanche_{jeu}", id)
    call("carol", f"refuser_{jeu}", id, expect=403)
    call("bob", f"refuser_{jeu}", id)
    call.send("alice", f"rapide_{jeu}", params={"attendre": 0})


def _take_a_pseudo(call: _Recorder) -> None:
    profil = call("lea", "nommer_moi", pseudo="Léa")["profil"]
    call("bob", "nommer_moi", pseudo="lea", expect=409)
    call("lea", "lire_moi")
    call("", "lire_profil", profil["id"])
    call.send("", "chercher_profils", params={"pseudo": "lea"})
    call("lea", "creer_liaison")
    with mock.patch.object(devices, "DEVICES_MAX", 0):
        call("lea", "creer_liaison", expect=409)
    call("", "creer_token", liaison="0000-0000-0000", expect=403)
    for jeu in "mastermind", "bataille":
        call("bob", f"creer_{jeu}", joueurs=["Bob", {"pseudo": "Léa"}], expect=403)
    call("lea", "creer_mastermind", regles="solo", joueurs=["Léa"])
    call("lea", "mes_parties")
    call("lea", "remplacer_token", token=call("lea", "creer_bataille")["token"], expect=409)
    for name in "creer_token", "lister_regles":
        call("", name)


def _run_a_contest(call: _Recorder) -> None:
    call.send("", "lire_noms", content="Nom;Prénom;Classe\nMARTIN;Léa;1G3\nDURAND;Noé;1G3\n")
    id = call("teacher", "creer_concours", titre="Club", manches=3, participants=["Alice", "Bob"])["id"]
    call("teacher", "inviter", id, nom="Carol")
    call("teacher", "inviter", id, nom="Carol", expect=409)
    call("teacher", "remplacer_invitation", id)
    invitation = call("teacher", "lire_invitations", id)["invitations"][0]["invitation"]
    call("teacher", "renommer_participant", id, nom="Carol", expect=409)
    call("teacher", "renommer_participant", id, nom="Alice")
    call("bob", "renommer_participant", id, nom="Bob", expect=403)
    call("", "apercu_invitation", id, invitation=invitation)
    call("", "apercu_invitation", id, invitation="0000-0000-0000", expect=403)
    call("bob", "inscrire", id, nom="Bob", expect=403)
    for status in 201, 200:
        call("alice", "inscrire", id, invitation=invitation, expect=status)
    call("alice", "ouvrir_manche", id)
    for name in "lire_concours", "lister_concours", "lire_participant", "classement_concours":
        call("alice", name, id)
    call("teacher", "classement_csv", id)
    for name in "lire_participant", "classement_concours", "classement_csv":
        call("bob", name, id, expect=403)
    for name in "lire_invitations", "remplacer_invitation", "exclure", "clore", "supprimer_concours", "ouvrir_manche":
        call("bob", name, id, expect=403)
    call("bob", "inviter", id, nom="Dave", expect=403)
    call("teacher", "clore", id)
    call("alice", "ouvrir_manche", id, expect=409)


def _make_mistakes(call: _Recorder) -> None:
    """Those that any route refuses alike are shown once, and stand for all."""
    call.send("alice", "jouer_code", unknown := new_id(_NOW), content='{"jetons": rouge}')
    call.send("alice", "jouer_code", unknown, content=" " * (BODY_MAX + 1))
    call.send("", "jouer_code", unknown)
    for name, operation in call.operations.items():
        examples = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("examples", {})
        body = next((example["value"] for example in examples.values()), None)
        call.send("alice", name, unknown, json=body, params={"page": 2})
        if "{id}" in operation["path"]:
            call.send("alice", name, unknown, json=body)


def _failures() -> Json:
    """What no request brings about on a healthy server, from the code that would answer."""
    quota, address = Quota(), Address("", 1)
    with mock.patch("time.monotonic", lambda: 0):
        quota.charge(address, BYTES_A_DAY + 10_000)
        try:
            quota.check_can_open(address)
        except OverLimitError as error:
            full = error
    with mock.patch.object(failures, "log_failure"):
        errors = [RuntimeError(), UnavailableError(Message("The database is not available.")), full]
        problems = [failures.to_problem(error, {}) for error in errors]
    responses = [problem.response({}) for problem in problems]
    return {str(response.status_code): json.loads(bytes(response.body)) for response in responses}
