"""Playing a game at random, to find its mistakes before its players do."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import from_json, to_json, to_jsonable_python

from app.jeux.contrat import Json
from app.jeux.custom.drawing import board
from app.jeux.custom.errors import JeuError
from app.jeux.custom.inventing import invent, parts
from app.jeux.custom.jeu import Jeu
from app.jeux.custom.partie import Partie, adapt
from app.jeux.evenements import Evenement
from app.jeux.exceptions import Refus, SaisieInvalideException
from app.jeux.hasard import Hasard

_TRIES = 2000


def check_jeu(jeu: type[Jeu], parties: int = 20, *, coups_max: int = 300, regles: Mapping[str, Any] = {}) -> int:
    """Raise `JeuError` if state does not survive saving, a refused move changes anything, or a replay differs.

    The same games are played each time, every other one against bots if there are any. Returns how many ended.
    """
    try:
        return _check(adapt(jeu), parties, coups_max, regles)
    except JeuError as error:
        error.args = (error.explained(),)
        raise


def _check(kind: type[Partie], parties: int, coups_max: int, regles: Mapping[str, Any]) -> int:
    ended = 0
    schemas = {coup: adapter.json_schema() for coup, (adapter, _) in kind.coups.items()}
    for n in range(parties):
        graine, hasard = f"check-{n}", Hasard(str(n), "check")
        bots = kind.bots if n % 2 else ()
        (partie, played), (copy, replayed) = seated(kind, regles, graine, bots), seated(kind, regles, graine, bots)
        for _ in range(coups_max):
            copy = kind.load(from_json(to_json(copy.snapshot())))
            if played != replayed or to_json(partie.snapshot()) != to_json(copy.snapshot()):
                kind.table.definition.refuse(
                    f"a replay differs at round {partie.tour}. Take all chance from self.hasard, "
                    "and keep nothing outside the state."
                )
            look_at(partie)
            if partie.resultat:
                ended += 1
                break
            played = _play(partie, schemas, hasard)
            try:
                replayed = copy.replay(played[0].record())
            except Refus:
                replayed = []
    return ended


def seated(
    kind: type[Partie], regles: Mapping[str, Any], graine: str, bots: Sequence[str] = ()
) -> tuple[Partie, list[Evenement]]:
    """A game that has begun, with a person in seat 1, and its events."""
    partie, evenements = kind.create(regles, graine), list[Evenement]()
    for n in range(partie.nb_sieges):
        evenements += partie.ajouter_joueur(f"J{n + 1}", Hasard(graine, str(n)).choisir(bots) if bots and n else None)
    return partie, evenements


def look_at(partie: Partie) -> None:
    """Draw it for a stranger, and for each seat."""
    for sieges in [[], *([siege.siege] for siege in partie.sieges)]:
        board(partie.table, partie.show(sieges), partie.options, partie.sieges_attendus(), partie.tour)


def _play(partie: Partie, schemas: Mapping[str, Json], hasard: Hasard) -> list[Evenement]:
    table, siege = partie.table, hasard.choisir(partie.sieges_attendus())
    seen, actions = list(parts(to_jsonable_python(partie.show([siege])))), partie.actions([siege], False)
    before = _everything(partie, partie.open())
    for _ in range(_TRIES if actions else 0):
        coup, jeu = hasard.choisir(actions), partie.open_for_move()
        fields = invent(schemas[coup], hasard, seen) or {}
        try:
            partie.attempt(jeu, coup, siege, partie.read(coup, fields))
            return partie.jouer([siege], coup, fields)
        except (Refus, SaisieInvalideException):
            if _everything(partie, jeu) != before:
                table.definition.refuse(f"{coup} changed the state and then refused. Raise Refus before any change.")
    if not partie.bots:
        raise JeuError(
            f"{table.definition.file}: seat {siege} found no legal move at round {partie.tour}, in {_TRIES} tries. "
            "If there was one, write a bot, which will then play for it."
        )
    found = partie.load(partie.snapshot()).run_bot(partie.bots[0], siege)[0]
    return partie.replay(found.record())


def _everything(partie: Partie, jeu: Jeu) -> tuple[Any, ...]:
    return partie.table.save(jeu, partie.options), jeu.attendus, jeu._fin
