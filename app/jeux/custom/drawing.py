"""Turning what a game's `dessiner` gives into blocks that any client can show."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from app.jeux.custom.definition import Definition
from app.jeux.custom.jeu import Case, Grille
from app.jeux.custom.position import Position
from app.jeux.dessin import Bloc, BlocGrille, BlocTexte, CaseDessinee, Teinte

_TEINTES = {teinte.value: teinte for teinte in Teinte}


def blocs(position: Position, sieges: Sequence[int]) -> list[Bloc]:
    """The author's drawing for these seats, or else the view's fields."""
    definition = position.rules.definition
    with definition.running("dessiner"):
        jeu = position.blind(sieges)
        if "mes_sieges" not in {*definition.state, *definition.options, *dir(jeu)}:  # a game may have its own
            vars(jeu)["mes_sieges"] = list(sieges)
        drawn = jeu.dessiner()
        if drawn is None:
            fields = position.rules.as_texts(position.show(sieges))
            drawn = "\n".join(f"{name}: {text}" for name, text in fields.items())
        parts = [drawn] if isinstance(drawn, str | Grille) or not isinstance(drawn, Sequence) else drawn
        return [_bloc(definition, part) for part in parts]


def _bloc(definition: Definition, part: object) -> Bloc:
    if isinstance(part, str):
        return BlocTexte(part)
    if not isinstance(part, Grille):
        definition.refuse("dessiner must return a text, or a list of texts and of Grille.")
    lignes = [[_case(definition, case) for case in ligne] for ligne in _rows(definition, part)]
    return BlocGrille(None if part.titre is None else str(part.titre), lignes)


def _rows(definition: Definition, grille: Grille) -> list[Any]:
    lignes = list(grille.lignes)
    if any(isinstance(ligne, Case) for ligne in lignes):
        definition.refuse("Grille takes a list of rows. For one row, write Grille([cases]).")
    return lignes


def _case(definition: Definition, case: object) -> CaseDessinee:
    if not isinstance(case, Case):
        definition.refuse("each cell of a Grille must be a Case.")
    if case.couleur is not None and case.couleur not in _TEINTES:
        definition.refuse(f"a Case's couleur is one of {', '.join(_TEINTES)}.")
    valeur = to_jsonable_python(case.valeur, fallback=_as_in_a_move)
    return CaseDessinee(str(case.texte), _TEINTES.get(case.couleur or ""), valeur)


def _as_in_a_move(value: Any) -> Any:
    return TypeAdapter(type(value)).dump_python(value, mode="json")
