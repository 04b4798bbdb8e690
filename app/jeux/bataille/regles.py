"""How a trick is played, under the classic rules and under the simplified ones."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_letters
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
        return len(self.pioche) + len(self.defausse)


@dataclass
class Levee:
    """What came of a trick."""

    tapis: list[list[VueCarte | None]] = field(default_factory=lambda: [[], []])
    batailles: int = 0
    gagnant: int | None = None
    """None when a hand ran out and the game is a tie."""
    melange: list[int] = field(default_factory=list)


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
        return "/".join("".join([f"{carte.force:x}" for carte in main.pioche]) for main in mains)


class ReglesClassiques(Regles):
    options: OptionsBataille

    def __init__(self, options: OptionsBataille | None = None) -> None:
        self.options = options or cast(OptionsBataille, parse_options({}))
        self.deterministe = self.options.ramassage is not Ramassage.ALEATOIRE

    def deck(self) -> Deck:
        return jeu52()

    def jouer_pli(self, mains: Sequence[Main], graine: str, tour: int) -> Levee:
        levee, piles = Levee(), (Pile(), Pile())
        cachees = 0
        while mains[0].pioche and mains[1].pioche:
            for main, pile, tapis in zip(mains, piles, levee.tapis, strict=True):
                pile.empiler(main.pioche.defiler())
                tapis.append(None if cachees else pile.sommet().vue)
            if cachees:
                cachees -= 1
            elif ecart := piles[0].sommet().force - piles[1].sommet().force:
                levee.gagnant = 1 if ecart > 0 else 2
                break
            else:
                levee.batailles += 1
                cachees = self.options.cartes_cachees
        else:
            levee.gagnant = self._gagnant_a_court(mains)

        if levee.gagnant is None:
            for main, pile in zip(mains, piles, strict=True):
                main.pioche = File([*reversed(list(pile)), *main.pioche])
        else:
            for carte in self._ramasser(piles, levee.gagnant, graine, tour):
                mains[levee.gagnant - 1].pioche.enfiler(carte)
        return levee

    def _gagnant_a_court(self, mains: Sequence[Main]) -> int | None:
        if self.options.a_court is ACourt.NULLE:
            return None
        return next((siege for siege, main in enumerate(mains, 1) if main.pioche), None)

    def _ramasser(self, piles: tuple[Pile, Pile], gagnant: int, graine: str, tour: int) -> list[Carte]:
        un, deux = list(piles[0]), list(piles[1])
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
        levee = Levee([[un.vue], [deux.vue]], gagnant=gagnant)
        for siege, main in enumerate(mains, 1):
            if main.defausse and not main.pioche:
                if self.options.melange:
                    main.defausse.melanger(Hasard(graine, f"melange:{tour}:{siege}"))
                    levee.melange.append(siege)
                main.defausse.transfert(main.pioche, len(main.defausse))
        return levee

    def position(self, mains: Sequence[Main]) -> str:
        """Here suits count too, and so does where each pioche ends."""
        cartes = ["".join([_LETTERS[carte.id] for carte in (*main.pioche, *main.defausse)]) for main in mains]
        return "/".join([*cartes, *(str(len(main.pioche)) for main in mains)])
