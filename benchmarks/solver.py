"""What bots and reviews cost, and what they do to other games meanwhile."""

import statistics
import threading
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from typing import Any

import httpx

from app.jeux.hasard import Hasard
from app.jeux.mastermind.analyse import analyser
from app.jeux.mastermind.bots import _expert, choisir_code
from app.jeux.mastermind.code import Code, Jeton
from app.jeux.mastermind.options import BOTS, OptionsMastermind, parse_options
from app.jeux.mastermind.regles import ReglesClassiques
from app.jeux.mastermind.solveur.espace import espace_for
from benchmarks.bench import Bench, client, table
from benchmarks.load import measure, tricks

LARGEST = {"taille_code": 6, "nb_couleurs": 8, "tours_max": 20, "nb_joueurs": 4}


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1e3 * (time.perf_counter() - start)


def _moves(bot: str, options: OptionsMastermind, parties: int) -> list[float]:
    espace_for.cache_clear()  # so that the first move pays for the board's tables
    times = []
    for n in range(parties):
        _expert.cache_clear()  # every position as if it were new
        plateau, hasard = ReglesClassiques(options, str(n)).nouveau_plateau(1), Hasard(str(n), "bot")
        while not (plateau.victoire or plateau.est_complet()):
            start = time.perf_counter()
            code = choisir_code(bot, options, plateau.lignes, hasard)
            times.append(1e3 * (time.perf_counter() - start))
            plateau.ajouter_code(code)
    return times


def _bots() -> None:
    rows = []
    for bot in BOTS:
        classic, largest = _moves(bot.nom, parse_options({}), 300), _moves(bot.nom, parse_options(LARGEST), 150)
        tracemalloc.start()
        _moves(bot.nom, parse_options(LARGEST), 30)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        means = (f"{statistics.fmean(times):.2f}" for times in (classic, largest))
        rows.append([f"`{bot.nom}`", *means, f"{max(largest):.0f}", f"{peak:.0f}"])
    table("A bot's move", "| 4 × 6, mean ms | 6 × 8, mean ms | 6 × 8, slowest ms | 6 × 8, peak MB", rows)


def worst_board(graine: str) -> tuple[float, dict[str, Any], list[str]]:
    """Twenty guesses that each rule out as few codes as can be found, and at least one: none is free to review."""
    options, espace, hasard = parse_options(LARGEST), espace_for(6, 8), Hasard(graine, "guess")
    plateau, candidats = ReglesClassiques(options, graine).nouveau_plateau(1), espace.tous
    while not plateau.est_complet():
        tried = []
        for _ in range(150):
            couleurs = [hasard.choisir(options.couleurs) for _ in range(1 + hasard.tirer(3))]
            code = Code([Jeton(hasard.choisir(couleurs)) for _ in range(6)])
            left = espace.filter(candidats, plateau.ajouter_code(code))
            tried.append((len(left) % len(candidats), code.digits, left))
            plateau.lignes.pop()
        _, digits, candidats = max(tried, key=lambda attempt: attempt[0])
        plateau.ajouter_code(Code.from_digits(digits))
    body = {"regles": LARGEST, "joueurs": list("ABCD"), "secrets": [plateau.secret.digits] * 4}
    guesses = [ligne.save()[:6] for ligne in plateau.lignes]
    return _milliseconds(partial(analyser, options, plateau.lignes)), body, guesses


def solver(bench: Bench) -> None:
    _bots()
    _, body, guesses = max((worst_board(str(n)) for n in range(10)), key=lambda found: found[0])
    with_bots = {"regles": LARGEST, "joueurs": ["A", *[{"bot": "optimal"}] * 3]}
    with bench.tapis(next(iter(bench.databases.values()))()) as server, client(server) as http:
        path = "/parties/" + http.post("/parties", json=body).json()["id"]
        for guess, _ in product(guesses, range(4)):
            http.post(f"{path}/codes", json={"jetons": guess})

        def beside(call: Callable[[], httpx.Response], tries: int) -> list[str]:
            alone, done = max(_milliseconds(call) for _ in range(tries)), threading.Event()

            def repeat() -> None:
                while not done.is_set():
                    call()

            with ThreadPoolExecutor(1) as pool:
                repeating = pool.submit(repeat)
                result = measure(server, tricks, bench.seconds)
                done.set()
                repeating.result()
            return [f"{alone:,.0f}", f"{result.rate:,.0f}", f"{result.p99:.0f}", f"{result.slowest:.0f}"]

        calm = measure(server, tricks, bench.seconds)
        rows = [
            ["Nothing", "", f"{calm.rate:,.0f}", f"{calm.p99:.0f}", f"{calm.slowest:.0f}"],
            ["`/analyse`, 4 seats × 20 lignes", *beside(partial(http.get, f"{path}/analyse"), 3)],
            ["Creating a game with 3 `optimal` bots", *beside(partial(http.post, "/parties", json=with_bots), 40)],
        ]
    header = "Running without pause | Slowest alone, ms | Others' tricks a second | Their p99, ms | Their slowest, ms"
    table("The costliest requests found, on 6 × 8", header, rows)
