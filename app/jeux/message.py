"""A sentence and its parameters, kept apart so that it can be put into another language."""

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
