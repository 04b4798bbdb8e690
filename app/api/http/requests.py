"""What a route knows of its request. The class that a route asks for says what it needs of the caller."""

import json
from typing import Any, ClassVar

from starlette.requests import Request
from starlette.types import Scope

from app.api.http.credentials import parse_key, parse_token
from app.api.http.rates import Allowance, Rate
from app.service.changes import Intent
from app.service.errors import TokenRequiredError
from app.service.identifiers import new_token
from app.service.service import Service

TAGS_MAX = 2_000


def allowance_of(scope: Scope) -> Allowance:
    allowance: Allowance = scope["app"].state["rates"].of((scope.get("client") or [""])[0])
    return allowance


class ApiRequest(Request):
    """For a route that is the same for everyone, and so ignores tokens."""

    reads_token: ClassVar[bool] = False
    needs_token: ClassVar[bool] = False
    takes_key: ClassVar[bool] = False

    allowance: Allowance
    token: str | None = None
    key: str | None = None
    payload: Any = None
    """The body, parsed."""

    @property
    def service(self) -> Service:
        service: Service = self.scope["app"].state["service"]  # quicker than as an attribute
        return service

    def identify(self, authorization: bytes | None, key: bytes | None) -> None:
        if self.reads_token and authorization is not None:
            self.token = parse_token(authorization)
        if self.takes_key and key is not None:
            self.key = parse_key(key, self.token)
        if self.needs_token and not self.token:
            raise TokenRequiredError

    def intent(self) -> Intent:
        """For a command. A move is judged by the time of this call."""
        request = ""
        if self.key:
            self.allowance.check(Rate.RECEIPTS)
            request = "\n".join([self.method, self.scope["path"], json.dumps(self.payload or {}, sort_keys=True)])
        tags = self.tags("if-match")
        if_match = None if "*" in tags else tags or None
        return Intent(self.token, self.service.clock(), self.allowance.address, self.key, request, if_match)

    def tags(self, header: str) -> set[str]:
        """Weak ones count: a proxy that compresses turns ours into one."""
        given = ",".join(self.headers.getlist(header))[:TAGS_MAX].split(",")
        return {tag.strip().removeprefix("W/").strip('"') for tag in given if tag.strip()}

    def link(self, path: str) -> str:
        """The path as the client must write it, with any root path."""
        return f"{self.scope.get('root_path', '')}{path}"


class ReadRequest(ApiRequest):
    """For a route that shows more to those who send a token."""

    reads_token = True


class TokenRequest(ReadRequest):
    """For a route that needs a token and no idempotency key: it changes nothing, or may be repeated as it is."""

    needs_token = True


class EntryRequest(ReadRequest):
    """For a change that needs no token, such as creating or joining. It takes an idempotency key."""

    takes_key = True

    def give_token(self) -> None:
        """Unless the caller has sent one."""
        self.token = self.token or new_token()


class WriteRequest(TokenRequest):
    """For any other change. It needs a token, and takes an idempotency key."""

    takes_key = True
