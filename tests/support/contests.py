"""A contest as its tests see it: who organises it, and how to get any score on a board."""

import csv
import io
import json

from app.jeux.mastermind.partie import Partie
from tests.support.client import ok


class Contest:
    def __init__(self, organiser, **body):
        self.organiser = organiser
        self.created = ok(organiser.post("/concours", json=body), 201)
        self.id = self.created["id"]
        self.path = f"/concours/{self.id}"

    def invitations(self):
        return {i["nom"]: i["invitation"] for i in ok(self.organiser.get(f"{self.path}/invitations"))["invitations"]}

    def enter(self, client, nom):
        """By that name's invitation, if the contest has them."""
        body = {"invitation": self.invitations()[nom]} if self.created["concours"]["sur_invitation"] else {"nom": nom}
        return ok(client.send_to(self.path, "participants", **body), 201)

    def board(self, client):
        return f"/parties/{client.do(self.path, 'parties')['id']}"

    def close(self):
        return self.organiser.do(self.path, "cloture")["concours"]

    def ranking(self, *fields):
        rows = ok(self.organiser.get(f"{self.path}/classement?limite=100"))["classement"]
        return [tuple(row[field] for field in fields) for row in rows]

    def boards_of(self, numero, client=None):
        return ok((client or self.organiser).get(f"{self.path}/participants/{numero}"))["manches"]

    def csv(self, separateur=","):
        response = self.organiser.get(f"{self.path}/classement.csv", params={"separateur": separateur})
        return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"), newline=""), delimiter=separateur))


def secret_of(server, board):
    """Read from the database, as no player can."""
    [(snapshot,)] = server.sql(f"SELECT snapshot FROM parties WHERE id = '{board[-27:]}'")
    return Partie.load(json.loads(snapshot)["partie"]).tirage()[0]


def miss(server, client, board, times):
    wrong = "1111" if set(secret_of(server, board)) != {"ROUGE"} else "2222"
    for _ in range(times):
        client.do(board, "codes", jetons=wrong)


def solve(server, client, board, guesses=1):
    miss(server, client, board, guesses - 1)
    return client.do(board, "codes", jetons=secret_of(server, board))["partie"]


def forfeited(partie):
    return (partie["statut"], partie["resultat"] and partie["resultat"]["motif"]) == ("terminee", "delai")
