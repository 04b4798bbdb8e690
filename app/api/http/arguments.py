"""Filling in one argument of an endpoint, and saying what is wrong with the input for it."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from starlette.requests import Request

from app.api.http.causes import explain_invalid
from app.api.problems import Fault, ProblemError, Source
from app.jeux.message import Message

QUERY_MAX = 2_048
# What libraries add to defeat caches, and sites to follow links. None was meant for Tapis.
_NOISE = re.compile(
    r"_(t|ts|dc)?|no_?cache|(org\.htmx\.)?cache[-_]?bust(er)?|dojo\.preventCache|utm_\w+|[fg]b?clid", re.IGNORECASE
)
_NUMBER = re.compile(r"[0-9.]+")  # as in `url + "?" + Math.random()`


class Argument:
    """An endpoint's body, or one of its parameters."""

    def __init__(self, field: Any, source: Source) -> None:
        self._info = info = field.field_info
        self.name: str = field.name
        self.alias: str = field.validation_alias or field.alias
        self._source = source
        self._path = [] if source == "body" else [self.alias]
        self._required = info.is_required()
        kind: Any = Annotated[info.annotation, *info.metadata, Field(discriminator=info.discriminator)]
        self._validate = TypeAdapter(kind).validator.validate_python

    def read(self, given: Any, faults: list[Fault]) -> Any:
        """Its value, or else what is wrong with it is added to `faults`. None was not given."""
        if given is not None:
            try:
                return self._validate(given)
            except ValidationError as invalid:
                for error in invalid.errors()[:20]:
                    faults.append(Fault([*self._path, *error["loc"]], explain_invalid(error), self._source))
        elif self._required:
            faults.append(Fault(self._path, Message("This is required. /docs has examples."), self._source))
        else:
            return self._info.get_default(call_default_factory=True)
        return None


def read_query(request: Request, known: Collection[str], has_body: bool, faults: list[Fault]) -> dict[str, str]:
    """The parameters that have a value. One that no argument reads was surely meant to have an effect."""
    text = request.scope["query_string"]
    if len(text) > QUERY_MAX or text.count(b"&") > 40:
        raise ProblemError.invalid([Fault([], Message("The query is too long."), "query")])
    query: dict[str, str] = {}
    for name, value in request.query_params.multi_items():
        if name in query and value:
            faults.append(Fault([name], Message("Give it once."), "query"))
        elif name not in known and not _is_noise(name, value):
            takes = ", ".join(known) or (Message("a JSON body instead") if has_body else Message("none"))
            faults.append(
                Fault([name], Message("Unknown query parameter. This route takes {what}.", what=takes), "query")
            )
        elif value and name in known:
            query[name] = value
    return query


def stray_body(payload: Any) -> Iterator[Fault]:
    for path in [[name] for name in payload][:20] if isinstance(payload, dict) else [[]]:
        yield Fault(path, Message("This route takes no body."))


def _is_noise(name: str, value: str) -> bool:
    return bool(_NOISE.fullmatch(name) or (not value and _NUMBER.fullmatch(name)))
