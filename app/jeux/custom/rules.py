"""Everything that is worked out once for a game's class, and that its positions share."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NoReturn

from pydantic import ValidationError
from pydantic_core import to_json

from app.jeux.contrat import Json
from app.jeux.custom.bots import generic_bots
from app.jeux.custom.definition import Definition
from app.jeux.custom.jeu import Jeu, Mark
from app.jeux.custom.state import PLAIN, State
from app.jeux.exceptions import Refus, SaisieInvalideException


class Rules:
    def __init__(self, definition: Definition) -> None:
        self.definition, self.state = definition, State(definition)
        self.fields = {coup: members.adapter() for coup, members in definition.coups.items()}
        """What reads and writes each move's fields."""
        self.generic_bots = generic_bots(definition)
        self.bots = (*definition.bots, *self.generic_bots)
        self.private = set(definition.shown.marked(Mark.PRIVE))
        self._defaults = {coup: members.defaults() for coup, members in definition.coups.items()}
        self._shown = definition.shown.adapter(all_optional=True)
        hidden = {name: _Hidden(partial(self._refuse_hidden, name)) for name in definition.state.marked(None)}
        self._blind = type(definition.jeu.__name__, (definition.jeu,), hidden | {"_source": definition.jeu})

    @cached_property
    def schemas(self) -> dict[str, Json]:
        """Each move's fields, as a JSON schema."""
        return {coup: adapter.json_schema() for coup, adapter in self.fields.items()}

    def typed(self, coup: str, given: Json) -> Json:
        return self.fields[coup].validate_python(self._defaults[coup] | given)

    def read(self, coup: str, given: Json) -> Json:
        """A move's fields, typed and with their defaults. They may be given as JSON values or as the game's own."""
        adapter = self.fields[coup]
        try:
            if PLAIN.issuperset(map(type, (typed := self.typed(coup, given)).values())):
                return typed
            # Through JSON, so that the move gets its own copy of each value, and the same values as in a replay.
            return adapter.validate_json(adapter.dump_json(typed, warnings=False))
        except ValidationError as invalid:
            first = invalid.errors()[0]
            raise SaisieInvalideException(first["msg"], field=str(first["loc"][0])) from None

    def by_name(self, coup: str, values: Sequence[Any], named: Json) -> Json:
        return dict(zip(self.definition.coups[coup], values, strict=False)) | named

    def call(self, jeu: Jeu, coup: str, siege: int, fields: Json) -> None:
        """Run the author's move. Only `Refus` comes out as it was raised."""
        with self.definition.running(coup):
            try:
                getattr(jeu, coup)(siege, **fields)
                return
            except Refus as refus:
                refused = refus
        raise refused

    def copy(self, shown: Json) -> Json:
        """A copy of some fields of a view, in the types that they declare."""
        return self._shown.validate_json(self._shown.dump_json(shown, warnings=False))

    def as_texts(self, shown: Json) -> dict[str, str]:
        """Some fields of a view, each as JSON."""
        values = self._shown.dump_python(shown, mode="json", warnings=False)
        return {name: to_json(value).decode() for name, value in values.items()}

    def instance(self, values: Json, *, blind: bool = False) -> Jeu:
        jeu: Jeu = object.__new__(self._blind if blind else self.definition.jeu)
        vars(jeu).update(values)
        return jeu

    def blind(self, shown: Json, given: Json) -> Jeu:
        """An instance that holds only a view. Its `@visible` methods give the values in that view."""
        for name, value in shown.items():
            if name in self.private:
                value = _OwnSeats(value, partial(self._refuse_private, name))
            if name in self.definition.computed:
                value = value.__getitem__ if name in self.private else partial(_same, value)
            given[name] = value
        return self.instance(given, blind=True)

    def _refuse_private(self, name: str) -> NoReturn:
        self.definition.refuse(
            f"for a bot, a drawing or @possibles, {name} holds only its own seats, if any. Use @visible."
        )

    def _refuse_hidden(self, name: str) -> NoReturn:
        self.definition.refuse(f"{name} is hidden, so a bot, a drawing or @possibles may not read it.")


def _same(value: Any) -> Any:
    return value


class _Hidden:
    """Stands in for a hidden attribute, unless a bot's trial has been given a guess at its value."""

    def __init__(self, refuse: Callable[[], NoReturn]) -> None:
        self._refuse = refuse

    def __get__(self, jeu: Jeu | None, _owner: object = None) -> object:
        return self if jeu is None else self._refuse()


class _OwnSeats(dict[int, Any]):
    def __init__(self, values: dict[int, Any], missing: Callable[[], NoReturn]) -> None:
        super().__init__(values)
        self._missing = missing

    def __missing__(self, _: int) -> NoReturn:
        self._missing()
