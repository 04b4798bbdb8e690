"""A game changes what it stores by itself, and what an earlier release stored stays readable."""

import json
from dataclasses import dataclass, field, replace

import pytest

from app.api.jeux.custom import over_http
from app.jeux import Jeu, Visible, coup
from app.jeux.custom.adapting import adapt
from app.jeux.mastermind.plateau import Plateau
from app.service.parties import codec
from app.service.parties.metadata import Metadata
from app.store.archives import StoredEvents


class Tas(Jeu):
    nom = "tas"
    reste: int = 5

    @coup
    def prise(self, siege, nombre: Visible[int]):
        self.reste -= nombre
        self.passer() if self.reste else self.terminer([siege])


Partie = adapt(Tas)
Prise = Partie.evenements[0]


@dataclass(kw_only=True)
class PriseAnnotee(Prise):
    main: str = "droite"
    notes: list[str] = field(default_factory=list)


class Later(Partie):
    """Two releases on: format 2 wrapped the state, and format 3 renamed the wrapper."""

    snapshot_format, evenements, shape = 3, (PriseAnnotee,), None

    @classmethod
    def _upgrade(cls, snapshot, version):
        old = snapshot["state"]
        return snapshot | {"state": {"two": old} if version == 1 else {"three": old["two"]}}

    @classmethod
    def expand(cls, record, complete):
        return record

    def _save(self):
        return {"three": super()._save()}

    def _restore(self, state):
        super()._restore(state["three"])


def stored(jeu):
    partie = jeu.create({}, "tapis")
    partie.ajouter_joueur("A"), partie.ajouter_joueur("B"), partie.jouer([1], "prise", {"nombre": 3})
    return codec.dump(partie, Metadata("creator", 0))


def test_an_old_snapshot_is_upgraded_step_by_step_and_saved_in_the_new_format():
    partie, meta = codec.load({"tas": Later}, "id", stored(Partie))
    assert codec.dump(partie, meta) == stored(Later)
    assert partie.snapshot()["format"] == 3
    assert partie.jouer([2], "prise", {"nombre": 2})[-1].resultat.gagnants == [2]


def test_a_current_snapshot_is_not_upgraded_again():
    assert codec.dump(*codec.load({"tas": Later}, "id", stored(Later))) == stored(Later)


def test_a_snapshot_from_a_newer_release_is_refused_rather_than_misread():
    with pytest.raises(codec.UnreadableSnapshotError) as caught:
        codec.load({"tas": Partie}, "id", stored(Later))
    assert "newer release" in str(caught.value.__cause__)


def test_an_event_stored_before_a_field_was_added_takes_its_default():
    prises = [Prise(siege=1, nombre=3), PriseAnnotee(siege=2, nombre=1, main="gauche", notes=["!"])]
    rows = [(last, 0, contenu) for last, contenu in codec.dump_evenements(prises, 2)]
    evenements = codec.load_evenements(
        Later, StoredEvents(jeu=Later.jeu, version=2, statut="en_cours", rows=rows), 0, 2
    )
    served = map(json.loads, map(replace(over_http(Partie), partie=Later).dump_evenement, evenements))
    assert [(e["main"], e["notes"]) for e in served] == [("droite", []), ("gauche", ["!"])]


def test_a_board_is_saved_in_one_form_however_its_text_was_spaced():
    assert Plateau.load(" 1234  1122:11\n", 9).save() == "1234 1122:11"
