"""The custom `APIRoute` class that all of Tapis's routes use."""

import re
from collections.abc import Callable, Coroutine, Iterator
from typing import Any, get_args, get_origin

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.datastructures import QueryParams

from app.api.http.body import JsonRequest
from app.api.http.causes import faults_of
from app.api.problems import Fault, ProblemError
from app.jeux.message import Message

JSON = "application/json; charset=utf-8"
"""JSON is always UTF-8, but Windows PowerShell decodes it wrongly unless the charset is stated."""
QUERY_MAX = 2_048
# Query parameters that are ignored: cache busters, as in `url + "?" + Math.random()`, and link trackers.
_IGNORED = re.compile(
    r"[0-9.]+=|(_(t|ts|dc)?|no_?cache|(org\.htmx\.)?cache[-_]?bust(er)?|dojo\.preventCache|utm_\w+|[fg]b?clid)=.*", re.I
)


class TapisRoute(APIRoute):
    """Reads any body as JSON, refuses unknown query parameters, and answers invalid input with a problem."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # FastAPI checks Content-Type to prevent cross-site request forgery. Tapis trusts no cookie, so is not at risk.
        kwargs["strict_content_type"] = False
        super().__init__(*args, **kwargs)

    @property
    def bearers(self) -> list[HTTPBearer]:
        return [each.call for each in _with_dependencies(self.dependant) if isinstance(each.call, HTTPBearer)]

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        known = dict(name for each in _with_dependencies(self.dependant) for name in _query_names(each))
        caching = {"cache-control": "no-cache"} if "GET" in (self.methods or ()) else {}
        if caching and self.bearers:
            caching = {"cache-control": "private, no-cache", "vary": "Authorization"}

        async def handler(original: Request) -> Response:
            request = await self._read(original)
            if request.scope["query_string"]:
                request.scope["query_string"] = self._clean_query(request.scope["query_string"], known)
            try:
                response = await handle(request)
            except RequestValidationError as invalid:
                raise ProblemError.invalid(faults_of(invalid.errors())) from None
            if isinstance(response, StreamingResponse):
                response.body_iterator = request.app.state.loop.each(response.body_iterator)
            elif response.media_type == "application/json":
                response.headers["content-type"] = JSON
            for name, value in caching.items():
                response.headers.setdefault(name, value)
            return response

        return handler

    async def _read(self, original: Request) -> Request:
        return await JsonRequest.read(original, takes_body=self.body_field is not None)

    def _clean_query(self, text: bytes, known: dict[str, bool]) -> bytes:
        """Drop empty and ignored parameters. Refuse unknown ones, since the client expects them to have an effect."""
        if len(text) > QUERY_MAX or text.count(b"&") > 40:
            raise ProblemError.invalid([Fault([], Message("The query is too long."), "query")])
        given, faults = list[tuple[str, str]](), []
        for name, value in QueryParams(text).multi_items():
            if value and not known.get(name) and name in dict(given):
                faults.append(Fault([name], Message("Give it once."), "query"))
            elif name in known:
                given += [(name, value)] if value else []
            elif name.lower() in ("token", "access_token"):
                detail = Message("A URL ends up in logs. Send the token as the header `Authorization: Bearer …`.")
                faults.append(Fault([name], detail, "query"))
            elif not _IGNORED.fullmatch(f"{name}={value}"):
                takes = ", ".join(known) or (Message("a JSON body instead") if self.body_field else Message("none"))
                detail = Message("Unknown query parameter. This route takes {what}.", what=takes)
                faults.append(Fault([name], detail, "query"))
        if faults:
            raise ProblemError.invalid(faults)
        return str(QueryParams(given)).encode()


class FileRoute(TapisRoute):
    """A route whose body is a file, not JSON. The route reads the body with `receive`, which limits its size."""

    async def _read(self, original: Request) -> Request:
        return original


def _query_names(dependant: Any) -> Iterator[tuple[str, bool]]:
    """The name of each query parameter or field of a query model, and whether it takes a list."""
    for parameter in dependant.query_params:
        fields = getattr(parameter.field_info.annotation, "model_fields", {parameter.alias: parameter.field_info})
        for name, field in fields.items():
            kinds = [field.annotation, *get_args(field.annotation)]
            yield field.alias or name, any(get_origin(k) is list for k in kinds)


def _with_dependencies(dependant: Any) -> Iterator[Any]:
    yield dependant
    for dependency in dependant.dependencies:
        yield from _with_dependencies(dependency)
