"""How a trick is played, under the classic rules and under the simplified ones."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_letters, hexdigits
from typing import cast

from app.jeux.bataille.carte import CARTES, Carte, VueCarte
from app.jeux.bataille.deck import Deck, File, Pile, jeu32, jeu52
from app.jeux.bataille.options import ACourt, OptionsBataille, OptionsSimplifiee, Ramassage, parse_options
from app.jeux.hasard import Hasard

_LETTERS = dict(zip(CARTES, ascii_letters, strict=True))


@dataclass
class Main:
    """All the cards that a player owns."""

    pioche: File
    defausse: Pile = field(default_factory=Pile)

    def __len__(self) -> int:
        return len(self.pioche.cartes) + len(self.defausse.cartes)


@dataclass
class Levee:
    """What came of a trick."""

    tapis: list[list[VueCarte | None]]
    batailles: int
    gagnant: int | None
    """None when a hand ran out and the game is a tie."""
    melange: list[int]


class Regles(ABC):
    options: OptionsBataille | OptionsSimplifiee
    deterministe: bool
    """Whether a position decides all that follows, so that seeing it twice proves a cycle."""

    @abstractmethod
    def deck(self) -> Deck: ...

    @abstractmethod
    def jouer_pli(self, mains: Sequence[Main], graine: str, tour: int) -> Levee:
        """Play one trick between two hands, neither of them empty."""

    def position(self, mains: Sequence[Main]) -> str:
        """What decides the rest of the game. It starts with a character for each of seat 1's cards, then a slash."""
        return "/".join("".join([hexdigits[carte.force] for carte in main.pioche.cartes]) for main in mains)


class ReglesClassiques(Regles):
    options: OptionsBataille

    def __init__(self, options: OptionsBataille | None = None) -> None:
        self.options = options or cast(OptionsBataille, parse_options({}))
        self.deterministe = self.options.ramassage is not Ramassage.ALEATOIRE

    def deck(self) -> Deck:
        return jeu52()

    def jouer_pli(self, mains: Sequence[Main], graine: str, tour: int) -> Levee:
        # A simulation spends its time here, so this works on the lists of cards themselves.
        pioche1, pioche2 = mains[0].pioche.cartes, mains[1].pioche.cartes
        pile1: list[Carte] = []  # the last card laid comes first
        pile2: list[Carte] = []
        tapis1: list[VueCarte | None] = []
        tapis2: list[VueCarte | None] = []
        batailles = cachees = 0
        gagnant: int | None
        while pioche1 and pioche2:
            un, deux = pioche1.pop(0), pioche2.pop(0)
            pile1.insert(0, un)
            pile2.insert(0, deux)
            tapis1.append(None if cachees else un.vue)
            tapis2.append(None if cachees else deux.vue)
            if cachees:
                cachees -= 1
            elif un.force != deux.force:
                gagnant = 1 if un.force > deux.force else 2
                break
            else:
                batailles += 1
                cachees = self.options.cartes_cachees
        else:
            gagnant = self._gagnant_a_court(mains)

        if gagnant is None:
            pioche1[:0], pioche2[:0] = pile1[::-1], pile2[::-1]
        else:
            mains[gagnant - 1].pioche.cartes += self._ramasser(pile1, pile2, gagnant, graine, tour)
        return Levee([tapis1, tapis2], batailles, gagnant, [])

    def _gagnant_a_court(self, mains: Sequence[Main]) -> int | None:
        if self.options.a_court is ACourt.NULLE:
            return None
        return next((siege for siege, main in enumerate(mains, 1) if main.pioche), None)

    def _ramasser(self, un: list[Carte], deux: list[Carte], gagnant: int, graine: str, tour: int) -> list[Carte]:
        siennes, autres = (un, deux) if gagnant == 1 else (deux, un)
        match self.options.ramassage:
            case Ramassage.GAGNANT_DABORD:
                return siennes + autres
            case Ramassage.JOUEUR1_DABORD:
                return un + deux
            case Ramassage.ORDRE_DE_POSE:
                return un[::-1] + deux[::-1]
            case Ramassage.NATUREL:
                return [carte for paire in zip(siennes, autres, strict=True) for carte in paire]
            case Ramassage.ALEATOIRE:
                return Hasard(graine, f"ramassage:{tour}").melanger(un[::-1] + deux[::-1])


class ReglesSimplifiees(Regles):
    options: OptionsSimplifiee

    def __init__(self, options: OptionsSimplifiee | None = None) -> None:
        self.options = options or cast(OptionsSimplifiee, parse_options({"nom": "simplifiee"}))
        self.deterministe = not self.options.melange

    def deck(self) -> Deck:
        return jeu32()

    def jouer_pli(self, mains: Sequence[Main], graine: str, tour: int) -> Levee:
        un, deux = mains[0].pioche.defiler(), mains[1].pioche.defiler()
        gagnant = 1 if deux < un else 2
        mains[gagnant - 1].defausse.empiler(un)
        mains[gagnant - 1].defausse.empiler(deux)
        levee = Levee([[un.vue], [deux.vue]], 0, gagnant, [])
        for siege, main in enumerate(mains, 1):
            if not main.pioche.cartes and main.defausse.cartes:
                if self.options.melange:
                    main.defausse.melanger(Hasard(graine, f"melange:{tour}:{siege}"))
                    levee.melange.append(siege)
                main.defausse.transfert(main.pioche, len(main.defausse))
        return levee

    def position(self, mains: Sequence[Main]) -> str:
        """Here suits count too, and so does where each pioche ends."""
        cartes = ["".join([_LETTERS[carte.id] for carte in (*main.pioche, *main.defausse)]) for main in mains]
        return "/".join([*cartes, *(str(len(main.pioche)) for main in mains)])
