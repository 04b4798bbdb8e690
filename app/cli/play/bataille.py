"""Bataille at the prompt."""

import re

from app.cli.play.api import Json, ProblemError
from app.cli.play.faces import draw_cartes
from app.cli.play.terminal import Part, count
from app.cli.play.turns import Table
from app.jeux.texte import normalize

_PER_CALL = 1000  # the most that the API takes
_DRAWN = 10  # a longer run of tricks is summed up, and only its last is drawn
_TO_THE_END = 10**6  # more than any game lasts


class Bataille(Table):
    jeu = "bataille"
    _until = 0  # the last trick that the player has asked for

    def explain(self) -> None:
        self.terminal.say("The higher card wins: 2 to 10, V (jack), D (queen), R (king), 1 (ace).")
        if self.vue["regles"]["nom"] == "simplifiee":
            self.terminal.say("Between equal cards, the suit decides: ♠ > ♥ > ♦ > ♣.")
        self.keys(("Enter", "play a trick"), ("10", "play that many"), ("end", "play to the end"))

    def prompt(self, siege: int) -> str:
        if self.vue["tour"] <= self._until:
            return ""  # a run that is longer than one call goes on by itself
        self.terminal.say()
        return self.terminal.ask((f"Trick {self.vue['tour']}>", "bold"))

    def move(self, siege: int, line: str) -> None:
        word, tour = normalize(line), self.vue["tour"]
        if word in ("end", "fin"):
            self._until = _TO_THE_END
        elif re.fullmatch(r"0*[1-9][0-9]{0,8}", word):
            self._until = tour + int(word[-9:]) - 1
        elif word:
            self.terminal.warn("Press Enter for one trick, or type a number from 1, end, resign, quit or help.")
            return
        nombre = min(max(self._until - tour + 1, 1), _PER_CALL)
        self.act("tour", nombre=nombre, tour=tour)

    def refused(self, problem: ProblemError) -> None:
        self._until = 0
        super().refused(problem)

    def show(self, evenements: list[Json]) -> None:
        plis = [evenement for evenement in evenements if evenement["type"] == "pli"]
        if len(plis) > _DRAWN:
            goes_on = not self.vue["resultat"] and self.vue["tour"] <= self._until
            self._sum_up(plis if goes_on else plis[:-1])
            plis = [] if goes_on else plis[-1:]
        for pli in plis:
            self._draw_pli(pli)

    def reveal(self) -> None:
        """The last trick, with the cards that each has left, is already on screen."""

    def _sum_up(self, plis: list[Json]) -> None:
        gagnants, batailles = [pli["gagnant"] for pli in plis], sum(pli["batailles"] for pli in plis)
        scores = ", ".join(f"{self.nom(siege)} takes {gagnants.count(siege):,}" for siege in (1, 2))
        title = f"Tricks {plis[0]['tour']:,} to {plis[-1]['tour']:,}"
        self.terminal.say(
            (title, "bold"), f": {scores}", f", with {count(batailles, 'bataille')}." if batailles else "."
        )

    def _draw_pli(self, pli: Json) -> None:
        say = self.terminal.say
        batailles = "Bataille! " * pli["batailles"]
        outcome = f"{self.nom(pli['gagnant'])} takes" if pli["gagnant"] else "Nobody takes"
        say((batailles, "bold magenta"), f"{outcome} trick {pli['tour']:,}.")
        for siege, (cartes, restantes) in enumerate(zip(pli["tapis"], pli["cartes_restantes"], strict=True), 1):
            nom = (self.nom(siege), "bold green" if siege == pli["gagnant"] else "bold")
            label: list[Part] = ["  ", nom, f", {count(restantes, 'card')}"]
            for line in draw_cartes(cartes, label, self.terminal.width - len(nom[0]) - len("  , 52 cards")):
                say(*line)
        for siege in pli["melange"]:
            say((f"{self.nom(siege)} shuffles the cards won into a new pile.", "dim"))
