"""Every error as an RFC 9457 problem. It is put into words only here, as the answer is made."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple
from urllib.parse import quote

from pydantic import Field
from starlette.responses import Response
from starlette.types import Scope

from app.api.fields import Schema
from app.api.http.language import language_headers, language_of
from app.api.refusals import PROBLEMS, SLUGS
from app.jeux.exceptions import RefusException
from app.jeux.message import Message
from app.locale import translate

MEDIA_TYPE = "application/problem+json"

Source = Literal["body", "query", "header", "path"]
_SOURCES = {"body": Message("body"), "query": Message("query")}  # those that can be wrong as a whole


class Fault(NamedTuple):
    """One piece of input that is wrong."""

    path: Sequence[str | int]
    detail: str
    source: Source = "body"

    @property
    def pointer(self) -> str:
        return "/".join(str(step)[:80].replace("~", "~0").replace("/", "~1") for step in self.path)


class FieldError(Schema):
    """One piece of input that is wrong."""

    pointer: str
    """Where it is, as a JSON pointer: `#/regles/tours_max`, or `#/limite` for a query parameter."""
    source: Source
    """The part of the request that `pointer` points into."""
    detail: str
    """What is wrong with it."""


class Problem(Schema):
    """An error, as RFC 9457 describes. A refused request changes nothing."""

    type: str
    """`/problemes/<slug>`, a page that explains it. More types may be added."""
    title: str
    """The type's name."""
    status: int
    """The HTTP status."""
    detail: str
    """What went wrong and what to do, in English or in the language that `Accept-Language` asks for."""
    errors: list[FieldError] = Field(default_factory=list)
    """The fields at fault, if any."""
    request_id: str | None = None
    """On a 500, what to look for in the server's log."""


class ProblemError(Exception):
    """A problem that the HTTP layer finds for itself. Without a `detail`, its first faults make one."""

    def __init__(
        self,
        slug: str,
        detail: str | None,
        faults: Sequence[Fault] = (),
        headers: Mapping[str, str] | None = None,
        request_id: str | None = None,
    ) -> None:
        self.slug, self.detail, self.faults, self.request_id = slug, detail, faults[:20], request_id
        self.headers = {"Cache-Control": "no-store", **(headers or {})}
        if PROBLEMS[slug].status == 401:
            self.headers["WWW-Authenticate"] = "Bearer"

    @classmethod
    def from_refus(cls, refus: RefusException) -> "ProblemError":
        slug = next(SLUGS[kind] for kind in type(refus).__mro__ if kind in SLUGS)
        return cls(slug, refus.message, [Fault(refus.field.split("/"), refus.message)] if refus.field else [])

    @classmethod
    def invalid(cls, faults: Sequence[Fault]) -> "ProblemError":
        return cls("requete-invalide", None, faults)

    def response(self, scope: Scope) -> Response:
        language = language_of(scope)
        scope["problem"] = self.slug  # for the metrics
        status, title, _ = PROBLEMS[self.slug]
        errors = [
            FieldError(pointer=_as_fragment(fault), source=fault.source, detail=translate(fault.detail, language))
            for fault in self.faults
        ]
        details = [self.detail] if self.detail else map(_as_sentence, self.faults[:3])
        problem = Problem(
            type=f"{scope.get('root_path', '')}/problemes/{self.slug}",
            title=translate(title, language),
            status=status,
            detail=" ".join(translate(detail, language) for detail in details),
            errors=errors,
            request_id=self.request_id,
        )
        headers = self.headers | language_headers(language)
        return Response(problem.model_dump_json(), status, headers, f"{MEDIA_TYPE}; charset=utf-8")


def problems(*slugs: str) -> dict[int | str, dict[str, Any]]:
    """The `responses` that declare a route's own problem types. The usual ones are added for it."""
    statuses = {PROBLEMS[slug].status for slug in slugs}
    return {status: {"x-problemes": [slug for slug in slugs if PROBLEMS[slug].status == status]} for status in statuses}


def _as_sentence(fault: Fault) -> Message:
    # Escaped, since a pointer may hold any key that the client sent.
    where = repr(fault.pointer)[1:-1] or _SOURCES.get(fault.source, fault.source)
    return Message("{where}: {detail}", where=where, detail=fault.detail)


def _as_fragment(fault: Fault) -> str:
    return "#/" + quote(fault.pointer, safe="/!$&'()*+,;=:@", errors="replace") if fault.path else "#"
