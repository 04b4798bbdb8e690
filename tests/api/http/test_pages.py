import pytest
from fastapi import FastAPI

from app.main import create_app
from tests.support.hosting import hosted
from tests.support.server import serve


def test_swagger_ui_is_found_with_a_final_slash_under_a_prefix_too():
    (site := FastAPI()).mount("/jeux", create_app())
    with hosted(site) as client:
        page = client.get("/jeux/docs/", follow_redirects=True)
    assert page.url.path == "/jeux/docs"
    assert "swagger-ui" in page.text


@pytest.mark.parametrize("path", ["/openapi.json", "/static/js/main.js", "/static/swagger-ui/swagger-ui.css"])
def test_large_files_are_compressed_for_clients_that_accept_it(sqlite_url, path):
    with serve(sqlite_url) as server, server.client() as client:
        packed, plain = (client.get(path, headers={"Accept-Encoding": given}) for given in ("br, gzip", "gzip;q=0"))
        again = client.get(path, headers={"If-None-Match": packed.headers.get("etag", "none")})
    assert (packed.headers["content-encoding"], plain.headers.get("content-encoding")) == ("gzip", None)
    assert (packed.content, packed.headers["content-type"]) == (plain.content, plain.headers["content-type"])
    assert packed.num_bytes_downloaded < len(plain.content) / 2
    assert packed.headers["vary"] == plain.headers["vary"] == "Accept-Encoding"
    assert again.status_code == (304 if "static" in path else 200)
