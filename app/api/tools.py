"""The routes that belong to no game: tokens, menus and the pages of problems."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field, create_model

from app.api.dependencies import ServiceDep
from app.api.fields import Schema, examples
from app.api.http.language import language_headers, language_of
from app.api.http.route import TapisRoute
from app.api.parties.registration import JeuApi
from app.api.parties.schemas import DemandeToken, Token
from app.api.problems import ProblemError, problems
from app.api.receipts import KEY_PARAMETER, key_text
from app.api.refusals import PROBLEMS
from app.jeux.message import Message
from app.locale import translate
from app.service.identifiers import new_token

_DEMANDES = examples(nouveau=("A new person", {}))
_KEY = (
    "With a `liaison`, a retry under this key gets the same token while the code lives. Make it random, as a UUID is."
)


def tool_routes(jeux: Sequence[JeuApi]) -> APIRouter:
    router = APIRouter(tags=["Tools"], route_class=TapisRoute)
    fields: dict[str, Any] = {jeu.nom: (type(jeu.menus), Field(description=f"{jeu.tag}'s menus.")) for jeu in jeux}
    menus = create_model("Menus", __base__=Schema, __doc__="Each game's rule sets, options and bots.", **fields)

    @router.get("/regles", operation_id="lister_regles", summary="List rule sets and bots", response_model=menus)
    async def regles() -> Schema:
        """With French labels, for building menus."""
        return menus(**{jeu.nom: jeu.menus for jeu in jeux})

    @router.post(
        "/tokens",
        operation_id="creer_token",
        summary="Get a token",
        status_code=201,
        responses=problems("acces-refuse", "indisponible"),
        openapi_extra={"parameters": [KEY_PARAMETER | {"description": _KEY}]},
    )
    async def tokens(
        request: Request,
        response: Response,
        service: ServiceDep,
        body: Annotated[DemandeToken | None, _DEMANDES] = None,
    ) -> Token:
        """Creating or joining gives you one too. Get it here first if that request is to carry an
        `Idempotency-Key`. With a `liaison`, it is one more token for the person who made that code."""
        response.headers["Cache-Control"] = "no-store"
        if not (body and body.model_fields_set):  # a null code is a wrong one, as from a script whose last call failed
            return Token(token=new_token())
        key = request.headers.get("idempotency-key")
        token, replayed = await service.devices.link(body.liaison or "", None if key is None else key_text(key))
        if replayed:
            response.headers["Idempotent-Replayed"] = "true"
        return Token(token=token)

    @router.get("/problemes/{slug}", include_in_schema=False)
    async def probleme(request: Request, slug: str) -> Response:
        if slug not in PROBLEMS:
            raise ProblemError(
                "introuvable",
                Message("There is no such problem type. They are: {choices}.", choices=", ".join(PROBLEMS)),
            )
        status, title, explanation = PROBLEMS[slug]
        page, language = Message.concat(title, f" ({status} {slug})\n\n", explanation, "\n"), language_of(request.scope)
        return PlainTextResponse(translate(page, language), headers=language_headers(language))

    return router
