"""Drawing cards."""

from collections.abc import Iterator

from app.cli.play.api import Json
from app.cli.play.terminal import Part

_WIDTH = 6  # with the gap
_ROUGE, _NOIRE, _DOS = "color(160) on color(231)", "color(16) on color(231)", "color(153) on color(25)"


def draw_cartes(cartes: list[Json | None], label: list[Part], width: int) -> Iterator[list[Part]]:
    """Lines of cards side by side, in as many rows as `width` demands, with `label` after the last card."""
    per_row = max(1, width // _WIDTH)
    for start in range(0, len(cartes), per_row):
        row = cartes[start : start + per_row]
        faces = [part for carte in row for part in (" │", _face(carte), "│")]
        yield [" ╭───╮" * len(row)]
        yield faces + (label if start + per_row >= len(cartes) else [])
        yield [" ╰───╯" * len(row)]
    if not cartes:
        yield label


def _face(carte: Json | None) -> Part:
    if carte is None:
        return "░░░", _DOS
    return f"{carte['texte']:>3}", _ROUGE if carte["couleur"] in ("COEUR", "CARREAU") else _NOIRE
