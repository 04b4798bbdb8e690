"""The duel, where each player chooses the code that the next one must find."""

from collections.abc import Sequence
from typing import Any

from app.jeux.exceptions import RefusException
from app.jeux.hasard import engagement
from app.jeux.mastermind.code import Code
from app.jeux.mastermind.options import OptionsMastermind
from app.jeux.mastermind.plateau import Plateau
from app.jeux.mastermind.regles import ReglesClassiques
from app.jeux.mastermind.saisie import SaisieCode
from app.jeux.message import Message


class ReglesDuel(ReglesClassiques):
    """The classic rules. A code that nobody chooses is drawn as they draw it."""

    def __init__(self, options: OptionsMastermind, graine: str) -> None:
        super().__init__(options, graine)
        self._choix: dict[int, Code] = {}  # by the seat that must find it
        self._arrivees = 0

    def adversaire(self, siege: int) -> int:
        """The seat that must find this seat's code."""
        return siege % self.nb_joueurs_maximum + 1

    def parse_secret(self, saisie: SaisieCode) -> Code:
        try:
            return self.options.parse_code(saisie)
        except RefusException as refus:
            # Its words would give part of the code away, to an opponent at the same screen.
            rule = {"taille": self.options.taille_code, "couleurs": ", ".join(self.options.couleurs)}
            message = (
                Message("A secret has {taille} jetons here, among {couleurs}.", **rule)
                if self.options.doublons
                else Message("A secret has {taille} different jetons here, among {couleurs}.", **rule)
            )
            raise type(refus)(message, field="secret") from None

    def choisir(self, siege: int, secret: Code | None) -> str:
        """Take this seat's choice, and give the commitment to it."""
        if secret:
            self._choix[self.adversaire(siege)] = secret
        # With the count of arrivals in it, the same code never has the same commitment twice.
        self._arrivees += 1
        digits = self.nouveau_plateau(self.adversaire(siege)).secret.digits
        return engagement(self.graine, f"choix:{self._arrivees}:{siege}:{digits}")

    def oublier(self, siege: int) -> None:
        self._choix.pop(self.adversaire(siege), None)

    def secrets_avec(self, siege: int, secret: Code | None) -> list[Code]:
        """What each seat would have to find, if this one made that choice."""
        secrets = [self.nouveau_plateau(n + 1).secret for n in range(self.nb_joueurs_maximum)]
        if secret:
            secrets[self.adversaire(siege) - 1] = secret
        return secrets

    def nouveau_plateau(self, siege: int) -> Plateau:
        plateau = super().nouveau_plateau(siege)
        plateau.secret = self._choix.get(siege, plateau.secret)
        return plateau

    def save(self) -> dict[str, Any]:
        choix = [[siege, code.digits] for siege, code in self._choix.items()]
        return {**super().save(), "choix": choix, "arrivees": self._arrivees}

    def restore(self, state: dict[str, Any], joueurs: Sequence[tuple[str, bool]]) -> None:
        super().restore(state, joueurs)
        self._choix = {siege: Code.from_digits(digits) for siege, digits in state["choix"]}
        self._arrivees = state["arrivees"]
