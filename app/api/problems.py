"""Every error as an RFC 9457 problem: the types, and the one table that maps exceptions to them."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import Field
from starlette.responses import Response

from app.api.schema import Schema
from app.jeux import exceptions as jeux
from app.jeux.mastermind import exceptions as mastermind
from app.service import errors as service

MEDIA_TYPE = "application/problem+json"


class ProblemType(NamedTuple):
    status: int
    title: str
    explanation: str


PROBLEMS = {
    "json-invalide": ProblemType(
        400, "Invalid JSON", "The body is not JSON, or is nested too deeply. Check its quotes and commas."
    ),
    "token-requis": ProblemType(
        401,
        "Token required",
        "The token is missing or malformed. Creating or joining a game gives you one, and so does "
        "POST /tokens. Send it whole, as Authorization: Bearer TOKEN.",
    ),
    "acces-refuse": ProblemType(
        403, "Access refused", "Your token holds no seat in this game, or only its creator may do this."
    ),
    "introuvable": ProblemType(
        404, "Not found", "There is no such route or game. The game may be of another kind, or deleted."
    ),
    "methode-refusee": ProblemType(
        405,
        "Method not allowed",
        "The route exists, but not with this method. The Allow header lists its own.",
    ),
    "partie-non-commencee": ProblemType(409, "Game not started", "The game starts when its last seat is taken."),
    "partie-complete": ProblemType(
        409, "Game full", "Every seat is taken, or kept for the players of a rematch. You can still watch."
    ),
    "partie-en-cours": ProblemType(409, "Game in progress", "This cannot be done while the game is being played."),
    "partie-terminee": ProblemType(409, "Game over", "The game has ended. Its view says how, in resultat."),
    "pas-votre-tour": ProblemType(
        409,
        "Not your turn",
        "Another seat is expected. Read the game with ?attendre=30 to wait for your turn.",
    ),
    "coup-perime": ProblemType(
        409,
        "Stale move",
        "The game is no longer at the tour or siege that you named: most likely your move has already been "
        "played. Read the game again.",
    ),
    "nom-deja-pris": ProblemType(409, "Name taken", "Names are unique within a game, ignoring case."),
    "code-complet": ProblemType(409, "Draft full", "The draft has all its jetons. Play it, or take one back."),
    "code-vide": ProblemType(409, "Draft empty", "The draft has no jeton to take back."),
    "corps-trop-grand": ProblemType(413, "Body too large", "A request's body stops at 64 KiB."),
    "code-incomplet": ProblemType(422, "Incomplete code", "The code has too few jetons. No turn was used."),
    "code-invalide": ProblemType(
        422,
        "Invalid code",
        "The code has too many jetons, a colour that is not in play, or a forbidden repeat. No turn was used.",
    ),
    "taille-code": ProblemType(422, "Code length out of bounds", "taille_code goes from 2 to 6."),
    "taille-grille": ProblemType(422, "Board size out of bounds", "Mastermind's tours_max goes from 1 to 20."),
    "cle-reutilisee": ProblemType(
        422,
        "Key reused",
        "This Idempotency-Key was first sent with another request. Use one key per request.",
    ),
    "requete-invalide": ProblemType(
        422,
        "Invalid request",
        "A field, query parameter or header is wrong or unknown. errors names each one.",
    ),
    "trop-de-requetes": ProblemType(
        429,
        "Too many requests",
        "Your address has passed a rate limit. Wait the seconds given in Retry-After.",
    ),
    "erreur-interne": ProblemType(
        500,
        "Internal error",
        "The server is at fault. Give its operator the request_id, which is in the log.",
    ),
    "indisponible": ProblemType(
        503,
        "Unavailable",
        "The server is overloaded or its database is away. Try again after Retry-After seconds, with the same "
        "Idempotency-Key or tour: if the database went away during the commit, the move may have been saved.",
    ),
}

_SLUGS: dict[type[Exception], str] = {
    jeux.RefusException: "requete-invalide",
    jeux.AccesRefuseException: "acces-refuse",
    jeux.PartieNonCommenceeException: "partie-non-commencee",
    jeux.PartieCompleteException: "partie-complete",
    jeux.PartieEnCoursException: "partie-en-cours",
    jeux.PartieTermineeException: "partie-terminee",
    jeux.PasVotreTourException: "pas-votre-tour",
    jeux.CoupPerimeException: "coup-perime",
    jeux.NomDejaPrisException: "nom-deja-pris",
    mastermind.CodeCompletException: "code-complet",
    mastermind.CodeVideException: "code-vide",
    mastermind.CodeIncompletException: "code-incomplet",
    mastermind.CodeInvalideException: "code-invalide",
    mastermind.TailleCodeException: "taille-code",
    mastermind.TailleGrilleException: "taille-grille",
    service.TokenRequiredError: "token-requis",
    service.NotFoundError: "introuvable",
    service.KeyReusedError: "cle-reutilisee",
}

Source = Literal["body", "query", "header"]


class FieldError(Schema):
    """One piece of input that is wrong."""

    pointer: str
    """Where it is, as a JSON pointer: `#/regles/tours_max`, or `#/limite` for a query parameter."""
    source: Source
    """The part of the request that `pointer` points into."""
    detail: str
    """What is wrong with it."""

    @classmethod
    def at(cls, path: Sequence[Any], detail: str, source: Source = "body") -> "FieldError":
        steps = (str(step)[:80].replace("~", "~0").replace("/", "~1") for step in path)
        return cls(pointer="/".join(["#", *steps]), source=source, detail=detail)


class Problem(Schema):
    """An error, as RFC 9457 describes. A refused request changes nothing."""

    type: str
    """`/problemes/<slug>`, a page that explains it. More types may be added."""
    title: str
    """The type's name."""
    status: int
    """The HTTP status."""
    detail: str
    """What went wrong and what to do, in English."""
    errors: list[FieldError] = Field(default_factory=list)
    """The fields at fault, if any."""
    request_id: str | None = None
    """On a 500, what to look for in the server's log."""


class ProblemError(Exception):
    """A problem that the HTTP layer finds for itself."""

    def __init__(
        self,
        slug: str,
        detail: str,
        errors: Sequence[FieldError] = (),
        headers: Mapping[str, str] | None = None,
        request_id: str | None = None,
    ) -> None:
        status, title, _ = PROBLEMS[slug]
        self.headers = {**(headers or {}), **({"WWW-Authenticate": "Bearer"} if status == 401 else {})}
        self.problem = Problem(
            type=f"/problemes/{slug}",
            title=title,
            status=status,
            detail=detail,
            errors=list(errors),
            request_id=request_id,
        )

    @classmethod
    def from_refus(cls, refus: jeux.RefusException) -> "ProblemError":
        slug = next(_SLUGS[kind] for kind in type(refus).__mro__ if kind in _SLUGS)
        return cls(slug, str(refus), [FieldError.at(refus.field.split("/"), str(refus))] if refus.field else [])

    @classmethod
    def invalid(cls, errors: Sequence[FieldError]) -> "ProblemError":
        # Escaped, since a pointer may hold any key that the client sent.
        causes = [f"{repr(e.pointer[2:])[1:-1] or e.source}: {e.detail}" for e in errors[:3]]
        return cls("requete-invalide", " ".join(causes), errors[:20])

    def response(self) -> Response:
        return Response(self.problem.model_dump_json(), self.problem.status, self.headers, MEDIA_TYPE)
