import copy
import json

import pytest
from typer.testing import CliRunner

from app.cli import download
from app.cli.main import cli
from tests.support.client import ok
from tests.support.server import serve


@pytest.fixture(scope="module")
def exports():
    with serve("sqlite://") as server, server.client() as alice:
        mastermind = alice.create("/parties", joueurs=["Zoé", {"bot": "knuth"}])
        alice.do(mastermind, "jetons", couleur=1)
        while alice.do(mastermind, "codes", jetons="1123")["partie"]["statut"] == "en_cours":
            pass
        alice.do(mastermind, "revanche")
        paths = {"mastermind": mastermind}
        for nom in "classique", "simplifiee":
            paths[nom] = alice.create("/batailles", regles={"nom": nom, "tours_max": 40})
            alice.finish(paths[nom])
        paths["donne"] = alice.create("/batailles", donne=[["AS"], ["KS"]])
        alice.finish(paths["donne"])
        paths["duel"] = alice.create("/parties", regles="duel", joueurs=["Zoé", {"bot": "knuth"}])
        alice.do(paths["duel"], "codes", jetons="1123")
        alice.send_to(paths["duel"], "abandon")  # unless that was the code
        paths["delai"] = alice.create("/batailles", joueurs=["A", "B"], delai=5)
        server.clock.advance(6)
        return {name: ok(alice.get(f"{path}/export")) for name, path in paths.items()}


def verify(content, *options):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    result = CliRunner().invoke(cli, ["verify", "-", *options], input=content, catch_exceptions=False)
    return result.exit_code, result.output


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def changed(export, path, value):
    """With `...` for a value, the field is taken out."""
    export = holder = copy.deepcopy(export)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    if value is ...:
        del holder[path[-1]]
    return export


def test_honest_exports_check_out(exports):
    for name, export in exports.items():
        code, output = verify(export)
        assert (code, output[:3]) == (0, "OK:"), output
        assert ("nothing is proved about the draw" in output) == (name == "donne")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_is_read_as_windows_saves_it(exports, tmp_path, encoding):
    text = json.dumps(exports["mastermind"], ensure_ascii=False, indent=2)
    (tmp_path / "game.json").write_text(text, encoding=encoding, newline="\r\n")
    assert CliRunner().invoke(cli, ["verify", str(tmp_path / "game.json")]).exit_code == 0


@pytest.mark.parametrize("name", ["mastermind", "simplifiee"])
def test_changing_any_score_card_secret_or_result_is_caught(exports, name):
    export, swaps = exports[name], {"BONNE_PLACE": "BONNE_COULEUR", "BONNE_COULEUR": "BONNE_PLACE", "ROUGE": "VERT"}
    watched = {"indicateurs", "bonne_place", "tapis", "gagnant", "secret", "secrets", "donne", "resultat", "graine"}
    tried = [(path, value) for path, value in leaves(export) if watched & set(path)]
    assert len(tried) > 20
    for path, value in tried[:: len(tried) // 60 + 1] + tried[-8:]:
        code, output = verify(changed(export, path, value + 1 if isinstance(value, int) else swaps.get(value, "ROUGE")))
        assert code == 1, path
        assert "does not check out" in output, path


def test_a_field_that_an_event_lacks_takes_its_default(exports):
    export = exports["mastermind"]
    assert export["evenements"][0]["empreinte"] is None
    assert verify(changed(export, ("evenements", 0, "empreinte"), ...))[0] == 0


def test_a_duel_does_not_check_out_without_its_commitments(exports):
    assert verify(exports["duel"])[0] == 0
    code, output = verify(changed(exports["duel"], ("evenements", 0, "empreinte"), ...))
    assert code == 1
    assert "event 1.empreinte is null" in output


def test_the_first_difference_is_named(exports):
    export = exports["mastermind"]
    n = next(n for n, e in enumerate(export["evenements"]) if e["type"] == "nouveau_code" and e["bonne_place"] < 4)
    guess = changed(export, ("evenements", n, "jetons"), export["secrets"][export["evenements"][n]["siege"] - 1])
    assert f"event {n + 1}.indicateurs" in verify(guess)[1]
    assert "empreinte is not the SHA-256" in verify(changed(export, ("partie", "graine"), "0" * 64))[1]
    assert "partie.resultat.perdants" in verify(changed(export, ("partie", "resultat", "perdants"), [3]))[1]
    assert "is missing" in verify({**export, "evenements": export["evenements"][:-2]})[1]
    assert "before the game ends" in verify({**export, "evenements": export["evenements"][:4]})[1]


def test_the_empreinte_noted_at_the_start_can_be_checked(exports):
    noted = exports["classique"]["partie"]["empreinte"]
    assert verify(exports["classique"], "--empreinte", noted.upper())[0] == 0
    assert verify(exports["simplifiee"], "--empreinte", noted)[0] == 1
    assert verify(exports["classique"], "--empreinte", noted[:8])[0] == 2


def test_a_file_that_cannot_be_read_gets_one_clear_line(exports):
    export = exports["classique"]
    for content, cause in [
        (json.dumps(export).encode()[:900], "cut short"),
        (b"", "not JSON"),
        (b"\x89PNG\xff\xfe\xfd", "not JSON"),
        ([1, 2], "not a Tapis export"),
        ({"detail": "The game is being played.\x1b[2J"}, r"being played.\x1b"),
        ({**export, "format": 2}, "newer release"),
        ({**export, "evenements": 3}, "damaged"),
        (changed(export, ("partie", "jeu"), "echecs"), "Give its file with --jeu"),
        ({"format": 1, "partie": export["partie"]}, "evenements is missing"),
    ]:
        code, output = verify(content)
        assert code == 2, output
        assert cause in output, output
        assert output.count("\n") == 1, output


def test_an_export_whose_numbers_all_have_a_point_checks_out(exports):
    for export in exports.values():
        pointed = json.loads(json.dumps(export), parse_int=float)
        assert '"format": 1.0' in json.dumps(pointed)
        assert verify(pointed) == verify(export)


@pytest.mark.parametrize(
    ("name", "path", "value", "named"),
    [
        ("classique", ("format",), "1", "field format"),
        ("classique", ("format",), 1.5, "field format"),
        ("classique", ("partie",), [], "field partie"),
        ("classique", ("partie", "graine"), None, "partie.graine"),
        ("classique", ("partie", "graine"), 7, "partie.graine"),
        ("classique", ("partie", "regles"), "classique", "partie.regles"),
        ("classique", ("partie", "regles", "tours_max"), "many", "partie.regles.tours_max"),
        ("simplifiee", ("partie", "regles", "tours_max"), "many", "partie.regles.tours_max"),
        ("classique", ("evenements", 0, "nom"), None, "evenements[0].nom"),
        ("classique", ("evenements", 3), 3, "evenements[3]"),
        ("classique", ("evenements", 3, "type"), ..., "evenements[3].type"),
        ("donne", ("donne", 1), 3, "donne[1]"),
        ("mastermind", ("partie", "regles", "taille_code"), [4], "partie.regles.taille_code"),
        ("mastermind", ("partie", "entrainement"), ..., "partie.entrainement is missing"),
        ("mastermind", ("evenements", 1, "siege"), ..., "evenements[1].siege is missing"),
        ("mastermind", ("secrets",), ..., "secrets is missing"),
        ("mastermind", ("partie",), ..., "partie is missing"),
    ],
)
def test_a_field_that_cannot_be_read_is_named(exports, name, path, value, named):
    code, output = verify(changed(exports[name], path, value))
    assert code == 2, output
    assert named in output, output


def verify_all(*arguments):
    return CliRunner().invoke(cli, ["verify", *map(str, arguments)], env={"no_proxy": "*"}, catch_exceptions=False)


def test_every_file_is_checked_even_after_one_has_failed(exports, tmp_path):
    good, bad, absent = (tmp_path / name for name in ("good", "bad", "absent"))
    good.write_text(json.dumps(exports["classique"]))
    bad.write_text(json.dumps(changed(exports["classique"], ("partie", "graine"), "0" * 64)))
    result = verify_all(absent, bad, good)
    assert result.exit_code == 1
    assert f"{good}: OK" in result.stdout
    assert "1 of 3 check out" in result.stdout
    assert f"Cannot read {absent}" in result.stderr
    assert f"{bad} does not check out" in result.stderr
    assert (verify_all(good, good).exit_code, verify_all(good, absent).exit_code) == (0, 2)
    assert "belongs to one game" in verify_all(good, good, "--empreinte", "0" * 64).stderr


def test_a_game_is_fetched_by_any_of_its_addresses(monkeypatch):
    with serve("sqlite://") as server, server.client() as alice:
        path = alice.create("/parties", joueurs=["A", "B"])
        url = server.url + path
        assert "being played" in verify_all(url).stderr
        assert "stream of events" in verify_all(f"{url}/flux").stderr
        alice.do(path, "abandon")
        assert "3 of 3 check out" in verify_all(url, f"{url}/export", f"{server.url}/#{path[1:]}").stdout
        assert "is not JSON" in verify_all(server.url).stderr
        monkeypatch.setattr(download, "SIZE_MAX", 100)
        assert "larger than any export" in verify_all(url).stderr
    result = verify_all(url, "http://")
    assert result.exit_code == 2
    assert result.stderr.count("Cannot read") == 2
