"""Reading what a `Jeu` declares, and refusing what could not be served."""

import inspect
import re
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import MISSING, Field, dataclass, fields, is_dataclass
from typing import Annotated, Any, ClassVar, NoReturn, NotRequired, cast, get_origin, get_type_hints

from pydantic import TypeAdapter, with_config
from pydantic.errors import PydanticUserError
from typing_extensions import TypedDict

from app.jeux.custom.errors import JeuError, blaming
from app.jeux.custom.hints import WithTuples, marks_in, outer_mark, without_alias
from app.jeux.custom.jeu import Entre, Jeu, Mark
from app.jeux.evenements import EVENEMENTS_COMMUNS, Evenement
from app.jeux.options import OptionBornee, OptionListe
from app.jeux.vue import Vue

SIEGES_MAX = 30  # a set of seats is stored as the bits of an integer
_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
# Some games had members of these names before Tapis did. They keep their own.
_MAY_BE_OWN = {"eliminer", "en_lice", "raconter", "remplacer"}
_OF_JEU = {*dir(Jeu), *Jeu.__annotations__} - _MAY_BE_OWN
_OF_A_VIEW = {"regles", "joueurs", *(field.name for field in fields(Vue))}
_OF_A_MOVE = {"siege", "tour", "type", "numero", "date", *dir(Evenement)}
_ROUTES = {"joueurs", "texte", "evenements", "flux", "export", *(vars(kind)["type"] for kind in EVENEMENTS_COMMUNS)}


@dataclass(frozen=True)
class Member:
    """An attribute, a move's field, or what a method adds to the view."""

    type: Any
    mark: Mark | None
    default: Any = inspect.Parameter.empty

    @property
    def required(self) -> bool:
        return self.default is inspect.Parameter.empty


class Members(dict[str, Member]):
    def marked(self, *marks: Mark | None) -> "Members":
        return Members({name: member for name, member in self.items() if member.mark in marks})

    def defaults(self) -> dict[str, Any]:
        return {name: member.default for name, member in self.items() if not member.required}

    def adapter(self, *, all_optional: bool = False) -> TypeAdapter[dict[str, Any]]:
        """Reads and writes a dict of these members, in which only those without a default are required."""
        types = {name: m.type if m.required and not all_optional else NotRequired[m.type] for name, m in self.items()}
        kind = cast(Any, TypedDict)("Members", types)
        return TypeAdapter(with_config(allow_inf_nan=False)(kind))


class Definition:
    def __init__(self, jeu: type[Jeu]) -> None:
        if not (isinstance(jeu, type) and issubclass(jeu, Jeu)):
            raise JeuError(f"{jeu!r} is not a game. Give a subclass of app.jeux.Jeu.")
        self.jeu, self.file = jeu, getattr(sys.modules.get(jeu.__module__), "__file__", None) or jeu.__module__
        with blaming(self.file, jeu.__name__):
            attributes = Members(self._attributes())
            self.options = attributes.marked(Mark.OPTION)
            self.state = attributes.marked(None, Mark.VISIBLE, Mark.PRIVE)
            self.computed = Members((name, self._computed(name)) for name in self._methods(Mark.VISIBLE))
            self.shown = Members(self.state.marked(Mark.VISIBLE, Mark.PRIVE) | self.computed)
            self.coups = {name: Members(self._fields(name)) for name in self._methods(Mark.COUP)}
            self.hors_tour = {name for name in self.coups if getattr(jeu, name).hors_tour}
            self.secrets = {name for name in self.coups if getattr(jeu, name).secret}
            self.bots, self.migrations = self._methods(Mark.BOT), self._methods(Mark.MIGRATION)
            self.equipe, self.depart, self.possibles = map(self._hook, (Mark.EQUIPE, Mark.DEPART, Mark.POSSIBLES))
            declared = None if "sieges_min" in attributes else getattr(jeu, "sieges_min", None)
            self.sieges_min: int | None = None if callable(declared) else declared
            self.menu = [self._option(name, member) for name, member in self.options.items()]
            self._check()

    def running(self, name: str) -> AbstractContextManager[None]:
        """Around a call to the author's code, so that whatever it raises names the file and the line."""
        return blaming(self.file, f"{self.jeu.__name__}.{name}")

    def refuse(self, what: str) -> NoReturn:
        raise self.error(what)

    def error(self, what: str) -> JeuError:
        return JeuError(f"{self.file}: {self.jeu.__name__}: {what}")

    def _check(self) -> None:
        jeu = self.jeu
        if not _NAME.fullmatch(str(getattr(jeu, "nom", ""))):
            self.refuse('give it a nom of up to 40 small letters, digits and _, as in nom = "morpion".')
        option = next((option for option in self.menu if option.nom == "nb_sieges"), None)
        seats = [option.min, option.max] if isinstance(option, OptionBornee) else [jeu.nb_sieges]
        if not all(type(n) is int and 1 <= n <= SIEGES_MAX for n in seats):
            self.refuse(f"nb_sieges goes from 1 to {SIEGES_MAX}.")
        if self.sieges_min is not None and not (type(self.sieges_min) is int and 1 <= self.sieges_min <= seats[-1]):
            self.refuse("sieges_min goes from 1 to nb_sieges.")
        if jeu.classable and jeu.nb_sieges != 2:
            self.refuse("only a game for two seats can be classable.")
        if not (isinstance(jeu.fins, Mapping) and jeu.fins and all(map(_NAME.fullmatch, jeu.fins))):
            self.refuse('fins gives each ending a name and a few words, as in {"alignement": "three in a row"}.')
        if not self.coups:
            self.refuse("it has no move. Put @coup above a method.")
        self._check_names(self.state | self.computed | self.options, _OF_JEU, "")
        self._check_names({"attendus", "tour", "hasard", "sieges"} & vars(jeu).keys(), _OF_JEU, "")
        self._check_names(self.shown, _OF_A_VIEW, "")
        self._check_names(self.coups, _ROUTES | _OF_JEU | ({"debut"} if self.sieges_min else set()), "the move ")
        self._check_names(self.bots, _OF_JEU, "the bot ")
        for name, members in self.coups.items():
            self._check_names(members, _OF_A_MOVE, f"in {name}, the field ")
        for name in self.bots:
            if len(self._parameters(name)) != 1:
                self.refuse(f"write the bot as {name}(self, siege).")
        for name in self.migrations:
            if len(inspect.signature(getattr(jeu, name)).parameters) != 1:
                self.refuse(f"write the migration as {name}(etat), with no self.")
        self._check_stray_marks()

    def _hook(self, mark: Mark) -> str | None:
        names, decorator = self._methods(mark), f"@{mark.name.lower()}"
        if names[1:]:
            self.refuse(f"only one method may have {decorator}, not {' and '.join(names)}.")
        if names and len(self._parameters(names[0])) != 1:
            self.refuse(f"write the method that has {decorator} as {names[0]}(self, siege).")
        return names[0] if names else None

    def _check_stray_marks(self) -> None:
        """Refuse the marks that no attribute's type leads to, since they would have no effect either."""
        for name, value in inspect.getmembers(self.jeu, lambda value: isinstance(value, property)):
            if hasattr(value.fget, "mark"):
                self.refuse(f"{name} cannot also be a property. Leave out @property.")
        # A method that returns a bare `list` or `dict` could show any of the file's dataclasses.
        for name, value in getattr(sys.modules.get(self.jeu.__module__), "__dict__", {}).items():
            own = isinstance(value, type) and value.__module__ == self.jeu.__module__ and not issubclass(value, Jeu)
            if own and is_dataclass(value):
                self._check_dataclass(name, cast(type, value))

    def _check_dataclass(self, name: str, kind: type) -> None:
        if any(marks_in(kind)):
            self.refuse(f"the dataclass {name} has a field with a mark. Only the game's own attributes take one.")
        annotated = inspect.get_annotations(kind)
        for attribute, value in vars(kind).items():
            if isinstance(value, list | dict | set) and _NAME.fullmatch(attribute) and attribute not in annotated:
                self.refuse(f"{name}.{attribute} has no type, so every game would share it, and none would save it.")

    def _check_names(self, names: Collection[str], taken: Collection[str], what: str) -> None:
        for name in names:
            if name in taken and name != "nb_sieges":
                self.refuse(f"{what}{name} has a name that Tapis uses. Choose another.")
            if not _NAME.fullmatch(name):
                self.refuse(f"{what}{name} must be named with up to 40 small letters, digits and _, without accents.")

    def _attributes(self) -> Iterator[tuple[str, Member]]:
        for name, hint in get_type_hints(self.jeu, include_extras=True).items():
            if ClassVar in (hint, get_origin(hint)) or name.isupper():
                if any(marks_in(hint)):
                    self.refuse(f"{name} is a constant, so it cannot be Visible, Prive or Option.")
            elif name not in Jeu.__annotations__ or any(marks_in(hint)):
                owner = next((base for base in self.jeu.__mro__ if name in vars(base)), Jeu)
                is_tapis = owner is Jeu and name != "nb_sieges"
                default = inspect.Parameter.empty if is_tapis else vars(owner)[name]
                if inspect.isfunction(default):
                    self.refuse(f"{name} is both an attribute and a method.")
                yield name, self._member(name, hint, default)

    def _methods(self, mark: Mark) -> list[str]:
        names = dict.fromkeys(name for base in reversed(self.jeu.__mro__) for name in vars(base))
        return [name for name in names if getattr(getattr(self.jeu, name, None), "mark", None) is mark]

    def _parameters(self, name: str) -> list[inspect.Parameter]:
        return list(inspect.signature(getattr(self.jeu, name)).parameters.values())[1:]

    def _hints(self, name: str) -> dict[str, Any]:
        method: Callable[..., Any] = getattr(self.jeu, name)
        return get_type_hints(method, include_extras=True)

    def _computed(self, name: str) -> Member:
        hint, seats = self._hints(name).get("return"), len(self._parameters(name))
        if hint is None or seats > 1:
            self.refuse(f"write {name}(self) or {name}(self, siege), with the type that it returns, as in -> int.")
        returned = self._member(name, hint)
        if returned.mark and (seats or returned.mark is not Mark.VISIBLE):
            self.refuse(f"{name} returns a type with a mark. Leave it out: {name}(self, siege) is private.")
        kind = returned.type
        return Member(dict[int, kind], Mark.PRIVE) if seats else Member(kind, Mark.VISIBLE)  # type: ignore[valid-type]

    def _fields(self, name: str) -> Iterator[tuple[str, Member]]:
        hints, parameters = self._hints(name), self._parameters(name)
        if not parameters or parameters[0].name != "siege":
            self.refuse(f"a move takes the seat that plays first: {name}(self, siege, …).")
        if set(marks_in(hints.get("siege"))) - {Mark.VISIBLE}:
            self.refuse(f"in {name}, siege takes no mark.")
        for field in parameters[1:]:
            if field.name not in hints or field.kind not in (field.POSITIONAL_OR_KEYWORD, field.KEYWORD_ONLY):
                self.refuse(f"in {name}, the field {field.name} needs a type, as in {field.name}: int.")
            member = self._member(field.name, hints[field.name], field.default)
            if member.mark not in (None, Mark.VISIBLE):
                self.refuse(f"in {name}, the field {field.name} is either Visible or has no mark.")
            yield field.name, member

    def _member(self, name: str, hint: Any, default: Any = inspect.Parameter.empty) -> Member:
        if marks := list(marks_in(hint)):
            hint = without_alias(hint)
            if marks != [outer_mark(hint)]:
                self.refuse(
                    f"{name} takes one of Visible, Prive and Option, around its whole type. "
                    "What needs another mark, such as a field of a dataclass, must be an attribute of its own."
                )
        if isinstance(default, Field):  # as in a dataclass. Each game gets its own copy of a default in any case
            made = default.default if default.default_factory is MISSING else default.default_factory()
            default = inspect.Parameter.empty if made is MISSING else made
        if isinstance(default, Entre):
            self.refuse(f"{name} has Entre for its default. Write {name}: Annotated[int, Entre(…)].")
        readable: Any = Annotated[hint, WithTuples()]
        try:
            schema = TypeAdapter(readable).json_schema()
        except JeuError as error:
            self.refuse(f"in {name}, {error}")
        except PydanticUserError:
            self.refuse(f"{name} has a type that cannot be saved, {hint}. Use a dataclass, an enum or a Codec.")
        if "'uniqueItems': True" in str(schema):
            self.refuse(f"{name} holds a set, whose order would differ in a replay. Use a list.")
        return Member(readable, marks[0] if marks else None, default)

    def _option(self, name: str, member: Member) -> OptionBornee | OptionListe:
        schema, libelle = TypeAdapter(member.type).json_schema(), name.replace("_", " ").capitalize()
        match schema, member.default:
            case {"type": "integer", "minimum": low, "maximum": high}, int(default) if low <= default <= high:
                return OptionBornee(name, libelle, low, high)
            case {"type": "boolean"}, bool():
                return OptionListe(name, libelle, [False, True], ["Non", "Oui"])
            case {"type": "string", "enum": valeurs}, default if type(default) is str and default in valeurs:
                return OptionListe(name, libelle, valeurs, valeurs)
        raise self.error(f"the option {name} needs a valid default, and is a bool, a Literal or an int with Entre.")
