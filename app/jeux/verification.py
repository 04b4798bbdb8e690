"""Replaying a finished game from its export, to check that the server followed the rules."""

import json
from collections.abc import Sequence
from dataclasses import MISSING, fields, is_dataclass
from datetime import datetime
from itertools import takewhile
from typing import Any, Protocol, runtime_checkable

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from app.jeux.contrat import Json, PartieCommune
from app.jeux.evenements import (
    EVENEMENTS_COMMUNS,
    Abandon,
    AjouterJoueur,
    DebutPartie,
    Evenement,
    Prolongation,
    RetirerJoueur,
    Revanche,
)
from app.jeux.exceptions import RefusException
from app.jeux.hasard import empreinte
from app.jeux.runner import Replay, using
from app.jeux.vue import Motif, Resultat, Siege, Statut, Vue

_ADDED = {field.name for kind in (Vue, Siege) for field in fields(kind) if field.kw_only}
"""The fields of a view that older exports lack."""
_RANKING = {field.name for field in fields(Resultat) if field.kw_only}
"""The fields of a result that are absent or null if an older release ended the game."""


@runtime_checkable
class _Duel(Protocol):
    """A game whose players may bring a secret when they sit down."""

    def replay_arrivee(self, evenement: Json, tirage: Any) -> list[Evenement]: ...


class DifferenceError(Exception):
    """The first thing in an export that the rules and its `graine` do not account for."""


def verify(jeu: type[PartieCommune], export: Json) -> bool:
    """Whether all that was not a player's choice came from `graine`: only in an `entrainement` may it not.

    An export that lacks a field, or has one of the wrong type, raises whatever Python makes of that.
    """
    vue, tirage = export["partie"], export[jeu.tirage_field]
    if not vue["entrainement"] and vue["empreinte"] != empreinte(vue["graine"]):
        raise DifferenceError("partie.empreinte is not the SHA-256 of partie.graine")
    try:
        partie = jeu.create(vue["regles"], vue["graine"])
        from_graine = _as_json(partie.tirage()) == tirage
        if vue["entrainement"]:
            partie = jeu.create(vue["regles"], vue["graine"], tirage)
    except RefusException as refus:
        raise DifferenceError(f"{refus.field} is not legal: {refus}") from None
    choisi = bool(engagements(export) or jeu.sieges_min)  # then the draw depends on who has sat down
    if not choisi:
        _compare(jeu.tirage_field, tirage, _as_json(partie.tirage()))

    kinds = [kind.complete or kind for kind in (*EVENEMENTS_COMMUNS, *jeu.evenements)]
    defaults = {d["type"]: d for d in _as_json([kind.defaults() for kind in kinds])}
    with using(Replay()):
        revanche = _replay(partie, [defaults.get(e["type"], {}) | e for e in export["evenements"]], tirage)
    if partie.statut is not Statut.TERMINEE:
        raise DifferenceError(f"the events stop at number {len(export['evenements'])}, before the game ends")
    _compare(jeu.tirage_field, tirage, _as_json(partie.tirage()))
    # What the rules cannot know (ids, dates, who asked for the export) is taken from the file.
    commune = {field.name: vue[field.name] for field in fields(Vue) if field.name in vue or field.name not in _ADDED}
    commune.update(statut=partie.statut, tour=partie.tour, resultat=partie.resultat, sieges_attendus=[])
    commune.update(version=len(export["evenements"]), revanche=vue["revanche"] and revanche)  # null if withdrawn
    for siege, joueur in zip(partie.sieges, vue["joueurs"], strict=False):
        siege.profil = joueur.get("profil")
    replayed = partie.vue(Vue(**commune))
    as_sent = TypeAdapter(type(replayed)).dump_python(replayed, mode="json", warnings=False)
    _compare("partie", vue | {"regles": _added_options(replayed) | vue["regles"]}, as_sent)
    return bool(from_graine) or choisi


def _added_options(vue: Any) -> Json:
    """Those that older exports lack, each with its default."""
    options = fields(vue.regles) if is_dataclass(vue.regles) else ()
    return {option.name: option.default for option in options if option.kw_only and option.default is not MISSING}


def engagements(export: Json) -> dict[int, str]:
    """By seat, the commitments to what the players brought, which `verify` holds the draw to."""
    recorded = export["evenements"]
    return {siege: noted for siege, n in _arrivees(recorded).items() if (noted := recorded[n].get("empreinte"))}


def _arrivees(recorded: Sequence[Json]) -> dict[int, int]:
    """By seat, the index of the event in which the player who kept it sat down."""
    return {e["siege"]: n for n, e in enumerate(recorded) if e["type"] == AjouterJoueur.type}


def _replay(partie: PartieCommune, recorded: Sequence[Json], tirage: Any) -> str | None:
    """Make each move again, and expect the very events that it gives. Returns the rematch's id."""
    expected: list[Evenement] = []
    revanche, restes = None, set(_arrivees(recorded).values())
    for n, evenement in enumerate(recorded):
        where = f"event {n + 1}"
        try:
            if not expected and evenement["type"] == AjouterJoueur.type and isinstance(partie, _Duel):
                expected = partie.replay_arrivee(evenement, tirage if n in restes else None)
            expected = expected or _move(partie, recorded, n)
        except RefusException as refus:
            raise DifferenceError(f"{where} is not a legal move: {refus}") from None
        if not expected:
            raise DifferenceError(f"{where} ({_show(evenement['type'])}) cannot happen at that point")
        replayed = partie.expand(expected.pop(0).record(), complete=True)
        _compare(where, evenement, {"numero": n + 1, **_as_json(replayed)})
        revanche = evenement["id"] if evenement["type"] == Revanche.type else revanche
    if expected:
        raise DifferenceError(f"event {len(recorded) + 1} ({expected[0].type}) is missing")
    return revanche


def _move(partie: PartieCommune, recorded: Sequence[Json], n: int) -> list[Evenement]:
    evenement = recorded[n]
    match evenement["type"]:
        case AjouterJoueur.type:
            return partie.ajouter_joueur(evenement["nom"], evenement["bot"], siege=evenement["siege"])
        case RetirerJoueur.type:
            return partie.retirer_joueur(evenement["siege"])
        case Abandon.type if evenement["motif"] == Motif.DELAI:
            # Those who ran out of time together lose together.
            partie.require(Statut.EN_COURS)
            late = [(Abandon.type, Motif.DELAI, siege) for siege in partie.sieges_attendus()]
            found = takewhile(
                lambda e: (e["type"], e.get("motif"), e.get("siege")) in late, recorded[n : n + len(late)]
            )
            return partie.abandonner(sieges, Motif.DELAI) if (sieges := [e["siege"] for e in found]) else []
        case DebutPartie.type if partie.sieges_min:
            return partie.demarrer()
        case Abandon.type:
            return partie.abandonner([evenement["siege"]])
        case Prolongation.type:
            partie.require(Statut.EN_COURS)
            return [Prolongation(echeance=datetime.fromisoformat(evenement["echeance"]))]
        case Revanche.type:
            partie.require(Statut.TERMINEE)
            return [Revanche(id=evenement["id"])]
    return partie.replay(evenement)


def _compare(where: str, found: Any, expected: Any) -> None:
    """Fields that only the file has are let be: a later release may add some."""
    if isinstance(found, dict) and isinstance(expected, dict):
        for key, value in expected.items():
            if key in _RANKING and where.endswith(".resultat") and found.get(key) is None:
                continue
            if key in found:
                _compare(f"{where}.{key}", found[key], value)
            elif key not in _ADDED:
                raise DifferenceError(f"{where}.{key} is missing")
    elif isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        for n, pair in enumerate(zip(found, expected, strict=True)):
            _compare(f"{where}[{n}]", *pair)
    elif found != expected or isinstance(found, bool) != isinstance(expected, bool):
        raise DifferenceError(f"{where} is {_show(found)}, but replaying the game gives {_show(expected)}")


def _as_json(value: Any) -> Any:
    return to_jsonable_python(value, fallback=vars)


def _show(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 80 else text[:80] + "…"
