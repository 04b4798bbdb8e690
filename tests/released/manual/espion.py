from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from app.jeux import Codec, Jeu, Prive, Visible, coup, equipe, migration, possibles


@dataclass
class Agent:
    missions: int = 0


class Espion(Jeu):
    nom = "espion"
    nb_sieges = 3
    roles: Prive[str]
    agents: Visible[dict[int, Agent]]
    chef: Visible[Agent]
    prime: Visible[Annotated[Fraction, Codec(str, Fraction)]] = Fraction(1)
    nuit: Visible[bool] = True

    def commencer(self):
        self.roles = {1: "agent", 2: "agent", 3: "espion"}
        self.agents = {siege: Agent() for siege in self.sieges}
        self.chef, self.attendus = self.agents[1], [3]

    @migration
    def en_prime(etat):
        etat["prime"] = etat.pop("bonus")

    @equipe
    def role(self, siege):
        return self.roles[siege]

    @possibles
    def choix(self, siege):
        return [("saboter" if self.nuit else "enqueter", {}), ("saluer", {})]

    @coup(secret=True)
    def saboter(self, siege):
        self.prime, self.nuit, self.attendus = self.prime / 3, False, [1]

    @coup
    def enqueter(self, siege):
        self.chef.missions += 1
        self.raconter("The search goes on.")
        self.nuit, self.attendus = True, [3]
        if self.agents[1].missions == 3:
            self.eliminer(3)

    @coup(hors_tour=True)
    def saluer(self, siege):
        pass
