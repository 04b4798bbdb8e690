"""The bots that a game gets by declaring `@possibles`. Each gives moves to try, its best first."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json

from app.jeux.contrat import Json
from app.jeux.custom.definition import Definition
from app.jeux.custom.inventing import invent, parts
from app.jeux.custom.jeu import Mark
from app.jeux.custom.progress import settle
from app.jeux.exceptions import Refus
from app.jeux.hasard import Hasard
from app.jeux.vue import Issue

if TYPE_CHECKING:
    from app.jeux.custom.position import Position, Possible

Move = tuple[str, Json]
Bot = Callable[["Position", int, Hasard], Iterator[Move]]
_TRIES = 2000
_SEARCH_MOVES = 6000  # a count, and not a time, so that the same graine gives the same game on any machine
_PLAYOUT_MOVES = 200
_EXPLORATION = 0.7


def generic_bots(definition: Definition) -> dict[str, Bot]:
    """A game's own bot of the same name wins. A search would cheat in a game that hides anything."""
    hides = definition.state.marked(None) or definition.shown.marked(Mark.PRIVE) or definition.secrets
    bots: dict[str, Bot] = {"hasard": at_random} if hides else {"hasard": at_random, "mcts": tree_search}
    return {name: bot for name, bot in bots.items() if definition.possibles and name not in definition.bots}


def at_random(position: "Position", siege: int, hasard: Hasard) -> Iterator[Move]:
    """Where the game does not list a move's fields, they are made up from their types and from what the seat sees."""
    rules, possibles, seen = position.rules, _owed(position.rules.definition, position.possibles(siege)), list[Any]()
    for _ in range(_TRIES if possibles else 0):
        coup, fields = hasard.choisir(possibles)
        if fields is None:
            seen = seen or [
                p for text in rules.as_texts(position.show([siege])).values() for p in parts(from_json(text))
            ]
            fields = invent(rules.schemas[coup], hasard, seen)
        yield coup, fields or {}


def _owed(definition: Definition, possibles: Sequence["Possible"]) -> Sequence["Possible"]:
    """No bot owes a move out of turn, so a bot makes one only if it has no other."""
    if not definition.hors_tour:
        return possibles
    return [possible for possible in possibles if possible[0] not in definition.hors_tour] or possibles


@dataclass(slots=True)
class _Node:
    siege: int
    """The seat whose move leads here, and whose `wins` these are."""
    wins: float = 0
    visits: int = 0
    children: dict[str, "_Node"] = field(default_factory=dict)
    winning: str | None = None
    """A move from here that won at once when it was last tried. No player would choose another."""


def tree_search(position: "Position", siege: int, hasard: Hasard) -> Iterator[Move]:
    """Monte Carlo tree search (UCT). It draws its own chance, so it knows nothing of the real game's next draws."""
    definition, root, moves_left = position.rules.definition, _Node(siege), _SEARCH_MOVES
    listed = _owed(definition, position.possibles(siege))
    options = {repr((coup, fields)): (coup, fields) for coup, fields in listed if fields is not None}
    with definition.running("mcts"):
        while options and listed[1:] and moves_left > 0:
            playout, path = _Playout(position, siege, hasard), [root]
            while (node := path[-1]) is root or node.visits:
                if not (step := _select(node, playout, hasard)):
                    break
                path.append(step)
            while playout.moves < _PLAYOUT_MOVES and (possibles := playout.possibles()):
                playout.play(*hasard.choisir(possibles))
            for node in path:
                node.wins, node.visits = node.wins + playout.reward(node.siege), node.visits + 1
            moves_left -= playout.moves or 1
    for key in sorted(root.children.keys() & options.keys(), key=lambda key: (-root.children[key].visits, key)):
        yield options[key]
    yield from at_random(position, siege, hasard)


def _select(node: _Node, playout: "_Playout", hasard: Hasard) -> _Node | None:
    """Play a move that has not been tried from here, or else the most promising. Chance may change which are open."""
    if not (moves := {repr(possible): possible for possible in playout.possibles()}):
        return None
    if node.winning in moves:
        key = node.winning
    elif untried := [key for key in moves if key not in node.children]:
        node.children[key := hasard.choisir(untried)] = _Node(playout.siege)
    else:
        children, doubt = node.children, _EXPLORATION * math.sqrt(math.log(node.visits))
        key = max(moves, key=lambda k: children[k].wins / children[k].visits + doubt / math.sqrt(children[k].visits))
    playout.play(*moves[key])
    node.winning = key if playout.reward(node.children[key].siege) == 1 else None
    return node.children[key]


class _Playout:
    """A game played on in place, with nothing saved or checked, which is many times quicker than a `Position`."""

    def __init__(self, position: "Position", siege: int, hasard: Hasard) -> None:
        self._rules, self._definition = position.rules, position.rules.definition
        self._jeu, self._progress = position.open(hasard), position.progress
        self._list = getattr(self._jeu, str(self._definition.possibles))
        self.siege, self.moves, self._is_over = siege, 0, False

    def possibles(self) -> Sequence[Any]:
        if self._is_over:
            return ()
        listed = [(coup, fields) for coup, fields in self._list(self.siege) if fields is not None]
        if (actions := self._jeu.actions(self.siege)) is not None:
            listed = [possible for name in actions for possible in listed if possible[0] == name]
        return _owed(self._definition, listed)

    def play(self, coup: str, fields: Json) -> None:
        jeu, self.moves = self._jeu, self.moves + 1
        try:
            getattr(jeu, coup)(self.siege, **self._rules.typed(coup, fields))
        except Refus:
            self._is_over = True
            return
        progress = self._progress = settle(self._definition, jeu, self._progress, new_round=True)
        if progress.resultat:
            self._is_over = True
        else:
            jeu.attendus, jeu.tour, self.siege = list(progress.attendus), progress.tour, progress.attendus[0]

    def reward(self, siege: int) -> float:
        if not (resultat := self._progress.resultat):
            return 0.5 * (siege not in self._progress.elimines)
        return (siege in resultat.gagnants) * (1 if resultat.issue is Issue.VICTOIRE else 0.5)
