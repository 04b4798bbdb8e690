"""Bataille at the prompt."""

import re

from app.cli.play.api import Json, ProblemError
from app.cli.play.faces import draw_cartes
from app.cli.play.terminal import Part
from app.cli.play.turns import Table
from app.jeux.message import Message
from app.jeux.texte import normalize

_PER_CALL = 1000  # the most that the API takes
_DRAWN = 10  # a longer run of tricks is summed up, and only its last is drawn
_TO_THE_END = 10**6  # more than any game lasts


class Bataille(Table):
    _until = 0  # the last trick that the player has asked for

    def explain(self) -> None:
        self.terminal.say(Message("The higher card wins: 2 to 10, V (jack), D (queen), R (king), 1 (ace)."))
        if self.vue["regles"]["nom"] == "simplifiee":
            self.terminal.say(Message("Between equal cards, the suit decides: ♠ > ♥ > ♦ > ♣."))
        self.keys(
            (Message("Enter"), Message("play a trick")),
            ("10", Message("play that many")),
            (Message("end"), Message("play to the end")),
            french="fin",
        )

    def prompt(self, siege: int) -> str:
        if self.vue["tour"] <= self._until:
            return ""  # a run that is longer than one call goes on by itself
        self.terminal.say()
        return self.terminal.ask((Message("Trick {tour}>", tour=self.vue["tour"]), "bold"))

    def move(self, siege: int, line: str) -> None:
        word, tour = normalize(line), self.vue["tour"]
        if word in ("end", "fin"):
            self._until = _TO_THE_END
        elif re.fullmatch(r"0*[1-9][0-9]{0,8}", word):
            self._until = tour + int(word[-9:]) - 1
        elif word:
            self.terminal.warn(
                Message("Press Enter for one trick, or type a number from 1, end, resign, quit or help.")
            )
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
        un, deux = (Message("{nom} takes {n:,}", nom=self.nom(siege), n=gagnants.count(siege)) for siege in (1, 2))
        title = Message("Tricks {first:,} to {last:,}", first=plis[0]["tour"], last=plis[-1]["tour"])
        ending = Message.plural(", with {n:,} bataille.", ", with {n:,} batailles.", batailles) if batailles else "."
        self.terminal.say((title, "bold"), Message(":"), " ", un, ", ", deux, ending)

    def _draw_pli(self, pli: Json) -> None:
        say = self.terminal.say
        batailles = Message.concat(*[Message("Bataille! ")] * pli["batailles"])
        if pli["gagnant"]:
            outcome = Message("{nom} takes trick {tour:,}.", nom=self.nom(pli["gagnant"]), tour=pli["tour"])
        else:
            outcome = Message("Nobody takes trick {tour:,}.", tour=pli["tour"])
        say((batailles, "bold magenta"), outcome)
        room = self.terminal.width - len(f"  {self.terminal.words(_cartes(52))}")
        for siege, (cartes, restantes) in enumerate(zip(pli["tapis"], pli["cartes_restantes"], strict=True), 1):
            nom = (self.nom(siege), "bold green" if siege == pli["gagnant"] else "bold")
            label: list[Part] = ["  ", nom, _cartes(restantes)]
            for line in draw_cartes(cartes, label, room - len(nom[0])):
                say(*line)
        for siege in pli["melange"]:
            say((Message("{nom} shuffles the cards won into a new pile.", nom=self.nom(siege)), "dim"))


def _cartes(number: int) -> Message:
    return Message.plural(", {n} card", ", {n} cards", number)
