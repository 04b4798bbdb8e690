"""Reading a file as its editor saved it."""

import json


def to_text(data: bytes) -> str:
    """From UTF-8 or UTF-16, with or without a byte order mark, or else from windows-1252."""
    from bs4 import UnicodeDammit

    if not data:  # it would log that this cannot be decoded
        return ""
    return UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"]).unicode_markup or ""
