"""The pages for people: Swagger UI at /docs, and the game at /."""

from pathlib import Path

import fastapi_offline
from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_WEB = Path(__file__).parents[1] / "web"
_SWAGGER_UI = Path(fastapi_offline.__file__).parent / "static"

_HEADERS = {"Cache-Control": "no-cache", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src {images}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Not left to `mimetypes`: on Windows it reads the registry, where .js may be text/plain, and no module would load.
_MEDIA_TYPES = {".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        # Whole files only: Starlette refuses a bad range in plain text, not with a problem.
        scope["headers"] = [header for header in scope["headers"] if header[0] != b"range"]
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        if response.status_code == 200 and (media_type := _MEDIA_TYPES.get(Path(path).suffix)):
            response.headers["Content-Type"] = media_type
        return response


def add_pages(app: FastAPI) -> None:
    _add_page(app, "/", "index.html", images="'self'")
    _add_page(app, "/docs", "docs.html", images="'self' data:")  # Swagger UI's stylesheet embeds its icons
    app.mount("/static/swagger-ui", _Assets(directory=_SWAGGER_UI))
    app.mount("/static", _Assets(directory=_WEB / "static"))


def _add_page(app: FastAPI, path: str, name: str, images: str) -> None:
    html = (_WEB / name).read_bytes()
    headers = _HEADERS | {"Content-Security-Policy": _POLICY.format(images=images)}

    async def page(request: Request) -> Response:
        return HTMLResponse(html, headers=headers)

    app.add_route(path, page, include_in_schema=False)
