"""A game changes what it stores by itself, and what an earlier release stored stays readable."""

from dataclasses import dataclass, field, replace
from typing import Literal

import pytest

from app.jeux.mastermind.plateau import Plateau
from app.service.parties import codec
from app.service.parties.room import Metadata, Room
from app.store.archives import StoredEvents
from tests.support.allumettes import ALLUMETTES, Partie, Prise


@dataclass(kw_only=True)
class PriseAnnotee(Prise):
    type: Literal["prise"] = "prise"
    main: str = "droite"
    notes: list[str] = field(default_factory=list)


class Later(Partie):
    """Two releases on: format 2 named the state's parts, and format 3 renamed one."""

    snapshot_format, evenements = 3, (PriseAnnotee,)

    @classmethod
    def _upgrade(cls, snapshot, version):
        old = snapshot["state"]
        state = {"tas": old[0], "coups": old[1]} if version == 1 else {"tas": old["tas"], "prises": old["coups"]}
        return snapshot | {"state": state}

    def _save(self):
        return {"tas": self.tas, "prises": self.prises}

    def _restore(self, state):
        self.tas, self.prises = state["tas"], state["prises"]


def stored(jeu):
    partie = jeu.create({}, "tapis", 5)
    partie.ajouter_joueur("A"), partie.ajouter_joueur("B"), partie.prendre([1], 3)
    return codec.dump(Room("id", partie, Metadata("creator", 0), None, 0))


def test_an_old_snapshot_is_upgraded_step_by_step_and_saved_in_the_new_format():
    room = codec.load(Later, "id", stored(Partie), None, 0)
    assert codec.dump(room) == stored(Later) and room.partie.snapshot()["format"] == 3
    assert room.partie.prendre([2], 2)[-1].resultat.gagnants == [2]


def test_a_current_snapshot_is_not_upgraded_again():
    assert codec.dump(codec.load(Later, "id", stored(Later), None, 0)) == stored(Later)


def test_a_snapshot_from_a_newer_release_is_refused_rather_than_misread():
    with pytest.raises(codec.UnreadableSnapshotError) as caught:
        codec.load(Partie, "id", stored(Later), None, 0)
    assert "newer release" in str(caught.value.__cause__)


def test_an_event_stored_before_a_field_was_added_takes_its_default():
    prises = [Prise(siege=1, nombre=3), PriseAnnotee(siege=2, nombre=1, main="gauche", notes=["!"])]
    rows = [(last, 0, contenu) for last, contenu in codec.dump_evenements(prises, 2)]
    evenements = codec.load_evenements(
        Later, StoredEvents(jeu=Later.jeu, version=2, statut="en_cours", rows=rows), 0, 2
    )
    schema = replace(ALLUMETTES, partie=Later).evenement_adapter
    assert [(e.main, e.notes) for e in map(schema.validate_python, evenements)] == [("droite", []), ("gauche", ["!"])]


def test_a_board_is_saved_in_one_form_however_its_text_was_spaced():
    assert Plateau.load(" 1234  1122:11\n", 9).save() == "1234 1122:11"
