"""A third game, whole: players take one to three matches in turn, and whoever takes the last one wins."""

import time
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from fastapi import APIRouter
from pydantic import Field

from app.api.application import build
from app.api.dependencies import ServiceDep, WriteIntent
from app.api.fields import Input, Schema
from app.api.http.route import TapisRoute
from app.api.parties.ids import PartieId
from app.api.parties.registration import JeuApi
from app.api.parties.schemas import Arrivee, Etat, NouvellePartie, or_nom
from app.jeux.contrat import PartieCommune
from app.jeux.evenements import Evenement
from app.jeux.exceptions import PasVotreTourException
from app.jeux.hasard import Hasard
from app.jeux.vue import Motif, Siege, Statut, Vue
from app.main import JEUX
from app.settings import Settings

DERNIERE = Motif.add("derniere_allumette")


@dataclass(kw_only=True)
class Prise(Evenement):
    type: Literal["prise"] = "prise"
    siege: int
    nombre: int


@dataclass
class VueAllumettes(Vue):
    regles: dict[str, str]
    joueurs: list[Siege]
    reste: int


class Partie(PartieCommune):
    jeu, evenements, tirage_field = "allumettes", (Prise,), "tas"
    fins: ClassVar = {DERNIERE: "last match taken"}
    options = property(lambda self: {"nom": "classique"})
    tour = property(lambda self: 0 if self.statut is Statut.EN_ATTENTE else len(self.prises) + 1)

    @classmethod
    def create(cls, regles, graine, tirage=None):
        partie = cls(graine, nb_sieges=2)
        partie.tas, partie.prises = tirage or 10 + Hasard(graine, "tas").tirer(10), []
        return partie

    def prendre(self, sieges, nombre):
        self._check_coup(sieges, None)
        [siege] = self.sieges_attendus()
        if siege not in sieges:
            raise PasVotreTourException("Wait for your turn.")
        self.prises.append(nombre)
        fin = [self._terminer(DERNIERE, [siege])] if sum(self.prises) >= self.tas else []
        return [Prise(siege=siege, nombre=nombre), *fin]

    def sieges_attendus(self):
        return [len(self.prises) % 2 + 1] if self.statut is Statut.EN_COURS else []

    def actions(self, sieges, createur):
        return ["prises" for siege in self.sieges_attendus() if siege in sieges]

    def vue(self, commune):
        return VueAllumettes(
            **vars(commune), regles=self.options, joueurs=self.sieges, reste=self.tas - sum(self.prises)
        )

    def tirage(self):
        return self.tas

    def replay(self, evenement):
        return self.prendre([evenement["siege"]], evenement["nombre"])

    def _commencer(self):
        return []

    def _save(self):
        return [self.tas, self.prises]

    def _restore(self, state):
        self.tas, self.prises = state


class NouvellesAllumettes(NouvellePartie):
    regles: None = None
    joueurs: list[Annotated[Arrivee, or_nom(Arrivee)]] | None = None
    tas: int | None = None


class Coup(Input):
    nombre: int = Field(ge=1, le=3)


EtatAllumettes = Etat[VueAllumettes]
router = APIRouter(prefix="/allumettes", route_class=TapisRoute)


@router.post("/{id}/prises", response_model=EtatAllumettes)
async def prendre(id: PartieId, intent: WriteIntent, service: ServiceDep, body: Coup):
    def move(partie, sieges):
        return partie.prendre(sieges, body.nombre)

    return await service.commands.play(Partie, id, intent, move, lambda vue, _: EtatAllumettes(partie=vue))


ALLUMETTES = JeuApi(
    partie=Partie,
    prefix=router.prefix,
    description="Take the last match.",
    vue=VueAllumettes,
    etat=EtatAllumettes,
    creation=NouvellesAllumettes | None,
    arrivee=Arrivee,
    tirage=int,
    menus=Schema(),
    draw=lambda vue: ["|" * vue.reste],
    routers=(router,),
)


def create_app():
    return build(Settings(), time.time, (*JEUX, ALLUMETTES))
