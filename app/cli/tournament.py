"""Bots against each other in a game from one file, and whether the gap between them is more than luck."""

import faulthandler
import math
import os
import re
import sys
from concurrent.futures import BrokenExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from pydantic import create_model

from app.api.fields import Input
from app.api.jeux.typed import as_typed
from app.cli.cores import on_every_core
from app.cli.errors import fail, warn
from app.cli.jeux import find, jeu_errors
from app.cli.regles import read_as
from app.jeux import JeuError
from app.jeux.contrat import Json
from app.jeux.custom.partie import Partie
from app.jeux.custom.position import Position
from app.jeux.custom.progress import Progress
from app.jeux.texte import normalize, quote
from app.jeux.vue import Issue

_WIN, _TIE, _LOSS = _COLUMNS = "victoires", "egalites", "defaites"
_SIGNIFICANT = 0.05
_Outcome = list[str] | None
"""For each bot, the column that the game counts in. None for a game that did not end."""


@dataclass(frozen=True)
class Tournament:
    nom: str
    files: tuple[Path, ...]
    bots: list[str]
    graine: str
    delai: float
    coups_max: int

    def play(self, regles: Json, parties: int) -> Json:
        """The figures that `--json` prints."""
        kind = _load(self.nom, self.files)
        checked = replace(self, bots=_check_bots(kind, self.bots))
        options, nb_sieges = _table(kind, regles, len(self.bots))
        with TemporaryDirectory(prefix="tapis-") as folder, jeu_errors():
            play = partial(checked._play_game, options, nb_sieges, Path(folder))
            try:
                outcomes = on_every_core(play, range(parties), chunk=min(1 + parties // 500, 100))
            except BrokenExecutor:
                fail(self._why_stopped(Path(folder), Path(kind.rules.definition.file)))
        if endless := outcomes.count(None):
            warn(f"{endless:,} of the games had not ended after {self.coups_max:,} moves, and count as ties.")
        columns = list(zip(*(outcome or [_TIE] * len(self.bots) for outcome in outcomes), strict=True))
        best = sorted(columns, key=lambda column: -column.count(_WIN))[:2]
        return {
            "jeu": self.nom,
            "regles": options | {"nb_sieges": nb_sieges},
            "parties": parties,
            "graine": self.graine,
            "bots": [
                {"bot": bot, **{name: column.count(name) for name in _COLUMNS}}
                for bot, column in zip(checked.bots, columns, strict=True)
            ],
            "p_value": _sign_test(*best) if best[1:] else None,
        }

    def _play_game(self, options: Json, nb_sieges: int, folder: Path, number: int) -> _Outcome:
        """In a worker. The bots take the seats in turn, and each game begins with the next bot."""
        entry = {siege: (siege - 1 + number) % len(self.bots) for siege in range(1, nb_sieges + 1)}
        bots, rules = {siege: self.bots[n] for siege, n in entry.items()}, _load(self.nom, self.files).rules
        graine = f"{self.graine}:{number + 1}"
        # This timer ends the process even inside a call that no signal or thread could interrupt.
        restart_timer = partial(faulthandler.dump_traceback_later, self.delai, exit=True, file=_dump_file(folder))
        try:
            with redirect_stdout(sys.stderr):
                restart_timer()
                position = Position.start(rules, options, graine, Progress(nb_sieges, bots=bots)).position
                while not position.progress.resultat and position.progress.coups < self.coups_max:
                    restart_timer()
                    siege = position.progress.attendus[0]
                    position = position.jouer_bot(bots[siege], siege).position
        except JeuError as error:  # its cause would not reach the parent process
            raise JeuError(f"{error.explained()} (game {number + 1}, --graine {self.graine})") from None
        finally:
            faulthandler.cancel_dump_traceback_later()
        if not (resultat := position.progress.resultat):
            return None
        winners, won = {entry[siege] for siege in resultat.gagnants}, resultat.issue is Issue.VICTOIRE
        return [(_WIN if won else _TIE) if n in winners else _LOSS for n in range(len(self.bots))]

    def _why_stopped(self, folder: Path, game: Path) -> str:
        """The timer writes the stack from the newest call, with any character that is not ASCII escaped."""
        if not (dump := "".join(file.read_text(errors="replace") for file in folder.iterdir())):
            return f"{game}: a process that was playing it ended suddenly. It may have run out of memory."
        own = {str(file).encode("ascii", "backslashreplace").decode(): file for file in game.parent.glob("*.py")}
        frames = re.findall(r'File "(.*)", line (\d+)', dump)
        where = next((f"{own[file]}, line {line}" for file, line in frames if file in own), game)
        return f"{where}: a move had not ended after {self.delai:g} s (--delai, with --graine {self.graine})."


@cache
def _load(nom: str, files: tuple[Path, ...]) -> type[Partie]:
    with redirect_stdout(sys.stderr):  # what a game prints must not spoil the figures
        return find(nom, files)


@cache
def _dump_file(folder: Path) -> IO[bytes]:
    return (folder / str(os.getpid())).open("wb")


def _check_bots(kind: type[Partie], typed: list[str]) -> list[str]:
    known = {normalize(bot): bot for bot in kind.bots}
    if not known:
        fail(f"{kind.jeu} has no bot. Write one with @bot, or list its moves with @possibles.", 2)
    if not typed:
        fail(f"Give each bot with --bot. {kind.jeu} has {', '.join(kind.bots)}.", 2)
    if unknown := [bot for bot in typed if normalize(bot) not in known]:
        fail(f"There is no bot {quote(unknown[0])}. Use {', '.join(kind.bots)}.", 2)
    return [known[normalize(bot)] for bot in typed]


def _table(kind: type[Partie], regles: Json, nb_bots: int) -> tuple[Json, int]:
    """The options and the number of seats. A game that may start with fewer seats gets one for each bot."""
    fields: dict[str, Any] = {n: (as_typed(m.type) | None, None) for n, m in kind.rules.definition.options.items()}
    schema = create_model("Regles", __base__=Input, nom=(str | None, None), **fields)
    partie = read_as(schema, regles, lambda typed: kind.create(typed, ""))
    if nb_bots > partie.nb_sieges:
        more = " Give --option nb_sieges." if "nb_sieges" in fields else ""
        fail(f"{kind.jeu} has too few seats for {nb_bots} bots: {partie.nb_sieges}.{more}", 2)
    fewer = kind.sieges_min and kind.sieges_min <= nb_bots and "nb_sieges" not in regles
    options = {name: value for name, value in partie.options.items() if name != "nom"}
    return options, nb_bots if fewer else partie.nb_sieges


def _sign_test(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    """How likely two equal bots are to be at least this far apart, over the games that only one of them won."""
    decided = [first == _WIN for first, second in zip(one, other, strict=True) if (first == _WIN) != (second == _WIN)]
    n, fewer = len(decided), min(decided.count(True), decided.count(False))
    logs = (
        math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1) - n * math.log(2) for k in range(fewer + 1)
    )
    return min(1.0, 2 * sum(map(math.exp, logs)))


def describe(figures: Json) -> list[str]:
    parties, bots, p = figures["parties"], figures["bots"], figures["p_value"]
    width = max(len("Bot"), *(len(bot["bot"]) for bot in bots))
    lines = [
        f"{parties:,} game{'s' * (parties != 1)} of {figures['jeu']}, graine {figures['graine']}",
        f"Rules: {', '.join(f'{name}={value}' for name, value in figures['regles'].items())}",
        "",
        f"{'Bot':{width}} {'Wins':>7} {'Ties':>7} {'Losses':>7} {'Won':>7}",
    ]
    for bot in bots:
        counts = " ".join(f"{bot[name]:>7,}" for name in _COLUMNS)
        lines.append(f"{bot['bot']:{width}} {counts} {bot[_WIN] / parties:>7.1%}")
    if p is None:
        return lines
    first, second = (bot["bot"] for bot in sorted(bots, key=lambda bot: -bot[_WIN])[:2])
    second = "itself" if second == first else second
    odds = "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
    if p < _SIGNIFICANT:
        return [*lines, "", f"{first} beats {second} by more than luck ({odds})."]
    return [*lines, "", f"The gap between {first} and {second} could be luck ({odds}). More games may tell."]
