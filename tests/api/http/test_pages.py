from fastapi import FastAPI

from app.main import create_app
from tests.support.hosting import hosted


def test_swagger_ui_is_found_with_a_final_slash_under_a_prefix_too():
    (site := FastAPI()).mount("/jeux", create_app())
    with hosted(site) as client:
        page = client.get("/jeux/docs/", follow_redirects=True)
    assert page.url.path == "/jeux/docs"
    assert "swagger-ui" in page.text
