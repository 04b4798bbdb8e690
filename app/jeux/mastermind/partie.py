"""A game of Mastermind: it checks each move, has the rules apply it, and tells what happened."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any, ClassVar, Self

from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import EVENEMENTS_COMMUNS, AjouterJoueur, Evenement
from app.jeux.exceptions import CoupPerimeException, PasVotreTourException, SaisieInvalideException
from app.jeux.hasard import Hasard
from app.jeux.mastermind.code import Code, Couleur, Jeton, check_taille
from app.jeux.mastermind.duel import ReglesDuel
from app.jeux.mastermind.evenements import NouveauCode, NouveauJeton, NouveauTour, PasserMain, SupprimerJeton
from app.jeux.mastermind.options import BOTS, DUEL, parse_options
from app.jeux.mastermind.regles import IRegles, Joueur, ReglesClassiques
from app.jeux.mastermind.saisie import SaisieCode, SaisieJeton, parse_jeton
from app.jeux.mastermind.vue import JoueurMastermind, VueMastermind, VuePlateau
from app.jeux.message import Message
from app.jeux.runner import RUNNER
from app.jeux.vue import Motif, Siege, Statut, Vue


class Partie(PartieCommune[VueMastermind]):
    """In every move, `sieges` are the seats that the caller holds: it is played for the one expected."""

    jeu = "mastermind"
    evenements = (NouveauTour, NouveauJeton, SupprimerJeton, NouveauCode, PasserMain)
    tirage_field = "secrets"
    bots = tuple(bot.nom for bot in BOTS)
    classable = True
    snapshot_format = 2
    fins: ClassVar = {Motif.CODE_TROUVE: Message("code found"), Motif.TOURS_MAX: Message("no rounds left")}

    def __init__(self, regles: IRegles, graine: str | None = None) -> None:
        if regles.nb_joueurs:
            raise ValueError("These rules have players already. Give each Partie new rules: it seats its own players.")
        if graine is not None:
            regles.graine = graine
        super().__init__(regles.graine, regles.nb_joueurs_maximum)
        self._auditeurs: list[tuple[str, Callable[[Any], object]]] = []
        self.regles = regles
        self._duel = regles if isinstance(regles, ReglesDuel) else None
        self._brouillon = regles.generer_code()
        self._plans: dict[int, str] = {}  # by seat, a bot's guesses

    @classmethod
    def create(cls, regles: Mapping[str, Any], graine: str, tirage: Sequence[SaisieCode] | None = None) -> Self:
        options = parse_options(regles)
        if options.nom == DUEL:
            if tirage is not None:
                message = Message("In a duel, each player gives a secret on sitting down. Leave secrets out.")
                raise SaisieInvalideException(message, field="secrets")
            return cls(ReglesDuel(options, graine), graine)
        if tirage is not None and len(tirage) != options.nb_joueurs:
            message = Message(
                "Give one secret for each seat: {seats}, not {given}.", seats=options.nb_joueurs, given=len(tirage)
            )
            raise SaisieInvalideException(message, field="secrets")
        secrets = [options.parse_code(saisie, f"secrets/{n}") for n, saisie in enumerate(tirage or ())]
        return cls(ReglesClassiques(options, graine, secrets), graine)

    # Playing from Python

    def jouer(self, demander_joueur: Callable[[int], str | None], demander_jeton: Callable[[], Jeton | None]) -> None:
        """Play to the end, asking for each free seat's name, then for each peg. None takes the last peg back."""
        for siege in self.sieges_libres():
            self.ajouter_joueur(demander_joueur(siege) or self.nom_libre(f"Joueur {siege}"))
        while sieges := self.sieges_attendus():
            if self._brouillon.est_complet():
                self.jouer_code(sieges)
            elif (jeton := demander_jeton()) is None:
                self.supprimer_jeton(sieges)
            else:
                self.ajouter_jeton(sieges, jeton.couleur if isinstance(jeton, Jeton) else jeton)

    def ecouter(self, type: str, fonction: Callable[[Any], object]) -> None:
        """Have `fonction` called with each event of that type, once the move that caused it is complete."""
        types = [evenement.defaults()["type"] for evenement in EVENEMENTS_COMMUNS + self.evenements]
        if type not in types:
            raise ValueError(f"No event has the type {type!r}. Use {', '.join(types)}.")
        self._auditeurs.append((type, fonction))

    def _annoncer(self, evenements: list[Evenement]) -> list[Evenement]:
        if self._auditeurs:
            for evenement, (type, fonction) in product(evenements, self._auditeurs):
                if evenement.type == type:
                    fonction(evenement)
        return evenements

    # Moves

    def jouer_code(
        self,
        sieges: Sequence[int],
        saisie: SaisieCode | None = None,
        *,
        tour: int | None = None,
        siege: int | None = None,
    ) -> list[Evenement]:
        """Play a code, by default the draft. The first event is its `NouveauCode`."""
        self._check_main(sieges, tour, siege)
        code = self._brouillon if saisie is None else self.regles.options.parse_code(saisie)
        check_taille(code.nb_jetons, self.regles.taille_code_maximum)
        return self._annoncer(self._poser(code) + self._jouer_bots())

    def ajouter_jeton(self, sieges: Sequence[int], saisie: SaisieJeton) -> list[Evenement]:
        joueur = self._check_main(sieges)
        jeton = parse_jeton(saisie, self.regles.options.couleurs)
        if not self._brouillon.est_complet():
            self.regles.options.check_doublons([*self._brouillon.jetons(), jeton], "couleur")
        self._brouillon.ajouter_jeton(jeton)
        return self._annoncer([NouveauJeton(siege=joueur.siege, couleur=jeton.couleur)])

    def supprimer_jeton(self, sieges: Sequence[int]) -> list[Evenement]:
        joueur = self._check_main(sieges)
        couleurs = self._brouillon.couleurs()
        self._brouillon.supprimer_dernier_jeton()
        return self._annoncer([SupprimerJeton(siege=joueur.siege, couleur=couleurs[-1])])

    def abandonner(self, sieges: Sequence[int], motif: Motif = Motif.ABANDON) -> list[Evenement]:
        return self._annoncer(super().abandonner(sieges, motif))

    def _check_main(self, sieges: Sequence[int], tour: int | None = None, siege: int | None = None) -> Joueur:
        self._check_coup(sieges, tour, siege)
        joueur = self.regles.joueur_courant()
        if siege is not None and siege != joueur.siege:
            raise CoupPerimeException(
                Message(
                    "Seat {attendu} is to play, not seat {siege}. Read the game again.",
                    attendu=joueur.siege,
                    siege=siege,
                )
            )
        if joueur.siege not in sieges:
            raise PasVotreTourException(
                Message(
                    "It is seat {siege}'s turn. To wait for yours, read the game with ?attendre=30.", siege=joueur.siege
                )
            )
        return joueur

    def _poser(self, code: Code) -> list[Evenement]:
        joueur = self.regles.joueur_courant()
        ligne = joueur.plateau.ajouter_code(code)
        joue = NouveauCode(siege=joueur.siege, tour=self.tour, **vars(ligne))
        if self.regles.est_terminee():
            return [joue, self._conclure(Motif.TOURS_MAX)]
        suivant = self._tour_suivant()
        return [joue, PasserMain(siege=suivant.siege), suivant]

    def _tour_suivant(self) -> NouveauTour:
        self._brouillon = self.regles.generer_code()
        self.regles.passer_la_main()
        return NouveauTour(siege=self.regles.joueur_courant().siege, tour=self.tour)

    def _conclure(self, sinon: Motif) -> Evenement:
        self._brouillon = self.regles.generer_code()
        gagnants = self.regles.gagnants()
        trouve = any(joueur.plateau.victoire for joueur in gagnants)
        return self._terminer(Motif.CODE_TROUVE if trouve else sinon, [joueur.siege for joueur in gagnants])

    def _commencer(self) -> list[Evenement]:
        for siege in self.sieges:
            self.regles.ajouter_joueur(siege.nom)
        self.regles.commencer_la_partie()
        return [NouveauTour(siege=1, tour=1), *self._jouer_bots()]

    def _apres_abandon(self, motif: Motif) -> list[Evenement]:
        for joueur, siege in zip(self.regles.joueurs, self.sieges, strict=True):
            joueur.abandon = siege.abandon
        if self.regles.est_terminee():
            return [self._conclure(motif if len(self.sieges_en_lice()) < 2 else Motif.TOURS_MAX)]
        if self.regles.joueur_courant().abandon:
            return [self._tour_suivant(), *self._jouer_bots()]
        return []

    # Seats

    def ajouter_joueur(
        self, nom: str, bot: str | None = None, *, siege: int | None = None, secret: SaisieCode | None = None
    ) -> list[Evenement]:
        """In a duel, a person may bring the `secret` that the next seat must find."""
        arrivant = self._arrivant(nom, bot, siege)
        code = None
        if secret is not None:
            if arrivant.bot:
                raise SaisieInvalideException(Message("A bot brings no secret. Leave it out."), field="secret")
            if not self._duel:
                nom = self.regles.options.nom
                message = Message("Only a duel takes a secret. Under {regles}, leave it out.", regles=nom)
                raise SaisieInvalideException(message, field="secret")
            code = self._duel.parse_secret(secret)
        self._plans |= self._planifier(arrivant, code)
        empreinte = self._duel.choisir(arrivant.siege, code) if self._duel else None
        return self._annoncer(self._asseoir(arrivant, empreinte))

    def retirer_joueur(self, siege: int) -> list[Evenement]:
        evenements = super().retirer_joueur(siege)
        self._plans.pop(siege, None)
        if self._duel:
            self._duel.oublier(siege)
        return self._annoncer(evenements)

    def replay_arrivee(self, evenement: Json, tirage: Sequence[SaisieCode] | None) -> list[Evenement]:
        """Seat a player of a duel's export again. `tirage` is the export's, or None if they left before the start."""
        nom, bot, siege = evenement["nom"], evenement["bot"], evenement["siege"]
        secret = tirage[self._duel.adversaire(siege) - 1] if self._duel and tirage is not None and not bot else None
        arrivee, *suite = self.ajouter_joueur(nom, bot, siege=siege, secret=secret)
        if self._duel and tirage is None and isinstance(arrivee, AjouterJoueur):
            arrivee.empreinte = evenement["empreinte"]  # the choice left with its player, and no export has it
        return [arrivee, *suite]

    # Bots

    def _planifier(self, arrivant: Siege, secret: Code | None) -> dict[int, str]:
        """A bot's guesses depend on its own board alone, so all of them can be worked out once that is known."""
        regles, sieges = self.regles, [arrivant]
        if self._duel:
            if self.sieges_libres() != [arrivant.siege]:
                return {}  # until the last seat is taken, a player may leave and a code may change
            secrets = self._duel.secrets_avec(arrivant.siege, secret)
            regles, sieges = ReglesClassiques(regles.options, self.graine, secrets), [*self.sieges, arrivant]
        return {
            s.siege: RUNNER.get().plan(
                (self.graine, s.siege, s.bot, regles.nouveau_plateau(s.siege).secret.digits),
                partial(_plan, s.bot, regles, s.siege, self.graine),
            )
            or ""
            for s in sieges
            if s.bot
        }

    def _jouer_bots(self) -> list[Evenement]:
        evenements = []
        while self.statut is Statut.EN_COURS and (plan := self._plans.get(self.sieges_attendus()[0])):
            evenements += self._poser(Code.from_digits(plan.split()[self.tour - 1]))
        return evenements

    # The contract

    @property
    def options(self) -> Json:
        return dict(vars(self.regles.options))

    @property
    def tour(self) -> int:
        return self.regles.tour

    @property
    def est_entamee(self) -> bool:
        return any(joueur.plateau.lignes for joueur in self.regles.joueurs)

    def sieges_attendus(self) -> list[int]:
        return [self.regles.joueur_courant().siege] if self.statut is Statut.EN_COURS else []

    def actions(self, sieges: Sequence[int], createur: bool) -> list[str]:
        if self.statut is not Statut.EN_COURS or self.regles.joueur_courant().siege not in sieges:
            return []
        return ["codes"] if self._brouillon.est_complet() else ["codes", "jetons"]

    def vue(self, commune: Vue) -> VueMastermind:
        joueurs = [JoueurMastermind(**vars(s), plateau=self._vue_plateau(s.siege)) for s in self.sieges]
        return VueMastermind(**vars(commune), regles=self.regles.options, joueurs=joueurs)

    def _vue_plateau(self, siege: int) -> VuePlateau:
        if self.statut is Statut.EN_ATTENTE:
            return VuePlateau(lignes=[], brouillon=[], victoire=False, secret=None)
        joueur = self.regles.joueurs[siege - 1]
        return VuePlateau(
            lignes=list(joueur.plateau.lignes),
            brouillon=self._brouillon.couleurs() if joueur is self.regles.joueur_courant() else [],
            victoire=joueur.plateau.victoire,
            secret=joueur.plateau.secret.couleurs() if self.statut is Statut.TERMINEE else None,
        )

    def score(self) -> int | None:
        return self.tour if self.resultat and self.resultat.gagnants else None

    def penalite(self) -> int:
        return self.regles.options.tours_max + 1

    def tirage(self) -> list[list[Couleur]]:
        return [self.regles.nouveau_plateau(n + 1).secret.couleurs() for n in range(self.nb_sieges)]

    def replay(self, evenement: Json) -> list[Evenement]:
        match evenement["type"]:
            case NouveauCode.type:
                return self.jouer_code([evenement["siege"]], evenement["jetons"])
            case NouveauJeton.type:
                return self.ajouter_jeton([evenement["siege"]], evenement["couleur"])
            case SupprimerJeton.type:
                return self.supprimer_jeton([evenement["siege"]])
        return []

    def _save(self) -> Json:
        return {**self.regles.save(), "brouillon": self._brouillon.digits, "plans": [*map(list, self._plans.items())]}

    def _restore(self, state: Json) -> None:
        self.regles.restore(state, [(s.nom, s.abandon) for s in self.sieges])
        self._plans = dict(state["plans"])
        if state["brouillon"]:
            self._brouillon = Code.from_digits(state["brouillon"], self.regles.taille_code_maximum)

    @classmethod
    def _upgrade(cls, snapshot: Json, version: int) -> Json:
        """Format 1 has each plan with its seat."""
        plans = [(siege, plan) for siege, *_, plan in snapshot["sieges"] if plan]
        return snapshot | {"state": snapshot["state"] | {"plans": plans}}


def _plan(bot: str, regles: IRegles, siege: int, graine: str) -> str:
    from app.jeux.mastermind.bots import jouer_plateau  # it loads numpy, which nothing else here needs

    codes = jouer_plateau(bot, regles.options, regles.nouveau_plateau(siege), Hasard(graine, f"bot:{siege}"))
    return " ".join(code.digits for code in codes)
