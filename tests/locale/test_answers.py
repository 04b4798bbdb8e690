"""The server answers in the language that `Accept-Language` asks for."""

import json
import re
import socket
from typing import Annotated, Literal

import pytest
from pydantic import Field, TypeAdapter, ValidationError

from app.api.http import protocol
from app.api.http.causes import explain_invalid
from app.api.refusals import PROBLEMS
from app.jeux import Jeu, coup
from app.main import all_jeux
from app.service.concours import places
from app.service.identifiers import new_token
from app.service.parties import room
from app.service.profils import devices
from tests.api.http.test_openapi import DOCUMENT
from tests.locale.test_catalogues import forms, messages
from tests.support.client import ok, problem
from tests.support.server import serve

FRENCH = {"Accept-Language": "fr"}


def words(texts):
    return set(re.findall(r"(?<![\w/-])[^\W\d_]{2,}(?![\w-])", re.sub(r"\{\w+[^}]*\}", "", " ".join(texts)).lower()))


# What the English messages say and the French ones never do, less the names of fields and values.
ENGLISH = (
    words(form for message in messages("fr") for form in forms(message.id))
    - words(form for message in messages("fr") for form in forms(message.string))
    - {"bot", "bots", "solo", "bataille", "mastermind", "get", "head", "delete", "optimal", "secrets", "none"}
) | {"the", "should", "input", "is", "not", "value", "error"}


def assert_french(*texts):
    assert words(texts) & ENGLISH == set(), texts


def assert_french_problem(body):
    assert_french(body["title"], body["detail"], *(error["detail"] for error in body["errors"]))


@pytest.fixture(scope="module")
def server():
    with serve("sqlite://") as server:
        yield server


@pytest.fixture
def lea(server):
    with server.client() as client:
        client.headers.update(FRENCH)
        yield client


def raw(server, head):
    """The answer to bytes that no client would send."""
    with socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), timeout=20) as connection:
        connection.sendall(b"POST /parties HTTP/1.1\r\nHost: x\r\nAccept-Language: fr\r\n" + head)
        headers, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert b"content-language: fr" in headers
    assert b"vary: Accept-Language" in headers
    return json.loads(body)


def refusals_of_games(lea, bob, monkeypatch):
    yield lea.post("/parties", content="{")
    yield lea.post("/parties", content=" " * 70_000)
    yield lea.post("/parties", headers={"Authorization": "Bearer x"})
    yield lea.put("/parties")
    yield lea.get("/nowhere")
    for option in "taille_code", "tours_max", "couleur":
        yield lea.post("/parties", json={"regles": {option: 99}})
    path = lea.create("/parties", joueurs=["Léa"])
    yield lea.get(path.replace("parties", "batailles"))
    yield lea.send_to(path, "codes", jetons="1122")
    yield lea.send_to(path, "joueurs", nom="léa")
    yield lea.send_to(bob.create("/parties", regles="solo", joueurs=["Bob"]), "abandon")
    bob.join(path, "Bob")
    yield lea.send_to(path, "joueurs", nom="Zoé")
    yield lea.send_to(path, "revanche")
    yield lea.post(f"{path}/abandon", headers={"If-Match": '"1"'})
    yield lea.delete(f"{path}/jetons/dernier")
    for move in {"jetons": "11"}, {"jetons": "rose"}, {"jetons": "1122", "tour": 2}:
        yield lea.send_to(path, "codes", **move)
    with monkeypatch.context() as patch:
        patch.setattr(room, "EVENEMENTS_MAX", 1)
        yield lea.send_to(path, "jetons", couleur=1)
    yield [lea.send_to(path, "jetons", couleur=1) for _ in range(5)][-1]
    ok(lea.send_to(path, "codes", key="k"))
    yield lea.send_to(path, "abandon", key="k")
    yield lea.send_to(path, "codes", jetons="1122")
    yield [lea.send_to(path, "abandon") for _ in range(2)][-1]


def refusals_of_contests(lea, bob, monkeypatch):
    path = bob.create("/concours", manches=1, participants=["Léa", "Zoé"])
    mine, other = (place["invitation"] for place in ok(bob.get(f"{path}/invitations"))["invitations"])
    ok(lea.send_to(path, "participants", invitation=mine), 201)
    yield lea.send_to(path, "participants", invitation=other)
    lea.do(f"/parties/{lea.do(path, 'parties')['id']}", "abandon")
    yield lea.send_to(path, "parties")
    monkeypatch.setattr(places, "INVITATIONS_MAX", 2)
    yield bob.post(f"{path}/invitations", json={"nom": "Ana"}, headers=FRENCH)
    bob.do(path, "cloture")
    yield lea.send_to(path, "parties")


def refusals_of_people(lea, bob, monkeypatch):
    lea.put("/moi", json={"pseudo": "Léa"}), bob.put("/moi", json={"pseudo": "Bob"})
    yield [lea.post("/parties", json={"joueurs": [{"pseudo": "Bob"}]}) for _ in range(2)][-1]
    lea.delete("/moi"), monkeypatch.setattr(devices, "DEVICES_MAX", 0)
    yield lea.post("/moi/liaisons")
    yield lea.put("/moi", json={"pseudo": "knuth"})
    yield lea.put("/moi/token", json={"token": lea.token})
    lea.put("/moi/token", json={"token": new_token()})
    yield lea.get("/moi")


def failures(monkeypatch):
    with serve("sqlite://", rate_limit=5e-7, solver=False, max_waiters=1) as server, server.client() as lea:
        lea.headers.update(FRENCH)
        yield lea.post("/solveur", json={"lignes": []})
        path = lea.create("/parties")
        yield lea.post("/parties")
        monkeypatch.setattr(server.service, "check_health", None)
        yield lea.get("/health")
        with lea.stream("GET", f"{path}/flux"):
            yield lea.get(path, params={"attendre": 5}, headers={"X-Forwarded-For": "192.0.2.1"})


class Ferme(Jeu):
    nom = "ferme"

    def actions(self, siege):
        return []

    @coup
    def jouer(self, siege):
        self.passer()


def refusal_of_somebodys_game():
    with serve("sqlite://", jeux=all_jeux([], [Ferme])) as server, server.client() as lea:
        return lea.post(f"{lea.create('/ferme', joueurs=['Léa', 'Noé'])}/jouer", headers=FRENCH)


def test_every_problem_type_is_in_french_with_no_english(server, lea, bob, monkeypatch, no_refill):
    responses = [
        refusal_of_somebodys_game(),
        *refusals_of_games(lea, bob, monkeypatch),
        *refusals_of_contests(lea, bob, monkeypatch),
        *refusals_of_people(lea, bob, monkeypatch),
        *failures(monkeypatch),
    ]
    for response in responses:
        assert problem(response)
        assert (response.headers["Content-Language"], response.headers["Vary"]) == ("fr", "Accept-Language")
    bodies = [response.json() for response in responses] + [raw(server, b"A: b\r\n" * 300)]
    monkeypatch.setattr(protocol, "REQUEST_TIMEOUT", 0.05)
    bodies.append(raw(server, b"A: b"))
    for body in bodies:
        assert_french_problem(body)
    assert {body["type"].removeprefix("/problemes/") for body in bodies} == set(PROBLEMS)


def test_the_search_for_english_finds_it_in_every_problem_type():
    assert all(words([explanation]) & ENGLISH for _, _, explanation in PROBLEMS.values())


@pytest.mark.parametrize("slug", PROBLEMS)
def test_a_problems_page_is_in_french(lea, slug):
    page = lea.get(f"/problemes/{slug}")
    assert_french(page.text.replace(slug, ""))
    assert (page.headers["Content-Language"], page.headers["Vary"]) == ("fr", "Accept-Language")


WRONG = [[[]], {"z": 1}, "", "z" * 300, 0.5, -1, 10**12, "9" * 900, True]


def wrong_bodies(schema):
    """Each field in turn, at any depth, with values of every wrong kind."""
    if "$ref" in schema:
        schema = DOCUMENT["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for choice in [*schema.get("anyOf", ()), *schema.get("oneOf", ())]:
        yield from wrong_bodies(choice)
    if "items" in schema:
        yield from ([value] for value in [*WRONG, *wrong_bodies(schema["items"])])
    for name, field in schema.get("properties", {}).items():
        yield from ({name: value} for value in [*WRONG, *wrong_bodies(field)])


def wrong_requests():
    """One route for each different field or parameter, with each wrong value."""
    found = {}
    for template, item in DOCUMENT["paths"].items():
        path = template.format(id="0" * 27, numero="z")
        for method, operation in item.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            found |= {json.dumps(wrong): (method, path, wrong, {}) for wrong in wrong_bodies(body)}
            for parameter in operation.get("parameters", ()):
                for value in ("z" * 300, "-1", "9" * 30, "nan") if parameter["in"] == "query" else ():
                    found[str(parameter["schema"]), value] = (method, path, None, {parameter["name"]: value})
    return found.values()


def test_whatever_is_wrong_with_any_field_or_parameter_is_said_in_french(lea):
    said = set()
    for method, path, body, query in wrong_requests():
        never_waits = {"attendre": -1} if path.endswith("rapide") else {}
        response = lea.request(method, path, json=body, params=never_waits | query)
        said |= {error["detail"] for error in response.json()["errors"]} if response.is_error else set()
    assert len(said) > 50
    for detail in said:
        assert_french(re.sub("«.*»", "", detail))


@pytest.mark.parametrize(
    "body",
    [
        *["[", "{", '"a', '{"a":', '{"a" 1}', "[1 2]", '{"a":1 2}', "nul!", "?", r'"\q"', "-x", "01"],
        *[r'"\udc00"', '"\x01"', "{1:2}", r'"\ud800\u0041"', "[1,]", "1 2", r'"\ud800a"', "NaN"],
    ],
    ids=lambda body: ascii(body[:12]),
)
def test_the_json_parser_is_translated_and_keeps_its_place(lea, alice, body):
    english, french = (client.post("/parties", content=body).json()["detail"] for client in (alice, lea))
    line, column = re.search(r"JSON, at line (1), column (\d+)\.", english).groups()
    assert f"ligne {line}, colonne {column}" in french
    assert int(column) <= len(body)


def test_english_is_still_what_pydantic_says():
    def bounded(kind, **bounds):
        return Annotated[kind, Field(**bounds)]

    cases = [(kind, value) for kind in (bool, int, float, str) for value in ([], b"\xff")]
    cases += [(int, 0.5), (int, float("inf")), (int, "9" * 5000), (Literal["a"], 1), (Literal["a", "b", "c"], 1)]
    cases += [(bounded(float, le=60), 61), (bounded(float, lt=0.5), 1), (bounded(int, le=2**31 - 1), 2**31)]
    cases += [(bounded(int, ge=1), 0), (bounded(int, gt=1), 0), (bounded(str, pattern="^a$"), "b")]
    cases += [(bounded(str, min_length=n), "") for n in (1, 2)] + [(bounded(str, max_length=n), "abc") for n in (1, 2)]
    for kind, value in cases:
        with pytest.raises(ValidationError) as invalid:
            TypeAdapter(kind).validate_python(value)
        [error] = invalid.value.errors()
        assert explain_invalid(error) == error["msg"] + "."


@pytest.mark.parametrize(
    ("header", "language"),
    [
        *[(h, "fr") for h in ("fr", "FR-ca", "de, fr;q=0.1", "en;q=0.5,fr ; Q=0.6", "fr,en", ",fr,", "en;q=0,*")],
        *[(h, "en") for h in ("", "*", "de", "en,fr", "fr;q=0", "fr;q=0.5,*", "fry", "en-GB,fr;q=0.9")],
        *[(h, "en") for h in ("fr;q=2", "fr;q=nan", ";;", "../fr", b"fr\xe9", "fr" * 5000)],
        *[(h, "fr") for h in ("fr, en_US;q=0.5", "fr, <b>", "fr_FR")],
        ("fr," + "de," * 5000, "fr"),
        ("de," * 5000 + "fr", "en"),
        ("de," * 84 + "  fry", "en"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_the_header_chooses_and_never_fails(alice, header, language):
    response = alice.get("/nowhere", headers={"Accept-Language": header})
    assert problem(response) == "introuvable"
    assert response.headers["Content-Language"] == language
    assert response.json()["title"] == {"fr": "Introuvable", "en": "Not found"}[language]


def test_only_the_words_of_a_problem_change(lea, alice):
    english, french = (client.post("/parties", json={"delai": 0}).json() for client in (alice, lea))
    assert english["detail"] == "delai: Input should be greater than or equal to 1."
    assert french["detail"] == "delai\xa0: La valeur doit être supérieure ou égale à 1."
    assert (french["type"], french["errors"][0]["pointer"]) == (english["type"], english["errors"][0]["pointer"])
    assert lea.get("/regles").content == alice.get("/regles").content


def test_a_drawing_is_cached_apart_in_each_language(lea):
    path = lea.create("/parties", joueurs=["Game over", {"bot": "debutant"}], delai=60, graine="1") + "/texte"
    french, english = lea.get(path), lea.get(path, headers={"Accept-Language": "en"})
    assert french.text.startswith(
        "Mastermind (classique), tour 1, partie d’entraînement\n\nSiège 1\xa0: Game over (vous)"
    )
    assert_french(french.text.replace("Game over", ""))
    assert english.headers["ETag"] == lea.get(path.removesuffix("/texte")).headers["ETag"]
    assert lea.get(path, headers={"If-None-Match": english.headers["ETag"]}).text == french.text
    fresh = lea.get(path, headers={"If-None-Match": french.headers["ETag"]})
    assert fresh.status_code == 304
    for response in french, fresh:
        assert (response.headers["Content-Language"], response.headers["Vary"]) == (
            "fr",
            "Authorization, Accept-Language",
        )


def test_a_bataille_is_drawn_in_french(lea):
    path = lea.create("/batailles", donne=[["AS"], ["KH"]], joueurs=["Léa", "Zoé"])
    lea.finish(path)
    assert lea.get(f"{path}/texte").text.replace("\xa0", " ").splitlines()[2:] == [
        "Siège 1 : Léa (vous), 2 cartes",
        "    [ 1♠]  remporte le pli 1",
        "Siège 2 : Zoé (vous), 0 carte",
        "    [ R♥]",
        "",
        "Léa gagne : cartes épuisées.",
    ]
