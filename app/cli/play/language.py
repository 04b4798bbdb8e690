"""Choosing the console's language."""

import ctypes
import locale
import os
import sys

from app.cli.errors import fail
from app.locale import ENGLISH, LANGUAGES, find_language


def choose_language(asked: str | None) -> str:
    if asked is None:
        return next(filter(None, map(find_language, _preferred())), ENGLISH)
    return find_language(asked) or fail(f"--langue takes {' or '.join(LANGUAGES)}, not {asked!r}.", 2)


def _preferred() -> list[str]:
    """As gettext reads the environment: the C locale, which scripts set, is English whatever LANGUAGE says."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or ""
    if not name and sys.platform == "win32":
        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if name.partition(".")[0] in ("C", "POSIX"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), name]
