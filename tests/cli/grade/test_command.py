"""`tapis grade`. Every bot here that loops or grows stops by itself."""

import csv
import io
import json
import os
import signal
import subprocess

import psutil
import pytest

from tests.cli.test_programme import FITTING, IN_ORDER, SMALL
from tests.support.process import TAPIS
from tests.support.server import until

pytestmark = pytest.mark.slow

FIRST = f"{FITTING}def jouer(regles, lignes): return fitting(lignes)[0]\n"
FOR_A_MINUTE = "import time\nend = time.time() + 60\nwhile time.time() < end: "
SLEEPER = """
import subprocess
sleeper = subprocess.Popen(["sleep", "60"], start_new_session={alone})
with open({pid!r}, "w") as file: file.write(str(sleeper.pid))
"""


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
    found = marks(folder(bots | {"good.py": chatty, "nothing/notes.txt": ""}), f"{SMALL} --memoire 200")
    assert found.pop("good")["total"]
    assert "There is no bot.py" in found.pop("nothing")["erreur"]
    for nom, (_, said) in broken.items():
        assert found[nom]["total"] is None, nom
        assert said in found[nom]["erreur"], nom
        assert len(found[nom]["erreur"]) < 400, nom


def test_a_bot_that_never_ends_is_stopped(folder):
    bots = {"loops.py": f"{FOR_A_MINUTE}pass", "prints.py": f"{FOR_A_MINUTE}print('x' * 1000)"}
    found = marks(folder(bots), f"{SMALL} --delai 1.5")
    assert [mark["erreur"] for mark in found.values()] == [f"{f} had not finished after 1.5 s (--delai)." for f in bots]


def test_what_a_bot_starts_ends_with_it(folder, tmp_path):
    alone = SLEEPER.format(alone=True, pid=str(tmp_path / "a")) + FIRST
    orphan = SLEEPER.format(alone=False, pid=str(tmp_path / "b")) + "import os; os._exit(1)"
    assert marks(folder({"a/bot.py": alone, "b/bot.py": orphan}))["a"]["total"]
    until(lambda: has_ended(tmp_path / "a") and has_ended(tmp_path / "b"))


@pytest.mark.parametrize("command", ["grade .", "simulate mastermind --programme bot.py"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_stopping_the_command_stops_the_bots_and_removes_their_copies(folder, tmp_path, command, stop):
    pid, temporary = tmp_path / "pid", tmp_path / "temporary"
    temporary.mkdir()
    root = folder({"bot.py": f"{SLEEPER.format(alone=False, pid=str(pid))}{FOR_A_MINUTE}time.sleep(1)"})
    # A job in the background inherits "ignore".
    arguments = ["env", "--default-signal=INT,HUP", f"TMPDIR={temporary}", TAPIS, *command.split()]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, cwd=root) as process:
        until(lambda: pid.exists() and pid.read_text())
        process.send_signal(stop)
        assert b"Traceback" not in process.communicate(timeout=30)[1]
    until(lambda: has_ended(pid))
    if stop != signal.SIGKILL:
        assert process.returncode == 130
        assert list(temporary.iterdir()) == []


@pytest.mark.skipif(len(psutil.Process().cpu_affinity()) < 2, reason="it needs two cores")
def test_bots_are_marked_at_the_same_time(folder, tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    meets = f"{FIRST}Path('{{}}').touch()\n{FOR_A_MINUTE}time.sleep(0.01); end *= not Path('{{}}').exists()"
    found = marks(folder({"a.py": meets.format(a, b), "b.py": meets.format(b, a)}), f"{SMALL} --delai 30")
    assert found["a"] == found["b"]
    assert found["a"]["total"]


def test_no_board_is_in_the_bots_process(folder):
    looks = "import gc\ndef jouer(regles, lignes):\n"
    looks += "    assert 'Plateau' not in {type(thing).__name__ for thing in gc.get_objects()}\n"
    root = folder({"looks.py": f"{FITTING}{looks}    return fitting(lignes)[0]"})
    assert marks(root)["looks"]["total"]
    assert tapis("simulate", "mastermind", "--programme", root / "looks.py", "--tous", *SMALL.split()).returncode == 0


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
    assert piped.stdout.startswith(b"nom,total,")
    assert b",2.667," in piped.stdout
    assert "Zoé.py.txt is left out" in piped.stderr.decode()


@pytest.mark.parametrize(
    ("arguments", "said"), [("absent", "Cannot read"), (".", "holds no NAME.py"), (". --separateur x", "',' or ';'")]
)
def test_what_is_wrong_is_named(tmp_path, arguments, said):
    done = tapis("grade", *arguments.split(), cwd=tmp_path, text=True)
    assert done.returncode == 2
    assert said in done.stderr
