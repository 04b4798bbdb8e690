"""What libraries, game engines, shells and monitors send, and what they need in return."""

import json
import re
from urllib.parse import unquote
from uuid import uuid4

import httpx
import pytest

from tests.support.client import ok, pointers, problem, sse
from tests.support.tools import ROOT

PATHS = json.loads((ROOT / "openapi" / "openapi.json").read_text())["paths"]
PAGES = ["/", "/docs", "/openapi.json", "/static/js/main.js", "/static/swagger-ui/swagger-ui.css"]
READS = [*(path for path, item in PATHS.items() if "get" in item), *PAGES, "/problemes/introuvable"]


@pytest.fixture
def finished(alice):
    """Fills a path's `{id}` in, with a game that is over, a profile or a contest."""

    def fill(template):
        if "{id}" not in template:
            return template + "?pseudo=Zoé" * (template == "/profils")
        if template.startswith("/profils"):
            return template.format(id=ok(alice.put("/moi", json={"pseudo": uuid4().hex}), 200, 201)["profil"]["id"])
        if template.startswith("/concours"):
            return template.format(id=alice.create("/concours", participants=["Zoé"])[-27:], numero=1)
        path = alice.create(template.partition("/{id}")[0], joueurs=["Zoé", "Bob"])
        alice.do(path, "abandon")
        return path + template.partition("{id}")[2]

    return fill


@pytest.mark.parametrize("template", READS)
def test_whatever_can_be_read_takes_head_and_says_how_to_cache_and_decode_it(alice, finished, template):
    path = finished(template)
    head, get = alice.head(path), alice.get(httpx.URL(path).copy_add_param("_", 1700000000000))
    assert (head.status_code, head.content, get.status_code) == (200, b"", 200)
    assert re.search("no-cache|no-store", get.headers["cache-control"])
    assert "charset=utf-8" in get.headers["content-type"]
    for name in "content-type", "cache-control", "etag":
        assert head.headers.get(name) == get.headers.get(name)


def test_head_on_a_live_stream_ends_at_once(server, alice):
    assert alice.head(alice.create("/parties") + "/flux").status_code == 200
    server.until_waiters(0)


def test_head_never_reaches_a_route_that_changes_something(alice):
    path = alice.create("/batailles")
    response = alice.head(f"{path}/tour")
    assert (response.status_code, response.headers["allow"], alice.vue(path)["version"]) == (405, "POST", 0)


def test_answers_to_changes_name_their_charset_replayed_or_not(alice):
    created = [alice.post("/batailles", headers={"Idempotency-Key": "k"}) for _ in range(2)]
    tools = [alice.post("/tokens"), alice.post("/comparer", json={"secret": "12", "jetons": "12"})]
    for response in *created, *tools, alice.post(f"{created[0].headers['location']}/tour"):
        assert response.headers["content-type"] == "application/json; charset=utf-8"


@pytest.mark.parametrize(
    "query",
    [
        *("_=1700000000000", "_=1&_=2", "_dc=1", "nocache=1", "utm_source=x", "fbclid=x"),
        *("1700000000000", "0.5731", "org.htmx.cache-buster=true", "statut=", "limite=&curseur=&miennes="),
    ],
)
def test_cache_busters_and_empty_parameters_change_nothing(alice, query):
    alice.create("/parties", publique=True)
    assert ok(alice.get(f"/parties?{query}")) == ok(alice.get("/parties"))


@pytest.mark.parametrize("query", ["status=en_cours", "status=", "_statut=en_cours", "Limite=1", "5=limite"])
def test_a_typo_is_still_a_422(alice, query):
    response = alice.get(f"/parties?_=1&{query}")
    assert (problem(response), pointers(response)) == ("requete-invalide", ["#/" + query.partition("=")[0]])


@pytest.mark.parametrize(
    ("query", "header", "first"),
    [("lastEventId=2", "", 3), ("apres=1&lastEventId=2", "", 3), ("lastEventId=2", "3", 4), ("lastEventId=", "", 1)],
)
def test_a_polyfill_resumes_a_stream(alice, finished, query, header, first):
    response = alice.get(f"{finished('/batailles/{id}/flux')}?{query}", headers={"Last-Event-ID": header})
    assert next(sse(response))["numero"] == first


def test_whole_numbers_may_be_written_with_a_point(alice):
    regles = {"nom": "solo", "tours_max": 3.0}
    path = alice.create("/parties", regles=regles, joueurs=["A"], delai=6e2, graine=42.0, secrets=[[1.0, 1, 2, 2]])
    assert alice.do(path, "jetons", couleur=2.0)["partie"]["joueurs"][0]["plateau"]["brouillon"] == ["VERT"]
    assert problem(alice.send_to(path, "codes", jetons=[1.5, 1, 2, 2])) == "requete-invalide"
    played = alice.do(path, "codes", jetons=[1.0, 1.0, 2.0, 2.0], tour=1.0, siege=1.0)
    assert (played["victoire"], played["partie"]["graine"], played["partie"]["delai"]) == (True, "42", 600)
    assert len(ok(alice.get(f"{path}/evenements?apres=1.0&limite=2.0"))["evenements"]) == 2
    assert len(alice.do(alice.create("/batailles"), "tour", nombre=2.0)["plis"]) == 2


@pytest.mark.parametrize(
    "form",
    [{"data": {"regles": "solo"}}, {"data": {"joueurs[]": "Zoé", "delai": 5}}, {"files": {"regles": (None, "solo")}}],
)
def test_a_form_is_told_that_it_is_one(alice, form):
    response = alice.post("/parties", **form)
    assert problem(response) == "json-invalide"
    assert "is a form" in response.json()["detail"]


def test_json_that_a_shell_has_stripped_is_told_about_quotes(alice):
    assert "double quotes" in alice.post("/parties", content="{regles:solo}").json()["detail"]


@pytest.mark.parametrize(
    ("nom", "encoding", "declared"),
    [
        ("Zoé €", "cp1252", "windows-1252"),
        ("Zoé €", "cp1252", "ISO-8859-1"),  # which browsers and Windows both take to mean windows-1252
        ("Zoé", "latin-1", '"ISO-8859-1"'),
        ("Иван", "cp1251", "windows-1251"),
        ("太郎", "shift_jis", "Shift_JIS"),
        ("Zoé", "utf-16-be", "UTF-16BE"),
        ("Zoé", "utf-8", "ISO-8859-1"),
        ("Zoé", "utf-8", "nonsense"),
    ],
)
def test_a_declared_charset_is_read_unless_the_body_is_unicode(alice, nom, encoding, declared):
    content, headers = f'{{"joueurs":["{nom}"]}}'.encode(encoding), {"Content-Type": f"text/plain; charset={declared}"}
    assert ok(alice.post("/parties", content=content, headers=headers), 201)["partie"]["joueurs"][0]["nom"] == nom


@pytest.mark.parametrize("declared", ["unicode_escape", "Raw-Unicode-Escape"])
def test_a_codec_that_is_no_charset_does_not_undo_escapes(alice, declared):
    headers = {"Content-Type": f"application/json; charset={declared}"}
    refused = alice.post("/parties", content=b'{"joueurs": ["\xe9\\ud800"]}', headers=headers)
    assert problem(refused) == "json-invalide"


def test_no_encoding_is_detected_whatever_else_is_installed(alice):
    refused = alice.post("/parties", content='{"joueurs": ["さくら、たろう、はなこ"]}'.encode("shift_jis"))
    assert problem(refused) == "requete-invalide"
    assert "encoding was lost" in refused.json()["detail"]


@pytest.mark.parametrize(
    "declared", [None, "utf-8", "ISO-8859-1", "nonsense", "zlib", "unicode_escape", "idna", "undefined", "aliases"]
)
def test_a_body_in_windows_1252_is_read_whatever_is_declared(alice, declared):
    headers = {"Content-Type": f"text/plain; charset={declared}"} if declared else {}
    created = alice.post("/parties", content='{"joueurs": ["Chloé Lebœuf"]}'.encode("cp1252"), headers=headers)
    assert ok(created, 201)["partie"]["joueurs"][0]["nom"] == "Chloé Lebœuf"


def test_a_pointer_is_a_uri_fragment(alice):
    [pointer] = pointers(alice.post("/parties", json={'é %#"~/': 1}))
    assert (pointer, unquote(pointer)) == ("#/%C3%A9%20%25%23%22~0~1", '#/é %#"~0~1')
