"""The routes for whoever runs the server: its health and its metrics."""

import re
from collections.abc import Iterator
from ipaddress import ip_address, ip_network
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from app import __version__
from app.api.dependencies import (
    ServiceDep,
)
from app.api.fields import Schema
from app.api.http.route import TapisRoute
from app.api.metrics import Metrics
from app.api.problems import ProblemError, problems
from app.jeux.message import Message

# Not `is_private`, which also takes ranges that strangers come from, such as Teredo's.
_LOOPBACK = ("127.0.0.0/8", "::1")
_PRIVATE = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "fc00::/7", "fe80::/10")
_NEIGHBOURS = [ip_network(network) for network in _LOOPBACK + _PRIVATE]
_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


class Health(Schema):
    """The server and its database answer."""

    status: Literal["ok"] = "ok"
    """Always `ok`: otherwise the answer is a 503."""
    version: str = __version__
    """The release of Tapis."""


def probe_routes(metrics: Metrics) -> APIRouter:
    router = APIRouter(tags=["Operations"], route_class=TapisRoute)

    @router.get("/health", operation_id="health", summary="Check health", responses=problems("indisponible"))
    async def health(service: ServiceDep) -> Health:
        """200 if the database takes a read and a write, else 503."""
        await service.check_health()
        return Health()

    @router.get(
        "/metrics",
        operation_id="metrics",
        summary="Read the metrics",
        response_class=PlainTextResponse,
        responses=problems("acces-refuse"),
    )
    async def read_metrics(request: Request, service: ServiceDep) -> Response:
        """In Prometheus' text format, summed over the workers of this host.

        Only for loopback, private and `TAPIS_RATE_EXEMPT` addresses, and not for other sites' pages.
        """
        if _is_from_another_site(request) or not all(_is_welcome(address, request) for address in _addresses(request)):
            detail = Message("The metrics are for private addresses, and for those in TAPIS_RATE_EXEMPT.")
            raise ProblemError("acces-refuse", detail)
        metrics.sample(service)
        return Response(metrics.render(), media_type=CONTENT_TYPE_LATEST)

    return router


def _is_from_another_site(request: Request) -> bool:
    """A page borrows its visitor's private address. Only a site that the operator has named may do so."""
    origin = request.headers.get("origin")
    return origin is not None and origin not in request.app.state.settings.cors_origins


def _addresses(request: Request) -> Iterator[str]:
    """The client's, and all that a proxy names, trusted or not: a forged one can only shut its sender out."""
    if request.client:  # a Unix socket has none
        yield request.client.host
    for name, value in request.headers.items():
        if name in ("x-forwarded-for", "x-original-forwarded-for", "x-real-ip"):
            yield from value.split(",")
        elif name == "forwarded":
            yield from re.findall(r"for=([^,;]*)", value, re.IGNORECASE)


def _is_welcome(address: str, request: Request) -> bool:
    address = address.strip(' \t"')
    try:
        ip = ip_address(found[1] or found[2] if (found := _WITH_PORT.fullmatch(address)) else address)
    except ValueError:
        return False
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return any(ip in network for network in (*_NEIGHBOURS, *request.app.state.settings.rate_exempt))
