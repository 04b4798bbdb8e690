"""Playing a game at random, to find its mistakes before its players do."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import from_json, to_json

from app.jeux.contrat import Json
from app.jeux.custom.adapting import adapt
from app.jeux.custom.drawing import blocs
from app.jeux.custom.errors import JeuError
from app.jeux.custom.inventing import invent, parts
from app.jeux.custom.jeu import Jeu
from app.jeux.custom.partie import Partie
from app.jeux.custom.position import Position
from app.jeux.evenements import Evenement
from app.jeux.exceptions import Refus, RefusException, SaisieInvalideException
from app.jeux.hasard import Hasard
from app.jeux.vue import Motif

_TRIES = 2000
_POSSIBLES_TRIED = 100  # in one position
_Move = tuple[int, str, Json]


def check_jeu(jeu: type[Jeu], parties: int = 20, *, coups_max: int = 300, regles: Mapping[str, Any] = {}) -> int:
    """Raise `JeuError` if state does not survive saving, a possible move is refused, a replay differs, and so on.

    The same games are played each time, every other one against bots if there are any. Returns how many ended.
    """
    try:
        return sum(_check(adapt(jeu), n, coups_max, regles) for n in range(parties))
    except JeuError as error:
        error.args = (error.explained(),)
        raise


def _check(kind: type[Partie], n: int, coups_max: int, regles: Mapping[str, Any]) -> bool:
    """Play one game twice over, saving and loading the second copy after each step. Returns whether the game ended."""
    graine, hasard, definition = f"check-{n}", Hasard(str(n), "check"), kind.rules.definition
    bots = [bot for bot in kind.bots if bot in definition.bots or bot != "mcts"]  # Tapis's search would take minutes
    start = kind, regles, graine, bots if n % 2 else (), n % 3 == 2
    (partie, played), (copy, replayed) = seated(*start), seated(*start)
    for _ in range(coups_max):
        copy = kind.load(from_json(to_json(copy.snapshot())))
        if played != replayed or to_json(partie.snapshot()) != to_json(copy.snapshot()):
            definition.refuse(
                f"a replay differs at round {partie.tour}. Take all chance from self.hasard, "
                "and keep nothing outside the state."
            )
        _check_position(partie.position)
        if partie.resultat:
            return True
        _try_possibles(partie.position, hasard)
        if not hasard.tirer(3):  # on a copy, so that this game still goes on to its usual end
            _leave(kind.load(partie.snapshot()), hasard)
        if definition.depart and n % 4 > 1 and not hasard.tirer(20):
            draw = str(hasard.tirer(2**32))
            played, replayed = (_leave(each, Hasard(draw)) for each in (partie, copy))
            continue
        siege, coup, fields = _find_move(partie.position, hasard)
        try:
            played, replayed = (each.jouer([siege], coup, fields) for each in (partie, copy))
        except Refus:
            played, replayed = [], [Evenement(type="refused")]
    return False


def seated(
    kind: type[Partie], regles: Mapping[str, Any], graine: str, bots: Sequence[str] = (), fewest: bool = False
) -> tuple[Partie, list[Evenement]]:
    """A game that has begun, with a person in seat 1, and its events. With `fewest`, it has only `sieges_min` seats."""
    partie, evenements = kind.create(regles, graine), list[Evenement]()
    for n in range(min(partie.nb_sieges, kind.sieges_min if fewest and kind.sieges_min else partie.nb_sieges)):
        evenements += partie.ajouter_joueur(f"J{n + 1}", Hasard(graine, str(n)).choisir(bots) if bots and n else None)
    return partie, evenements + ([] if partie.tour else partie.demarrer())


def look_at(position: Position) -> None:
    """Draw the position for a stranger and for each seat, and check that looking at it has changed nothing."""
    for sieges in [[], *([siege] for siege in position.jeu.sieges)]:
        blocs(position, sieges)
    if position.save(position.jeu, position.progress).saved.json != position.saved.json:
        position.rules.definition.refuse("a method with @possibles or @visible changed the state. Work on a copy.")


def _check_position(position: Position) -> None:
    look_at(position)
    for siege in position.progress.attendus:
        if not position.possibles(siege):
            position.rules.definition.refuse(
                f"seat {siege} is expected at round {position.progress.tour}, and has no move. "
                "After each move and each departure, attendus must hold seats that can play."
            )


def _leave(partie: Partie, hasard: Hasard) -> list[Evenement]:
    """Have one person resign, or those who are expected run out of time."""
    people = [siege.siege for siege in partie.sieges if not (siege.bot or siege.abandon)]
    evenements = (
        partie.abandonner([hasard.choisir(people)])
        if hasard.tirer(2)
        else partie.abandonner(partie.sieges_attendus(), Motif.DELAI)
    )
    _check_position(partie.position)
    return evenements


def _people_in(position: Position) -> list[int]:
    return [siege for siege in position.progress.en_lice if siege not in position.progress.bots]


def _try_possibles(position: Position, hasard: Hasard) -> None:
    definition = position.rules.definition
    listed = [(siege, *possible) for siege in _people_in(position) for possible in position.possibles(siege)]
    for siege, coup, fields in hasard.melanger(listed)[:_POSSIBLES_TRIED]:
        if fields is not None:
            try:
                position.jouer(siege, coup, position.as_body(coup, fields) or {})
            except RefusException as refus:
                definition.refuse(
                    f"{definition.possibles} lists {coup} {fields} for seat {siege} at round "
                    f"{position.progress.tour}, but that move is refused: {refus}"
                )


def _find_move(position: Position, hasard: Hasard) -> _Move:
    """Mostly a move of a seat that is expected, and now and then a move out of turn."""
    definition, siege = position.rules.definition, hasard.choisir(position.progress.attendus)
    if definition.hors_tour and not hasard.tirer(6):
        other = hasard.choisir(_people_in(position))
        if move := _legal_move(position, other, hasard, _TRIES // 100):
            return move
    if move := _legal_move(position, siege, hasard, _TRIES):
        return move
    if not definition.bots:
        raise JeuError(
            f"{definition.file}: seat {siege} found no legal move at round {position.progress.tour}, in {_TRIES} "
            "tries. If there was one, list the moves with @possibles, or write a bot, which will then play."
        )
    made = position.jouer_bot(definition.bots[0], siege).evenements[0].record()
    fields = adapt(definition.jeu).expand(made, complete=True)
    return siege, fields["type"], fields


def _legal_move(position: Position, siege: int, hasard: Hasard, tries: int) -> _Move | None:
    rules, possibles = position.rules, position.possibles(siege)
    seen = [part for text in rules.as_texts(position.show([siege])).values() for part in parts(from_json(text))]
    # A move such as accepting a draw ends the game, so one that is always open must not be made too often.
    owed = [possible for possible in possibles if possible[0] not in rules.definition.hors_tour]
    for _ in range(tries if possibles else 0):
        coup, listed = hasard.choisir(owed if owed and hasard.tirer(10) else possibles)
        fields = invent(rules.schemas[coup], hasard, seen) if listed is None else position.as_body(coup, listed)
        jeu = position.open(position.hasard_of_next_move())
        try:
            rules.call(jeu, coup, siege, rules.read(coup, fields or {}))
            return siege, coup, fields or {}
        except (Refus, SaisieInvalideException):
            untouched = jeu.attendus == list(position.progress.attendus) and not (jeu._notes.fin or jeu._notes.annonces)
            if not untouched or position.save(jeu, position.progress).saved.json != position.saved.json:
                rules.definition.refuse(f"{coup} changed the state and then refused. Raise Refus before any change.")
    return None
