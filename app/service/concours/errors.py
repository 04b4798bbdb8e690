"""A contest's refusals."""

from app.jeux.exceptions import AccesRefuseException, RefusException
from app.jeux.message import Message
from app.service.errors import NotFoundError


class NoSuchConcoursError(NotFoundError):
    message = Message("No contest has this id. It may have been deleted.")


class NoSuchPlaceError(NotFoundError):
    message = Message("This contest has no participant with that numero.")


class NotOrganisateurError(AccesRefuseException):
    message = Message("Only the organiser may do this. Send the token that created the contest.")


class PrivateRankingError(AccesRefuseException):
    message = Message("This contest is by invitation. Only its organiser and its participants may see its ranking.")


class ConcoursTermineError(RefusException):
    message = Message("This contest is closed. Its ranking can still be read.")


class ConcoursCompletError(RefusException):
    pass


class DejaInscritError(RefusException):
    message = Message("Your token has another place in this contest. Use that invitation with a token of its own.")


class ManchesEpuiseesError(RefusException):
    message = Message("You have played every board of this contest.")
