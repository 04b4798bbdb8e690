"""The refusals that every game shares. They carry no HTTP status: `app.api.problems` maps them."""

from app.jeux.message import Message


class RefusException(Exception):
    """Something that may not be done. Raised before anything changes, with a message that says what to do."""

    message: str = ""

    def __init__(self, message: str | None = None, *, field: str | None = None) -> None:
        """Give a `Message`, which can be translated. Any other text is shown as it stands."""
        self.message = message or self.message
        super().__init__(self.message)
        self.field = field
        """The path of the input at fault, such as `regles/tours_max`."""


class SaisieInvalideException(RefusException, ValueError):
    pass


class AccesRefuseException(RefusException):
    message = Message("Your token holds no seat in this game. Send the token that you joined with.")


class PartieNonCommenceeException(RefusException):
    message = Message("The game has not started. It starts when its last seat is taken.")


class PartieCompleteException(RefusException):
    message = Message("This game has no free seat. Watch it, or create another.")


class PartieEnCoursException(RefusException):
    message = Message("The game is being played. Wait until it is over.")


class PartieTermineeException(RefusException):
    message = Message("The game is over. Its view says how, in resultat.")


class PasVotreTourException(RefusException):
    pass


class CoupPerimeException(RefusException):
    pass


class NomDejaPrisException(RefusException):
    pass


class Refus(RefusException):
    """A move that the rules of your game do not allow. Its text is shown to the player who tried it."""
