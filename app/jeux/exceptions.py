"""The refusals that every game shares. They carry no HTTP status: `app.api.problems` maps them."""


class RefusException(Exception):
    """Something that may not be done. Raised before anything changes, with a message that says what to do."""

    message = ""

    def __init__(self, message: str | None = None, *, field: str | None = None) -> None:
        super().__init__(message or self.message)
        self.field = field
        """The path of the input at fault, such as `regles/tours_max`."""


class SaisieInvalideException(RefusException, ValueError):
    pass


class AccesRefuseException(RefusException):
    message = "Your token holds no seat in this game. Send the token that you joined with."


class PartieNonCommenceeException(RefusException):
    message = "The game has not started. It starts when its last seat is taken."


class PartieCompleteException(RefusException):
    message = "This game has no free seat. Watch it, or create another."


class PartieEnCoursException(RefusException):
    message = "The game is being played. Wait until it is over."


class PartieTermineeException(RefusException):
    message = "The game is over. Ask for a rematch, or create another."


class PasVotreTourException(RefusException):
    pass


class CoupPerimeException(RefusException):
    pass


class NomDejaPrisException(RefusException):
    pass
