"""A `Jeu` as the `PartieCommune` that the server plays."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import field, make_dataclass
from functools import cache, partial
from typing import Any, ClassVar, Literal, Self, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from app.jeux.contrat import Json, PartieCommune
from app.jeux.custom.definition import Definition, Members
from app.jeux.custom.jeu import Jeu, Mark
from app.jeux.custom.table import Table
from app.jeux.evenements import Evenement
from app.jeux.exceptions import PasVotreTourException, Refus, SaisieInvalideException
from app.jeux.hasard import Hasard
from app.jeux.message import Message
from app.jeux.options import OptionBornee, Preset, resolve
from app.jeux.texte import quote
from app.jeux.vue import Motif, Public, Siege, Statut, Vue

_BOT_MOVES_MAX = 1000  # in a row


class Partie(PartieCommune[Any]):
    tirage_field = "tirage"
    table: ClassVar[Table]
    preset: ClassVar[Preset]
    vue_class: ClassVar[type[Vue]]
    regles_class: ClassVar[type]
    coups: ClassVar[Mapping[str, tuple[TypeAdapter[Json], type[Evenement]]]]
    """By name, what reads a move's fields, and its event with all of them."""

    def __init__(self, graine: str, options: Json) -> None:
        super().__init__(graine, options.get("nb_sieges", self.table.definition.jeu.nb_sieges))
        self._options, self._state = options, dict[str, Any]()
        self._attendus, self._tour, self._nb_coups = list[int](), 0, 0

    @classmethod
    def create(cls, regles: Mapping[str, Any], graine: str, tirage: Any = None) -> Self:
        options = resolve([cls.preset], regles)
        for option in cls.table.definition.menu:
            if isinstance(option, OptionBornee):
                option.check(options[option.nom])
            elif options[option.nom] not in option.valeurs:
                choices = ", ".join(map(str, option.valeurs))
                message = Message("{text} is not one of {choices}.", text=quote(options[option.nom]), choices=choices)
                raise SaisieInvalideException(message, field=f"regles/{option.nom}")
        return cls(graine, {name: value for name, value in options.items() if name != "nom"})

    @property
    def options(self) -> Json:
        return {"nom": self.preset.nom, **self._options}

    @property
    def tour(self) -> int:
        return self._tour

    @property
    def est_entamee(self) -> bool:
        return self._nb_coups > 0

    def sieges_attendus(self) -> list[int]:
        return list(self._attendus) if self.statut is Statut.EN_COURS else []

    def actions(self, sieges: Sequence[int], createur: bool) -> list[str]:
        attendus = [siege for siege in self.sieges_attendus() if siege in sieges]
        return list(dict.fromkeys(name for siege in attendus for name in self.table.actions(self.open(), siege)))

    def vue(self, commune: Vue) -> Any:
        shown = self.show(commune.mes_sieges) if self._tour else dict.fromkeys(self.table.definition.shown)
        own = {"regles": self.regles_class(**self.options), "joueurs": self.sieges, **shown}
        return self.vue_class(**vars(commune), **own)

    def show(self, sieges: Sequence[int]) -> Json:
        return self.table.show(self.open(), sieges)

    def tirage(self) -> Json:
        return self.table.save(self._begin(), self._options)

    def open(self, **given: Any) -> Jeu:
        with self.table.running("state"):
            return self.table.open(
                self._state, **self._options, attendus=list(self._attendus), tour=self._tour, **given
            )

    def jouer(
        self, sieges: Sequence[int], coup: str, fields: Json, tour: int | None = None, siege: int | None = None
    ) -> list[Evenement]:
        """Make a move for the first of `sieges` that is expected, then any that bots have to make."""
        self._check_coup(sieges, tour, siege)
        joueur = next((s for s in self._attendus if s in sieges and siege in (s, None)), None)
        if joueur is None:
            raise PasVotreTourException(
                Message(
                    "It is seat {siege}'s turn. To wait for yours, read the game with ?attendre=30.",
                    siege=self._attendus[0],
                )
            )
        return [*self._apply(coup, joueur, fields), *self._run_bots()]

    def replay(self, evenement: Json) -> list[Evenement]:
        known = evenement["type"] in self.coups
        return self.jouer([evenement["siege"]], evenement["type"], evenement) if known else []

    def attempt(self, jeu: Jeu, coup: str, siege: int, fields: Json) -> None:
        """Run the author's move on `jeu`, which this game takes no notice of."""
        if coup not in (actions := self.table.actions(self.open(), siege)):
            raise Refus(Message("That move is not open to you now. Use {choices}.", choices=", ".join(actions)))
        with self.table.running(coup):
            try:
                getattr(jeu, coup)(siege, **fields)
                return
            except Refus as refus:
                refused = refus
        raise refused

    def read(self, coup: str, fields: Json) -> Json:
        """A move's fields, typed and with their defaults."""
        try:
            return self.coups[coup][0].validate_json(to_json(self.table.definition.coups[coup].defaults() | fields))
        except ValidationError as invalid:
            first = invalid.errors()[0]
            raise SaisieInvalideException(first["msg"], field=str(first["loc"][0])) from None

    def open_for_move(self) -> Jeu:
        return self.open(hasard=Hasard(self.graine, f"coup:{self._nb_coups + 1}"))

    def _apply(self, coup: str, siege: int, given: Json) -> list[Evenement]:
        (adapter, kind), fields, jeu = self.coups[coup], self.read(coup, given), self.open_for_move()
        evenement = kind(siege=siege, **adapter.dump_python(fields, mode="json"))  # type: ignore[call-arg]
        self.attempt(jeu, coup, siege, fields)
        ending = self._keep(jeu)
        self._nb_coups += 1
        return [evenement, *ending]

    def _begin(self) -> Jeu:
        jeu = self.table.open({}, **self._options, attendus=[1], tour=1, hasard=Hasard(self.graine, "debut"))
        with self.table.running("commencer"):
            jeu.commencer()
        return jeu

    def _commencer(self) -> list[Evenement]:
        return [*self._keep(self._begin()), *self._run_bots()]

    def _keep(self, jeu: Jeu) -> list[Evenement]:
        refuse, sieges = self.table.definition.refuse, range(1, self.nb_sieges + 1)
        state, (motif, gagnants) = self.table.save(jeu, self._options), jeu._fin or (None, [])
        if not motif and not (isinstance(jeu.attendus, list) and jeu.attendus):
            refuse("the game goes on, so attendus must be a list of at least one seat.")
        if not all(type(siege) is int and siege in sieges for siege in (gagnants if motif else jeu.attendus)):
            refuse(f"{'terminer' if motif else 'attendus'} takes seats' numbers, from 1 to {self.nb_sieges}.")
        if motif and motif not in self.fins:
            refuse("terminer was given a motif that is not in fins.")
        attendus = [] if motif else sorted(set(jeu.attendus))
        if not self._tour or not (motif or set(attendus) < set(self._attendus)):
            self._tour += 1
        self._state, self._attendus = state, attendus
        # A state that some seat could not be shown must fail here, while only this call is at stake.
        self.show(sieges)
        self.actions(sieges, False)
        return [self._terminer(Motif(motif), gagnants)] if motif else []

    def _run_bots(self) -> list[Evenement]:
        evenements: list[Evenement] = []
        while bots := [s for s in self.sieges if s.bot and s.siege in self.sieges_attendus()]:
            if len(evenements) >= _BOT_MOVES_MAX:
                self.table.definition.refuse(f"bots made {_BOT_MOVES_MAX} moves, and no person's turn came.")
            evenements += self.run_bot(str(bots[0].bot), bots[0].siege)
        return evenements

    def run_bot(self, bot: str, siege: int) -> list[Evenement]:
        definition, evenements = self.table.definition, list[Evenement]()

        def move(coup: str, seat: int, /, *values: Any, **named: Any) -> None:
            if evenements or seat != siege:
                definition.refuse(f"the bot {bot} must make one move, for its own seat.")
            evenements.extend(self._apply(coup, siege, dict(zip(definition.coups[coup], values, strict=False)) | named))

        given = {"attendus": list(self._attendus), "tour": self._tour, **self._options}
        moves = {coup: partial(move, coup) for coup in self.coups}
        hasard = Hasard(self.graine, f"bot:{self._nb_coups + 1}")
        with self.table.running(bot):  # a refusal too, which may name a card in the bot's hand
            getattr(self.table.blind(self.show([siege]), **given, **moves, hasard=hasard), bot)(siege)
        if not evenements:
            definition.refuse(f"the bot {bot} made no move.")
        return evenements

    def _save(self) -> Json:
        return {"attendus": self._attendus, "tour": self._tour, "coups": self._nb_coups, "jeu": self._state}

    def _restore(self, state: Json) -> None:
        self._attendus, self._tour, self._nb_coups = state["attendus"], state["tour"], state["coups"]
        self._state = state["jeu"]


def adapt(jeu: type[Jeu]) -> type[Partie]:
    """The same class each time, since games in memory are known by theirs."""
    return _adapt(cast(Hashable, jeu))


@cache
def _adapt(jeu: Any) -> type[Partie]:
    definition = Definition(jeu)
    title = camel(jeu.nom)

    def kind(name: str, doc: str | None, base: type, members: Mapping[str, Any], **defaults: Any) -> Any:
        listed = [(n, hint, field(default=defaults[n])) if n in defaults else (n, hint) for n, hint in members.items()]
        return make_dataclass(name, listed, bases=(base,), namespace={"__doc__": doc, "source": jeu}, kw_only=True)

    def evenement(coup: str, fields: Members) -> type[Evenement]:
        name, doc = f"Evenement{title}{camel(coup)}", f"A seat made the move `{coup}`."
        shown = {"type": Literal[coup], "siege": int, **_types(fields.marked(Mark.VISIBLE))}
        public: type[Evenement] = kind(name, doc, Evenement, shown, type=coup)
        if hidden := _types(fields.marked(None)):
            public.complete = kind(f"{name}Complet", doc, public, hidden)
        return public

    evenements = {coup: evenement(coup, fields) for coup, fields in definition.coups.items()}
    regles = kind(f"Options{title}", "The rules in force.", Public, {"nom": str, **_types(definition.options)})
    shown = {name: hint | None for name, hint in _types(definition.shown).items()}
    own = {"regles": regles, "joueurs": list[Siege], **shown}
    attributes = {
        "jeu": jeu.nom,
        "evenements": tuple(evenements.values()),
        "bots": tuple(definition.bots),
        "fins": {Motif.add(motif): words for motif, words in jeu.fins.items()},
        "classable": jeu.classable,
        "table": Table(definition),
        "preset": Preset("classique", "Classique", definition.options.defaults()),
        "regles_class": regles,
        "vue_class": kind(f"Vue{title}", "What you see of a game. Its own fields are null until it starts.", Vue, own),
        "coups": {coup: (definition.coups[coup].adapter(), e.complete or e) for coup, e in evenements.items()},
    }
    return type(f"Partie{title}", (Partie,), attributes)


def camel(name: str) -> str:
    return name.title().replace("_", "")


def _types(members: Members) -> dict[str, Any]:
    return {name: member.type for name, member in members.items()}
