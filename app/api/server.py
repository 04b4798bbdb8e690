"""The routes that belong to no game: tokens, menus, health, metrics and the pages of problems."""

from collections.abc import Sequence
from typing import Any, Literal

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import Field, create_model

from app import __version__
from app.api.appel import Appel
from app.api.jeu import JeuApi
from app.api.metrics import Metrics
from app.api.problems import PROBLEMS, ProblemError
from app.api.route import UnlimitedRoute, new_router, problems
from app.api.schema import Schema
from app.api.schemas import Token
from app.service.identifiers import new_token


class Health(Schema):
    """The server and its database answer."""

    status: Literal["ok"] = "ok"
    """Always `ok`: otherwise the answer is a 503."""
    version: str = __version__
    """The release of Tapis."""


def tool_routes(jeux: Sequence[JeuApi]) -> APIRouter:
    router = new_router(tags=["Tools"])
    fields: dict[str, Any] = {jeu.nom: (type(jeu.menus), Field(description=f"{jeu.tag}'s menus.")) for jeu in jeux}
    menus = create_model("Menus", __base__=Schema, __doc__="Each game's rule sets, options and bots.", **fields)

    @router.get("/regles", operation_id="lister_regles", summary="List rule sets and bots", response_model=menus)
    async def regles() -> Schema:
        """With French labels, for building menus."""
        return menus(**{jeu.nom: jeu.menus for jeu in jeux})

    @router.post("/tokens", operation_id="creer_token", summary="Get a token", status_code=201, response_model=Token)
    async def tokens() -> Response:
        """Creating or joining gives you one too. Get it here first if that request is to carry an
        `Idempotency-Key`."""
        return Response(
            Token(token=new_token()).model_dump_json(), 201, {"Cache-Control": "no-store"}, "application/json"
        )

    @router.get("/problemes/{slug}", include_in_schema=False)
    async def probleme(slug: str) -> Response:
        if slug not in PROBLEMS:
            raise ProblemError("introuvable", f"There is no such problem type. They are: {', '.join(PROBLEMS)}.")
        status, title, explanation = PROBLEMS[slug]
        return PlainTextResponse(f"{title} ({status} {slug})\n\n{explanation}\n")

    return router


def probe_routes(metrics: Metrics) -> APIRouter:
    router = new_router(tags=["Operations"], route_class=UnlimitedRoute)

    @router.head("/health", operation_id="health", include_in_schema=False)
    @router.get("/health", operation_id="health", summary="Check health", openapi_extra=problems("indisponible"))
    async def health(appel: Appel) -> Health:
        """200 if the database answers, else 503."""
        await appel.service.reads.ping()
        return Health()

    @router.get("/metrics", operation_id="metrics", summary="Read the metrics", response_class=PlainTextResponse)
    async def read_metrics(appel: Appel) -> Response:
        """In Prometheus' text format, summed over the workers of this host."""
        metrics.sample(appel.service)
        return Response(metrics.render(), media_type=CONTENT_TYPE_LATEST)

    return router
