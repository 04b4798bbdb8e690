"""A `Jeu` as the `PartieCommune` that the server plays."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Self, TypeVar

from pydantic_core import from_json, to_json

from app.jeux.contrat import Json, PartieCommune
from app.jeux.custom.drawing import blocs
from app.jeux.custom.errors import JeuError
from app.jeux.custom.evenements import expand
from app.jeux.custom.jeu import Fin
from app.jeux.custom.position import Position, Step
from app.jeux.custom.progress import Progress, resultat
from app.jeux.custom.replaying import for_replay
from app.jeux.custom.rules import Rules
from app.jeux.custom.state import Saved
from app.jeux.custom.versions import Versions
from app.jeux.dessin import Bloc
from app.jeux.evenements import Evenement
from app.jeux.exceptions import AccesRefuseException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.options import OptionBornee, Preset, resolve
from app.jeux.runner import RUNNER
from app.jeux.texte import quote
from app.jeux.vue import Issue, Motif, Statut, Vue

_T = TypeVar("_T")
BOT_MOVES_MAX = 10_000
"""The most moves that bots may make in a row. If no person is left in the game by then, it ends in a tie."""


class Partie(PartieCommune[Any]):
    tirage_field = "tirage"
    rules: ClassVar[Rules]
    versions: ClassVar[Versions]
    preset: ClassVar[Preset]
    vue_class: ClassVar[Any]
    regles_class: ClassVar[type]
    position: Position
    """The game's state, once the game has started."""

    def __init__(self, graine: str, options: Json) -> None:
        super().__init__(graine, options.get("nb_sieges", self.rules.definition.jeu.nb_sieges))
        self._options, self._tour = options, 0
        self._is_prepared = self._is_secret = False
        self._only_counts_for: Sequence[int] | None = None

    @classmethod
    def create(cls, regles: Mapping[str, Any], graine: str, tirage: Any = None) -> Self:
        options = resolve([cls.preset], regles)
        for option in cls.rules.definition.menu:
            if isinstance(option, OptionBornee):
                option.check(options[option.nom])
            elif options[option.nom] not in option.valeurs:
                choices = ", ".join(map(str, option.valeurs))
                message = Message("{text} is not one of {choices}.", text=quote(options[option.nom]), choices=choices)
                raise SaisieInvalideException(message, field=f"regles/{option.nom}")
        return cls(graine, {name: value for name, value in options.items() if name != "nom"})

    # What the server reads

    @property
    def options(self) -> Json:
        return {"nom": self.preset.nom, **self._options}

    @property
    def tour(self) -> int:
        return self._tour

    @property
    def est_entamee(self) -> bool:
        return bool(self._tour and self.position.progress.coups)

    @property
    def tour_secret(self) -> bool:
        return self._is_secret and self.statut is Statut.EN_COURS

    def compte_pour(self, siege: int) -> bool:
        return self._only_counts_for is None or siege in self._only_counts_for

    def sieges_attendus(self) -> list[int]:
        return list(self.position.progress.attendus) if self.statut is Statut.EN_COURS else []

    def actions(self, sieges: Sequence[int], createur: bool) -> list[str]:
        return list(dict.fromkeys(name for s in self._playing(sieges) for name in self._prepared().actions(s)))

    def coups_possibles(self, sieges: Sequence[int]) -> list[tuple[int, str, Json | None]]:
        """Each move open to these seats: the seat, the move's name, and the body that makes it if that is known."""

        def listed(position: Position) -> list[tuple[int, str, Json | None]]:
            return [
                (siege, coup, position.as_body(coup, fields))
                for siege in self._playing(sieges)
                for coup, fields in position.possibles(siege)
            ]

        return self.ask("coups", listed) if self._tour else []

    def dessin(self, sieges: Sequence[int]) -> list[Bloc]:
        return self.ask("dessin", lambda position: blocs(position, sieges)) if self._tour else []

    def vue(self, commune: Vue) -> Any:
        shown = self._prepared().show(commune.mes_sieges) if self._tour else dict.fromkeys(self.rules.definition.shown)
        return self.vue_class(**vars(commune), regles=self.regles_class(**self.options), joueurs=self.sieges, **shown)

    def tirage(self) -> Any:
        return from_json(self._run("tirage", lambda _: self._start()).position.saved.json)

    def ask(self, question: Hashable, answer: Callable[[Position], _T]) -> _T:
        """Read the position with the author's code, which the server keeps from running too long."""
        return self._run(question, lambda _: answer(self.position))

    def prepare(self) -> None:
        if self._tour:
            self._prepared()

    def _prepared(self) -> Position:
        if not self._is_prepared:
            self.position, self._is_prepared = self.ask("vue", Position.prepare), True
        return self.position

    def _playing(self, sieges: Sequence[int]) -> list[int]:
        """Those of these seats that the caller may play: not one that they have left, even if a bot plays it on."""
        return [s for s in sieges if not self.sieges[s - 1].abandon] if self.statut is Statut.EN_COURS else []

    # Steps

    def jouer(
        self, sieges: Sequence[int], coup: str, fields: Json, tour: int | None = None, siege: int | None = None
    ) -> list[Evenement]:
        """Make a move for the first of `sieges` that may make it, then the moves that bots have to make."""
        self._check_coup(sieges, tour, siege)
        if not (own := self._playing([siege] if siege else sieges)):
            raise AccesRefuseException(Message("Seat {siege} has already left the game.", siege=siege or sieges[0]))
        position = self.position
        return self._advance(coup, lambda: position.jouer(position.check_turn(own, coup), coup, fields))

    def replay(self, evenement: Json) -> list[Evenement]:
        if evenement["type"] not in self.rules.definition.coups:
            return []
        self.require(Statut.EN_COURS)
        position = for_replay(self.position)
        return self._advance("replay", partial(position.jouer, evenement["siege"], evenement["type"], evenement))

    def _commencer(self) -> list[Evenement]:
        return self._advance(("debut", *(siege.bot for siege in self.sieges)), self._start)

    def _start(self) -> Step:
        bots = {siege.siege: siege.bot for siege in self.sieges if siege.bot}
        return Position.start(self.rules, self._options, self.graine, Progress(self.nb_sieges, bots=bots))

    def _apres_abandon(self, motif: Motif) -> list[Evenement]:
        position = self.position
        sieges = [s.siege for s in self.sieges if s.abandon and s.siege not in position.progress.partis]
        goes_on = bool(self.rules.definition.depart)
        try:
            evenements = self._advance(("depart", *sieges), partial(position.quitter, sieges, motif))
        except JeuError as error:  # a fault in the game must not keep a player from leaving it
            RUNNER.get().report(error)
            evenements, goes_on = self._advance(("fin", *sieges), partial(position.interrompre, sieges, motif)), False
        if not goes_on and self.resultat and self.resultat.issue is Issue.EGALITE:
            self._only_counts_for = sieges  # nobody knows how the game would have ended for the teams still in
        return evenements

    def _advance(self, key: Hashable, first: Callable[[], Step]) -> list[Evenement]:
        """Take one step and let the bots play. This game changes only if all of that succeeds."""
        bots_play = RUNNER.get().bots_play

        def work(restart_timer: Callable[[], None]) -> tuple[Position, list[Evenement], bool]:
            position, evenements = first()
            while (siege := _bot_to_play(position := self._unless_endless(position))) and bots_play:
                restart_timer()
                position, more = position.jouer_bot(position.progress.bots[siege], siege)
                evenements += more
            return position.prepare() if bots_play else position, evenements, bots_play and position.is_secret

        self.position, evenements, self._is_secret = self._run(key, work)
        self._is_prepared = bots_play
        self._follow(progress := self.position.progress)
        return [*evenements, *([self._finir(progress.resultat)] if progress.resultat else [])]

    def _unless_endless(self, position: Position) -> Position:
        progress = position.progress
        if progress.bot_moves < BOT_MOVES_MAX or not _bot_to_play(position):
            return position
        if not set(progress.en_lice) <= progress.bots.keys():
            self.rules.definition.refuse(f"bots made {BOT_MOVES_MAX} moves, and no person's turn came.")
        tie = resultat(self.rules.definition, position.jeu, progress, Fin(Motif.TOURS_MAX, progress.en_lice))
        return position.with_progress(progress._replace(resultat=tie))

    def _run(self, key: Hashable, work: Callable[[Callable[[], None]], _T]) -> _T:
        moment = (self.position.progress.coups, *self.position.progress.partis) if self._tour else ()
        kind = key[0] if isinstance(key, tuple) else key, any(siege.bot for siege in self.sieges)
        return RUNNER.get().run((self.graine, moment, key), work, self.rules.definition.file, kind)

    def _follow(self, progress: Progress) -> None:
        self._tour = progress.tour
        for siege in self.sieges:
            siege.bot = progress.bots.get(siege.siege)
            siege.elimine = siege.siege in progress.elimines

    # Saving

    def _save(self) -> Json:
        if not self._tour:
            return {"attendus": [], "tour": 0, "coups": 0, "jeu": {}, "migrations": self.rules.definition.migrations}
        progress, saved = self.position.progress, self.position.saved
        rare = {
            "elimines": progress.elimines,
            "sorties": progress.sorties,
            "secret": self._is_secret,
            "liens": saved.links,
            "migrations": self.rules.definition.migrations,
        }
        usual = {"attendus": progress.attendus, "tour": progress.tour, "coups": progress.coups}
        return usual | {"jeu": from_json(saved.json)} | {name: value for name, value in rare.items() if value}

    def _restore(self, state: Json) -> None:
        if state["tour"]:
            self.nb_sieges, self._is_secret = len(self.sieges), state.get("secret", False)
            progress = Progress(
                self.nb_sieges,
                attendus=state["attendus"],
                tour=state["tour"],
                coups=state["coups"],
                elimines=state.get("elimines", [s.siege for s in self.sieges if s.abandon and not s.bot]),
                sorties=state.get("sorties", []),
                partis=[siege.siege for siege in self.sieges if siege.abandon],
                bots={siege.siege: siege.bot for siege in self.sieges if siege.bot},
                resultat=self.resultat,
            )
            saved = Saved(to_json(state["jeu"]), state.get("liens", []))
            self.position = Position(self.rules, self._options, self.graine, progress, saved)
            self._follow(progress)

    @classmethod
    def load(cls, snapshot: Json) -> Self:
        return super().load(cls.versions.migrated(snapshot) if "jeu" in snapshot["state"] else snapshot)

    @classmethod
    def expand(cls, record: Json, *, complete: bool = False) -> Json:
        return expand(cls.rules, record, complete=complete)

    @classmethod
    def check_stored(cls, shape: Json | None, snapshots: Sequence[Json]) -> None:
        cls.versions.check(shape, snapshots)


def _bot_to_play(position: Position) -> int | None:
    progress = position.progress
    return None if progress.resultat else next((siege for siege in progress.attendus if siege in progress.bots), None)
