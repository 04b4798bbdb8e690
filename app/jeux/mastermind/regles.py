"""Whose turn it is, when the game ends and who has won."""

from collections.abc import Sequence
from typing import Any, Protocol

from app.jeux.exceptions import PartieCompleteException, PartieNonCommenceeException
from app.jeux.hasard import Hasard, graine_ou_nouvelle
from app.jeux.mastermind.code import Code
from app.jeux.mastermind.options import PRESETS, OptionsMastermind, parse_options
from app.jeux.mastermind.plateau import Plateau, tirer_code


class Joueur:
    """A name and a board, neither of which can be replaced."""

    nom: str
    plateau: Plateau
    siege: int
    abandon: bool

    def __init__(self, nom: str, plateau: Plateau, siege: int = 1, abandon: bool = False) -> None:
        self.__dict__.update(nom=nom, plateau=plateau, siege=siege, abandon=abandon)

    def __setattr__(self, name: str, value: object) -> None:  # properties would slow every read down
        if name in ("nom", "plateau"):
            raise AttributeError(f"A player's {name} cannot be changed.")
        super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"<Joueur {self.nom!r}>"


class IRegles(Protocol):
    """A way of playing Mastermind. It holds the players and decides the order of play."""

    options: OptionsMastermind
    graine: str
    joueurs: list[Joueur]
    tour: int

    @property
    def nom(self) -> str: ...
    @property
    def tour_maximum(self) -> int: ...
    @property
    def taille_code_maximum(self) -> int: ...
    @property
    def nb_joueurs(self) -> int: ...
    @property
    def nb_joueurs_maximum(self) -> int: ...

    def nouveau_plateau(self, siege: int) -> Plateau: ...
    def ajouter_joueur(self, nom: str) -> Joueur: ...
    def commencer_la_partie(self) -> None: ...
    def joueur_courant(self) -> Joueur: ...
    def passer_la_main(self) -> None: ...
    def generer_code(self) -> Code: ...
    def est_terminee(self) -> bool: ...
    def gagnants(self) -> list[Joueur]: ...
    def perdants(self) -> list[Joueur]: ...
    def save(self) -> dict[str, Any]: ...
    def restore(self, state: dict[str, Any], joueurs: Sequence[tuple[str, bool]]) -> None: ...


class ReglesClassiques:
    """Players take turns, each on a board of their own, and a round is always finished."""

    def __init__(
        self, options: OptionsMastermind | None = None, graine: str | None = None, secrets: Sequence[Code] = ()
    ) -> None:
        self.options = options or parse_options({})
        self.graine = graine_ou_nouvelle(graine)
        self.joueurs: list[Joueur] = []
        self.tour = 0
        self._secrets = secrets
        self._courant = 0

    @property
    def nom(self) -> str:
        return next(preset.libelle for preset in PRESETS if preset.nom == self.options.nom)

    @property
    def tour_maximum(self) -> int:
        return self.options.tours_max

    @property
    def taille_code_maximum(self) -> int:
        return self.options.taille_code

    @property
    def nb_joueurs(self) -> int:
        return len(self.joueurs)

    @property
    def nb_joueurs_maximum(self) -> int:
        return self.options.nb_joueurs

    def nouveau_plateau(self, siege: int) -> Plateau:
        """An empty board with that seat's secret, which does not depend on who sits there or when."""
        if self._secrets:
            secret = self._secrets[siege - 1]
        else:
            hasard = Hasard(self.graine, f"secret:{siege}")
            secret = tirer_code(hasard, self.taille_code_maximum, self.options.couleurs, self.options.doublons)
        return Plateau(self.taille_code_maximum, self.tour_maximum, secret)

    def ajouter_joueur(self, nom: str) -> Joueur:
        if self.nb_joueurs == self.nb_joueurs_maximum:
            raise PartieCompleteException
        siege = self.nb_joueurs + 1
        self.joueurs.append(Joueur(nom, self.nouveau_plateau(siege), siege))
        return self.joueurs[-1]

    def commencer_la_partie(self) -> None:
        if not self.joueurs:
            raise PartieNonCommenceeException("Add a player first, with ajouter_joueur().")
        self.tour = 1

    def joueur_courant(self) -> Joueur:
        if not self.tour:
            raise PartieNonCommenceeException
        return self.joueurs[self._courant]

    def passer_la_main(self) -> None:
        courant, en_lice = self.joueur_courant(), self._en_lice()
        suivants = [j for j in en_lice if j.siege > courant.siege]
        if not suivants and not self.est_terminee():
            self.tour = min([j.plateau.tour for j in en_lice])
        self._courant = (suivants or en_lice)[0].siege - 1

    def generer_code(self) -> Code:
        """An empty code of the right length."""
        return Code(self.taille_code_maximum)

    def est_terminee(self) -> bool:
        if not self.tour:
            return False
        if self._faute_d_adversaire():
            return True
        if self._doivent_jouer():
            return False
        return any(j.plateau.victoire or j.plateau.est_complet() for j in self._en_lice())

    def gagnants(self) -> list[Joueur]:
        if self._faute_d_adversaire():
            return self._en_lice()
        return [j for j in self._en_lice() if j.plateau.victoire]

    def perdants(self) -> list[Joueur]:
        gagnants = self.gagnants()
        return [j for j in self.joueurs if j not in gagnants]

    def _en_lice(self) -> list[Joueur]:
        return [j for j in self.joueurs if not j.abandon]

    def _faute_d_adversaire(self) -> bool:
        return len(self._en_lice()) < min(2, self.nb_joueurs)

    def _doivent_jouer(self) -> list[Joueur]:
        """Those who have yet to play in this round."""
        return [j for j in self.joueurs if j.plateau.tour == self.tour and not j.abandon]

    def save(self) -> dict[str, Any]:
        return {
            "secrets": [secret.digits for secret in self._secrets],
            "tour": self.tour,
            "courant": self._courant,
            "plateaux": [j.plateau.save() for j in self.joueurs],
        }

    def restore(self, state: dict[str, Any], joueurs: Sequence[tuple[str, bool]]) -> None:
        """`joueurs` gives each seat's name and whether it has left, which are saved with the seats."""
        self._secrets = [Code.from_digits(digits) for digits in state["secrets"]]
        self.tour, self._courant = state["tour"], state["courant"]
        for n, plateau in enumerate(state["plateaux"]):
            nom, abandon = joueurs[n]
            self.joueurs.append(Joueur(nom, Plateau.load(plateau, self.tour_maximum), n + 1, abandon))
