"""Drawing pegs and boards. Every peg bears its name, so colour is never needed."""

from app.cli.play.api import Json
from app.cli.play.terminal import Part

# From the fixed part of the 256-colour palette, since themes redefine the first sixteen.
_STYLES = {
    "ROUGE": "color(231) on color(160)",
    "VERT": "color(231) on color(28)",
    "BLEU": "color(231) on color(26)",
    "JAUNE": "color(16) on color(226)",
    "NOIR": "color(231) on color(237)",
    "BLANC": "color(16) on color(255)",
    "ORANGE": "color(16) on color(208)",
    "VIOLET": "color(231) on color(91)",
}
BONNE_PLACE, BONNE_COULEUR = ("●", "bold green"), ("○", "bold yellow")
_RIEN = ("·", "dim")


def draw_palette(couleurs: list[str]) -> list[Part]:
    """Only the numbers are coloured, so that it is not taken for a row of the board."""
    parts: list[Part] = []
    for n, couleur in enumerate(couleurs, 1):
        parts += [(f" {n} ", _STYLES.get(couleur, "")), f"{couleur.lower()} "]
    return parts


def draw_code(jetons: list[str], taille: int = 0) -> list[Part]:
    """Followed by empty holes, up to `taille`."""
    poses = [(f"{couleur:^8}", _STYLES.get(couleur, "")) for couleur in jetons]
    return _spaced(poses + [(" ______ ", "dim")] * (taille - len(jetons)))


def draw_ligne(ligne: Json) -> list[Part]:
    indicateurs = [BONNE_PLACE] * ligne["bonne_place"] + [BONNE_COULEUR] * ligne["bonne_couleur"]
    indicateurs += [_RIEN] * (len(ligne["jetons"]) - len(indicateurs))
    return [*draw_code(ligne["jetons"]), "  ", *_spaced(indicateurs)]


def _spaced(parts: list[tuple[str, str]]) -> list[Part]:
    spaced: list[Part] = []
    for part in parts:
        spaced += [" ", part]
    return spaced[1:]
