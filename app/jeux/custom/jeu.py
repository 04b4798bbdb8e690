"""What the author of a game writes against. docs/own-game.md is its manual."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, overload

from app.jeux.custom.errors import JeuError
from app.jeux.hasard import Hasard

_T = TypeVar("_T")
_Method = TypeVar("_Method", bound=Callable[..., Any])


class Mark(Enum):
    VISIBLE = auto()
    PRIVE = auto()
    OPTION = auto()
    COUP = auto()
    BOT = auto()
    EQUIPE = auto()
    DEPART = auto()
    POSSIBLES = auto()
    MIGRATION = auto()


Visible = Annotated[_T, Mark.VISIBLE]
"""State, or a move's field, that everybody sees. Whatever has no mark is hidden from all."""
Prive = Annotated[dict[int, _T], Mark.PRIVE]
"""State with a value for each seat, which only that seat sees."""
Option = Annotated[_T, Mark.OPTION]
"""What the creator may choose: a `bool`, a `Literal` of words, or an `int` with `Entre`."""


@dataclass(frozen=True)
class Entre:
    """In `Annotated`, the bounds of a number, or of the length of a text or a list."""

    min: int
    max: int

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return self._bounded(handler(source), handler)

    def _bounded(self, schema: Any, handler: Any) -> Any:
        # A copy without its `ref`, so that other uses of the same alias stay unbounded.
        schema = {key: value for key, value in handler.resolve_ref_schema(schema).items() if key != "ref"}
        match schema["type"]:
            case "nullable":
                return schema | {"schema": self._bounded(schema["schema"], handler)}
            case "union":
                return schema | {"choices": [self._bounded(choice, handler) for choice in schema["choices"]]}
            case "int" | "float":
                low, high = "ge", "le"
            case "str" | "list" | "tuple" | "dict":
                low, high = "min_length", "max_length"
            case _:
                raise JeuError("Entre can only bound a number, or the length of a text, a list or a dict.")
        return schema | {low: max(self.min, schema.get(low, self.min)), high: min(self.max, schema.get(high, self.max))}


@dataclass(frozen=True)
class Codec:
    """In `Annotated`, how to save a library's object: `dump` turns it into JSON values, and `load` turns them back."""

    dump: Callable[[Any], Any]
    load: Callable[[Any], Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema

        anything = core_schema.any_schema()
        dump = core_schema.plain_serializer_function_ser_schema(
            self.dump, return_schema=anything, when_used="json-unless-none"
        )
        return core_schema.no_info_before_validator_function(self._read, anything, serialization=dump)

    def _read(self, value: Any) -> Any:
        try:
            return self.load(value) if type(value) in (str, int, float, bool, list, dict) else value
        except Exception as error:
            raise ValueError("This value cannot be read.") from error


@overload
def coup(method: _Method, /) -> _Method: ...
@overload
def coup(*, hors_tour: bool = False, secret: bool = False) -> Callable[[_Method], _Method]: ...
def coup(method: Any = None, /, *, hors_tour: bool = False, secret: bool = False) -> Any:
    """A move. It takes the seat that plays, then its typed fields. It refuses by raising `Refus`.

    With `hors_tour`, any seat that is still in may make the move, and none has to.
    With `secret`, nobody else learns who makes the move, or who is expected to, until the game is over.
    """

    def mark(method: _Method) -> _Method:
        vars(method).update(hors_tour=hors_tour, secret=secret)
        return _marked(method, Mark.COUP)

    return mark(method) if method else mark


def visible(method: _Method) -> _Method:
    """A field of the view, worked out from the state. If it takes a seat, only that seat sees what it gives."""
    return _marked(method, Mark.VISIBLE)


def bot(method: _Method) -> _Method:
    """A kind of bot. It takes its seat, sees only what that seat sees, and calls one of the moves."""
    return _marked(method, Mark.BOT)


def equipe(method: _Method) -> _Method:
    """Gives a seat's team, as any value. Without it, each seat is alone."""
    return _marked(method, Mark.EQUIPE)


def depart(method: _Method) -> _Method:
    """Lets the game go on when a seat resigns or runs out of time. It is called once that seat is eliminated."""
    return _marked(method, Mark.DEPART)


def possibles(method: _Method) -> _Method:
    """Gives the moves open to a seat, as pairs such as `("pions", {"colonne": 3})`. It sees only what the seat sees."""
    return _marked(method, Mark.POSSIBLES)


def migration(function: _Method) -> _Method:
    """Turns the state that an earlier version of the file saved into today's. It takes a dict, and no `self`."""
    return _marked(function, Mark.MIGRATION)


def _marked(method: _Method, mark: Mark) -> _Method:
    if vars(method).setdefault("mark", mark) is not mark:
        raise JeuError(f"{method.__code__.co_filename}: {method.__qualname__} takes one of @coup, @visible and @bot.")
    return method


class Case(NamedTuple):
    """A cell of a `Grille`. With a `couleur` and no `texte`, it is a disc."""

    texte: str = ""
    couleur: str | None = None
    valeur: Any = None
    """What a click on the cell gives to the next field of a move."""


class Grille(NamedTuple):
    """A board, as rows of cells from the top down. A grid of one row is a hand of cards."""

    lignes: Iterable[Iterable[Case]]
    titre: str | None = None


class Fin(NamedTuple):
    motif: str
    gagnants: list[int]
    rangs: list[list[int]] | None = None


@dataclass(slots=True)
class Notes:
    """What the game's code tells Tapis while it runs."""

    elimines: list[int]
    annonces: list[str | int] = field(default_factory=list)
    """In order, each text that was told and each seat that was eliminated."""
    remplacants: dict[int, str] = field(default_factory=dict)
    dernier_attendu: int = 0
    """The expected seat that was eliminated last, which `passer` counts on from."""
    fin: Fin | None = None


class _EnLice:
    """Unlike a property, this gives way to a game's own attribute of the same name."""

    def __get__(self, jeu: "Jeu", _owner: object = None) -> list[int]:
        return [siege for siege in jeu.sieges if siege not in jeu._notes.elimines] if jeu is not None else []


class Jeu:
    """The rules of a game. Its annotated attributes are its state, which is saved after each move."""

    nom: ClassVar[str]
    """Its name in URLs and in the database."""
    nb_sieges: int = 2
    classable: ClassVar[bool] = False
    """Whether quick games are rated."""
    fins: ClassVar[Mapping[str, str]] = {"fin": "game over"}
    """Its endings, each with a few words for it."""

    attendus: list[int]
    """The seats that may play now. At the start, seat 1."""
    tour: int
    """The round, from 1. It grows with each move, unless the move only took seats out of `attendus`."""
    hasard: Hasard
    """The only source of chance."""
    _notes: Notes

    en_lice = _EnLice()
    """The seats that have not been eliminated."""

    @property
    def sieges(self) -> list[int]:
        return list(range(1, self.nb_sieges + 1))

    def commencer(self) -> None:
        """Set the state up, now that the players are seated."""

    def passer(self) -> None:
        """Give the turn to the next seat that is still in."""
        siege = self.attendus[0] if self.attendus else self._notes.dernier_attendu
        for _ in range(self.nb_sieges):
            if (siege := siege % self.nb_sieges + 1) not in self._notes.elimines:
                break
        self.attendus = [siege]

    def eliminer(self, siege: int) -> None:
        """Put a seat out of the game. If only one team is left when the move returns, that team has won."""
        if siege not in self._notes.elimines:
            self._notes.elimines.append(siege)
            self._notes.annonces.append(siege)
        if siege in self.attendus:
            self.attendus, self._notes.dernier_attendu = [other for other in self.attendus if other != siege], siege

    def remplacer(self, siege: int, bot: str) -> None:
        """In `@depart`, have one of the game's bots play on in the seat that was left."""
        self._notes.remplacants[siege] = bot

    def raconter(self, texte: str) -> None:
        """Tell everybody what came of the move, in an event `recit`."""
        self._notes.annonces.append(str(texte))

    def terminer(
        self,
        gagnants: int | Iterable[int],
        motif: str | None = None,
        rangs: Iterable[int | Iterable[int]] | None = None,
    ) -> None:
        """End the game. Winners from several teams tie. `motif` is one of `fins`, by default the first.

        `rangs` ranks groups of seats, best first.
        """
        sieges = [gagnants] if isinstance(gagnants, int) else sorted(set(gagnants))
        groups = None if rangs is None else [[group] if isinstance(group, int) else sorted(group) for group in rangs]
        self._notes.fin = self._notes.fin or Fin(motif or next(iter(self.fins)), sieges, groups)

    def actions(self, siege: int) -> Iterable[str] | None:
        """The names of the moves open to a seat. By default, all."""
        return None

    def dessiner(self) -> str | Sequence[str | Grille] | None:
        """The board, for the page and for a terminal. It sees only what its reader sees."""
        return None
