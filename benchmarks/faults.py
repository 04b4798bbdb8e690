"""Players who retry under their keys while the server is made to fail, and an audit of what was stored.

`python -m benchmarks.faults` kills a server with two workers 20 times on each database.
"""

import argparse
import random
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import Any, Self

import httpx

from app.service.identifiers import new_token
from benchmarks.postgres import Cluster, find_bindir
from benchmarks.process import ServerProcess

_PATIENCE = 90
_HANG = 15  # the server promises an answer, if only a 503, well within this


class Joueur:
    """Plays one game after another. It sends no `tour`, so only its keys keep a move from being doubled."""

    def __init__(self, url: str, prefix: str) -> None:
        self._http = httpx.Client(base_url=url, headers={"Authorization": f"Bearer {new_token()}"}, timeout=_HANG)
        self._prefix = prefix
        self._keys = count()
        self.acknowledged: dict[str, list[dict[str, Any]]] = {}
        self.tally: Counter[str] = Counter()

    def play(self, stop: threading.Event) -> None:
        while not stop.is_set():
            created = self._post(self._prefix, {"joueurs": ["A", "B"], "regles": {"tours_max": 20}})
            path, partie = f"{self._prefix}/{created['id']}", created["partie"]
            moves = self.acknowledged.setdefault(path, [])
            while partie["statut"] == "en_cours" and not stop.is_set():
                if self._prefix == "/parties":
                    answer = self._post(f"{path}/codes", {"jetons": random.choices(range(1, 7), k=4)})
                    moves.append({key: answer[key] for key in ("tour", "siege", "jetons", "indicateurs")})
                else:
                    answer = self._post(f"{path}/tour", {})
                    moves += answer["plis"]
                partie = answer["partie"]
                self.tally["moves"] += 1

    def _post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        headers, give_up = {"Idempotency-Key": str(next(self._keys))}, time.monotonic() + _PATIENCE
        while time.monotonic() < give_up:
            try:
                response = self._http.post(path, json=body, headers=headers)
            except (httpx.NetworkError, httpx.RemoteProtocolError):  # a timeout would be a hang, and is not caught
                self.tally["broken connections"] += 1
            else:
                if response.is_success:
                    self.tally["replays"] += "idempotent-replayed" in response.headers
                    return dict(response.json())
                assert response.status_code == 503 and response.headers["retry-after"], response.text
                self.tally["503"] += 1
            time.sleep(0.1)
        raise TimeoutError("the server did not recover")

    def audit(self) -> None:
        """What is stored must be exactly what was acknowledged: no game or move missing, and none extra."""
        listed, query = [], {"miennes": "true", "limite": "100"}
        while True:
            page = self._http.get(self._prefix, params=query).raise_for_status().json()
            listed += [f"{self._prefix}/{partie['id']}" for partie in page["parties"]]
            if not page["curseur_suivant"]:
                break
            query["curseur"] = page["curseur_suivant"]
        assert sorted(listed) == sorted(self.acknowledged)
        for path, moves in self.acknowledged.items():
            page = self._http.get(f"{path}/evenements?limite=1000").raise_for_status().json()
            assert [e["numero"] for e in page["evenements"]] == list(range(1, page["version"] + 1))
            stored = [e for e in page["evenements"] if e["type"] in ("pli", "nouveau_code")]
            assert len(stored) == len(moves), path
            assert all(move.items() <= e.items() for move, e in zip(moves, stored, strict=True)), path
        self._http.close()


class Load:
    """Plays for as long as its `with` block lasts, then audits."""

    def __init__(self, url: str, joueurs: int = 16) -> None:
        self._joueurs = [Joueur(url, ("/parties", "/batailles")[n % 2]) for n in range(joueurs)]
        self._stop = threading.Event()
        self._pool = ThreadPoolExecutor(joueurs)

    def __enter__(self) -> Self:
        self._playing = [self._pool.submit(joueur.play, self._stop) for joueur in self._joueurs]
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._stop.set()
        self._pool.shutdown()
        if not failure:
            for playing, joueur in zip(self._playing, self._joueurs, strict=True):
                playing.result()
                joueur.audit()

    @property
    def tally(self) -> Counter[str]:
        return sum((Counter(dict(joueur.tally)) for joueur in self._joueurs), Counter())

    def wait_for(self, number: int, what: str) -> None:
        """Until there have been that many more."""
        goal, give_up = self.tally[what] + number, time.monotonic() + _PATIENCE
        while self.tally[what] < goal:
            for playing in self._playing:
                if playing.done():
                    playing.result()
            assert time.monotonic() < give_up, f"still waiting for {what}"
            time.sleep(0.01)


def kill_repeatedly(database_url: str, folder: Path, kills: int) -> Counter[str]:
    with ServerProcess(database_url, folder, "--workers", "2") as server, Load(server.url) as load:
        for _ in range(kills):
            load.wait_for(random.randint(100, 400), "moves")
            server.kill()
            server.start()
        load.wait_for(50, "moves")
    return load.tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder:
        print("sqlite", dict(kill_repeatedly(f"sqlite:///{folder}/faults.db", Path(folder), kills)), flush=True)
        if bindir := find_bindir():
            cluster = Cluster(bindir)
            try:
                print("postgresql", dict(kill_repeatedly(cluster.new_database(), Path(folder), kills)))
            finally:
                cluster.remove()
    print("Every acknowledged move is stored exactly once.")


if __name__ == "__main__":
    main()
