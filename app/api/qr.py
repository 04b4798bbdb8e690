"""`POST /qr`, which draws the page's QR codes. It is no part of the API."""

from typing import Annotated

import segno
from fastapi import APIRouter, Response
from pydantic import Field

from app.api.fields import Input, Schema
from app.api.http.route import TapisRoute

router = APIRouter(route_class=TapisRoute, include_in_schema=False)


class Lien(Input):
    lien: Annotated[str, Field(pattern=r"^[!-~]{1,300}$")]
    """In the body, since it holds a secret, and addresses are logged."""


class Image(Schema):
    image: str


@router.post("/qr")
async def qr(body: Lien, response: Response) -> Image:
    response.headers["Cache-Control"] = "no-store"
    return Image(image=segno.make_qr(body.lien, error="m").svg_data_uri(light="white", omitsize=True))
