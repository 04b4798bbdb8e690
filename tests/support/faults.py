"""Players who retry with idempotency keys while the server is made to fail, and an audit of what was stored."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self

from tests.support.process import ServerProcess
from tests.support.retrying import PATIENCE, Retrying


class Joueur(Retrying):
    """Plays one game after another. It sends no `tour`, so only its keys keep a move from being doubled."""

    def __init__(self, url: str, prefix: str) -> None:
        super().__init__(url)
        self._prefix = prefix
        self.acknowledged: dict[str, list[dict[str, Any]]] = {}

    def play(self, stop: threading.Event) -> None:
        while not stop.is_set():
            created = self.send("POST", self._prefix, {"joueurs": ["A", "B"], "regles": {"tours_max": 20}})
            path, partie = f"{self._prefix}/{created['id']}", created["partie"]
            moves = self.acknowledged.setdefault(path, [])
            while partie["statut"] == "en_cours" and not stop.is_set():
                if self._prefix == "/parties":
                    answer = self.send("POST", f"{path}/codes", {"jetons": random.choices(range(1, 7), k=4)})
                    moves.append({key: answer[key] for key in ("tour", "siege", "jetons", "indicateurs")})
                else:
                    answer = self.send("POST", f"{path}/tour", {})
                    moves += answer["plis"]
                partie = answer["partie"]
                self.tally["moves"] += 1

    def audit(self) -> None:
        """What is stored must be exactly what was acknowledged: no game or move missing, and none extra."""
        rows = self.rows(f"{self._prefix}?miennes=true&limite=100", "parties")
        assert sorted(row["chemin"] for row in rows) == sorted(self.acknowledged)
        for path, moves in self.acknowledged.items():
            page = self.send("GET", f"{path}/evenements?limite=1000")
            assert [e["numero"] for e in page["evenements"]] == list(range(1, page["version"] + 1))
            stored = [e for e in page["evenements"] if e["type"] in ("pli", "nouveau_code")]
            assert len(stored) == len(moves), path
            assert all(move.items() <= e.items() for move, e in zip(moves, stored, strict=True)), path
        self.close()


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
        goal, give_up = self.tally[what] + number, time.monotonic() + PATIENCE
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
