"""A class of bots that plays a whole contest, with the server killed half way."""

import ssl
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import httpx

from app.jeux.mastermind.code import Code, Couleur, indicateurs
from app.jeux.mastermind.plateau import Ligne
from app.jeux.mastermind.saisie import parse_jetons
from app.jeux.mastermind.solveur.espace import espace_for
from tests.support.process import ServerProcess

_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading them for each pupil takes seconds


class Pupil:
    """Plays the first code that fits, and counts its guesses for itself."""

    def __init__(self, url: str, path: str, invitation: str) -> None:
        self._url, self._path, self._invitation = url, path, invitation
        self.guesses: dict[int, int] = {}
        """By manche. Each is noted before it is sent, since the server may play it and die before it answers."""
        self.statuses: Counter[int] = Counter()

    def run(self) -> None:
        """From its invitation alone, until no board is left or the server is gone."""
        with httpx.Client(base_url=self._url, timeout=60, trust_env=False, verify=_NO_CERTIFICATES) as http:
            token = self._post(http, f"{self._path}/participants", {"invitation": self._invitation})["token"]
            http.headers["Authorization"] = f"Bearer {token}"
            while "manche" in (board := self._post(http, f"{self._path}/parties")):
                partie = board["partie"]
                while partie["statut"] == "en_cours":
                    lignes = partie["joueurs"][0]["plateau"]["lignes"]
                    self.guesses[board["manche"]] = len(lignes) + 1
                    partie = self._post(http, f"/parties/{board['id']}/codes", {"jetons": _fitting(lignes)})["partie"]
            assert board["type"].endswith("/manches-epuisees"), board

    def _post(self, http: httpx.Client, path: str, body: object = None) -> Any:
        key = {"Idempotency-Key": uuid.uuid4().hex} if path.endswith("/codes") else {}  # the rest can be repeated
        while True:
            response = http.post(path, json=body, headers=key)
            self.statuses[response.status_code] += 1
            if response.status_code not in (429, 503):
                return response.json()
            time.sleep(int(response.headers["Retry-After"]))


def _fitting(lignes: list[dict[str, Any]]) -> list[Couleur]:
    espace = espace_for(4, 6)
    known = [
        Ligne.of(Code(parse_jetons(x["jetons"])), indicateurs(x["bonne_place"], x["bonne_couleur"])) for x in lignes
    ]
    return espace.jetons(int(espace.candidats(known)[0]))


def play_class(server: ServerProcess, size: int, manches: int) -> Counter[int]:
    """Checks the ranking against the pupils' own counts, and gives the statuses that they met."""
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as teacher:
        noms = [f"Élève {n}" for n in range(size)]
        created = teacher.post("/concours", json={"manches": manches, "participants": noms}).json()
        path, teacher.headers["Authorization"] = f"/concours/{created['id']}", f"Bearer {created['token']}"
        invitations = teacher.get(f"{path}/invitations").json()["invitations"]
        pupils = {place["nom"]: Pupil(server.url, path, place["invitation"]) for place in invitations}
        with ThreadPoolExecutor(size) as pool:
            runs = [pool.submit(pupil.run) for pupil in pupils.values()]
            while sum(len(pupil.guesses) for pupil in pupils.values()) < size * manches / 2:
                assert wait(runs, 0.005).not_done, [run.exception() for run in runs]
            server.kill()
            errors = [error for run in runs if (error := run.exception())]
            assert errors
            assert all(isinstance(error, httpx.TransportError) for error in errors), errors
            server.start()
            list(pool.map(Pupil.run, pupils.values()))
        teacher.post(f"{path}/cloture").raise_for_status()
        ranking = teacher.get(f"{path}/classement", params={"limite": size}).json()["classement"]
    totals = {nom: sum(pupil.guesses.values()) for nom, pupil in pupils.items()}
    counted = {
        nom: (1 + sum(other < total for other in totals.values()), total, manches) for nom, total in totals.items()
    }
    assert {row["nom"]: (row["rang"], row["total"], row["manches_trouvees"]) for row in ranking} == counted
    return sum((pupil.statuses for pupil in pupils.values()), Counter())
