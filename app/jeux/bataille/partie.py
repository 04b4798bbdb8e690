"""A game of Bataille: tricks are played as long as both seats are ready."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self

from app.jeux.bataille.deck import File, Pile
from app.jeux.bataille.donne import parse_donne
from app.jeux.bataille.evenements import JoueurPret, NouveauPli, Pli, expand_pli
from app.jeux.bataille.options import BOTS, OptionsSimplifiee, parse_options
from app.jeux.bataille.regles import Levee, Main, Regles, ReglesClassiques, ReglesSimplifiees
from app.jeux.bataille.vue import JoueurBataille, VueBataille, VueMains
from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import Evenement
from app.jeux.hasard import graine_ou_nouvelle
from app.jeux.message import Message
from app.jeux.vue import Motif, Resultat, Statut, Vue


class Partie(PartieCommune[VueBataille]):
    jeu = "bataille"
    evenements = (JoueurPret, NouveauPli)
    tirage_field = "donne"
    bots = tuple(bot.nom for bot in BOTS)
    fins: ClassVar = {
        Motif.PLUS_DE_CARTES: Message("no cards left"),
        Motif.TOURS_MAX: Message("no rounds left"),
        Motif.CYCLE: Message("the position repeats"),
    }
    noms_d_office = ("Joueur 1", "Joueur 2")
    """The names under which the creator takes both seats, by playing at an empty table."""

    def __init__(self, regles: Regles, graine: str | None = None, donne: Sequence[File] = ()) -> None:
        super().__init__(graine_ou_nouvelle(graine), nb_sieges=2)
        self.regles = regles
        self.mains = [Main(File()), Main(File())]
        self.dernier_pli: Pli | None = None
        self.periode: int | None = None
        self._donne = [main.save() for main in donne]
        self._prets = [0, 0]  # how many more tricks each seat is ready for
        self._repere = (0, "")  # the trick after which the position was last saved, and that position

    @classmethod
    def create(cls, regles: Mapping[str, Any], graine: str, tirage: Sequence[Sequence[str]] | None = None) -> Self:
        options = parse_options(regles)
        jeu = ReglesSimplifiees(options) if isinstance(options, OptionsSimplifiee) else ReglesClassiques(options)
        return cls(jeu, graine, () if tirage is None else parse_donne(jeu.deck(), tirage))

    # Moves

    def jouer_tour(self, sieges: Sequence[int], nombre: int = 1, *, tour: int | None = None) -> list[Evenement]:
        """Say that `sieges` are ready for the next `nombre` tricks, and play those that both are ready for."""
        self._check_coup(sieges, tour)
        attendus = self.sieges_attendus()
        for siege in sieges:
            self._prets[siege - 1] = nombre
        evenements: list[Evenement] = []
        while self.statut is Statut.EN_COURS and not self.sieges_attendus():
            self._prets = [max(0, pret - 1) for pret in self._prets]
            evenements += self._jouer_pli()
        if self.statut is Statut.EN_COURS:
            evenements += [JoueurPret(siege=siege) for siege in attendus if self._prets[siege - 1]]
        return evenements

    def jouer_jusqu_a_la_fin(self) -> Resultat:
        """Play all the remaining tricks. It makes no events, which take longer than the tricks themselves."""
        self.require(Statut.EN_COURS)
        tour, fin = self.nb_plis, None
        while not fin:
            tour += 1
            levee = self.regles.jouer_pli(self.mains, self.graine, tour)
            fin = self._chercher_fin(levee, tour)
        self._noter_pli(levee, tour)
        return self._terminer(*fin).resultat

    def _jouer_pli(self) -> list[Evenement]:
        tour = self.tour
        levee = self.regles.jouer_pli(self.mains, self.graine, tour)
        pli = NouveauPli(**vars(self._noter_pli(levee, tour)))
        fin = self._chercher_fin(levee, tour)
        return [pli, self._terminer(*fin)] if fin else [pli]

    def _noter_pli(self, levee: Levee, tour: int) -> Pli:
        self.dernier_pli = Pli(tour=tour, **vars(levee), cartes_restantes=[len(main) for main in self.mains])
        return self.dernier_pli

    def _chercher_fin(self, levee: Levee, tour: int) -> tuple[Motif, list[int]] | None:
        """Why the game ends with this trick, and its winners. None if it goes on."""
        if levee.gagnant is None:
            return Motif.PLUS_DE_CARTES, [1, 2]
        perdant = self.mains[2 - levee.gagnant]
        if not (perdant.pioche.cartes or perdant.defausse.cartes):
            return Motif.PLUS_DE_CARTES, [levee.gagnant]
        self.periode = self._chercher_cycle(tour)
        if self.periode:
            return Motif.CYCLE, [1, 2]
        if tour == self.regles.options.tours_max:
            return Motif.TOURS_MAX, [1, 2]
        return None

    def _chercher_cycle(self, tour: int) -> int | None:
        """Brent's method: it finds any cycle while keeping one position only, saved at each power of two."""
        if not self.regles.deterministe:
            return None
        depuis, repere = self._repere
        if repere.find("/") == len(self.mains[0]) and repere == self.regles.position(self.mains):
            return tour - depuis
        if tour.bit_count() == 1:
            self._repere = (tour, self.regles.position(self.mains))
        return None

    def _distribuer(self) -> list[File]:
        return [File.load(main) for main in self._donne] or self.regles.deck().distribuer(self.graine)

    def _commencer(self) -> list[Evenement]:
        self.mains = [Main(pioche) for pioche in self._distribuer()]
        self._repere = (0, self.regles.position(self.mains))
        return []

    # Looking back

    @property
    def nb_plis(self) -> int:
        return self.dernier_pli.tour if self.dernier_pli else 0

    def historique(self) -> Iterator[VueMains]:
        """The deal, then the hands after each trick so far. They are not stored: each step plays a trick again."""
        mains = [Main(pioche) for pioche in self._distribuer()]
        for tour in range(self.nb_plis + 1):
            if tour:
                self.regles.jouer_pli(mains, self.graine, tour)
            yield VueMains(tour, [main.pioche.ids() for main in mains], [main.defausse.ids() for main in mains])

    # The contract

    @property
    def options(self) -> Json:
        return dict(vars(self.regles.options))

    @property
    def tour(self) -> int:
        if self.statut is Statut.EN_ATTENTE:
            return 0
        interrompue = self.sieges[0].abandon or self.sieges[1].abandon
        return self.nb_plis + 1 if self.statut is Statut.EN_COURS or interrompue else self.nb_plis

    @property
    def est_entamee(self) -> bool:
        return self.nb_plis > 0

    def sieges_attendus(self) -> list[int]:
        if self.statut is not Statut.EN_COURS:
            return []
        return [s.siege for s in self.sieges if not s.bot and not self._prets[s.siege - 1]]

    def actions(self, sieges: Sequence[int], createur: bool) -> list[str]:
        assis = self.statut is Statut.EN_COURS and sieges
        return ["tour"] if assis or (createur and not self.sieges) else []

    def vue(self, commune: Vue) -> VueBataille:
        joueurs = [
            JoueurBataille(
                **vars(s),
                pioche=len(self.mains[s.siege - 1].pioche),
                defausse=len(self.mains[s.siege - 1].defausse),
            )
            for s in self.sieges
        ]
        return VueBataille(
            **vars(commune),
            regles=self.regles.options,
            joueurs=joueurs,
            dernier_pli=self.dernier_pli,
            periode=self.periode,
        )

    def tirage(self) -> list[list[str]]:
        return [main.ids() for main in self._distribuer()]

    def replay(self, evenement: Json) -> list[Evenement]:
        # How many tricks a seat is ready for is not recorded, and changes no trick.
        self.require(Statut.EN_COURS)
        if evenement["type"] == NouveauPli.type:
            return self._jouer_pli()
        pret = evenement["type"] == JoueurPret.type and evenement["siege"] in self.sieges_attendus()
        return [JoueurPret(siege=evenement["siege"])] if pret else []

    @classmethod
    def expand(cls, record: Json, *, complete: bool = False) -> Json:
        return expand_pli(record) if record["type"] == NouveauPli.type else record

    def _save(self) -> Json:
        return {
            "donne": list(self._donne),
            "mains": [[main.pioche.save(), main.defausse.save()] for main in self.mains],
            "prets": list(self._prets),
            "repere": self._repere,
            "periode": self.periode,
            "dernier_pli": self.dernier_pli and self.dernier_pli.record(),
        }

    def _restore(self, state: Json) -> None:
        self._donne = list(state["donne"])
        self.mains = [Main(File.load(pioche), Pile.load(defausse)) for pioche, defausse in state["mains"]]
        self._prets = list(state["prets"])
        self._repere = (state["repere"][0], state["repere"][1])
        self.periode = state["periode"]
        if state["dernier_pli"]:
            self.dernier_pli = Pli(**expand_pli(state["dernier_pli"]))
