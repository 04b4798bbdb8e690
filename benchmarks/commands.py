"""How long the commands keep their user waiting, and how `tapis verify` grows with the length of a game."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import httpx

from benchmarks.bench import Bench, Version, client, table
from tests.support.postgres import free_port
from tests.support.process import TAPIS, ServerProcess

_GAME = """\
from typing import Annotated

from app.jeux import Entre, Jeu, Option, Visible, bot, coup


class Marche(Jeu):
    nom = "marche"
    longueur: Option[Annotated[int, Entre(1, 5000)]] = 500
    historique: list[tuple[int, int]] = []

    @coup
    def pas(self, siege: int, case: Visible[int]) -> None:
        self.historique.append((siege, case))
        if len(self.historique) == self.longueur:
            self.terminer([siege])
        elif len(self.historique) % 50 in (0, 1):
            self.passer()

    @bot
    def marcheur(self, siege: int) -> None:
        self.pas(siege, self.hasard.tirer(64))
"""


class _Timing(NamedTuple):
    seconds: float
    output: bytes = b""


_Run = Callable[[Mapping[str, str]], _Timing]


def commands(bench: Bench) -> None:
    versions = [Version("This version", Path(__file__).parents[1]), *filter(None, [bench.against])]
    games, (short, long) = (20, (5, 50)) if bench.quick else (1000, (500, 5000))
    runs: dict[str, _Run] = {
        f"`tapis simulate bataille -n {games}`": partial(_run, ["simulate", "bataille", "-n", games, "--graine", 1]),
        "`tapis trace bataille`": partial(_run, ["trace", "bataille", "--graine", 1]),
        "`tapis play mastermind`, to its first prompt": _play,
        "`tapis serve`, to its first answer": partial(_serve, bench.folder),
    }
    (game := bench.folder / "marche.py").write_text(_GAME)
    for moves, export in _exports(bench, game, short, long).items():
        runs[f"`tapis verify`, {moves:,} moves of history"] = partial(_run, ["verify", "--jeu", game, export])

    # An installed Tapis has its bytecode, which a read-only folder would lack. This first run writes it.
    environments = [_environment(version, bench.folder) for version in versions]
    for environment in environments * (not bench.quick):
        _serve(bench.folder, environment)
        _play(environment)
    timings = {name: _in_turn(run, environments, bench.rounds) for name, run in runs.items()}

    header, rows = "Command | Seconds", []
    for name, (ours, *others) in timings.items():
        rows.append([name, f"{ours.seconds:.2f}"])
        for theirs in others:
            assert ours.output == theirs.output, f"{name} prints something else in the other version"
            rows[-1] += [f"{theirs.seconds:.2f}", f"{theirs.seconds / ours.seconds:.1f}"]
    if bench.against:
        header += f" | Seconds in {bench.against.name} | Times as fast"
    table("The commands, from the start of their process", header, rows)
    *_, shorts, longs = timings.values()
    growth = zip(versions, shorts, longs, strict=True)
    rows = [[version.name, f"{ten.seconds / one.seconds:.1f}"] for version, one, ten in growth]
    table("`tapis verify` on ten times the moves", "Version | Times as long", rows)


def _environment(version: Version, folder: Path) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("TAPIS_")}
    bytecode = {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
    return inherited | bytecode | {"PYTHONPATH": str(version.folder)}


def _in_turn(run: _Run, environments: list[dict[str, str]], rounds: int) -> list[_Timing]:
    """Each version's medians. The versions take turns, so that a slow minute slows them all."""
    medians = []
    for timings in zip(*([run(environment) for environment in environments] for _ in range(rounds)), strict=True):
        seconds, outputs = zip(*timings, strict=True)
        medians.append(_Timing(statistics.median(seconds), outputs[0]))
    return medians


def _run(words: list[object], environment: Mapping[str, str]) -> _Timing:
    start = time.monotonic()
    done = subprocess.run([TAPIS, *map(str, words)], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    return _Timing(time.monotonic() - start, done.stdout)


def _play(environment: Mapping[str, str]) -> _Timing:
    start, shown = time.monotonic(), b""
    command = [TAPIS, "play", "mastermind", "--langue", "en"]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        while b"[Joueur 1]:" not in shown:
            shown += (more := os.read(process.stdout.fileno(), 1024))
            assert more, shown
        return _stop(process, start)


def _serve(folder: Path, environment: Mapping[str, str]) -> _Timing:
    """On a new database, as on the first day."""
    port = free_port()
    settings = {**environment, "TAPIS_DATABASE_URL": f"sqlite:///{folder}/{time.monotonic_ns()}.db"}
    command, quiet = [TAPIS, "serve", "--port", str(port)], subprocess.DEVNULL
    with httpx.Client(timeout=60, trust_env=False) as http:
        start = time.monotonic()
        with subprocess.Popen(command, env=settings, stdout=quiet, stderr=quiet) as process:
            try:
                while process.poll() is None:
                    with suppress(httpx.ConnectError):
                        http.get(f"http://127.0.0.1:{port}/health").raise_for_status()
                        return _stop(process, start)
                    time.sleep(0.02)
            finally:
                process.kill()
    raise RuntimeError("the server did not start")


def _stop(process: subprocess.Popen[bytes], start: float) -> _Timing:
    timing = _Timing(time.monotonic() - start)
    process.kill()
    return timing


def _exports(bench: Bench, game: Path, *lengths: int) -> dict[int, Path]:
    """Games that the other version played, if there is one, since an older release may not read a newer export."""
    files = {moves: bench.folder / f"marche-{moves}.json" for moves in lengths}
    if bench.against:
        server = bench.other(bench.against, "sqlite://", jeux=str(game))
    else:
        server = ServerProcess("sqlite://", bench.folder, jeux=str(game))
    with server, client(server) as http:
        for moves, file in files.items():
            body = {"regles": {"longueur": moves}, "joueurs": ["Alice", {"bot": "marcheur"}]}
            vue = http.post("/marche", json=body).json()["partie"]
            while not vue["resultat"]:
                vue = http.post(f"/marche/{vue['id']}/pas", json={"case": 0}).json()["partie"]
            file.write_bytes(http.get(f"/marche/{vue['id']}/export").content)
    return files
