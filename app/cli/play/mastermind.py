"""Mastermind at the prompt."""

import re

from app.cli.play.api import Json, ProblemError
from app.cli.play.jetons import BONNE_COULEUR, BONNE_PLACE, draw_code, draw_ligne, draw_palette
from app.cli.play.resultat import rounds
from app.cli.play.terminal import Part
from app.cli.play.turns import Table
from app.jeux.message import Message
from app.jeux.texte import normalize

_ONE_JETON = re.compile(r"\d|[^\W\d]+")


class Mastermind(Table):
    _drawn: tuple[int, int] | None = None  # the round and the seat whose board is on screen

    def join(self, nom: str) -> None:
        regles = self.vue["regles"]
        if regles["nom"] != "duel":
            return super().join(nom)
        choose = Message(", choose {taille} pegs for the next player to find.", taille=regles["taille_code"])
        self.terminal.say((nom, "bold"), choose)
        self._draw_palette()
        while True:
            hint = Message(" (hidden; Enter for a random one)")
            secret = self.terminal.ask_hidden((Message("Your code"), "bold"), (hint, "dim"), Message(":"))
            try:
                return self.act("joueurs", nom=nom, secret=secret or None)
            except ProblemError as problem:
                if problem.slug not in ("code-incomplet", "code-invalide"):
                    raise
                self.terminal.warn(problem)

    def explain(self) -> None:
        regles, say = self.vue["regles"], self.terminal.say
        taille, tours = regles["taille_code"], rounds(regles["tours_max"])
        goal = Message("Find your secret code of {taille} pegs within {tours}.", taille=taille, tours=tours)
        say(goal, " ", Message("Colours may repeat.") if regles["doublons"] else Message("Colours do not repeat."))
        place, couleur = Message("right colour, right place"), Message("right colour, wrong place")
        say("  ", BONNE_PLACE, " ", place, "   ", BONNE_COULEUR, " ", couleur)
        example = "".join(str(n % regles["nb_couleurs"] + 1) for n in range(taille))
        self.keys(
            (example, Message("play a whole code, as numbers or as colours' names")),
            (Message("1 or rouge"), Message("place one peg; Enter plays the code once it is full")),
            (Message("undo"), Message("take the last peg back")),
            french="annuler",
        )

    def prompt(self, siege: int) -> str:
        if self._drawn != (self.vue["tour"], siege):
            self._drawn = (self.vue["tour"], siege)
            self._draw_tour(siege)
        brouillon, taille = self.joueur(siege)["plateau"]["brouillon"], self.vue["regles"]["taille_code"]
        if not brouillon:
            return self.terminal.ask((f"{self.nom(siege)}>", "bold"))
        self.terminal.say(self._margin(self.vue["tour"]), *draw_code(brouillon, taille))
        if len(brouillon) == taille:
            hint = Message(" (Enter to play, or undo)")
        else:
            hint = Message(" (peg {n} of {taille})", n=len(brouillon) + 1, taille=taille)
        return self.terminal.ask((self.nom(siege), "bold"), (hint, "dim"), (">", "bold"))

    def move(self, siege: int, line: str) -> None:
        word = normalize(line)
        if word in ("undo", "annuler"):
            self.act("jetons/dernier", "DELETE")
        elif _ONE_JETON.fullmatch(word):
            self.act("jetons", couleur=line)
        else:
            self.act("codes", jetons=line or None, tour=self.vue["tour"], siege=siege)

    def show(self, evenements: list[Json]) -> None:
        for evenement in evenements:
            if evenement["type"] == "nouveau_code":
                nom = self.nom(evenement["siege"])
                self.terminal.say(self._margin(evenement["tour"]), *draw_ligne(evenement), "  ", (nom, "bold"))
                if evenement["bonne_place"] == len(evenement["jetons"]) and not self.vue["resultat"]:
                    found = Message("{nom} has found the code. The others finish the round.", nom=nom)
                    self.terminal.say((found, "green"))

    def reveal(self) -> None:
        self.terminal.say()
        for joueur in self.vue["joueurs"]:
            secret = draw_code(joueur["plateau"]["secret"])
            self.terminal.say("    ", *secret, Message("  was the secret for "), (joueur["nom"], "bold"))

    def _draw_tour(self, siege: int) -> None:
        regles, say = self.vue["regles"], self.terminal.say
        say()
        say(
            ("── ", "dim"),
            (self.nom(siege), "bold"),
            Message(", round {tour} of {max}", tour=self.vue["tour"], max=regles["tours_max"]),
            (" ──", "dim"),
        )
        for tour, ligne in enumerate(self.joueur(siege)["plateau"]["lignes"], 1):
            say(self._margin(tour), *draw_ligne(ligne))
        say(self._margin(self.vue["tour"]), *draw_code([], regles["taille_code"]))
        self._draw_palette()

    def _draw_palette(self) -> None:
        couleurs = self.menus["couleurs"][: self.vue["regles"]["nb_couleurs"]]
        self.terminal.say(*draw_palette([couleur["nom"] for couleur in couleurs]))

    @staticmethod
    def _margin(tour: int) -> Part:
        return f"{tour:>2}  ", "dim"
