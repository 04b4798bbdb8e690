import json
import re

import pytest
from fastapi.routing import iter_route_contexts
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate
from pydantic import TypeAdapter

from app.api.application import SAMPLES
from app.api.refusals import PROBLEMS
from app.main import JEUX, create_app
from tests.support.client import ok
from tests.support.tools import ROOT
from tools.samples import record

DOCUMENT = json.loads((ROOT / "openapi" / "openapi.json").read_text())
OPERATIONS = [(path, operation) for path, item in DOCUMENT["paths"].items() for operation in item.values()]


def test_the_committed_file_is_current():
    assert create_app().openapi() == DOCUMENT, "run: make openapi"


def test_the_samples_are_what_the_server_answers_today():
    assert record() == json.loads(SAMPLES.read_bytes()), "run: make openapi"


def test_every_error_has_a_real_example_and_links_to_its_pages(alice):
    linked = set()
    for _, operation in OPERATIONS:
        for status, response in operation["responses"].items():
            if int(status) >= 400:
                links = re.findall(r"\]\((.+?)\)", response["description"])
                example = response["content"]["application/problem+json"]["example"]
                assert example["status"] == int(status)
                assert example["type"][1:] in links
                linked.update(links)
    assert all(alice.get(link).is_success for link in linked)


def test_the_document_is_valid():
    validate(DOCUMENT)


def test_every_route_parameter_schema_field_and_problem_is_described():
    for _, operation in OPERATIONS:
        assert operation["summary"]
        assert operation["description"]
        assert len(operation["operationId"]) <= 24
        assert all(parameter["description"] for parameter in operation.get("parameters", ()))
    for name, schema in DOCUMENT["components"]["schemas"].items():
        assert name.isalpha(), name
        assert schema.get("description") or "oneOf" in schema, name
        for field, described in schema.get("properties", {}).items():
            assert described.get("description"), f"{name}.{field}"
    declared = json.dumps([operation["responses"] for _, operation in OPERATIONS])
    assert [slug for slug in PROBLEMS if f"`{slug}`" not in declared] == [
        "methode-refusee",
        "requete-trop-lente",
        "coup-illegal",  # only other people's games raise it, and the rest come before any route
        "en-tetes-trop-grands",
    ]


@pytest.mark.parametrize(
    ("path", "operation"),
    [pytest.param(p, o, id=o["operationId"]) for p, o in OPERATIONS if "requestBody" in o and p != "/noms"],
)
def test_every_example_works_as_it_stands(alice, path, operation):
    examples = operation["requestBody"]["content"]["application/json"]["examples"]
    assert examples
    for example in examples.values():
        setup = {} if path.endswith("/joueurs") or path.startswith("/concours") else {"joueurs": ["A", "B"]}
        partie_id = alice.create("/" + path.split("/")[1], **setup)[-27:] if "{id}" in path else ""
        if path.endswith("/revanche"):
            alice.do(f"/parties/{partie_id}", "abandon")
        if "{numero}" in path:
            ok(alice.send_to(f"/concours/{partie_id}", "invitations", nom="Zoe Martin"), 201)
        method = next(method for method, found in DOCUMENT["paths"][path].items() if found is operation)
        query = {"attendre": 0} if path.endswith("/rapide") else None
        response = alice.request(method, path.format(id=partie_id, numero=1), json=example["value"], params=query)
        shows_a_secret = path in ("/moi/token", "/concours/{id}/apercu")  # a published secret must not work
        assert response.is_success is not shows_a_secret, example


def test_answers_are_byte_for_byte_what_their_schemas_would_write(server, alice):
    def check(method, template, path="", **body):
        route = next(
            r for r in iter_route_contexts(server.app.routes) if r.path_format == template and method in r.methods
        )
        response, schema = (
            alice.request(method, template.format(id=path[-27:]), json=body or None),
            TypeAdapter(route.response_model),
        )
        assert schema.dump_json(schema.validate_json(response.content)) == response.content

    for prefix, action, body in ("/parties", "codes", {"jetons": "1123"}), ("/batailles", "tour", {"nombre": 20}):
        path = alice.create(prefix, joueurs=["Zoé"], delai=60, graine="tapis")
        check("POST", prefix)
        for last, sent in ("joueurs", {"nom": "B"}), (action, body), ("abandon", {}), ("revanche", {}):
            check("POST", f"{prefix}/{{id}}/{last}", path, **sent)
        for last in "", "/evenements", "/export":
            check("GET", f"{prefix}/{{id}}{last}", path)


def test_every_choice_in_the_menus_makes_a_game(alice):
    menus = ok(alice.get("/regles"))
    for jeu in JEUX:
        menu = menus[jeu.nom]
        for preset in menu["regles"]:
            regles = alice.vue(alice.create(jeu.prefix, regles=preset["nom"]))["regles"]
            assert regles == {"nom": preset["nom"], **preset["options"]}
        for option in menu["options"]:
            for value in option.get("valeurs") or (option["min"], option["max"]):
                nom = next(preset["nom"] for preset in menu["regles"] if option["nom"] in preset["options"])
                path = alice.create(jeu.prefix, regles={"nom": nom, option["nom"]: value})
                assert alice.vue(path)["regles"][option["nom"]] == value
        for bot in menu["bots"]:
            assert alice.vue(alice.create(jeu.prefix, joueurs=["A", {"bot": bot["nom"]}]))["statut"] == "en_cours"
    assert menus["mastermind"]["couleurs"][0] == {"nom": "ROUGE", "libelle": "Rouge"}


def allows(name, value):
    return Draft202012Validator(DOCUMENT | {"$ref": f"#/components/schemas/{name}"}).is_valid(value)


def test_the_solver_takes_the_regles_of_any_view(alice):
    for preset in ok(alice.get("/regles"))["mastermind"]["regles"]:
        partie = alice.vue(alice.create("/parties", regles=preset["nom"]))
        concours = alice.post("/concours", json={"regles": {"taille_code": 3, "doublons": False}}).json()["concours"]
        for regles in partie["regles"], concours["regles"]:
            question = {"regles": regles, "lignes": []}
            assert allows("Question", question)
            assert len(ok(alice.post("/solveur", json=question))["suggestion"]) == regles["taille_code"]


@pytest.mark.parametrize("secret", [None, 1122, "1122", [], [1, 1, "vert", 2], ["1122", 3344], [[1, 1, 2, 2], None]])
def test_a_value_that_fits_two_parts_of_a_union_is_allowed(secret):
    assert allows("RevancheMastermind", {"secret": secret})
