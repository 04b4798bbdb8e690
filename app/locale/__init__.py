"""Putting a `Message` into a language. Each `.po` file in this folder is one, and English is the source itself."""

import gettext
import io
import re
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from app.jeux.message import Message

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem.replace("_", "-") for path in FOLDER.glob("*.po")))


def find_language(name: str) -> str | None:
    """The nearest that we have to a tag or a locale's name, such as `fr-CA` or `fr_FR.UTF-8`."""
    subtags = re.split("[-_]", re.split("[.@]", name.strip().lower())[0])
    known = {language.lower(): language for language in LANGUAGES}
    return known.get("-".join(subtags[:2])) or known.get(subtags[0])


def translate(text: str, language: str) -> str:
    """Any text but a `Message` is left as it stands, so that what a player wrote is never taken for a template."""
    return _translator(language).translate(text) if language != ENGLISH and isinstance(text, Message) else text


def catalogue_path(language: str) -> Path:
    return FOLDER / f"{language.replace('-', '_')}.po"


class _Translator(Formatter):
    def __init__(self, language: str) -> None:
        # Imported here, so that whoever speaks only English never waits for Babel.
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po
        from babel.numbers import get_group_symbol

        with catalogue_path(language).open("rb") as file:
            catalogue = read_po(file)
        write_mo(compiled := io.BytesIO(), catalogue)
        self._catalogue = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
        self._thousands = get_group_symbol(catalogue.locale or ENGLISH)

    def translate(self, message: Message) -> str:
        if message.template_plural:
            template = self._catalogue.ngettext(message.template, message.template_plural, message.parameters["n"])
        else:
            template = message.template and self._catalogue.gettext(message.template)
        return self.format(template, **message.parameters) if message.parameters else template

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(self.translate(value) if isinstance(value, Message) else value, format_spec)
        return text.replace(",", self._thousands) if format_spec == "," else text


_translator = cache(_Translator)
