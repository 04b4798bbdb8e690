"""What a game must offer, and the seats, stages and resignations that it gets in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, ClassVar, Generic, NamedTuple, Self

from typing_extensions import TypeVar

from app.jeux.evenements import Abandon, AjouterJoueur, DebutPartie, Evenement, PartieTerminee, RetirerJoueur
from app.jeux.exceptions import (
    AccesRefuseException,
    CoupPerimeException,
    NomDejaPrisException,
    PartieCompleteException,
    PartieEnCoursException,
    PartieNonCommenceeException,
    PartieTermineeException,
    RefusException,
    SaisieInvalideException,
)
from app.jeux.message import Message
from app.jeux.texte import appearance, quote
from app.jeux.vue import Issue, Motif, Resultat, Siege, Statut, Vue

Json = dict[str, Any]
VueT = TypeVar("VueT", bound=Vue, default=Vue, covariant=True)

_REFUS: dict[Statut, type[RefusException]] = {
    Statut.EN_ATTENTE: PartieNonCommenceeException,
    Statut.EN_COURS: PartieEnCoursException,
    Statut.TERMINEE: PartieTermineeException,
}


class Shape(NamedTuple):
    """What one version of a game's file saves."""

    fingerprint: str
    description: Json


class PartieCommune(ABC, Generic[VueT]):
    """One game. Every move validates, then mutates, and returns the events that it caused."""

    jeu: ClassVar[str]
    evenements: ClassVar[tuple[type[Evenement], ...]]
    """The game's own events, beside the shared ones."""
    tirage_field: ClassVar[str]
    """What the game calls the outcome of its opening draw, in a create body and in an export."""
    bots: ClassVar[tuple[str, ...]] = ()
    """The kinds of bot that may sit down."""
    fins: ClassVar[Mapping[Motif, str]] = {}
    """The game's own endings, each with a few words for it."""
    classable: ClassVar[bool] = False
    """Whether its players decide anything, so that quick games are worth rating."""
    sieges_min: ClassVar[int | None] = None
    """The fewest seats that its creator may start it with. None if it needs all of them."""
    shape: ClassVar[Shape | None] = None
    """For a game from one file, whose author may change what it saves."""
    snapshot_format: ClassVar[int] = 1
    """Raise it when `_save` changes, and convert the older formats in `_upgrade`."""

    def __init__(self, graine: str, nb_sieges: int) -> None:
        self.graine = graine
        self.nb_sieges = nb_sieges
        self.statut = Statut.EN_ATTENTE
        self.sieges: list[Siege] = []
        self.resultat: Resultat | None = None

    # What each game provides

    @classmethod
    @abstractmethod
    def create(cls, regles: Mapping[str, Any], graine: str, tirage: Any = None) -> Self:
        """A game with no player yet. `regles` is a `nom` and any options; `tirage` overrides the draw."""

    @property
    @abstractmethod
    def options(self) -> Json:
        """The rule set's name and every option, as `create` takes them."""

    @property
    @abstractmethod
    def tour(self) -> int:
        """The round being played: 0 before the start, the last one begun once over."""

    @property
    def est_entamee(self) -> bool:
        """Whether anything has been played. A game that ends before that counts in no statistic."""
        return self.tour > 1

    @property
    def tour_secret(self) -> bool:
        """Whether each player may know only which of their own seats are expected."""
        return False

    def compte_pour(self, siege: int) -> bool:
        """Whether the result counts in the statistics of this seat's player."""
        return True

    def prepare(self) -> None:
        """Run whatever a view needs of an author's code, so that `vue` and `actions` then run none."""

    @abstractmethod
    def sieges_attendus(self) -> list[int]:
        """The seats that the game is waiting for. Never a bot's: bots play within the move before."""

    @abstractmethod
    def actions(self, sieges: Sequence[int], createur: bool) -> list[str]:
        """The game's own moves that the holder of `sieges` may make now."""

    @abstractmethod
    def vue(self, commune: Vue) -> VueT:
        """`commune` plus what may be seen of this game, with at least `regles` and `joueurs`."""

    @abstractmethod
    def tirage(self) -> Any:
        """The outcome of the opening draw, as `create` takes it. Hidden until the game is over."""

    @abstractmethod
    def replay(self, evenement: Json) -> list[Evenement]:
        """Make again the move that began with one of the game's own events."""

    @abstractmethod
    def _commencer(self) -> list[Evenement]:
        """Set the table, now that the players are seated."""

    @abstractmethod
    def _save(self) -> Any:
        """The game's own state, as JSON values."""

    @abstractmethod
    def _restore(self, state: Any) -> None:
        """Take back what `_save` gave. Seats and stage are already in place."""

    @classmethod
    def _upgrade(cls, snapshot: Json, version: int) -> Json:
        """A snapshot of format `version`, rewritten in the next."""
        raise NotImplementedError

    def _apres_abandon(self, motif: Motif) -> list[Evenement]:
        """Go on without those who left. By default the others win."""
        return [self._terminer(motif, self.sieges_en_lice())]

    def score(self) -> int | None:
        """In a contest, the score of this finished board if its player solved it. The lowest total wins."""
        raise NotImplementedError

    def penalite(self) -> int:
        """In a contest, the score of a board that is not solved."""
        raise NotImplementedError

    @classmethod
    def expand(cls, record: Json, *, complete: bool = False) -> Json:
        """A stored event as clients see it. An export has it `complete`, with what it had kept hidden."""
        return record

    @classmethod
    def check_stored(cls, shape: Json | None, snapshots: Sequence[Json]) -> None:
        """For a game with a `shape`, raise `JeuError` if it would misread games that were saved with another."""
        raise NotImplementedError

    # Seats

    def sieges_libres(self) -> list[int]:
        pris = {s.siege for s in self.sieges}
        return [siege for siege in range(1, self.nb_sieges + 1) if siege not in pris]

    def sieges_en_lice(self) -> list[int]:
        return [s.siege for s in self.sieges if not s.abandon]

    def prochain_siege(self, bot: str | None = None) -> int:
        """The seat that the next player would take."""
        libres = self.sieges_libres()
        if not libres:
            raise PartieCompleteException
        if bot and len(libres) == 1 and all(s.bot for s in self.sieges):
            raise SaisieInvalideException(Message("At least one seat must be a person's, not a bot's."), field="bot")
        return libres[0]

    def nom_libre(self, nom: str) -> str:
        """`nom`, or else `nom 2`, `nom 3` and so on."""
        noms = (nom if n == 1 else f"{nom} {n}" for n in count(1))
        return next(candidat for candidat in noms if not self._est_pris(candidat))

    def ajouter_joueur(self, nom: str, bot: str | None = None, *, siege: int | None = None) -> list[Evenement]:
        """Seat a player, by default in the lowest free seat, and start the game if that was the last."""
        return self._asseoir(self._arrivant(nom, bot, siege))

    def _arrivant(self, nom: str, bot: str | None, siege: int | None) -> Siege:
        """The seat that this player would have, once all the checks are passed. Nothing is changed yet."""
        if bot is not None and bot not in self.bots:
            message = Message("{text} is not one of {choices}.", text=quote(bot), choices=", ".join(self.bots))
            raise SaisieInvalideException(message, field="bot")
        prochain = self.prochain_siege(bot)
        if siege is not None and siege not in self.sieges_libres():
            raise PartieCompleteException(Message("Seat {siege} is not free.", siege=siege))
        # A seat that is named is taken again, in a rematch or a replay, and stored games hold look-alike names.
        if self._est_pris(nom, appearance if siege is None else str.casefold):
            message = Message("{nom} is already playing. Choose another name.", nom=quote(nom))
            raise NomDejaPrisException(message, field="nom")
        return Siege(siege or prochain, nom, bot, abandon=False)

    def _asseoir(self, arrivant: Siege, empreinte: str | None = None) -> list[Evenement]:
        self.sieges = sorted([*self.sieges, arrivant], key=lambda s: s.siege)
        arrivee = AjouterJoueur(siege=arrivant.siege, nom=arrivant.nom, bot=arrivant.bot, empreinte=empreinte)
        return [arrivee, *self.demarrer()] if len(self.sieges) == self.nb_sieges else [arrivee]

    def peut_demarrer(self) -> bool:
        enough = len(self.sieges) >= min(self.sieges_min or self.nb_sieges, self.nb_sieges)
        return self.statut is Statut.EN_ATTENTE and enough and not all(s.bot for s in self.sieges)

    def demarrer(self) -> list[Evenement]:
        """Start with the seats that are taken, which are numbered from 1 with no gap."""
        self.require(Statut.EN_ATTENTE)
        if not self.peut_demarrer() or self.sieges[-1].siege != len(self.sieges):
            message = Message("This game needs at least {n} players, one of them a person.", n=self.sieges_min)
            raise PartieNonCommenceeException(message)
        self.statut, self.nb_sieges = Statut.EN_COURS, len(self.sieges)
        return [DebutPartie(), *self._commencer()]

    def retirer_joueur(self, siege: int) -> list[Evenement]:
        self.require(Statut.EN_ATTENTE)
        parti = next((s for s in self.sieges if s.siege == siege), None)
        if parti is None:
            raise AccesRefuseException(Message("Seat {siege} is empty.", siege=siege))
        self.sieges.remove(parti)
        return [RetirerJoueur(siege=siege, nom=parti.nom)]

    def abandonner(self, sieges: Sequence[int], motif: Motif = Motif.ABANDON) -> list[Evenement]:
        """Make `sieges` lose, all at the same moment."""
        self.require(Statut.EN_COURS)
        for siege in sieges:
            if siege not in self.sieges_en_lice():
                raise CoupPerimeException(Message("Seat {siege} has already left the game.", siege=siege))
        for siege in sieges:
            self.sieges[siege - 1].abandon = True
        return [*(Abandon(siege=siege, motif=motif) for siege in sieges), *self._apres_abandon(motif)]

    def _est_pris(self, nom: str, key: Callable[[str], str] = appearance) -> bool:
        return any(key(s.nom) == key(nom) for s in self.sieges)

    # Stages

    def require(self, statut: Statut) -> None:
        if self.statut is not statut:
            raise _REFUS[self.statut]

    def _check_coup(self, sieges: Sequence[int], tour: int | None, siege: int | None = None) -> None:
        """The checks that open every move, in order: stage, seat, and whether it is the round meant."""
        self.require(Statut.EN_COURS)
        check_siege(sieges, siege)
        if tour is not None and tour != self.tour:
            raise CoupPerimeException(
                Message("The game is at round {tour}, not {given}. Read it again.", tour=self.tour, given=tour)
            )

    def _terminer(self, motif: Motif, gagnants: list[int]) -> PartieTerminee:
        issue = {0: Issue.DEFAITE, 1: Issue.VICTOIRE}.get(len(gagnants), Issue.EGALITE)
        perdants = [s.siege for s in self.sieges if s.siege not in gagnants]
        return self._finir(Resultat(issue, motif, gagnants, perdants))

    def _finir(self, resultat: Resultat) -> PartieTerminee:
        self.statut, self.resultat = Statut.TERMINEE, resultat
        return PartieTerminee(resultat=resultat)

    # Saving

    def snapshot(self) -> Json:
        """The whole state, hidden parts included, as JSON values."""
        fin = self.resultat
        return {
            "format": self.snapshot_format,
            "regles": self.options,
            "graine": self.graine,
            "statut": self.statut,
            "sieges": [[s.siege, s.nom, s.bot, s.abandon] for s in self.sieges],
            "fin": fin and [fin.motif, list(fin.gagnants), *([fin.issue, fin.rangs, fin.equipes] if fin.rangs else ())],
            "state": self._save(),
        }

    @classmethod
    def load(cls, snapshot: Json) -> Self:
        saved = snapshot.get("format", 1)
        if saved > cls.snapshot_format:
            raise ValueError(f"this snapshot has format {saved}, and comes from a newer release")
        for version in range(saved, cls.snapshot_format):
            snapshot = cls._upgrade(snapshot, version)
        partie = cls.create(snapshot["regles"], snapshot["graine"])
        partie.statut = Statut(snapshot["statut"])
        partie.sieges = [Siege(*siege[:4]) for siege in snapshot["sieges"]]  # stored seats may have a fifth item
        if snapshot["fin"]:
            motif, gagnants, *ranked = snapshot["fin"]
            resultat = partie._terminer(Motif(motif), list(gagnants)).resultat
            if ranked:
                partie._finir(replace(resultat, issue=Issue(ranked[0]), rangs=ranked[1], equipes=ranked[2]))
        partie._restore(snapshot["state"])
        return partie


def check_siege(sieges: Sequence[int], siege: int | None = None) -> None:
    """Refuse a caller who holds no seat, or not the one named."""
    if not sieges:
        raise AccesRefuseException
    if siege is not None and siege not in sieges:
        raise AccesRefuseException(Message("Your token does not hold seat {siege}.", siege=siege), field="siege")
