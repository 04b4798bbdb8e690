"""A game with all that surrounds it: who holds which seat, the clock, the version and the rematch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Generic, TypeVar

from app.jeux.contrat import PartieCommune, VueT, check_siege
from app.jeux.evenements import Evenement
from app.jeux.exceptions import AccesRefuseException, PartieCompleteException
from app.jeux.hasard import empreinte
from app.jeux.vue import Motif, Statut, Vue
from app.service.errors import TokenRequiredError

P = TypeVar("P", bound=PartieCommune)
_P_co = TypeVar("_P_co", bound=PartieCommune, covariant=True)
PlanKey = tuple[str, int, str]
Plans = Mapping[PlanKey, str]


class PlanNeededError(Exception):
    """A bot must think before it sits down. That is done outside the lock, and the command is run again."""

    def __init__(self, key: PlanKey, planner: Callable[[], str]) -> None:
        self.key, self.planner = key, planner


@dataclass(repr=False)
class Dossier:
    """What is saved beside the game's own state."""

    createur: str
    date_creation: float
    publique: bool = False
    entrainement: bool = False
    delai: int | None = None
    reservee: bool = False
    """A rematch, whose seats are kept for the players of the game before."""
    version: int = 0
    echeance: float | None = None
    revanche: str | None = None
    token_hashes: dict[str, str] = field(default_factory=dict)
    """By seat number, as text since it is saved as JSON."""


class Salon(Generic[_P_co]):
    """Opened for one caller at one instant, and thrown away after: a refused command is simply not saved."""

    def __init__(self, partie_id: str, partie: _P_co, dossier: Dossier, caller: str | None, now: float) -> None:
        self.id = partie_id
        self.partie = partie
        self.dossier = dossier
        self.caller = caller
        self.now = now
        self.evenements: list[Evenement] = []
        """Those not saved yet."""
        self._turn = (partie.tour, partie.sieges_attendus()) if dossier.delai else (0, [])

    @property
    def mes_sieges(self) -> list[int]:
        return sorted([int(siege) for siege, held in self.dossier.token_hashes.items() if held == self.caller])

    @property
    def est_createur(self) -> bool:
        return self.caller == self.dossier.createur

    def est_echue(self, at: float) -> bool:
        return self.dossier.echeance is not None and self.dossier.echeance <= at

    def apply(self, evenements: list[Evenement]) -> list[Evenement]:
        """Take note of what a move returned."""
        self.evenements += evenements
        self.dossier.version += len(evenements)
        if self.dossier.delai:
            tour, attendus = self._turn
            self._turn = (self.partie.tour, self.partie.sieges_attendus())
            if not self._turn[1]:
                self.dossier.echeance = None
            elif self._turn[0] != tour or not set(self._turn[1]) <= set(attendus):
                self.dossier.echeance = round(self.now + self.dossier.delai, 3)
        return evenements

    def join(self, nom: str | None, bot: str | None, plans: Plans) -> int:
        """Seat the caller, or a bot of theirs, in the lowest free seat."""
        if bot and not self.caller:
            raise TokenRequiredError("Only the creator or a player may add a bot. Send your token.")
        if self.dossier.reservee and self.partie.sieges_libres():
            raise PartieCompleteException(
                "This is a rematch. Its seats are kept for the players of the game before, who take them "
                "by calling /revanche on that game."
            )
        if bot and self.partie.sieges_libres() and not (self.est_createur or self.mes_sieges):
            raise AccesRefuseException("Only the creator or a player may add a bot.")
        siege = self.partie.prochain_siege(bot)
        self.sit(siege, nom or self.partie.nom_libre(bot or "Joueur"), bot, plans)
        return siege

    def sit(self, siege: int, nom: str, bot: str | None, plans: Plans) -> None:
        plan = None
        if bot and (planner := self.partie.bot_planner(bot, siege)):
            key = (self.partie.graine, siege, bot)
            if (plan := plans.get(key)) is None:
                raise PlanNeededError(key, planner)
        self.apply(self.partie.ajouter_joueur(nom, bot, siege=siege, plan=plan))
        if self.caller and not bot:
            self.dossier.token_hashes[str(siege)] = self.caller

    def abandonner(self, siege: int | None) -> None:
        """Resign, or before the start give the seat back."""
        if self.partie.statut is not Statut.EN_ATTENTE:
            self.partie.require(Statut.EN_COURS)
        miens = self.mes_sieges
        check_siege(miens, siege)
        siege = siege or (_among(miens, self.partie.sieges_attendus()) or self._en_lice() or miens)[0]
        if self.partie.statut is Statut.EN_COURS:
            self.apply(self.partie.abandonner([siege]))
        else:
            self.apply(self.partie.retirer_joueur(siege))
            del self.dossier.token_hashes[str(siege)]

    def expire(self) -> None:
        self.apply(self.partie.abandonner(self.partie.sieges_attendus(), Motif.DELAI))

    def check_delete(self) -> None:
        if not self.est_createur:
            raise AccesRefuseException("Only the token that created a game may delete it.")
        if any(held != self.caller for held in self.dossier.token_hashes.values()):
            self.partie.require(Statut.EN_ATTENTE)

    def vue(self: "Salon[PartieCommune[VueT]]") -> VueT:
        """The one way out for a game's state."""
        partie, dossier, miens = self.partie, self.dossier, self.mes_sieges
        commune = Vue(
            id=self.id,
            jeu=partie.jeu,
            statut=partie.statut,
            version=dossier.version,
            tour=partie.tour,
            sieges_attendus=partie.sieges_attendus(),
            mes_sieges=miens,
            actions=self._actions(miens),
            delai=dossier.delai,
            echeance=None if dossier.echeance is None else to_datetime(dossier.echeance),
            resultat=partie.resultat,
            revanche=dossier.revanche,
            empreinte=None if dossier.entrainement else empreinte(partie.graine),
            graine=partie.graine if partie.statut is Statut.TERMINEE else None,
            publique=dossier.publique,
            entrainement=dossier.entrainement,
            date_creation=to_datetime(dossier.date_creation),
        )
        return partie.vue(commune)

    def _actions(self, miens: list[int]) -> list[str]:
        if self.partie.statut is Statut.TERMINEE:
            return ["revanche"] if miens else []
        ouverte = self.partie.statut is Statut.EN_ATTENTE and not self.dossier.reservee
        actions = ["joueurs"] if ouverte else []
        actions += self.partie.actions(miens, ouverte and self.est_createur)
        if _among(miens, self.partie.sieges_en_lice()):
            actions.append("abandon")
        return actions

    def _en_lice(self) -> list[int]:
        return _among(self.mes_sieges, self.partie.sieges_en_lice())


def to_datetime(date: float) -> datetime:
    return datetime.fromtimestamp(round(date, 3), UTC)


def _among(sieges: Sequence[int], others: Sequence[int]) -> list[int]:
    return [siege for siege in sieges if siege in others]
