"""Input as people type it, and the problem that each kind of bad input gets."""

import pytest

from app.api.refusals import PROBLEMS
from tests.support.client import ok, pointers, problem


@pytest.mark.parametrize(
    "jetons",
    [
        ["ROUGE", "VERT", "BLEU", "NOIR"],
        [" rouge", "Vért ", 3, "5"],
        "rouge vert, bleu-noir",
        "1235",
        " 1 2 3 5 ",
        [1, 2, 3, 5],
        1235,
    ],
)
def test_a_code_comes_in_many_forms_and_goes_out_in_one(alice, jetons):
    path = alice.create("/parties", regles="solo", joueurs=["Alice"])
    assert alice.do(path, "codes", jetons=jetons)["jetons"] == ["ROUGE", "VERT", "BLEU", "NOIR"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("content_type", ["application/x-www-form-urlencoded", "text/plain", None])
def test_a_body_is_json_whatever_it_says_it_is(alice, encoding, content_type):
    headers = {"Content-Type": content_type} if content_type else {}
    response = alice.post("/parties", content='{"joueurs": ["Zoé"]}\r\n'.encode(encoding), headers=headers)
    assert ok(response, 201)["partie"]["joueurs"][0]["nom"] == "Zoé"


def test_names_ignore_case_and_accents_and_numbers_may_be_strings(alice):
    regles = {"nom": " Classiques", "ramassage": "Aléatoire", "cartes_cachees": "2", "a_court": "NULLE"}
    vue = alice.vue(alice.create("/batailles", regles=regles, publique="true", delai="600"))
    assert (vue["publique"], vue["delai"]) == (True, 600)
    assert list(vue["regles"].values()) == ["classique", 2, "aleatoire", "nulle", 10_000]
    assert alice.vue(alice.create("/batailles", regles="Simplifiée"))["regles"]["nom"] == "simplifiee"
    assert alice.vue(alice.create("/parties", joueurs=[{"bot": "Débutant"}]))["joueurs"][0]["bot"] == "debutant"


def test_a_number_is_a_graine_too(alice):
    assert alice.finish(alice.create("/batailles", graine=42))["graine"] == "42"


@pytest.mark.parametrize("nom", ["李", "می\u200cخواهم", "x" * 40, "Robert'); DROP TABLE parties;--", "<b>%s\\</b>"])
def test_a_name_is_text_in_any_script(alice, nom):
    path = alice.create("/parties", joueurs=[nom])
    assert alice.evenements(path)[0]["nom"] == nom
    assert nom in alice.get(f"{path}/texte").text


@pytest.mark.parametrize("nom", ["", "  ", "x" * 41, "a\nb", "\x1b[2J", "a\x00", "a\u202eb", "\u200d", None, ["a"]])
def test_a_name_is_printable_and_short(alice, nom):
    assert problem(alice.send_to(alice.create("/parties"), "joueurs", nom=nom)) == "requete-invalide"


@pytest.mark.parametrize(
    ("path", "body", "slug", "pointer"),
    [
        ("/parties", {"joueur": "Alice"}, "requete-invalide", "#/joueur"),
        ("/parties", {"a/b": 1}, "requete-invalide", "#/a~1b"),
        ("/parties", [], "requete-invalide", "#"),
        ("/parties", {"regles": "echecs"}, "requete-invalide", "#/regles/nom"),
        ("/parties", {"regles": {"couleurs": 3}}, "requete-invalide", "#/regles/couleurs"),
        ("/parties", {"regles": {"taille_code": 7}}, "taille-code", "#/regles/taille_code"),
        ("/parties", {"regles": {"taille_code": 10**30}}, "taille-code", "#/regles/taille_code"),
        ("/parties", {"regles": {"tours_max": 0}}, "taille-grille", "#/regles/tours_max"),
        ("/parties", {"regles": {"nb_joueurs": True}}, "requete-invalide", "#/regles/nb_joueurs"),
        ("/parties", {"regles": {"nb_joueurs": 5}}, "requete-invalide", "#/regles/nb_joueurs"),
        ("/parties", {"regles": {"nb_couleurs": 3, "doublons": False}}, "requete-invalide", "#/regles/nb_couleurs"),
        ("/parties", {"joueurs": ["a", "b", "c"]}, "requete-invalide", "#/joueurs"),
        ("/parties", {"joueurs": [{"nom": "a", "bot": "knuth"}]}, "requete-invalide", "#/joueurs/0"),
        ("/parties", {"joueurs": [{"bot": "auto"}]}, "requete-invalide", "#/joueurs/0/bot"),
        ("/parties", {"regles": "solo", "joueurs": [{"bot": "knuth"}]}, "requete-invalide", "#/joueurs/0"),
        ("/parties", {"delai": 0}, "requete-invalide", "#/delai"),
        ("/parties", {"delai": 604_801}, "requete-invalide", "#/delai"),
        ("/parties", {"graine": ""}, "requete-invalide", "#/graine"),
        ("/parties", {"secrets": []}, "requete-invalide", "#/secrets"),
        ("/parties", {"secrets": ["1234", "123"]}, "code-incomplet", "#/secrets/1"),
        ("/parties", {"secrets": ["1234", [1, 2, 3, 7]]}, "code-invalide", "#/secrets/1/3"),
        ("/parties", {"donne": [["AS"], ["AH"]]}, "requete-invalide", "#/donne"),
        ("/batailles", {"regles": {"tours_max": 10_001}}, "requete-invalide", "#/regles/tours_max"),
        ("/batailles", {"regles": {"nom": "simplifiee", "a_court": "perd"}}, "requete-invalide", "#/regles/a_court"),
        ("/batailles", {"donne": [["AS"], []]}, "requete-invalide", "#/donne"),
        ("/batailles", {"donne": [["AS"], ["1♠"]]}, "requete-invalide", "#/donne/1/0"),
        ("/batailles", {"donne": [["AS"], ["joker"]]}, "requete-invalide", "#/donne/1/0"),
        ("/batailles", {"regles": "simplifiee", "donne": [["2S"], ["AS"]]}, "requete-invalide", "#/donne/0/0"),
        ("/comparer", {"secret": "1", "jetons": "1"}, "code-incomplet", "#/secret"),
        ("/comparer", {"secret": "1234567", "jetons": "1234567"}, "code-invalide", "#/secret"),
        ("/comparer", {"secret": "12", "jetons": "123"}, "code-invalide", "#/jetons"),
        ("/comparer", {"secret": "12", "jetons": "10"}, "code-invalide", "#/jetons"),
        ("/comparer", {"secret": "12", "jetons": [True, 1]}, "requete-invalide", "#/jetons"),
        ("/comparer", {"secret": "12"}, "requete-invalide", "#/jetons"),
        ("/tokens", {"nom": "Alice"}, "requete-invalide", "#/nom"),
    ],
)
def test_a_bad_field_is_named_and_nothing_is_created(alice, path, body, slug, pointer):
    response = alice.post(path, json=body)
    assert (problem(response), pointers(response)) == (slug, [pointer])
    assert [ok(alice.get(f"{prefix}?miennes=true"))["parties"] for prefix in ("/parties", "/batailles")] == [[], []]


@pytest.mark.parametrize(
    "content",
    [
        b"nom=Alice",
        b'{"delai": NaN}',
        b'{"graine": "\\ud800"}',
        b"[" * 17 + b"]" * 17,
        b"[" * 9000,
    ],
    ids=["form", "nan", "surrogate", "deep", "very deep"],
)
def test_what_is_not_plain_json_is_a_400(alice, content):
    assert problem(alice.post("/parties", content=content)) == "json-invalide"


def test_a_body_stops_at_64_kib_with_or_without_a_length(alice):
    assert alice.post("/parties", content=b"{}".ljust(65_536)).status_code == 201
    assert problem(alice.post("/parties", content=b"{}".ljust(65_537))) == "corps-trop-grand"
    assert problem(alice.post("/parties", content=iter([b" " * 40_000] * 2))) == "corps-trop-grand"


@pytest.mark.parametrize(
    "query",
    [
        *("?curseur=abc", "?limite=0", "?limite=101", "?statut=fini", "?page=2", "?limite=1&limite=2"),
        *("/ID?attendre=61", "/ID?attendre=nan", "/ID?apres=-1", "/ID/texte?token=x", "/ID/flux?apres=x"),
        *("/ID/evenements?limite=1001", "/ID/evenements?apres=99999999999999999999"),
    ],
)
def test_a_bad_query_parameter_is_named(alice, query):
    response = alice.get("/parties" + query.replace("ID", alice.create("/parties")[-27:]))
    assert (problem(response), pointers(response)) == ("requete-invalide", [f"#/{query.split('?')[1].split('=')[0]}"])


@pytest.mark.parametrize("authorization", ["Bearer", "Bearer null", "Basic YTpi", "Bearer tapis_short", ""])
def test_a_malformed_token_is_a_401_even_where_none_is_needed(alice, authorization):
    path, headers = alice.create("/parties"), {"Authorization": authorization}
    for response in alice.get(path, headers=headers), alice.post("/parties", headers=headers):
        assert (problem(response), response.headers["www-authenticate"]) == ("token-requis", "Bearer")


def test_the_frameworks_own_errors_are_problems_too(alice):
    for path in "/nulle-part", "/parties/", "/parties/%00", "/parties/" + "0" * 27, "/problemes/inconnu":
        assert problem(alice.get(path)) == "introuvable"
    response = alice.put("/parties")
    assert (problem(response), response.headers["allow"]) == ("methode-refusee", "GET, HEAD, POST")


def test_each_problem_type_has_a_page(alice):
    for slug, kind in PROBLEMS.items():
        assert kind.explanation in alice.get(f"/problemes/{slug}").text


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"[" * 300 + b"]" * 300, "nested more than 16"), (b'{"delai": %b}' % (b"9" * 5000), "too many digits")],
    ids=["deep", "long number"],
)
def test_valid_json_past_a_limit_is_not_called_invalid(alice, content, cause):
    assert cause in alice.post("/parties", content=content).json()["detail"]
