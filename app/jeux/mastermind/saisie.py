"""Reading pegs as people type them: names, one string of names, or digits."""

import re
from collections.abc import Sequence

from app.jeux.mastermind.code import COULEURS, JETON_BY_DIGIT, Couleur, Jeton
from app.jeux.mastermind.exceptions import CodeInvalideException
from app.jeux.message import Message
from app.jeux.texte import normalize, quote

SaisieJeton = str | int
SaisieCode = SaisieJeton | Sequence[SaisieJeton]

_FEMININE = ("rouge", "verte", "bleue", "jaune", "noire", "blanche", "orange", "violette")
_ENGLISH = ("red", "green", "blue", "yellow", "black", "white", "orange", "purple")
_JETONS = {
    name: jeton
    for names in (JETON_BY_DIGIT, COULEURS, map(str.lower, COULEURS), _FEMININE, _ENGLISH)
    for name, jeton in zip(names, JETON_BY_DIGIT.values(), strict=True)
}
_WORDS = re.compile(r"\d|[^\d\s,;/|\-–]+")


def parse_jeton(saisie: SaisieJeton, couleurs: Sequence[Couleur] = COULEURS, field: str = "couleur") -> Jeton:
    jeton = _JETONS.get(text := str(saisie)) or _JETONS.get(normalize(text))
    if jeton is None or jeton.couleur not in couleurs:
        raise CodeInvalideException(
            Message(
                "{text} is not a colour here. Use {couleurs}, or 1 to {max}.",
                text=quote(saisie),
                couleurs=", ".join(couleurs),
                max=len(couleurs),
            ),
            field=field,
        )
    return jeton


def is_one_jeton(saisie: object) -> bool:
    """Whether it has the shape of one peg, of a known colour or not, rather than of a code."""
    return isinstance(saisie, str | int) and len(_WORDS.findall(str(saisie))) == 1


def parse_jetons(saisie: SaisieCode, couleurs: Sequence[Couleur] = COULEURS, field: str = "jetons") -> list[Jeton]:
    if isinstance(saisie, str | int):
        return [parse_jeton(word, couleurs, field) for word in _WORDS.findall(str(saisie))]
    return [parse_jeton(word, couleurs, f"{field}/{n}") for n, word in enumerate(saisie)]
