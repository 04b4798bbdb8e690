"""Refusals that come from outside the rules."""

from app.jeux.exceptions import RefusException
from app.jeux.message import Message


class TokenRequiredError(RefusException):
    message = Message("Send your token as `Authorization: Bearer …`. You get one by creating or joining a game.")


class NotFoundError(RefusException):
    message = Message("No game has this id. It may have been deleted.")


class WrongJeuError(NotFoundError):
    def __init__(self, partie_id: str, jeu: str) -> None:
        super().__init__(Message("This is a game of {jeu}.", jeu=jeu))
        self.partie_id, self.jeu = partie_id, jeu


class KeyReusedError(RefusException):
    message = Message("This Idempotency-Key was used for a different request. Use a new key for each new request.")


class StaleViewError(RefusException):
    message = Message("If-Match does not name the current ETag, so nothing was done. Read it again, or leave that out.")


class TooManyEventsError(RefusException):
    message = Message("This game has too many events. It now takes only what brings it nearer its end.")


class TokenReplacedError(RefusException):
    message = Message("This token has been shut out. Use the one that took its place, or link this device again.")


class TokenInUseError(RefusException):
    message = Message("That token has been used already. Get a new one from POST /tokens.")


class PseudoTakenError(RefusException):
    pass


class DefiEnAttenteError(RefusException):
    pass


class TooManyDevicesError(RefusException):
    pass
