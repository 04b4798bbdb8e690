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
        haut: list[Part] = []
        milieu: list[Part] = []
        bas: list[Part] = []
        for carte in cartes[start : start + per_row]:
            face, style = _face(carte)
            haut += [" ", ("╭───╮", style)]
            milieu += [" ", (f"│{face:>3}│", style)]
            bas += [" ", ("╰───╯", style)]
        yield from (haut, milieu + (label if start + per_row >= len(cartes) else []), bas)
    if not cartes:
        yield label


def _face(carte: Json | None) -> tuple[str, str]:
    if carte is None:
        return "░░░", _DOS
    return carte["texte"], _ROUGE if carte["couleur"] in ("COEUR", "CARREAU") else _NOIRE
