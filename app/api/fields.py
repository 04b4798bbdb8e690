"""The bases of every Pydantic schema, and field types that read input as people type it."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from app.jeux.message import Message
from app.jeux.options import OptionBornee
from app.jeux.texte import NOM_MAX, PARTICIPANT_MAX, normalize, parse_nom, quote

WORD_MAX = 100
"""Far more than the name of any colour, card or option needs."""


class Schema(BaseModel):
    """Something that the server answers."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


def _without_defaults(schema: dict[str, Any]) -> None:
    # Generated TypeScript makes a field with a default compulsory. Descriptions state the defaults instead.
    for field in schema["properties"].values():
        field.pop("default", None)


class Input(BaseModel):
    """Something that a client sends."""

    model_config = ConfigDict(extra="forbid", use_enum_values=True, json_schema_extra=_without_defaults)

    @model_validator(mode="before")
    @classmethod
    def _name_the_known_fields(cls, data: Any) -> Any:
        if not isinstance(data, dict | cls):
            raise ValueError(
                Message('Give a JSON object, such as {{"{field}": …}}.', field=next(iter(cls.model_fields)))
            )
        if isinstance(data, dict) and (unknown := [name for name in data if name not in cls.__pydantic_fields__]):
            details = [
                InitErrorDetails(
                    type="value_error", loc=(name,), input=None, ctx={"error": ValueError(cls.advice(name))}
                )
                for name in unknown[:20]
            ]
            raise ValidationError.from_exception_data(cls.__name__, details)
        return data

    @classmethod
    def advice(cls, unknown: str) -> Message:
        return Message("Unknown field. Use {choices}.", choices=", ".join(cls.model_fields))


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(Message("Give a number, not true or false."))
    return value


def _number_as_text(value: object) -> object:
    return str(value) if type(value) is int else value


def _trimmed(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


NOT_BOOLEAN = BeforeValidator(_no_boolean)
"""Put it after the bounds, or they drop out of the JSON schema."""
NUMBER_AS_TEXT = BeforeValidator(_number_as_text)

Flag = Annotated[bool, BeforeValidator(_trimmed)]
Entier = Annotated[int, NOT_BOOLEAN]
Rang = Annotated[int, Field(ge=1, le=2**31 - 1), NOT_BOOLEAN]
Nom = Annotated[
    str,
    Field(json_schema_extra={"minLength": 1, "maxLength": NOM_MAX}),
    AfterValidator(parse_nom),
    NUMBER_AS_TEXT,
]
NomDeParticipant = Annotated[
    str,
    Field(json_schema_extra={"minLength": 1, "maxLength": PARTICIPANT_MAX}),
    AfterValidator(lambda text: parse_nom(text, PARTICIPANT_MAX)),
    NUMBER_AS_TEXT,
]


Word = Annotated[str, Field(max_length=WORD_MAX)]


def list_of(item: Any, most: int) -> Any:
    """The type of a list whose length is checked before any of its items is looked at."""

    def check(value: object) -> object:
        if isinstance(value, list) and len(value) > most:
            raise ValueError(Message("Give at most {max} here, not {given}.", max=most, given=len(value)))
        return value

    # Explaining a mistake costs far more than finding it, so a long list stops at its first.
    return Annotated[list[item], Field(max_length=most, fail_fast=most > 100), BeforeValidator(check)]


def one_of(values: Iterable[str], **aliases: str) -> BeforeValidator:
    """Reads one of `values`, whatever its case, accents and surrounding spaces."""
    known = {normalize(value): str(value) for value in values}
    most = 2 * max(map(len, [*known, *aliases])) + 2  # room for an accent on every letter

    def read(value: object) -> str:
        text = value.strip()[:most] if isinstance(value, str) else ""
        text = normalize(unicodedata.normalize("NFKD", text)[:most])  # one character can spell out as eighteen
        if (found := known.get(aliases.get(text, text))) is None:
            raise ValueError(
                Message("{text} is not one of {choices}.", text=quote(value), choices=", ".join(known.values()))
            )
        return found

    return BeforeValidator(read)


def several_of(values: Iterable[str], one: Any = None) -> Any:
    """The type of a query parameter that takes some of `values`, separated by commas. It gives them sorted."""
    read = one_of(values).func

    def split(text: str) -> tuple[str, ...]:
        return tuple(sorted({read(part) for part in text[:WORD_MAX].split(",") if part.strip()}))  # type: ignore[call-arg]

    return Annotated[Any, BeforeValidator(split, json_schema_input_type=one | Word if one else Word)]


def choice(name: str, description: str, values: Iterable[str], **aliases: str) -> Any:
    """The type of a field that `one_of` reads. Generated clients get an enumeration with that name."""
    kind: Any = StrEnum(name, {value: value for value in values})  # type: ignore[misc]
    kind.__doc__ = description
    return Annotated[kind, one_of(kind, **aliases)]


def bounds(option: OptionBornee) -> Any:
    """Documents an option's bounds. The rules enforce them, each with its own problem type."""
    return Field(json_schema_extra={"minimum": option.min, "maximum": option.max})


def examples(**named: tuple[str, dict[str, Any]]) -> Any:
    """A body with named examples, each a summary and a value that works as it stands."""
    from fastapi import Body  # commands read their options with this module, and FastAPI is slow to import

    return Body(openapi_examples={name: {"summary": text, "value": value} for name, (text, value) in named.items()})
