"""`tapis grade` finds each pupil's bot in a folder or an archive, as teachers receive them."""

import io
import struct
import unicodedata
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.cli.grade.test_command import FIRST, marks, tapis
from tests.cli.test_programme import IN_ORDER

pytestmark = pytest.mark.slow

FIRST_TOTAL, IN_ORDER_TOTAL = 24, 45


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def declared_as(data, offset, layout, value):
    """The archive, with another value for a field in its directory's first entry."""
    struct.pack_into(layout, data := bytearray(data), data.index(b"PK\1\2") + offset, value)
    return bytes(data)


@pytest.fixture
def archive(folder):
    return lambda files: folder({"class.zip": files if isinstance(files, bytes) else zipped(files)}) / "class.zip"


def totals(source):
    return {nom: mark["erreur"] or mark["total"] for nom, mark in marks(source).items()}


@pytest.mark.parametrize("wrapper", ["", "TP 2/"])
@pytest.mark.parametrize("is_unpacked", [False, True])
def test_every_pupil_in_a_platforms_archive_gets_a_mark(folder, archive, wrapper, is_unpacked):
    files = {
        "Aïda Sow_71_assignsubmission_file/BOT.PY": FIRST,
        "Basile Rey_72_assignsubmission_file_/src/essai v1.2.py": f"\ufeff{IN_ORDER.lstrip()}",
        "Basile Rey_72_assignsubmission_file_/src/tests.py": "class Test:\n    def jouer(self): pass",
        "Basile Rey_72_assignsubmission_onlinetext/onlinetext.html": "Bonjour",
        "Chloé Vu_73_assignsubmission_file/rendu.zip": zipped({"tp/bot.py": FIRST, "__MACOSX/tp/._bot.py": "\0"}),
        "Dan Fort_74_assignsubmission_file_bot.py": "from outils import jouer",
        "Dan Fort_74_assignsubmission_file_outils.py": IN_ORDER,
    }
    source = (folder if is_unpacked else archive)({wrapper + name: content for name, content in files.items()})
    assert totals(source) == {
        "Aïda Sow": FIRST_TOTAL,
        "Basile Rey": IN_ORDER_TOTAL,
        "Chloé Vu": FIRST_TOTAL,
        "Dan Fort": IN_ORDER_TOTAL,
    }


@pytest.mark.parametrize(
    ("files", "noms"),
    [
        ({"robots/Ana.py": FIRST, "robots/Bo/bot.py": FIRST, "__MACOSX/robots/._Ana.py": "\0"}, ["Ana", "Bo"]),
        ({"robots/Ana.py": FIRST, "robots/Bo.py": FIRST, "robots/bot.py": FIRST}, ["Ana", "Bo", "bot"]),
        ({"Ana\\": "", "Ana\\bot.py": FIRST, "Bo.zip": zipped({"jeu.py": FIRST})}, ["Ana", "Bo"]),
        ({"Ana/bot.py": FIRST, "Ana/a.py": "", "Ana/b.py": "", ".DS_Store": "\0"}, ["Ana"]),
        ({"Ana/bot.py": FIRST, "Ana/old/bot.py": IN_ORDER, "Ana/v2.py": IN_ORDER, "Bo.py": FIRST}, ["Ana", "Bo"]),
        ({"Ana/jeu.py": FIRST, "Ana/venv/lib/bot.py": "", "Ana/.ipynb_checkpoints/jeu.py": FIRST}, ["Ana"]),
    ],
    ids=["wrapping folder", "nameless bot", "backslashes", "lone pupil", "older versions", "clutter"],
)
def test_an_archive_made_by_hand_is_read(archive, files, noms):
    assert totals(archive(files)) == dict.fromkeys(noms, FIRST_TOTAL)


@pytest.mark.parametrize(("form", "encoding"), [("NFD", "utf-8"), ("NFC", "cp850")], ids=["macOS", "Windows"])
def test_accents_are_kept_in_names_whose_encoding_is_not_declared(archive, form, encoding):
    accent = unicodedata.normalize(form, "É").encode(encoding)
    mask = "#" * len(accent)
    data = zipped({f"{mask}lie/bot.py": f"open('Étape')\n{FIRST}", f"{mask}lie/{mask}tape": ""})
    for rest in b"lie/", b"tape":
        data = data.replace(mask.encode() + rest, accent + rest)
    assert totals(archive(data)) == {"Élie": FIRST_TOTAL}


def test_two_pupils_of_one_name_each_get_their_own_mark(archive):
    files = {"Ana Li_1_assignsubmission_file/bot.py": FIRST, "Ana Li_2_assignsubmission_file/bot.py": IN_ORDER}
    assert totals(archive(files | {"Bo.py": FIRST, "Bo/bot.py": IN_ORDER})) == {
        "Ana Li (1)": FIRST_TOTAL,
        "Ana Li (2)": IN_ORDER_TOTAL,
        "Bo": IN_ORDER_TOTAL,
        "Bo.py": FIRST_TOTAL,
    }


def test_a_pupil_whose_bot_cannot_be_found_is_told_why(archive):
    files = {
        "Ana/v1.py": FIRST,
        "Ana/v2.py": FIRST,
        "Bo_2_assignsubmission_file_rapport.pdf": "",
        "Cy/": "",
        "Di/rendu.zip": "not an archive",
        "Ed/rendu.zip": declared_as(zipped({"bot.py": FIRST}), 24, "<I", 2**30),
        "Flo/jeu.py": "def jouer(:",
        "Flo/notes.txt": "",
    }
    assert totals(archive(files)) == {
        "Ana": "Several files could be the bot: v1.py, v2.py. Keep one, as bot.py.",
        "Bo": "There is no bot.py, and no .py file that defines jouer. Found: rapport.pdf.",
        "Cy": "There is no bot.py, and no .py file that defines jouer. Found: nothing.",
        "Di": "Cannot unpack rendu.zip: File is not a zip file.",
        "Ed": "Cannot unpack rendu.zip: it holds over 10,000 files or 256 MB.",
        "Flo": "jeu.py failed at line 1 with SyntaxError: invalid syntax",
    }


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda outside: {"../escaped.py": FIRST}, "would land outside"),
        (lambda outside: {"Ana\\..\\..\\escaped.py": FIRST}, "would land outside"),
        (lambda outside: {str(outside / "escaped.py"): FIRST}, "would land outside"),
        (lambda outside: {"Ana/bot.py": FIRST, "Ana\\bot.py": IN_ORDER}, "twice"),
        (lambda outside: {f"Ana/{n}": "" for n in range(10_001)}, "over 10,000 files"),
        (lambda outside: declared_as(zipped({"Ana.py": FIRST}), 24, "<I", 2**31), "or 1,024 MB"),
        (lambda outside: declared_as(zipped({"Ana.py": FIRST}), 24, "<I", 10), "Bad CRC"),
        (lambda outside: declared_as(zipped({"Ana.py": FIRST}), 8, "<H", 1), "password"),
        (lambda outside: zipped({"Ana.py": FIRST})[:-30], "not a zip file"),
    ],
)
def test_an_unsafe_or_damaged_archive_is_refused_and_leaves_nothing(archive, tmp_path, monkeypatch, make, said):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    done = tapis("grade", archive(make(temporary)), text=True)
    assert done.returncode == 2
    assert said in done.stderr
    assert list(temporary.iterdir()) == []
