import pytest

from tests.support.client import problem


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/docs", "text/html"),
        ("/static/js/main.js", "text/javascript"),
        ("/static/css/page.css", "text/css"),
        ("/static/swagger-ui/swagger-ui-bundle.js", "text/javascript"),
    ],
)
def test_files_have_their_type_whatever_the_system_thinks(alice, monkeypatch, path, media_type):
    monkeypatch.setattr("starlette.responses.guess_type", lambda *_: ("text/plain", None))
    headers = alice.get(path).raise_for_status().headers
    assert headers["content-type"] == f"{media_type}; charset=utf-8"
    assert headers["cache-control"] == "no-cache"
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_pages_allow_nothing_inline(alice, path):
    policy = alice.get(path).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_an_unchanged_file_is_not_sent_again(alice):
    etag = alice.get("/static/js/main.js").headers["etag"]
    assert alice.get("/static/js/main.js", headers={"If-None-Match": etag}).status_code == 304


def test_errors_stay_problems(alice):
    for path in ["/nowhere", "/static/missing.js", "/static/js/", "/static/swagger-ui/missing.js"]:
        assert problem(alice.get(path)) == "introuvable"
    for path in ["/", "/docs", "/static/js/main.js"]:
        assert problem(alice.post(path)) == "methode-refusee"


@pytest.mark.parametrize("lien", ["", "x" * 301, "é" * 300, "a\n"])
def test_a_qr_code_is_only_for_a_link(alice, lien):
    assert problem(alice.post("/qr", json={"lien": lien})) == "requete-invalide"
