"""Running an author's code. Each call gets a new instance, so nothing outlives it but the state that it saves."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from copy import deepcopy
from functools import partial
from typing import Any, NoReturn

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json

from app.jeux.contrat import Json
from app.jeux.custom.definition import Definition, Members
from app.jeux.custom.errors import blaming
from app.jeux.custom.jeu import Jeu, Mark

_GIVEN = {"attendus", "tour", "hasard", "_fin"}


class Table:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self._state = {name: Members({name: member}).adapter() for name, member in definition.state.items()}
        self._shown = definition.shown.adapter()
        hidden = {name: property(partial(self._hidden, name)) for name in definition.state.marked(None)}
        self._blind = type(definition.jeu.__name__, (definition.jeu,), hidden)

    def running(self, name: str) -> AbstractContextManager[None]:
        return blaming(self.definition.file, f"{self.definition.jeu.__name__}.{name}")

    def open(self, state: Json, **given: Any) -> Jeu:
        """An attribute that `state` lacks has its default, so that a game may gain one while it is being played."""
        values = deepcopy(self.definition.state.defaults())
        for name in self._state.keys() & state.keys():
            values |= self._state[name].validate_json(to_json({name: state[name]}))
        return _instance(self.definition.jeu, values | given)

    def save(self, jeu: Jeu, options: Json) -> Json:
        """As JSON values, which `open` is sure to turn into equal ones."""
        refuse, saved = self.definition.refuse, dict[str, Any]()
        for name, value in vars(jeu).items():
            if name in options and value != options[name]:
                refuse(f"the option {name} was changed. Only the creator sets it.")
            if not (name in options or name in self._state or name in _GIVEN):
                refuse(f"self.{name} was set, and would not be saved. Declare it in the class, with its type.")
        for name, adapter in self._state.items():
            if name not in vars(jeu):
                refuse(f"{name} has no value. Give it a default, or set it in commencer.")
            try:
                value = {name: vars(jeu)[name]}
                saved |= (dumped := adapter.dump_python(value, mode="json", warnings="error"))
                survives = adapter.validate_json(to_json(dumped)) == value
            except (ValidationError, PydanticSerializationError):
                survives = False
            if not survives:
                prive = " Prive[X] is a dict from seat to X." * (self.definition.state[name].mark is Mark.PRIVE)
                refuse(f"{name} does not survive saving: its value is not of the type that it declares.{prive}")
        return saved

    def show(self, jeu: Jeu, sieges: Sequence[int]) -> Json:
        """The game's part of the view of whoever holds `sieges`."""
        values = {}
        for name, member in self.definition.shown.items():
            with self.running(name):
                value = getattr(jeu, name)
                if name in self.definition.computed:
                    value = {siege: value(siege) for siege in sieges} if member.mark is Mark.PRIVE else value()
                values[name] = {s: value[s] for s in sieges if s in value} if member.mark is Mark.PRIVE else value
        try:
            return self._shown.validate_json(self._shown.dump_json(values, warnings=False))
        except ValidationError as invalid:
            self.definition.refuse(f"{invalid.errors()[0]['loc'][0]} is not of the type that it declares.")

    def blind(self, shown: Json, **given: Any) -> Jeu:
        """An instance that holds only what a view does: for a bot, or for a drawing."""
        return _instance(self._blind, {name: self._recalled(name, value) for name, value in shown.items()} | given)

    def actions(self, jeu: Jeu, siege: int) -> list[str]:
        with self.running("actions"):
            named: Iterable[str] | None = jeu.actions(siege)
            actions = list(self.definition.coups if named is None else named)
        if not self.definition.coups.keys() >= set(actions):
            moves = ", ".join(self.definition.coups)
            self.definition.refuse(f"actions gave a name that has no @coup. The moves are {moves}.")
        return actions

    def _recalled(self, name: str, value: Any) -> Any:
        if prive := self.definition.shown[name].mark is Mark.PRIVE:
            value = _OwnSeats(value, partial(self._private, name))
        if name not in self.definition.computed:
            return value
        return value.__getitem__ if prive else lambda: value

    def _private(self, name: str) -> NoReturn:
        self.definition.refuse(f"for a bot or a drawing, {name} holds only its own seats, if any. Use @visible.")

    def _hidden(self, name: str, _: Jeu) -> NoReturn:
        self.definition.refuse(f"{name} is hidden, so neither a bot nor a drawing may read it.")


class _OwnSeats(dict[int, Any]):
    def __init__(self, values: dict[int, Any], missing: Callable[[], NoReturn]) -> None:
        super().__init__(values)
        self._missing = missing

    def __missing__(self, _: int) -> NoReturn:
        self._missing()


def _instance(kind: type[Jeu], values: Json) -> Jeu:
    jeu = object.__new__(kind)
    vars(jeu).update(values)
    return jeu
