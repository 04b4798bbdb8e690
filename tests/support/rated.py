"""Rated quick play while the server is killed, and an audit of every rating, statistic and rank."""

import random
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from app.service.profils.ratings import Rating, rate
from app.store.database import Database
from tests.support.process import ServerProcess
from tests.support.retrying import PATIENCE, Retrying

_PROFILS = 20  # each pair of them has three rated games a day
_Json = dict[str, Any]


class Habitue(Retrying):
    """A profile that keeps up to `tables` quick games going, and resigns most of them."""

    def __init__(self, url: str, pseudo: str, tables: int) -> None:
        super().__init__(url)
        self.id, self._tables = self.send("PUT", "/moi", {"pseudo": pseudo})["profil"]["id"], tables
        self.most_at_once = 0

    def play(self, stop: threading.Event) -> None:
        while not stop.is_set():
            running = self._running()
            self.most_at_once = max(self.most_at_once, len(running))
            turns = [row for row in running if row["sieges_attendus"] == row["mes_sieges"]]
            full = len(running) >= self._tables
            # A first move frees it to ask for another game. The later ones wait until it has all its tables.
            for row in turns:
                if row["tour"] > 1 and full and random.random() < 0.6:
                    self._resign(row)
                elif row["tour"] == 1 or full:
                    self.send("POST", f"{row['chemin']}/codes", {"jetons": random.choices("123456", k=4)}, [409])
            if not full:
                self.send("POST", "/parties/rapide?attendre=0.2")
            time.sleep(0.05)

    def leave(self) -> None:
        for row in self._running():
            self._resign(row)

    def _running(self) -> list[_Json]:
        return self.rows("/moi/parties?statut=en_cours&limite=100", "parties")

    def _resign(self, row: _Json) -> None:
        self.tally["resignations"] += "partie" in self.send("POST", f"{row['chemin']}/abandon", None, [409])


def kill_under_rated_play(database_url: str, folder: Path, kills: int, games: int = 12) -> Counter[str]:
    """At least that many `games` end between two kills, and the first comes once a profile has had three at once."""
    stop = threading.Event()
    with ServerProcess(database_url, folder, "--workers", "2") as server, ThreadPoolExecutor(_PROFILS) as pool:
        people = [Habitue(server.url, f"Joueur {n}", tables=1 if n else 5) for n in range(_PROFILS)]
        playing = [pool.submit(person.play, stop) for person in people]

        def resignations() -> int:
            return sum(person.tally["resignations"] for person in people)

        def under_way(goal: int) -> bool:
            return resignations() >= goal and people[0].most_at_once > 2

        try:
            for left in reversed(range(kills + 1)):
                goal, give_up = resignations() + games, time.monotonic() + PATIENCE
                while not under_way(goal) and not any(player.done() for player in playing):
                    assert time.monotonic() < give_up, "no game ends, or nobody gets three at once"
                    time.sleep(0.01)
                if left:
                    server.kill()
                    server.start()
        finally:
            stop.set()
        for player in playing:
            player.result()
        for person in people:
            person.leave()
        found = _audit(people, database_url)
    for person in people:
        person.close()
    return sum((person.tally for person in people), found + Counter({"most at once": people[0].most_at_once}))


def _audit(people: list[Habitue], database_url: str) -> Counter[str]:
    """Results come from the games themselves. Only their order is taken from the database."""
    anyone = people[0]
    profils = {person.id: person.send("GET", "/moi")["profil"] for person in people}
    paths = {row["chemin"] for person in people for row in person.rows("/moi/parties?limite=100", "parties")}
    games = {vue["id"]: vue for vue in (anyone.send("GET", path) for path in paths)}
    order = _order(database_url)
    played = [vue["id"] for vue in games.values() if any(joueur["plateau"]["lignes"] for joueur in vue["joueurs"])]
    assert sorted(order) == sorted(played), "a game has no result, or two"

    ratings: dict[str, Rating] = defaultdict(Rating)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for vue in (games[partie_id] for partie_id in order):
        ids, resultat = [joueur["profil"] for joueur in vue["joueurs"]], vue["resultat"]
        issues = [resultat["issue"] if siege in resultat["gagnants"] else "defaite" for siege in (1, 2)]
        for profil, issue in zip(ids, issues, strict=True):
            counts[profil].update(["parties", f"{issue}s"])
        if vue["classee"]:
            ratings.update(zip(ids, rate([ratings[profil] for profil in ids], issues), strict=True))

    for profil, shown in profils.items():
        counted = {name: counts[profil][name] for name in ("parties", "victoires", "egalites", "defaites")}
        mu, sigma, parties = ratings[profil]
        cote = {
            "jeu": "mastermind",
            "regles": "classique",
            "cote": round(mu),
            "ecart": round(sigma),
            "parties": parties,
        }
        assert shown["statistiques"] == [{"jeu": "mastermind", "regles": "classique", **counted}] * any(
            counted.values()
        )
        assert shown["cotes"] == [cote] * bool(parties), (shown, cote)
    ranked = {profil: round(rating.mu) for profil, rating in ratings.items() if rating.parties >= 5}
    ranks = {profil: 1 + sum(other > cote for other in ranked.values()) for profil, cote in ranked.items()}
    assert {row["profil"]: row["rang"] for row in anyone.rows("/classement?limite=7", "classement")} == ranks
    return Counter({"games": len(games), "rated games": sum(vue["classee"] for vue in games.values())})


def _order(database_url: str) -> list[str]:
    database = Database(database_url)
    with database.reads.connect() as connection:
        rows = connection.exec_driver_sql("SELECT DISTINCT ordre, partie_id FROM resultats ORDER BY ordre").all()
    database.close()
    assert len({ordre for ordre, _ in rows} - {None}) == len(rows), "results were not counted one by one"
    return [partie_id for _, partie_id in rows]
