"""A sentence and its parameters, kept apart so that it can be put into another language."""

from collections.abc import Sequence
from typing import Any, Self


class Message(str):
    """It reads as its English text. The templates are what translators see, so write them as literals."""

    template: str
    template_plural: str | None = None
    parameters: dict[str, Any]

    def __new__(cls, template: str, /, **parameters: Any) -> Self:
        message = super().__new__(cls, template.format(**parameters) if parameters else template)
        message.template, message.parameters = template, parameters
        return message

    @classmethod
    def plural(cls, one: str, several: str, n: int, /, **parameters: Any) -> Self:
        """A sentence that depends on the number `{n}`."""
        message = cls(one if n == 1 else several, n=n, **parameters)
        message.template, message.template_plural = one, several
        return message

    @classmethod
    def concat(cls, *parts: str) -> Self:
        """Texts end to end. With `+` or an f-string, the messages among them would stay in English."""
        named = {f"part{n}": part for n, part in enumerate(parts)}
        return cls("".join(f"{{{name}}}" for name in named), **named)


def all_of(noms: Sequence[str]) -> str:
    """Such as "Alice and Bob". Only the last two are joined by a word in most languages, hence two templates."""
    match noms:
        case [one, last]:
            return Message("{one} and {last}", one=one, last=last)
        case [one, _, _, *_]:
            return Message("{one} and {others}", one=one, others=all_of(noms[1:]))
    return "".join(noms)
