"""A bot that runs under plain `python` runs under `tapis grade` and `tapis simulate`, apart from the other bots."""

import json
import signal
import subprocess

import pytest

from tests.cli.grade.test_command import FIRST, FOR_A_MINUTE, marks, tapis
from tests.cli.test_programme import FITTING, SMALL
from tests.support.process import TAPIS
from tests.support.server import until

pytestmark = pytest.mark.slow

CACHES = """
import tempfile
cache = Path({place}, "cache.txt")
if not cache.exists(): cache.write_text("{index}")
def jouer(regles, lignes): return fitting(lignes)[int(cache.read_text())] if not lignes else fitting(lignes)[0]
"""
POOL = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
def first(lignes): return fitting(lignes)[0]
pools = []
def jouer(regles, lignes):
    if not pools: pools.append(ProcessPoolExecutor(2, multiprocessing.get_context("{}")))
    return pools[0].submit(first, lignes).result()
if __name__ == "__main__": input()
"""


@pytest.fixture(params=["grade", "simulate"])
def outcome(request, folder):
    """The total of one pupil's files, or else the error."""

    def run(files):
        root = folder({f"Ana/{name}": content for name, content in files.items()})
        if request.param == "grade":
            mark = marks(root)["Ana"]
            return mark["total"] or mark["erreur"]
        main = f"Ana/{next(iter(files))}"
        done = tapis("simulate", "mastermind", "--programme", main, "--tous", "--json", *SMALL.split(), cwd=root)
        return json.loads(done.stdout)["total"] if done.stdout else done.stderr.decode().removeprefix("tapis: Ana/")

    return run


@pytest.mark.parametrize("place", ["'.'", "Path(__file__).parent", "tempfile.gettempdir()"])
def test_bots_that_cache_to_the_same_file_get_the_totals_that_they_get_alone(folder, tmp_path, monkeypatch, place):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    bots = {f"{nom}.py": FITTING + CACHES.format(place=place, index=index) for index, nom in enumerate(["Ana", "Bo"])}
    assert [mark["total"] for mark in marks(folder(bots)).values()] == [24, 22]


def test_a_bot_reads_its_data_and_leaves_its_folder_as_it_was(outcome, tmp_path):
    bot = "import outils\nopen('data/table.txt', 'a').write(open('data/table.txt').read())\nopen('log', 'w')\n"
    assert outcome({"bot.py": bot + FIRST, "outils.py": "", "data/table.txt": "1"}) == 24
    assert {path.name for path in (tmp_path / "bots/Ana").rglob("*")} == {"bot.py", "outils.py", "data", "table.txt"}
    assert (tmp_path / "bots/Ana/data/table.txt").read_text() == "1"


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
def test_a_bot_may_use_a_process_pool(outcome, method):
    assert outcome({"bot v1.2 (1).py": FITTING + POOL.format(method)}) == 24


@pytest.mark.parametrize("module", ["app", "app.outils", "json", "numbers", "secrets", "traceback"])
def test_a_bots_own_module_comes_before_that_of_tapis_or_python(outcome, module):
    helper = "from itertools import product\ndef jouer(_, lignes): return list(product('123', repeat=2))[len(lignes)]"
    assert outcome({"bot.py": f"from {module} import jouer", f"{module.replace('.', '/')}.py": helper}) == 45


def test_a_bot_loads_the_pickles_that_it_saved_under_plain_python(outcome):
    bot = f"import pickle\nclass Table: pass\npickle.dumps(pickle.load(open('table', 'rb')))\n{FIRST}"
    assert outcome({"bot.py": bot, "table": b"c__main__\nTable\n)R."}) == 24


@pytest.mark.parametrize(
    ("call", "helper", "said"),
    [
        ("outils.guess(0)", "\ndef guess(n): return 1 / n", "failed at line 2 with ZeroDivisionError"),
        ("Pool(1).map(outils.guess, [0])", "\ndef guess(n): return 1 / n", "failed at line 2 with ZeroDivisionError"),
        ("0", "\n\ndef guess(:", "failed at line 3 with SyntaxError"),
    ],
)
def test_an_error_in_a_helper_file_is_blamed_on_that_file(outcome, call, helper, said):
    bot = f"import outils\nfrom multiprocessing import Pool\ndef jouer(regles, lignes): return {call}"
    assert outcome({"bot.py": bot, "outils.py": helper}).startswith(f"outils.py {said}")


def test_memory_that_forked_workers_share_counts_once(folder):
    bot = "import os, time\ntable = b'x' * {} * 2**20\nfor _ in range(4):\n"
    bot += "    if not os.fork(): own = b'y' * {} * 2**20; time.sleep({}); os._exit(0)\nos.wait()\n" + FIRST
    found = marks(
        folder({"shares.py": bot.format(100, 0, 1), "owns.py": bot.format(0, 100, 60)}), f"{SMALL} --memoire 300"
    )
    assert found["shares"]["total"] == 24
    assert found["owns"]["erreur"] == "owns.py took over 300 MB of memory (--memoire)."


def test_a_bot_in_a_folder_too_large_to_copy_runs_with_the_python_files_beside_it(folder):
    root = folder({"bot.py": "from outils import jouer", "outils.py": FIRST})
    with (root / "film.mp4").open("wb") as film:
        film.truncate(300 * 2**20)
    done = tapis("simulate", "mastermind", "--programme", root / "bot.py", "--tous", "--json", *SMALL.split())
    assert json.loads(done.stdout)["total"] == 24
    assert b"runs with only the .py files beside it" in done.stderr


def test_ctrl_c_says_which_line_a_simulated_bot_had_reached(folder, tmp_path):
    loop = FOR_A_MINUTE.replace("\n", "\n    ") + f"open({str(tmp_path / 'looping')!r}, 'w').close()"
    root = folder({"bot.py": f"def jouer(regles, lignes):\n    {loop}"})
    command = ["env", "--default-signal=INT", TAPIS, "simulate", "mastermind", "--programme", "bot.py", "--tous"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, cwd=root, text=True) as process:
        until((tmp_path / "looping").exists)
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=30)[1]
    assert said == "tapis: bot.py was interrupted at line 4.\n  secret: 1111\n  lignes: []\n"
