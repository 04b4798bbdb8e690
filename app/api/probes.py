"""The routes for whoever runs the server: its health and its metrics."""

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from app import __version__
from app.api.http.binding import UnlimitedRoute, new_router, problems
from app.api.http.fields import Schema
from app.api.http.metrics import Metrics
from app.api.http.requests import ApiRequest


class Health(Schema):
    """The server and its database answer."""

    status: Literal["ok"] = "ok"
    """Always `ok`: otherwise the answer is a 503."""
    version: str = __version__
    """The release of Tapis."""


def probe_routes(metrics: Metrics) -> APIRouter:
    router = new_router(tags=["Operations"], route_class=UnlimitedRoute)

    @router.get("/health", operation_id="health", summary="Check health", openapi_extra=problems("indisponible"))
    async def health(request: ApiRequest) -> Health:
        """200 if the database takes a read and a write, else 503."""
        await request.service.check_health()
        return Health()

    @router.get("/metrics", operation_id="metrics", summary="Read the metrics", response_class=PlainTextResponse)
    async def read_metrics(request: ApiRequest) -> Response:
        """In Prometheus' text format, summed over the workers of this host."""
        await request.allowance.pace(50)
        metrics.sample(request.service)
        return Response(metrics.render(), media_type=CONTENT_TYPE_LATEST)

    return router
