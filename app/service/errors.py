"""Refusals that come from outside the rules."""

from app.jeux.exceptions import RefusException


class TokenRequiredError(RefusException):
    message = "Send your token as `Authorization: Bearer …`. You get one by creating or joining a game."


class NotFoundError(RefusException):
    message = "No game has this id. It may have been deleted."


class WrongJeuError(NotFoundError):
    def __init__(self, partie_id: str, jeu: str) -> None:
        super().__init__(f"This is a game of {jeu}.")
        self.partie_id, self.jeu = partie_id, jeu


class KeyReusedError(RefusException):
    message = "This Idempotency-Key was used for a different request. Use a new key for each new request."
