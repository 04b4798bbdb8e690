"""Class lists as schools' programs, spreadsheets and people write them."""

import json
import subprocess
import threading
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.api.noms import files, reader
from tests.support.client import ok, problem
from tests.support.databases import on_sqlite
from tests.support.server import until
from tests.support.tools import outside
from tests.support.workbook import workbook

pytestmark = on_sqlite

PUPILS = [("BRÛLÉ", "Maëlle"), ("N'DIAYE", "Jean-Noël"), ("LE BŒUF", "Inès"), ("ROY", "Éric")]
NOMS = [f"{nom} {prenom}" for nom, prenom in PUPILS]
SHEET = "xl/worksheets/sheet1.xml"


def listed(line, above="", below=""):
    rows = (line.format(n=n, nom=nom, prenom=prenom) for n, (nom, prenom) in enumerate(PUPILS, 1))
    return above + "".join(f"{row}\n" for row in rows) + below


def read(client, body, **headers):
    return ok(client.post("/noms", content=body, headers=headers))


def refusal(client, body):
    response = client.post("/noms", content=body)
    assert problem(response) == "requete-invalide"
    return response.json()["detail"]


def with_sheet(old, new):
    return workbook(PUPILS, change=lambda name, data: data.replace(old, new, 1) if name == SHEET else data)


@pytest.mark.parametrize(
    ("text", "ignored"),
    [
        (listed("{nom} {prenom}"), []),
        (listed("  {nom}\xa0 {prenom}\u200b \n"), []),
        (listed("{n}. {nom} {prenom}"), []),
        (listed("- {nom} {prenom} <e{n}@example.org>"), []),
        (listed("{nom}, {prenom}"), []),
        (listed("{nom}, {prenom}", "Élève\n"), [1]),
        (listed("{nom} {prenom};;", "Nom;;\n"), [1]),
        (listed("{nom} {prenom}", "Liste de la classe\n\n", "4 élèves\n"), [1, 7]),
        (listed("{nom} {prenom}", "TG2\nNOM Prénom\n", "-----\nImprimé le 03/09/2026\n"), [1, 2, 7, 8]),
        (listed("{nom} {prenom}", "2nde 4\n"), [1]),
        (listed("{nom}\t{prenom}", "Atelier du jeudi\n"), [1]),
        (listed("{nom};{prenom};TG2", "Élèves;;\n"), [1]),
        (listed("{n};{nom};{prenom};F;0{n}/02/2009;TG2;e{n}@example.org"), []),
        (listed("{nom};{prenom};Élève;Externe"), []),
        (listed("{nom} {prenom};Latin"), []),
        (listed("{n},{nom},{prenom}", "Id,Sukunimi,Etunimi\n"), [1]),
        (listed("{nom};{prenom};TG2;0{n}/02/2009", "sep=;\nNOM;Prénom;Classe;Né(e) le\n", "Total;4;;\n"), [1, 2, 7]),
        (listed("{nom};{prenom};Élève;X", "Nom de l’élève;Prénom(s);Profil;Nom du responsable\n"), [1]),
        (listed("X;{nom};{prenom};Y", "Nom d'usage;Nom;Prénom;Prénom d'usage\n"), [1]),
        (listed('"{nom} {prenom}";X;"1, rue A\nParis"', "Élève;Prénom d'usage;Adresse\n", "Moyenne;;12\n"), [1, 10]),
        (listed("{n},{nom},{prenom},Student", "Student ID,last_name,FirstName,Role\n"), [1]),
        (listed("{nom},{prenom},e{n}@example.org", "Surname,Name,Email\n", ",,x@example.org\n"), [1, 6]),
        (listed("{nom} {prenom},{nom},{prenom}", "Full name,Last,First\n"), [1]),
        (listed("| {nom} | {prenom} |", "| Nom | Prénom |\n|---|---|\n"), [1, 2]),
        (listed("{nom};{prenom}", "Lycée Curie;\nProfesseur;Mme Roux\nNom;Prénom\n", "Nom;Prénom\n"), [1, 2, 3, 8]),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_the_names_are_found_and_every_other_line_is_listed(stranger, text, ignored):
    found = read(stranger, text)
    assert (found["noms"], [line["ligne"] for line in found["ignorees"]]) == (NOMS, ignored)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "windows-1252"])
@pytest.mark.parametrize(("separator", "ending"), [(";", "\r\n"), (",", "\n"), ("\t", "\r")])
def test_however_it_was_saved(stranger, encoding, separator, ending):
    text = listed("{nom};{prenom};TG2", "Nom;Prénom;Classe\n;;\n").replace(";", separator).replace("\n", ending)
    assert read(stranger, text.encode(encoding))["noms"] == NOMS


@pytest.mark.parametrize(
    "noms",
    [
        ["Zoé"],
        ["Zoé Martin", "李", "Jimmy Page", "Hugo Last", "alice42"],
        ["Équipe 1", "Équipe 2"],
        ["Groupe A", "Groupe B"],
        ["1G3 Léa", "1G3 Noé"],
    ],
    ids=ascii,
)
def test_a_plain_list_is_left_as_it_is(stranger, noms):
    assert read(stranger, "\n".join(noms)) == {"noms": noms, "ignorees": []}


def test_a_pupil_may_be_called_like_a_title_or_have_one_name(stranger):
    text = "Prénom;Nom;Classe\nAnna;LIST;TG2\n;SUHARTO;TG2\nJames;LAST;TG2\n"
    assert read(stranger, text)["noms"] == ["Anna LIST", "SUHARTO", "James LAST"]
    assert read(stranger, "Ana Roy\nLi, Bo\nTom Gay\n")["noms"] == ["Ana Roy", "Li Bo", "Tom Gay"]


def test_namesakes_are_numbered_and_a_name_too_long_stops_no_other(alice):
    long = "É" * 80
    found = read(alice, "\n".join(["Léa Roy", "LÉA ROY", "Léa Roy 2", "Léa Roy", long, long, long + "e"]))
    assert found["noms"] == ["Léa Roy", "LÉA ROY 3", "Léa Roy 2", "Léa Roy 4", long, f"{long[:76]} 2"]
    assert [(line["ligne"], "1 to 80" in line["raison"]) for line in found["ignorees"]] == [(7, True)]
    assert alice.create("/concours", participants=found["noms"])


def test_reasons_are_in_the_callers_language(stranger):
    found = read(stranger, "Nom;Prénom\nROY;Éric", **{"Accept-Language": "fr"})
    assert found["ignorees"] == [{"ligne": 1, "texte": "Nom ; Prénom", "raison": "C’est un en-tête."}]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", "No name"),
        ("Nom;Prénom\n", "Line 1: This is a header"),
        ("a@example.org\nb@example.org", "No name"),
        ("Alice, Bob, Carol", "which columns"),
        ("Ana Roy;Tom Gay\nLéa Blanc;Noé Petit", "which columns"),
        ("Ana Roy;Latin\nTom Gay;Grec\nLéa Blanc;Russe", "which columns"),
        ("Nom;Prénom;Nom;Prénom\nROY;Ana;GAY;Tom", "which columns"),
        ("Nom,Classe\nRoy, Ana,TG2", "Line 2 has more cells"),
        (listed("{nom};{prenom}", below="Nom;Prénom\nZOLA;Émile"), "Line 5 is a header"),
        ('Nom;Note\nROY;"bien\nGAY;x\n', "quotation marks on line 2"),
        ("L\ufffda", "encoding was lost"),
        ("LÃ©a", "garbled"),
        ('{"noms": ["Léa"]}', "not in JSON"),
        ("--x1\r\nContent-Disposition: form-data\r\n\r\nLéa", "--data-binary"),
        ("Léa\n" * 501, "501 names"),
        ("Léa\n" * 1001, "far more"),
        (("李" * 40 + "\n") * 400, "400 names"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"),
        (b"PK\x03\x04" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet", ".ods"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"\x89PNG\r\n", "an image"),
        (b"<html><table><tr><td>ROY", "HTML"),
        (b"\x1f\x8b\x08\x00\x01\x02", "neither text"),
        (b"PK\x03\x04 cut short", "neither text"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_refusal_names_its_cause(stranger, body, cause):
    assert cause in refusal(stranger, body)


def test_the_body_is_bounded(stranger):
    assert problem(stranger.post("/noms", content="x" * 70_000)) == "corps-trop-grand"


def test_the_documents_example_works(stranger):
    content = ok(stranger.get("/openapi.json"))["paths"]["/noms"]["post"]["requestBody"]["content"]
    example = content["application/octet-stream"]["examples"]["export"]["value"]
    assert read(stranger, example)["noms"] == ["MARTIN Léa", "DURAND Noé"]


PIECES = [*'\n\n\n\n;;,\t" @2\u0301\u200d\u00ad\u2028\ufdfa', "Nom", "Prénom", "Léa", "LÉA", "Léa 2", "Total", "x" * 77]


@settings(max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_whatever_names_it_gives_open_a_contest(alice, text):
    response = alice.post("/noms", content=text)
    if response.is_success:
        assert alice.create("/concours", participants=response.json()["noms"])
    else:
        assert problem(response) == "requete-invalide"


def test_a_workbook_is_read_whatever_size_it_declares(stranger):
    rows = [["Liste"], [], [None, "N°", "Nom", "Prénom"], *([None, n, *pupil, "x"] for n, pupil in enumerate(PUPILS))]
    data = workbook(rows, [], change=lambda _, data: data.replace(b'ref="A1:E7"', b'ref="A1:XFD1048576"'))
    found = read(stranger, data)
    assert (found["noms"], [line["ligne"] for line in found["ignorees"]]) == (NOMS, [1, 3])


def test_two_sheets_could_be_two_classes(stranger):
    assert "'Sheet' or on 'Classe 2'" in refusal(stranger, workbook(PUPILS, PUPILS))
    found = read(stranger, workbook([["Lisez-moi"]], [("Nom", "Prénom"), *PUPILS]))
    assert found["noms"] == NOMS and found["ignorees"][0]["raison"] == "This is on another sheet, 'Sheet'."


def test_a_workbook_that_expands_enormously_is_not_opened(stranger, monkeypatch):
    monkeypatch.delattr(subprocess, "run")
    assert "far more" in refusal(stranger, with_sheet(b"<sheetData>", b"<sheetData>" + b" " * 20_000_000))
    assert "neither text" in refusal(stranger, workbook(PUPILS, method=zipfile.ZIP_BZIP2))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"</sheetData>", b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>', "far more"),
        (b"ROY", b"y" * 1_000_000, "far more"),
        (b"<worksheet", b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]><worksheet', "neither text"),
    ],
    ids=["far cell", "long text", "entities"],
)
def test_nor_is_one_read_on_past_a_class_lists_size(stranger, old, new, cause):
    assert cause in refusal(stranger, with_sheet(old, new))


def test_a_slow_workbook_is_stopped(stranger, monkeypatch):
    monkeypatch.setattr(files, "_SECONDS_MAX", 0.001)
    assert "far more" in refusal(stranger, workbook(PUPILS))


def test_a_workbook_being_read_holds_up_no_move_and_no_text(alice, stranger, background, monkeypatch):
    started, release, run = threading.Event(), threading.Event(), subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *a, **k: (started.set(), release.wait(20), run(*a, **k))[-1])
    reading = background(read, stranger, workbook(PUPILS))
    assert started.wait(20)
    alice.do(alice.create("/parties", joueurs=["Alice", {"bot": "knuth"}]), "codes", jetons="1122")
    assert read(alice, "Léa")["noms"] == ["Léa"] and not reading.done()
    release.set()
    assert reading.result()["noms"] == NOMS


def test_lists_are_opened_one_at_a_time_and_addresses_take_turns(server, stranger, background, monkeypatch):
    opened, release, waiting = [], threading.Event(), server.app.state.lists._texts

    def slowly(data, content_type):
        opened.append(data)
        release.wait(20)
        return files.read_sheets(data, content_type)

    monkeypatch.setattr(reader, "read_sheets", slowly)
    calls = [background(read, stranger, "Max") for _ in range(4)]
    until(lambda: opened and len(opened) + len(waiting) == 4)
    calls.append(background(read, stranger, "Eva", **{"X-Forwarded-For": "192.0.2.1"}))
    until(lambda: len(opened) + len(waiting) == 5)
    assert opened == [b"Max"]
    release.set()
    assert [call.result()["noms"] for call in calls] == [["Max"]] * 4 + [["Eva"]]
    assert opened.index(b"Eva") <= 2


def test_a_participants_name_has_up_to_80_characters_on_their_boards_too(alice, bob):
    path, nom = alice.create("/concours", participants=["A"]), "é" * 80
    assert problem(alice.send_to(path, "invitations", nom=nom + "e")) == "requete-invalide"
    invitation = ok(alice.send_to(path, "invitations", nom=nom), 201)["invitation"]
    ok(bob.send_to(path, "participants", invitation=invitation), 201)
    board = f"/parties/{bob.do(path, 'parties')['id']}"
    assert bob.do(board, "abandon")["partie"]["joueurs"][0]["nom"] == nom
    assert nom in bob.get(f"{board}/texte").text and nom in alice.get(f"{path}/classement.csv").text


def test_every_outside_list(stranger):
    folder = outside("inputs/classes")
    expected = json.loads((folder / "expected.json").read_bytes())
    assert expected and {name: read(stranger, (folder / name).read_bytes())["noms"] for name in expected} == expected
