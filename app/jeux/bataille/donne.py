"""The opening hands, when the game's creator gives them."""

from collections.abc import Sequence

from app.jeux.bataille.carte import parse_carte
from app.jeux.bataille.deck import Deck, File
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.message import Message


def parse_donne(deck: Deck, donne: Sequence[Sequence[str]]) -> list[File]:
    if len(donne) != 2 or not all(donne):
        raise SaisieInvalideException(Message("Give two lists of cards, neither of them empty."), field="donne")
    permises, vues = set(deck), set()
    mains = [File(), File()]
    for n, saisies in enumerate(donne):
        for position, saisie in enumerate(saisies):
            field = f"donne/{n}/{position}"
            carte = parse_carte(saisie, field)
            if carte not in permises:
                raise SaisieInvalideException(
                    Message("{carte} is not in a deck of {size}.", carte=carte.id, size=len(deck)), field=field
                )
            if carte in vues:
                raise SaisieInvalideException(Message("{carte} is dealt twice.", carte=carte.id), field=field)
            vues.add(carte)
            mains[n].enfiler(carte)
    return mains
