"""The pages for people: the game at /, Swagger UI at /docs with the document that it shows, and the pupils' client."""

from functools import lru_cache
from pathlib import Path

import fastapi_offline
from fastapi import FastAPI
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from app.api.http.compression import accepts_gzip, compressed
from app.api.http.failures import no_such_method, no_such_route
from app.api.http.route import JSON

_WEB = Path(__file__).parents[1] / "web"
_SWAGGER_UI = Path(fastapi_offline.__file__).parent / "static"

_HEADERS = {"Cache-Control": "no-cache", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}
_COMPRESSIBLE = _HEADERS | {"Vary": "Accept-Encoding"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; "  # QR codes, and the icons in Swagger UI's stylesheet
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Not left to `mimetypes`: on Windows it reads the registry, where .js may be text/plain, and no module would load.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": JSON,
}


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        # Whole files only: Starlette refuses a bad range in plain text, not with a problem.
        scope["headers"] = [header for header in scope["headers"] if header[0] != b"range"]
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            scope["root_path"] = scope["root_path"].rpartition("/static")[0]  # a problem's type starts from ours
            raise no_such_method("GET, HEAD") if error.status_code == 405 else no_such_route(scope) from None
        response.headers.update(_COMPRESSIBLE)
        if isinstance(response, FileResponse) and (media_type := _MEDIA_TYPES.get(Path(path).suffix)):
            response.headers["Content-Type"] = media_type
            if accepts_gzip(scope):
                return await compressed(response, _read, Path(response.path), response.headers["etag"])
        return response


def _read(file: Path, _version: str) -> bytes:
    return file.read_bytes()


def add_pages(app: FastAPI) -> None:
    _add_page(app, "/", "index.html")
    _add_page(app, "/docs", "docs.html")
    app.add_route("/docs/", _to_docs, include_in_schema=False)
    _add_document(app)
    _add_client(app)
    app.mount("/static/swagger-ui", _Assets(directory=_SWAGGER_UI))
    app.mount("/static", _Assets(directory=_WEB / "static"))


def _add_page(app: FastAPI, path: str, name: str) -> None:
    langues = " ".join(sorted(file.stem for file in (_WEB / "static" / "langues").glob("*.json")))
    html = (_WEB / name).read_bytes().replace(b"{langues}", langues.encode())
    headers = _HEADERS | {"Content-Security-Policy": _POLICY}

    async def page(request: Request) -> Response:
        return HTMLResponse(html, headers=headers)

    app.add_route(path, page, include_in_schema=False)


def _add_client(app: FastAPI) -> None:
    source = (Path(__file__).parent / "concours" / "participer.py").read_bytes()
    headers = _HEADERS | {"Content-Disposition": 'attachment; filename="participer.py"'}

    async def client(request: Request) -> Response:
        return Response(source, headers=headers, media_type="text/x-python")

    app.add_route("/participer.py", client, include_in_schema=False)


async def _to_docs(request: Request) -> Response:
    """The page's links are relative, and so is this one, which thus holds under any prefix."""
    return RedirectResponse("../docs")


def _add_document(app: FastAPI) -> None:
    @lru_cache(maxsize=8)
    def render(root_path: str, _routes: int) -> bytes:
        return to_json(app.openapi() | ({"servers": [{"url": root_path}]} if root_path else {}))

    async def document(request: Request) -> Response:
        body = render(request.scope.get("root_path", "").rstrip("/"), len(app.routes))
        response = Response(body, headers=_COMPRESSIBLE, media_type=JSON)
        return await compressed(response, bytes, body) if accepts_gzip(request.scope) else response

    app.openapi_url = "/openapi.json"
    app.add_route(app.openapi_url, document, include_in_schema=False)
