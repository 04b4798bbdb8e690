"""What the author of a game writes against. docs/own-game.md is its manual."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, Any, ClassVar, TypeVar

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


def coup(method: _Method) -> _Method:
    """A move. It takes the seat that plays, then its typed fields. It refuses by raising `Refus`."""
    return _marked(method, Mark.COUP)


def visible(method: _Method) -> _Method:
    """A field of the view, worked out from the state. If it takes a seat, only that seat sees what it gives."""
    return _marked(method, Mark.VISIBLE)


def bot(method: _Method) -> _Method:
    """A kind of bot. It takes its seat, sees only what that seat sees, and calls one of the moves."""
    return _marked(method, Mark.BOT)


def _marked(method: _Method, mark: Mark) -> _Method:
    if vars(method).setdefault("mark", mark) is not mark:
        raise JeuError(f"{method.__code__.co_filename}: {method.__qualname__} takes one of @coup, @visible and @bot.")
    return method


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
    """From 1. It grows with each move, unless that only took seats out of `attendus`."""
    hasard: Hasard
    """The only source of chance."""
    _fin: tuple[str, list[int]] | None = None

    @property
    def sieges(self) -> list[int]:
        return list(range(1, self.nb_sieges + 1))

    def commencer(self) -> None:
        """Set the state up, now that every seat is taken."""

    def passer(self) -> None:
        """Give the turn to the next seat."""
        self.attendus = [self.attendus[0] % self.nb_sieges + 1]

    def terminer(self, gagnants: int | Iterable[int], motif: str | None = None) -> None:
        """End the game. Several `gagnants` tie. `motif` is one of `fins`, by default the first."""
        sieges = [gagnants] if isinstance(gagnants, int) else sorted(set(gagnants))
        self._fin = self._fin or (motif or next(iter(self.fins)), sieges)

    def actions(self, siege: int) -> Iterable[str] | None:
        """The names of the moves open to a seat that is expected. By default, all."""
        return None

    def dessiner(self) -> str | None:
        """The board, for a terminal. It sees only what its reader sees."""
        return None
