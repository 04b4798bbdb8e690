"""The board of somebody's game, as text."""

from collections.abc import Sequence

from pydantic_core import to_json

from app.jeux.contrat import Json
from app.jeux.custom.table import Table
from app.jeux.texte import is_printable


def board(table: Table, shown: Json, options: Json, attendus: Sequence[int], tour: int) -> list[str]:
    """The author's drawing, or else the view's fields. A player's text in it cannot drive a terminal."""
    with table.running("dessiner"):
        given = {name: value for name, value in options.items() if name != "nom"}
        drawn = table.blind(shown, **given, attendus=list(attendus), tour=tour).dessiner()
    if drawn is None:
        drawn = "\n".join(f"{name}: {to_json(value).decode()}" for name, value in shown.items())
    if not isinstance(drawn, str):
        table.definition.refuse("dessiner must return one text, with \\n between its lines.")
    return ["".join(c if is_printable(c) else "?" for c in line) for line in drawn.split("\n")]
