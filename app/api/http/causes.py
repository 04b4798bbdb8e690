"""Pydantic's validation errors, as messages that can be translated."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic_core import ErrorDetails

from app.api.problems import Fault
from app.jeux.message import Message

# The key is Pydantic's error type. The function receives the error's `ctx` as keyword arguments.
_MESSAGES: dict[str, Callable[..., Message]] = {
    "missing": lambda: Message("This is required."),
    "list_type": lambda: Message("Give a JSON list (with HTTPie, write field[]=value for each item)."),
    "bool_type": lambda: Message("Input should be a valid boolean."),
    "bool_parsing": lambda: Message("Input should be a valid boolean, unable to interpret input."),
    "int_type": lambda: Message("Input should be a valid integer."),
    "int_parsing": lambda: Message("Input should be a valid integer, unable to parse string as an integer."),
    "int_parsing_size": lambda: Message("Unable to parse input string as an integer, exceeded maximum size."),
    "int_from_float": lambda: Message("Input should be a valid integer, got a number with a fractional part."),
    "float_type": lambda: Message("Input should be a valid number."),
    "float_parsing": lambda: Message("Input should be a valid number, unable to parse string as a number."),
    "finite_number": lambda: Message("Input should be a finite number."),
    "greater_than": lambda gt: Message("Input should be greater than {min}.", min=gt),
    "greater_than_equal": lambda ge: Message("Input should be greater than or equal to {min}.", min=ge),
    "less_than": lambda lt: Message("Input should be less than {max}.", max=lt),
    "less_than_equal": lambda le: Message("Input should be less than or equal to {max}.", max=le),
    "string_type": lambda: Message("Input should be a valid string."),
    "string_unicode": lambda: Message("Input should be a valid string, unable to parse raw data as a unicode string."),
    "string_pattern_mismatch": lambda pattern: Message("String should match pattern '{pattern}'.", pattern=pattern),
    "string_too_short": lambda min_length: Message.plural(
        "String should have at least {n} character.", "String should have at least {n} characters.", min_length
    ),
    "string_too_long": lambda max_length: Message.plural(
        "String should have at most {n} character.", "String should have at most {n} characters.", max_length
    ),
    "literal_error": lambda expected: Message("Input should be {choices}.", choices=_translatable_choices(expected)),
    "enum": lambda expected: Message("Input should be {choices}.", choices=_translatable_choices(expected)),
}


def faults_of(errors: Sequence[Any]) -> list[Fault]:
    return [Fault(error["loc"][1:], explain_invalid(error), error["loc"][0]) for error in errors[:20]]


def explain_invalid(error: ErrorDetails) -> str:
    """The message for one error. An error type that Tapis's schemas never raise keeps Pydantic's English text."""
    context = error.get("ctx", {})
    cause = context.get("error")
    if isinstance(cause, ValueError) and cause.args and isinstance(cause.args[0], Message):
        return cause.args[0]
    if explain := _MESSAGES.get(error["type"]):
        return explain(**{name: _int_if_whole(value) for name, value in context.items()})
    return error["msg"].removeprefix("Value error, ").rstrip(".") + "."


def _int_if_whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _translatable_choices(expected: str) -> str:
    others, _, last = expected.rpartition(" or ")
    return Message("{others} or {last}", others=others, last=last) if others else last
