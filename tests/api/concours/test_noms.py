"""Class lists as schools' programs, spreadsheets and people write them."""

import json
import random
import subprocess
import threading
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.class_lists import files, reader
from tests.support.client import ok, problem
from tests.support.databases import on_sqlite
from tests.support.server import until
from tests.support.tools import outside
from tests.support.workbook import ods, ods_row, with_part, workbook

pytestmark = on_sqlite

PUPILS = [("BRÛLÉ", "Maëlle"), ("N'DIAYE", "Jean-Noël"), ("LE BŒUF", "Inès"), ("ROY", "Éric")]
NOMS = [f"{nom} {prenom}" for nom, prenom in PUPILS]
SHEET = "xl/worksheets/sheet1.xml"


def listed(line, above="", below=""):
    rows = (line.format(n=n, nom=nom, prenom=prenom) for n, (nom, prenom) in enumerate(PUPILS, 1))
    return above + "".join(f"{row}\n" for row in rows) + below


def read(client, body, colonnes=None, **headers):
    return ok(client.post("/noms", content=body, params={"colonnes": colonnes} if colonnes else {}, headers=headers))


def ignored_lines(found):
    return [line["ligne"] for line in found["ignorees"]]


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
    found = read(stranger, "\n".join(noms))
    assert found["noms"] == noms
    assert found["ignorees"] == []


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
        ("Nom;Petit nom\nROY;Ana\nGAY;Tom", "among 1 ('Nom') and 2 ('Petit nom')"),
        ("Élève;Usuel\nROY;Ana\nGAY;Tom", "which columns"),
        ("Le Roy;Ana\nDe Gay;Ana\nDu Pré;Tom\nLe Bon;Tom", "which columns"),
        ("ROY;Ana;Latin\nGAY;Ana;Grec\nPRÉ;Tom;Grec\nBON;Tom;Grec", "which columns"),
        ("Ana Roy\nTom Gay\nÉlève\nLéa Blanc\nNoé Petit", "Lines 1 and 2 come before the list"),
        (listed("{nom}\t{prenom}", "Ana Roy\nTom Gay\n"), "Lines 1 and 2 come before the list"),
        (listed("{n};{nom};{prenom}", "ROY;Ana\nGAY;Tom\nN°;Nom;Prénom\n"), "Lines 1 and 2 come before the list"),
        (listed("{nom};{prenom}", "Physique;Roux\nSalle;Curie\nNom;Prénom\n"), "Lines 1 and 2 come before the list"),
        ('Nom;Note\nROY;"bien\nGAY;x\n', "quotation marks on line 2"),
        ("L\ufffda", "encoding was lost"),
        ("LÃ©a", "garbled"),
        ('{"noms": ["Léa"]}', "not in JSON"),
        ("--x1\r\nContent-Disposition: form-data\r\n\r\nLéa", "--data-binary"),
        ("Léa\n" * 501, "501 names"),
        ("Léa\n" * 1001, "far more"),
        (("李" * 40 + "\n") * 400, "400 names"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls"),
        (b"PK\x03\x04" + bytes(26) + b"mimetypeapplication/vnd.oasis.opendocument.text", "word processor"),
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
    assert problem(stranger.post("/noms", content=workbook(PUPILS).ljust(2**20 + 1))) == "corps-trop-grand"


@pytest.mark.parametrize(
    "text",
    [
        listed("{nom};{prenom};;Lyon", "Nom de famille*;Premier prénom*;Deuxième prénom;Ville\n"),
        listed("{nom};{prenom}", 'Nom;"Prénom\r\n"\n'),
        listed("{nom} {prenom};Seconde {prenom}", "Nom;Classe\n"),
    ],
    ids=["register", "line break", "no given names"],
)
def test_a_heading_is_known_however_it_is_dressed(stranger, text):
    assert read(stranger, text)["noms"] == NOMS


def test_a_heading_may_hold_a_line_break_as_excel_writes_it(stranger):
    assert read(stranger, workbook([("Nom", "Prénom_x000D_\n"), *PUPILS]))["noms"] == NOMS


@pytest.mark.parametrize(
    "noms",
    [
        ["LE ROY;Ana", "DE GAY;Ana", "DU PRÉ;Tom", "EL BAZ;Tom"],
        ["TRAN;Ana", "TRAN;Tom", "TRAN;Eva", "TRAN;Luc"],
    ],
    ids=["given names", "surnames"],
)
def test_a_part_of_the_name_is_kept_though_it_repeats(stranger, noms):
    assert read(stranger, "\n".join(noms))["noms"] == [nom.replace(";", " ") for nom in noms]


@pytest.mark.parametrize(
    "first",
    ["ZOLA\tÉmile\nSAND\tAurore\n", "Élève\tClasse\nZOLA Émile\tTG1\nSAND Aurore\tTG1\n"],
    ids=["no header", "another header"],
)
def test_a_second_group_follows_the_first(stranger, first):
    second = listed("{nom}\t{prenom}", "\nNom\tPrénom\n")
    expected = ["ZOLA Émile", "SAND Aurore", *NOMS]
    assert read(stranger, first + second)["noms"] == expected


def test_the_rows_that_describe_a_gradebooks_columns_are_not_pupils(stranger):
    above = "Surname,Given name,Mail,Oral\nDue,,,May 4\nWeight,,,3\n"
    found = read(stranger, listed("{nom},{prenom},e{n}@example.org,12", above, "Median,,,12\n"))
    assert found["noms"] == NOMS
    assert ignored_lines(found) == [1, 2, 3, 8]


@pytest.mark.parametrize(
    ("line", "above"),
    [
        ("{nom};{prenom};1{n};8", "Nom;Prénom;Oral;Écrit\nDate;;03/11;4 mai\nSur;;20;20\nPoids relatif;;1;3\n"),
        ("{nom} {prenom};1{n};8", "Élève;Oral;Écrit\nDate;03/11;4 mai\nBarème;20;20\nNote maximale;18;19\n"),
    ],
    ids=["two columns", "one column"],
)
def test_nor_are_they_when_a_gradebook_has_only_names_and_marks(stranger, line, above):
    found = read(stranger, listed(line, above))
    assert found["noms"] == NOMS
    assert ignored_lines(found) == [1, 2, 3, 4]
    assert "If it is a pupil" in found["ignorees"][1]["raison"]


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Prénom;Note\nROY;Ana;12\nSUKARNO;;9\nGAY;Tom;14",
        "Nom;Prénom;Classe\nSUKARNO;;TG2\nROY;Ana;TG2\nGAY;Tom;TG2",
        "N°;Élève;Note\n1;ROY Ana;12\n2;GAY Tom;14\n3;SUKARNO;9",
        "Prénom;Note\nSUKARNO;9\nMarie Lou;12\nTom;14",
        "ROY Ana\nGAY Tom\nSUKARNO",
    ],
    ids=["among the others", "in a class", "numbered", "given names", "plain list"],
)
def test_a_pupil_who_has_one_name_is_kept(stranger, text):
    assert "SUKARNO" in read(stranger, text)["noms"]


@pytest.mark.parametrize("header", ["Élève;Prénoms à l’état civil", "Student;Goes by"])
@pytest.mark.parametrize("case", [str.upper, str.title])
def test_surnames_of_two_words_are_not_taken_for_whole_names(stranger, header, case):
    text = f"{header}\n" + case("le roy;ana\nde gay;tom\nvan loo;eva\nzola;luc")
    assert "which columns" in refusal(stranger, text)


@pytest.mark.parametrize("colonnes", [None, "1,2"])
@pytest.mark.parametrize(
    "titles",
    ["Physique;M. Roux\n", "Lycée Curie\nPhysique\nM. Roux\n", "Sciences Physiques\nJean Roux\nAtelier;Jeudi\n"],
    ids=ascii,
)
def test_titles_above_a_header_change_nothing(stranger, titles, colonnes):
    found = read(stranger, listed("{nom};{prenom}", f"{titles}Nom;Prénom\n"), colonnes)
    assert found["noms"] == NOMS
    assert ignored_lines(found) == list(range(1, titles.count("\n") + 2))


@pytest.mark.parametrize(
    "text",
    [
        listed("{nom};{prenom};TG2", "Nom;Prénom;Classe\n", "\n1;ZOLA;Émile\n2;SAND;Aurore\n"),
        listed("{n};{nom};{prenom}", "N°;Nom;Prénom\n", "\nZOLA;Émile;TG1\nSAND;Aurore\n"),
    ],
    ids=["to the right", "to the left"],
)
def test_rows_whose_names_are_in_other_columns_are_listed_and_not_misread(stranger, text):
    found = read(stranger, text)
    assert found["noms"] == NOMS
    assert ignored_lines(found) == [1, 7, 8]


@pytest.mark.parametrize("encoding", ["macintosh", "cp850"])
@pytest.mark.parametrize("name", ["Gaëtane", "Benoîte", "Chloë", "Muñoz", "Pacôme", "Günter", "Simón", "João"])
def test_an_accent_that_became_a_sign_is_refused(stranger, encoding, name):
    assert "garbled" in refusal(stranger, f"ROY;{name}".encode(encoding))


def test_the_punctuation_of_real_names_is_not_taken_for_garbled_accents(stranger):
    noms = ["Jean–Luc d‘Arc", "Robert “Bob” Roy", "Ma‘ayan N’diaye", "Gal·la Puig"]
    assert read(stranger, "\n".join(noms))["noms"] == noms


@pytest.mark.parametrize("encoding", ["macintosh", "cp850"])
@pytest.mark.parametrize("text", ["Nom;Prénom\nROY;Ana", "ROY;Zoé", "ROY;Léa", "ROY;Inès", "ROY;Maëlle", "ROY;Éric"])
def test_a_macintosh_or_ms_dos_csv_is_refused_unless_its_charset_is_declared(stranger, encoding, text):
    assert "CSV UTF-8" in refusal(stranger, text.encode(encoding))
    found = read(stranger, text.encode(encoding), **{"Content-Type": f"text/csv; charset={encoding}"})
    assert found["noms"] == [text.split("\n")[-1].replace(";", " ")]


def test_the_rarer_letters_of_windows_1252_are_not_taken_for_garbled_accents(stranger):
    noms = ["ŽUŽEK Šimon", "Dušan CŒUR", "L’HAŸ Œdipe", "SÃO João", "N‘DIAYE Božena"]
    assert read(stranger, "\n".join(noms).encode("windows-1252"))["noms"] == noms


def test_the_answer_says_which_columns_make_the_name(stranger):
    assert read(stranger, "N°;Nom;Prénom;Surnom;Note\n1;ROY;Ana;;\n2;GAY;Thomas;Tom;")["colonnes"] == [
        {"numero": 1, "titre": "N°", "exemple": "1", "retenue": False},
        {"numero": 2, "titre": "Nom", "exemple": "ROY", "retenue": True},
        {"numero": 3, "titre": "Prénom", "exemple": "Ana", "retenue": True},
        {"numero": 4, "titre": "Surnom", "exemple": "Tom", "retenue": False},
        {"numero": 5, "titre": "Note", "exemple": None, "retenue": False},
    ]


@pytest.mark.parametrize("header", ["", "Nom;Ville;Usuel\n"])
def test_the_person_is_asked_for_the_columns_and_chooses_them(stranger, header):
    text = f"{header}ROY;Lyon;Ana\nGAY;Metz;Tom"
    assert stranger.post("/noms", content=text).json()["errors"][0]["pointer"] == "#/colonnes"
    found = read(stranger, text, "3, 1")
    assert found["noms"] == ["Ana ROY", "Tom GAY"]
    assert [column["retenue"] for column in found["colonnes"]] == [True, False, True]


@pytest.mark.parametrize(("colonnes", "cause"), [("0", "from 1"), ("Nom", "from 1"), ("1,7", "nothing in column 7")])
def test_a_column_that_is_not_there_is_refused(stranger, colonnes, cause):
    response = stranger.post("/noms", params={"colonnes": colonnes}, content="ROY;Ana")
    assert problem(response) == "requete-invalide"
    assert cause in response.json()["detail"]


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
    assert found["noms"] == NOMS
    assert found["ignorees"][0]["raison"] == "This is on another sheet, 'Sheet'."


def test_rows_that_a_filter_hides_are_listed_and_are_not_pupils(stranger):
    def hide(book):
        for number in range(2, 1502):
            book.active.row_dimensions[number].hidden = True
        book["Classe 2"].sheet_state = "hidden"

    header = ("Nom", "Prénom")
    found = read(stranger, workbook([header, *[("ZOLA", "Émile")] * 1500, *PUPILS], [header, *PUPILS], edit=hide))
    assert found["noms"] == NOMS
    assert ignored_lines(found) == list(range(1, 1502))
    assert found["ignorees"][1]["texte"] == "ZOLA ; Émile"
    assert "hidden" in found["ignorees"][1]["raison"]


def test_an_empty_last_row_as_calc_saves_it_costs_nothing(stranger):
    assert read(stranger, with_sheet(b"</sheetData>", b'<row r="1048576" ht="12.8"/></sheetData>'))["noms"] == NOMS


def test_shared_and_formatted_texts_are_read_without_their_phonetic_guide(stranger):
    def change(name, data):
        link = b'<Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/></Relationships>'
        row = b'<row><c t="s"><v>1</v></c><c t="str"><f>A9</f><v>Ana</v></c></row></sheetData>'
        return data.replace(b"</Relationships>", link) if "workbook" in name else data.replace(b"</sheetData>", row)

    strings = "<sst><si><t>No</t></si><si><r><t>ZO</t></r><r><t>LA</t></r><rPh><t>zola</t></rPh></si></sst>"
    data = with_part(workbook(PUPILS, change=change), "xl/strings.xml", strings)
    assert read(stranger, data)["noms"] == [*NOMS, "ZOLA Ana"]


def test_a_workbook_may_have_a_logo(stranger):
    data = with_part(workbook(PUPILS), "xl/media/logo.png", random.Random(0).randbytes(1_000_000))
    assert read(stranger, data)["noms"] == NOMS


def test_an_ods_is_read_as_calc_shows_it(stranger):
    gap = '<table:table-cell table:number-columns-repeated="2"/>'
    commented = "<table:table-cell><office:annotation><text:p>Vu</text:p></office:annotation>{}</table:table-cell>"
    data = ods(
        ods_row([gap, "Nom", "Prénom"]),
        ods_row([], 'table:number-rows-repeated="3"'),
        ods_row([gap, "ZOLA", "Émile"], 'table:visibility="filter"'),
        *(ods_row([gap, *pupil]) for pupil in PUPILS),
        ods_row([gap, commented.format("<text:p>LE<text:s/><text:span>BON</text:span></text:p>"), "Luc"]),
        ods_row([gap, "GAY", "Tom"], 'table:number-rows-repeated="2"'),
        hidden_sheet=ods_row(["Nom", "Prénom"]),
    )
    found = read(stranger, data)
    assert found["noms"] == [*NOMS, "LE BON Luc", "GAY Tom", "GAY Tom 2"]
    assert ignored_lines(found) == [1, 5]
    assert [column["numero"] for column in found["colonnes"]] == [3, 4]


@pytest.mark.parametrize(
    "row",
    [
        ods_row(["Ana"], 'table:number-rows-repeated="999999999"'),
        ods_row(["Ana"], 'table:number-rows-repeated="999999999" table:visibility="filter"'),
        ods_row(['<table:table-cell table:number-columns-repeated="999999999"><text:p>A</text:p></table:table-cell>']),
    ],
    ids=["rows", "hidden rows", "columns"],
)
def test_an_ods_that_repeats_text_without_end_is_refused(stranger, row):
    assert "far more" in refusal(stranger, ods(row))


def test_a_workbook_that_expands_enormously_is_refused(stranger):
    assert "far more" in refusal(stranger, with_sheet(b"<sheetData>", b"<sheetData>" + b" " * 20_000_000))
    assert "far more" in refusal(stranger, with_sheet(b"<sheetData>", b"<sheetData>" + b"<a/>" * 800_000))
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
    assert read(alice, "Léa")["noms"] == ["Léa"]
    assert not reading.done()
    release.set()
    assert reading.result()["noms"] == NOMS


def test_lists_are_opened_one_at_a_time_and_addresses_take_turns(server, stranger, background, monkeypatch):
    opened, release, waiting = [], threading.Event(), server.app.state.lists._texts

    def slowly(data, charset):
        opened.append(data)
        release.wait(20)
        return files.read_sheets(data, charset)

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
    assert nom in bob.get(f"{board}/texte").text
    assert nom in alice.get(f"{path}/classement.csv").text


def test_every_outside_list_that_need_not_be_read_is_refused_with_advice(stranger):
    refusals = [refusal(stranger, file.read_bytes()) for file in outside("inputs/unreadable").iterdir()]
    assert refusals
    assert [text for text in refusals if "Save the list" not in text and "keep only the names" not in text] == []


def test_every_outside_list(stranger):
    folder = outside("inputs/classes")
    expected = json.loads((folder / "expected.json").read_bytes())
    assert expected
    assert {name: read(stranger, (folder / name).read_bytes())["noms"] for name in expected} == expected
