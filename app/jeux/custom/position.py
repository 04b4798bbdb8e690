"""One moment of a game from one file, and the steps that lead to the next. A position never changes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, NamedTuple

from pydantic import ValidationError

from app.jeux.contrat import Json
from app.jeux.custom.errors import JeuError
from app.jeux.custom.evenements import Coup, annonces
from app.jeux.custom.jeu import Fin, Jeu, Mark, Notes
from app.jeux.custom.progress import Progress, equipes, resultat, settle
from app.jeux.custom.rules import Rules
from app.jeux.custom.state import Saved
from app.jeux.evenements import Evenement
from app.jeux.exceptions import PasVotreTourException, Refus, RefusException, SaisieInvalideException
from app.jeux.hasard import Hasard
from app.jeux.message import Message

_GIVEN = {"attendus", "tour", "hasard", "nb_sieges", "_notes"}
Possible = tuple[str, Json | None]
"""A move's name and its fields. With None for the fields, the move takes any."""


class Step(NamedTuple):
    position: "Position"
    evenements: list[Evenement]


class Position:
    def __init__(
        self, rules: Rules, options: Json, graine: str, progress: Progress, saved: Saved, *, is_partial: bool = False
    ) -> None:
        """A position that `is_partial` is a bot's copy of what it sees, and lacks the hidden state."""
        self.rules, self.options, self.graine, self.progress, self.saved = rules, options, graine, progress, saved
        self._definition, self._is_partial = rules.definition, is_partial
        self._loaded: list[Json] = []
        """Copies of the state that nothing has used yet, which spare loading it again."""
        self._possibles: dict[int, list[Possible]] = {}

    # Steps

    @classmethod
    def start(cls, rules: Rules, options: Json, graine: str, progress: Progress) -> Step:
        empty = cls(rules, options, graine, progress, Saved(b"{}", []))
        jeu = empty.open(Hasard(graine, "debut"))
        jeu.attendus, jeu.tour = [1], 1
        with rules.definition.running("commencer"):
            jeu.commencer()
        return empty._step(jeu, settle(rules.definition, jeu, progress, new_round=True))

    def jouer(self, siege: int, coup: str, given: Json) -> Step:
        """Check that the move is the seat's to make and that it is open, then make it."""
        self.check_turn([siege], coup)
        fields = self.rules.read(coup, given)
        self._check_is_open(siege, coup, fields)
        evenement = Coup.of(self.rules, coup, siege, fields)
        jeu = self.open(self.hasard_of_next_move())
        self.rules.call(jeu, coup, siege, fields)
        bot_moves = self.progress.bot_moves + 1 if siege in self.progress.bots else 0
        counted = self.progress._replace(coups=self.progress.coups + 1, bot_moves=bot_moves)
        progress = settle(self._definition, jeu, counted, new_round=coup not in self._definition.hors_tour)
        return self._step(jeu, progress, evenement)

    def jouer_bot(self, bot: str, siege: int) -> Step:
        hasard, steps = Hasard(self.graine, f"bot:{self.progress.coups + 1}"), list[Step]()
        if choose := self.rules.generic_bots.get(bot):
            for coup, fields in choose(self, siege, hasard):
                with suppress(RefusException):
                    return self.jouer(siege, coup, fields)
            self._definition.refuse(f"the bot {bot} found no move that is accepted for seat {siege}.")

        def move(coup: str, seat: int, /, *values: Any, **named: Any) -> None:
            if steps or seat != siege:
                self._definition.refuse(f"the bot {bot} must make one move, for its own seat.")
            steps.append(self.jouer(siege, coup, self.rules.by_name(coup, values, named)))

        if bot not in self._definition.bots:
            self._definition.refuse(f"a stored game has the bot {bot}, which the file no longer has.")
        moves = {coup: partial(move, coup) for coup in self._definition.coups}
        jeu = self.blind([siege], hasard=hasard, **moves)
        with self._definition.running(bot):  # even a refusal is an error here, since it may name a card of the bot's
            getattr(jeu, bot)(siege)
        if not steps:
            self._definition.refuse(f"the bot {bot} made no move.")
        return steps[0]

    def quitter(self, sieges: Sequence[int], motif: str) -> Step:
        """The people in these seats resign, or run out of time."""
        were_in, progress = [s for s in sieges if s not in self.progress.elimines], self.progress.without(sieges)
        if not (were_in and (hook := self._definition.depart)):
            return self.interrompre(sieges, motif)
        jeu = self.open(Hasard(self.graine, f"depart:{len(progress.partis)}"))
        for siege in were_in:
            Jeu.eliminer(jeu, siege)
        jeu._notes.annonces.clear()  # the event `abandon` has said so already
        with self._definition.running(hook):
            for siege in were_in:
                getattr(jeu, hook)(siege)
        for siege, bot in jeu._notes.remplacants.items():
            if siege not in were_in or bot not in self.rules.bots:
                self._definition.refuse("remplacer takes the seat that was left, and the name of one of the bots.")
            jeu._notes.elimines.remove(siege)
            if siege in self.progress.attendus and set(jeu.attendus) <= set(self.progress.attendus):
                jeu.attendus = [*jeu.attendus, siege]
        progress = progress._replace(bots={**progress.bots, **jeu._notes.remplacants})
        return self._step(jeu, settle(self._definition, jeu, progress, new_round=False, motif=motif))

    def interrompre(self, sieges: Sequence[int], motif: str) -> Step:
        """End the game because these seats are left, unless they were already out. The other teams win or tie."""
        progress = self.progress.without(sieges)
        if left := set(sieges).difference(self.progress.elimines):
            others = [siege for team in equipes(self._definition, self.jeu) if left.isdisjoint(team) for siege in team]
            fin = Fin(motif, sorted(set(others).difference(progress.elimines)))
            progress = progress._replace(attendus=(), resultat=resultat(self._definition, self.jeu, progress, fin))
        return Step(self.with_progress(progress), [])

    def hasard_of_next_move(self) -> Hasard:
        return Hasard(self.graine, f"coup:{self.progress.coups + 1}")

    def with_progress(self, progress: Progress) -> "Position":
        return Position(self.rules, self.options, self.graine, progress, self.saved, is_partial=self._is_partial)

    def open(self, hasard: Hasard | None = None) -> Jeu:
        """A new instance of the author's class, which may be changed without changing this position."""
        with self._definition.running("state"):
            values = (
                self._loaded.pop()
                if self._loaded
                else self.rules.state.load(self.saved, with_defaults=not self._is_partial)
            )
        given = {"hasard": hasard} if hasard else {}
        return self.rules.instance(values | self._given(self.progress.attendus) | given, blind=self._is_partial)

    def save(self, jeu: Jeu, progress: Progress) -> "Position":
        """The position that `jeu` holds. That instance is not to be changed again."""
        held = vars(jeu)
        values = {name: held[name] for name in self._definition.state if name in held}
        for name, value in (self.options | {"nb_sieges": progress.nb_sieges}).items():
            if held.get(name) != value:
                self._definition.refuse(f"the option {name} was changed. Only the creator sets it.")
        for name in sorted(held.keys() - values.keys() - self.options.keys() - _GIVEN):
            self._definition.refuse(
                f"self.{name} was set, and would not be saved. Declare it in the class, with its type."
            )
        if len(values) < len(self._definition.state) and not self._is_partial:
            name = next(name for name in self._definition.state if name not in values)
            self._definition.refuse(f"{name} has no value. Give it a default, or set it in commencer.")
        with self._definition.running("state"):
            saved, copy = self.rules.state.save(values)
        after = Position(self.rules, self.options, self.graine, progress, saved, is_partial=self._is_partial)
        after._loaded.append(copy)
        after.jeu = self.rules.instance(values | after._given(progress.attendus), blind=self._is_partial)
        return after

    def _step(self, jeu: Jeu, progress: Progress, *first: Evenement) -> Step:
        return Step(self.save(jeu, progress), [*first, *annonces(self._definition, jeu._notes.annonces)])

    def _given(self, attendus: Sequence[int]) -> Json:
        progress = self.progress
        return {
            **self.options,
            "attendus": list(attendus),
            "tour": progress.tour,
            "nb_sieges": progress.nb_sieges,
            "_notes": Notes(list(progress.elimines)),
        }

    # Who may play what

    def check_turn(self, sieges: Sequence[int], coup: str) -> int:
        """The first of these seats that may make the move now."""
        progress = self.progress
        allowed = [*progress.attendus, *(progress.en_lice if coup in self._definition.hors_tour else ())]
        if siege := next((siege for siege in allowed if siege in sieges), None):
            return siege
        if set(sieges) <= set(progress.elimines):
            raise PasVotreTourException(Message("Your seat is out of the game."))
        if self.is_secret:
            raise PasVotreTourException(
                Message("It is not your turn. To wait for it, read the game with ?attendre=30.")
            )
        raise PasVotreTourException(
            Message("It is seat {siege}'s turn. To wait for yours, read the game with ?attendre=30.", siege=allowed[0])
        )

    def possibles(self, siege: int) -> list[Possible]:
        """The moves that the seat may make now."""
        if siege not in self._possibles:
            is_in = not self.progress.resultat and siege not in self.progress.elimines
            names = self._definition.coups.keys() if siege in self.progress.attendus else self._definition.hors_tour
            listed = self._listed(siege) if is_in and names else []
            self._possibles[siege] = [possible for possible in listed if possible[0] in names]
        return self._possibles[siege]

    def actions(self, siege: int) -> list[str]:
        return list(dict.fromkeys([coup for coup, _ in self.possibles(siege)]))

    def _listed(self, siege: int) -> list[Possible]:
        definition = self._definition
        with definition.running("actions"):
            named = self.jeu.actions(siege)
            actions = list(definition.coups if named is None else named)
        listed: list[Possible] = [(coup, None) for coup in actions]
        if hook := definition.possibles:
            # Whether the turn is secret depends on this very call, so here it counts as secret if it could be.
            attendus = [s for s in self.progress.attendus if s == siege or not definition.secrets]
            jeu = self.rules.blind(self.show([siege]), self._given(attendus))
            with definition.running(hook):
                listed = [
                    (coup, fields if fields is None else dict(fields)) for coup, fields in getattr(jeu, hook)(siege)
                ]
        if not all(coup in definition.coups for coup in {*actions, *(coup for coup, _ in listed)}):
            moves = ", ".join(definition.coups)
            definition.refuse(f"{hook or 'actions'} gave a name that has no @coup. The moves are {moves}.")
        return [possible for possible in listed if possible[0] in actions]

    def _check_is_open(self, siege: int, coup: str, fields: Json) -> None:
        if not (listed := [each for name, each in self.possibles(siege) if name == coup]):
            choices = ", ".join(self.actions(siege))
            raise Refus(Message("That move is not open to you now. Use {choices}.", choices=choices))
        # Most lists give the very same values, which spares converting each of their moves.
        if not (None in listed or fields in listed or fields in (self._read_listed(coup, each) for each in listed)):
            raise Refus(Message("That is not one of your possible moves. GET /coups lists them."))

    def as_body(self, coup: str, fields: Json | None) -> Json | None:
        """A possible move's fields as JSON values, or None if the move has fields and the game does not list them."""
        if fields is None and self._definition.coups[coup]:
            return None
        return dict(self.rules.fields[coup].dump_python(self._read_listed(coup, fields), mode="json"))

    def _read_listed(self, coup: str, fields: Json | None) -> Json:
        try:
            return self.rules.read(coup, fields or {})
        except SaisieInvalideException as invalid:
            self._definition.refuse(f"{self._definition.possibles} gave {coup} a wrong {invalid.field}, or none.")

    @cached_property
    def is_secret(self) -> bool:
        """Whether an expected seat could make a secret move. Each seat then knows only if it is expected itself."""
        owed = self._definition.secrets - self._definition.hors_tour
        return bool(owed) and any(not owed.isdisjoint(self.actions(siege)) for siege in self.progress.attendus)

    # What each seat sees

    @cached_property
    def jeu(self) -> Jeu:
        """An instance of the author's class, for reading only."""
        return self.open()

    @cached_property
    def _shown(self) -> Json:
        """The game's own fields, with the private ones for every seat."""
        definition, jeu, computed = self._definition, self.jeu, {}
        for name, member in definition.computed.items():
            try:
                with definition.running(name):
                    method = getattr(jeu, name)
                    computed[name] = {s: method(s) for s in jeu.sieges} if member.mark is Mark.PRIVE else method()
            except JeuError:
                if not self._is_partial:  # a bot's copy lacks what this needs, which matters only if it is read
                    raise
        try:
            typed = self.rules.copy(computed) if computed else {}
        except ValidationError as invalid:
            definition.refuse(f"{invalid.errors()[0]['loc'][0]} is not of the type that it declares.")
        values = vars(jeu) | typed
        return {name: values[name] for name in definition.shown if name in values}

    def show(self, sieges: Sequence[int]) -> Json:
        """The game's own part of the view of whoever holds these seats."""
        private = self.rules.private
        return {
            name: {siege: value[siege] for siege in sieges if siege in value} if name in private else value
            for name, value in self._shown.items()
        }

    def blind(self, sieges: Sequence[int], **more: Any) -> Jeu:
        """An instance that holds a copy of only what these seats see: for a bot, or for a drawing."""
        attendus = [siege for siege in self.progress.attendus if siege in sieges or not self.is_secret]
        with self._definition.running("state"):
            return self.rules.blind(self.rules.copy(self.show(sieges)), self._given(attendus) | more)

    def prepare(self) -> "Position":
        """Run all the author's code that views need, so a state that cannot be shown fails its move, not a read."""
        if self._definition.equipe:
            equipes(self._definition, self.jeu)
        self.show(())
        for siege in self.progress.en_lice:
            self.possibles(siege)
        return self
