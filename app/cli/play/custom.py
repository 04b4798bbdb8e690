"""Any game from one file at the prompt. It knows no rules: the server lists the moves and draws the game."""

import re
import threading
from concurrent.futures import Future
from itertools import groupby, zip_longest
from textwrap import wrap

from pydantic import TypeAdapter
from rich.cells import cell_len

from app.cli.play.api import ATTENDRE, Api, Json, ProblemError
from app.cli.play.coups import Labels, UnreadableError, read_coup, values_of, written
from app.cli.play.terminal import Terminal
from app.cli.play.turns import Table
from app.jeux.bataille.carte import CARTES
from app.jeux.dessin import Bloc, BlocGrille, CaseDessinee, as_lines
from app.jeux.message import Message
from app.jeux.texte import normalize

_BLOCS = TypeAdapter(list[Bloc])
_EVENTS_SHOWN = 100
_MOVES_SHOWN = 40  # of each kind, before each prompt


class Custom(Table):
    watches_after_resigning = False

    def __init__(self, api: Api, terminal: Terminal, menus: Json, vue: Json) -> None:
        super().__init__(api, terminal, menus, vue)
        self._kinds = {kind["nom"]: kind for kind in menus["coups"]}
        self._coups: list[Json] = []
        self._labels: Labels = {}
        self._drawn = -1  # the version that is on screen
        self._offered = (-1, 0)  # the version and the seat whose moves are on screen
        self._poll: Future[Json] | None = None

    def explain(self) -> None:
        if self.menus["description"]:
            self.terminal.say(self.menus["description"])
        self.terminal.say(Message("Type a move's name and values. In your turn, the values alone are enough."))
        moves = [(self._usage(nom), kind["libelle"]) for nom, kind in self._kinds.items()]
        self.keys(*moves, (Message("moves"), Message("list all your possible moves")), french="coups")

    def show(self, evenements: list[Json]) -> None:
        if len(evenements) > _EVENTS_SHOWN:
            self.terminal.say("...")
        for evenement in evenements[-_EVENTS_SHOWN:]:
            self._tell(evenement)

    def reveal(self) -> None:
        self._draw()

    def prompt(self, siege: int) -> str:
        self._draw()
        if self._offered != (self.vue["version"], siege):
            self._list_moves(siege, _MOVES_SHOWN)
        return self.terminal.ask((f"{self.nom(siege)}>", "bold"))

    def claims(self, line: str) -> bool:
        """A game's own move or value, such as `fin` or `aide`, comes before the console's word for something else."""
        words = {word for coup in self._coups for word in (coup["action"], written(values_of(coup)))}
        return normalize(line) in map(normalize, words)

    def move(self, siege: int, line: str) -> None:
        if normalize(line) in ("moves", "coups") and not self.claims(line):
            self._list_moves(siege, None)
            return
        if other := re.fullmatch(r"(\d{1,2}):\s+(.*)", line):
            siege, line = int(other[1]), other[2]
        expected = siege in self.vue["sieges_attendus"]
        coups = [coup for coup in self._coups if coup["siege"] == siege]
        try:
            coup = read_coup(line, coups, self._kinds, self._labels)
        except UnreadableError as error:
            self.terminal.warn(error.args[0])
            return
        # With `tour`, a move that was meant for a round that has ended meanwhile is not played in the next.
        body = {**coup["corps"], "siege": siege, **({"tour": self.vue["tour"]} if expected else {})}
        self.act(coup["action"], **body)

    def refused(self, problem: ProblemError) -> None:
        if problem.slug == "coup-illegal":  # the author's words matter even if others have played meanwhile
            self.terminal.warn(problem)
            self.refresh()
        else:
            super().refused(problem)

    def waiting(self, attendus: list[int]) -> None:
        self._draw()
        super().waiting(attendus)

    def wait(self) -> None:
        """At a keyboard, the player may meanwhile start the game, or make a move out of turn."""
        if not self.terminal.interactive:
            super().wait()
        elif "debut" in self.vue["actions"]:
            self.terminal.say((Message("Press Enter to start with those who are seated."), "cyan"))
            if self._is_typed_first():
                self._start()
        elif self.vue["statut"] == "en_cours" and self._kinds.keys() & self.vue["actions"]:
            self._read_moves()
            if not self._coups:
                self.refresh()
                return
            siege = self._coups[0]["siege"]
            if self._offered != (self.vue["version"], siege):
                self.terminal.say((Message("Meanwhile, you may play out of turn."), "dim"))
                self._list_moves(siege, _MOVES_SHOWN)
            if self._is_typed_first():
                self.obey(siege, self.terminal.ask())
        else:
            super().wait()

    def _start(self) -> None:
        if normalize(self.terminal.ask()) in ("quit", "quitter"):
            self.quitting = True
            return
        try:
            self.act("debut")
        except ProblemError as problem:
            if problem.status != 409:
                raise
            self.refused(problem)

    def _is_typed_first(self) -> bool:
        """Wait until a line is typed or the game changes. A request that is still open serves the next wait too."""
        self._poll = poll = self._poll or self._ask_for_change()
        while not poll.done():
            if self.terminal.has_line(0.05):
                return True
        self._poll = None
        self.vue = max(poll.result(), self.vue, key=lambda vue: vue["version"])
        return False

    def _ask_for_change(self) -> Future[Json]:
        poll, version = Future[Json](), self.vue["version"]

        def ask() -> None:
            try:
                while (vue := self.api.get(self.path, attendre=ATTENDRE, apres=version))["version"] == version:
                    pass
                poll.set_result(vue)
            except Exception as error:
                poll.set_exception(error)

        threading.Thread(target=ask, daemon=True).start()  # a pool's thread would hold up the exit
        return poll

    # Showing the game

    def _tell(self, evenement: Json) -> None:
        say, kind = self.terminal.say, evenement["type"]
        if kind in self._kinds and "siege" in evenement:
            fields = self._kinds[kind]["champs"]["properties"]
            shown = [self._labelled(evenement[name]) for name in fields if name in evenement]
            say((self.nom(evenement["siege"]), "bold"), Message(":"), " ", " ".join([kind, *shown]))
        elif kind == "recit":
            for line in evenement["texte"].splitlines():
                say((line, "italic"))
        elif kind == "elimination":
            self.terminal.warn(Message("{nom} is out.", nom=self.nom(evenement["siege"])))
        elif kind == "secret":
            say((Message("Somebody plays in secret."), "dim"))

    def _draw(self) -> None:
        if self._drawn == self.vue["version"]:
            return
        self._drawn, self._labels = self.vue["version"], {}
        for bloc in _BLOCS.validate_python(self.api.get(f"{self.path}/dessin")["blocs"]):
            self.terminal.say()
            for line in self._with_key(bloc) if isinstance(bloc, BlocGrille) else as_lines([bloc]):
                self.terminal.say(line.rstrip())
            for case in (case for ligne in getattr(bloc, "lignes", ()) for case in ligne):
                if case.texte and case.valeur is not None:
                    self._labels.setdefault(written(case.valeur), set()).add(case.texte)
        self.terminal.say()

    def _with_key(self, grille: BlocGrille) -> list[str]:
        """Nobody can click here, so a board also shows what to type: under its columns, or in a second grid."""
        key = [[CaseDessinee(_to_type(case), None, None) for case in ligne] for ligne in grille.lignes]
        pairs = [pair for rows in zip(grille.lignes, key, strict=True) for pair in zip(*rows, strict=True)]
        if not key[1:] or self.vue["resultat"] or all(typed.texte in ("", case.texte) for case, typed in pairs):
            return as_lines([grille])
        if all(ligne == key[0] for ligne in key):
            return as_lines([BlocGrille(grille.titre, [*grille.lignes, key[0]])])
        board, values = as_lines([grille]), as_lines([BlocGrille(grille.titre and " ", key)])
        width = max(map(cell_len, board)) + 6
        if width + max(map(cell_len, values)) > self.terminal.width:
            return [*board, "", *values]
        return [
            left + " " * (width - cell_len(left)) + right for left, right in zip_longest(board, values, fillvalue="")
        ]

    def _read_moves(self) -> None:
        if self._offered[0] != self.vue["version"]:
            self._coups = self.api.get(f"{self.path}/coups")["coups"]

    def _list_moves(self, siege: int, most: int | None) -> None:
        """The moves of this seat, then those that the player's other seats may make out of turn."""
        self._read_moves()
        self._offered = (self.vue["version"], siege)
        coups = [c for c in self._coups if c["siege"] == siege or self._kinds[c["action"]]["hors_tour"]]
        kinds = list(self._kinds)

        def order(coup: Json) -> tuple[bool, int, int]:
            return coup["siege"] != siege, coup["siege"], kinds.index(coup["action"])

        for (is_other, seat, number), same in groupby(sorted(coups, key=order), order):
            nom, listed = kinds[number], list(same)
            choices = list(dict.fromkeys(" ".join(map(self._labelled, values_of(c).values())) for c in listed))
            if any(coup["corps"] is None for coup in listed):
                text = self._usage(nom).removeprefix(nom)
            elif not any(choices) and not is_other and not self._kinds[nom]["hors_tour"] and self._is_only(siege):
                text = self.terminal.words(Message("(or Enter)"))
            else:
                text = " | ".join([*choices[:most], *(["..."] if choices[:most] != choices else [])])
            name = f"{seat}: {nom}" if is_other else nom
            for n, line in enumerate(wrap(text.strip(), max(20, self.terminal.width - len(name) - 4)) or [""]):
                self.terminal.say("  ", (" " * len(name) if n else name, "cyan"), f" {line}".rstrip())

    def _is_only(self, siege: int) -> bool:
        return sum(c["siege"] == siege and not self._kinds[c["action"]]["hors_tour"] for c in self._coups) == 1

    def _labelled(self, value: object) -> str:
        """A card is shown as its cell shows it too, since its id is English and its face is French."""
        text = written(value)
        return f"{text} ({CARTES[text].vue.texte})" if text in CARTES and text[0] in "JQKA" else text

    def _usage(self, nom: str) -> str:
        return " ".join([nom, *map(str.upper, self._kinds[nom]["champs"]["properties"])])


def _to_type(case: CaseDessinee) -> str:
    return "" if case.valeur is None else written(case.valeur)
