"""`tapis grade`. Every bot here that loops or grows stops by itself."""

import csv
import io
import json
import os
import signal
import subprocess

import psutil
import pytest

from benchmarks.process import TAPIS
from tests.cli.test_programme import FITTING, IN_ORDER, SMALL
from tests.support.server import until
from tests.support.tools import outside

pytestmark = pytest.mark.slow

FIRST = f"{FITTING}def jouer(regles, lignes): return fitting(lignes)[0]\n"
FOR_A_MINUTE = "import time\nend = time.time() + 60\nwhile time.time() < end: "
SLEEPER = """
import subprocess, sys
sleeper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], start_new_session={})
with open("pid", "w") as file: file.write(str(sleeper.pid))
"""


@pytest.fixture
def folder(tmp_path):
    def fill(bots):
        for name, source in bots.items():
            (file := tmp_path / "bots" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(source, encoding="utf-8")
        return tmp_path / "bots"

    return fill


def tapis(*arguments, **options):
    return subprocess.run([TAPIS, *map(str, arguments)], **{"capture_output": True, "timeout": 240} | options)


def marks(folder, options=SMALL):
    done = tapis("grade", folder, "--json", *options.split())
    assert done.returncode == 0, done.stderr
    return {mark.pop("nom"): mark for mark in json.loads(done.stdout)}


def has_ended(pid_file):
    try:
        return psutil.Process(int(pid_file.read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_totals_are_those_of_tous(folder):
    bots = {
        "first.py": FIRST,
        "draws.py": f"{FITTING}random.shuffle(CODES)\ndef jouer(regles, lignes): return random.choice(fitting(lignes))",
        "Zoé Roy/bot.py": "from helper import jouer\nif __name__ == '__main__': input()",
        "Zoé Roy/helper.py": IN_ORDER,
    }
    options = f"{SMALL} -o tours_max=4"
    found = marks(root := folder(bots), options)
    for nom, file in {"first": "first.py", "draws": "draws.py", "Zoé Roy": "Zoé Roy/bot.py"}.items():
        done = tapis("simulate", "mastermind", "--programme", root / file, "--tous", "--json", *options.split())
        assert found[nom]["total"] == json.loads(done.stdout)["total"]
    assert found["Zoé Roy"] == {"total": 35, "moyenne": 3.889, "pire": 5, "non_trouves": 5, "erreur": None}


def test_a_bot_that_fails_gets_its_error_and_the_others_their_mark(folder):
    broken = {
        "asks": ("def jouer(regles, lignes): return input()", "line 1 with EOFError"),
        "exits": ("def jouer(regles, lignes): exit(0)", "SystemExit: 0 (secret: 11, lignes: [])"),
        "dies": ("import os\ndef jouer(regles, lignes): os._exit(0)", "exited"),
        "forks": ("import os, time\nif not os.fork(): time.sleep(60)\nos._exit(0)", "exited"),
        "syntax": ("\ndef jouer(:", "line 2 with SyntaxError"),
        "empty": ("", "no function jouer"),
        "illegal": ("def jouer(regles, lignes): return 99", "not a colour"),
        "verbose": ("raise ValueError('\\x1b' + 'é' * 10**6)", "ValueError: \\x1béé"),
        "counts": ("n = [11, 12]\ndef jouer(regles, lignes): return n.pop(0)", "gets no total"),
        "grows": ("import time\nkept = b'x' * 300 * 2**20\ntime.sleep(60)", "over 200 MB"),
    }
    bots = {f"{nom}.py": source for nom, (source, _) in broken.items()}
    chatty = f"{FIRST}os.write(1, b'x' * 10**6); print('♠' * 10**6)"
    found = marks(folder(bots | {"good.py": chatty, "nothing/robot.py": FIRST}), f"{SMALL} --memoire 200")
    assert found.pop("good")["total"] and "bot.py is not in" in found.pop("nothing")["erreur"]
    for nom, (_, said) in broken.items():
        assert found[nom]["total"] is None and said in found[nom]["erreur"] and len(found[nom]["erreur"]) < 400, nom


def test_a_bot_that_never_ends_is_stopped(folder):
    bots = {"loops.py": f"{FOR_A_MINUTE}pass", "prints.py": f"{FOR_A_MINUTE}print('x' * 1000)"}
    found = marks(folder(bots), f"{SMALL} --delai 1.5")
    assert [mark["erreur"] for mark in found.values()] == [f"{f} had not finished after 1.5 s (--delai)." for f in bots]


def test_what_a_bot_starts_ends_with_it(folder):
    bots = {"a/bot.py": SLEEPER.format(True) + FIRST, "b/bot.py": SLEEPER.format(False) + "import os; os._exit(1)"}
    root = folder(bots)
    assert marks(root)["a"]["total"]
    until(lambda: has_ended(root / "a/pid") and has_ended(root / "b/pid"))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_it_stops_the_bots(folder, stop):
    root = folder({"a/bot.py": f"{SLEEPER.format(False)}{FOR_A_MINUTE}time.sleep(1)"})
    command = ["env", "--default-signal=INT", TAPIS, "grade", root]  # a job in the background inherits "ignore"
    with subprocess.Popen(command, stderr=subprocess.PIPE) as grading:
        until(lambda: (root / "a/pid").exists() and (root / "a/pid").read_text())
        grading.send_signal(stop)
        assert b"Traceback" not in grading.communicate(timeout=30)[1] and grading.returncode == 130
    until(lambda: has_ended(root / "a/pid"))


@pytest.mark.skipif(len(psutil.Process().cpu_affinity()) < 2, reason="it needs two cores")
def test_bots_are_marked_at_the_same_time(folder):
    meets = f"{FIRST}Path('{{}}').touch()\n{FOR_A_MINUTE}time.sleep(0.01); end *= not Path('{{}}').exists()"
    found = marks(folder({"a.py": meets.format(1, 2), "b.py": meets.format(2, 1)}), f"{SMALL} --delai 30")
    assert found["a"] == found["b"] and found["a"]["total"]


def test_no_board_is_in_the_bots_process(folder):
    looks = "import gc\ndef jouer(regles, lignes):\n"
    looks += "    assert 'Plateau' not in {type(thing).__name__ for thing in gc.get_objects()}\n"
    root = folder({"looks.py": f"{FITTING}{looks}    return fitting(lignes)[0]"})
    assert marks(root)["looks"]["total"]
    assert b"AssertionError" in tapis("simulate", "mastermind", "--programme", root / "looks.py", "--tous").stderr


def test_the_csv_is_safe_in_a_spreadsheet(folder, tmp_path):
    bots = {"=1+1.py": "raise ValueError('a;=2,@b\\n')", "Éva.py": FIRST, "Zoé.py.txt": FIRST, "._Éva.py": ""}
    arguments = ["grade", folder(bots), *SMALL.split()]
    with (tmp_path / "notes.csv").open("wb") as file:
        tapis(*arguments, "--separateur", ";", capture_output=False, stdout=file, env=os.environ | {"LC_ALL": "C"})
    saved = (tmp_path / "notes.csv").read_bytes().decode()
    assert saved.startswith("\ufeffnom;total;moyenne;pire;non_trouves;erreur\r\n")
    assert list(csv.reader(io.StringIO(saved), delimiter=";"))[1:] == [
        ["'=1+1", "", "", "", "", "'=1+1.py failed at line 1 with ValueError: a;'=2,'@b"],
        ["Éva", "24", "2,667", "4", "0", ""],
    ]
    piped = tapis(*arguments)
    assert piped.stdout.startswith(b"nom,total,") and b",2.667," in piped.stdout
    assert "Zoé.py.txt is left out" in piped.stderr.decode()


@pytest.mark.parametrize(
    ("arguments", "said"), [("absent", "Cannot read"), (".", "holds no NAME.py"), (". --separateur x", "',' or ';'")]
)
def test_what_is_wrong_is_named(tmp_path, arguments, said):
    done = tapis("grade", *arguments.split(), cwd=tmp_path, text=True)
    assert done.returncode == 2 and said in done.stderr


def test_the_outside_bots():
    found = marks(outside("inputs/bots"), "--delai 200")
    assert found["keeps_state"]["total"] == 7471 and found["at_random"]["total"] >= 5625
    assert found["never_repeats"]["total"] is None and "gets no total" in found["never_repeats"]["erreur"]
