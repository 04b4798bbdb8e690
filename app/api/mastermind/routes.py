"""Mastermind's own routes: moves, the review, and two tools that need no game."""

from functools import partial
from typing import Annotated, cast

from fastapi import Response

from app.api.appel import Action, Appel, Lecture, answer
from app.api.mastermind.schemas import (
    Analyse,
    ChoixJeton,
    CodeJoue,
    Comparaison,
    EtatMastermind,
    JoueurAnalyse,
    Proposition,
    Question,
)
from app.api.rates import Rate
from app.api.route import Id, new_router, problems
from app.api.schema import examples
from app.jeux.mastermind.analyse import Conseil, analyser, conseiller
from app.jeux.mastermind.code import TAILLE_CODE, Code, check_taille, indicateurs
from app.jeux.mastermind.evenements import NouveauCode
from app.jeux.mastermind.options import parse_options
from app.jeux.mastermind.partie import Partie
from app.jeux.mastermind.plateau import Ligne
from app.jeux.mastermind.saisie import parse_jetons
from app.jeux.vue import Statut
from app.service.commands import Answer
from app.service.salon import Salon

router = new_router(prefix="/parties", tags=["Mastermind"])
tools = new_router(tags=["Tools"])

_MOVE = ("partie-non-commencee", "partie-terminee", "pas-votre-tour")
_CODE = ("code-incomplet", "code-invalide")

_PROPOSITIONS = examples(
    couleurs=("A list of colours", {"jetons": ["ROUGE", "ROUGE", "VERT", "VERT"]}),
    texte=("One string", {"jetons": "bleu jaune noir blanc"}),
    chiffres=(
        "Digits, for round 1 only: a double click plays once",
        {"jetons": "1123", "tour": 1, "siege": 1},
    ),
)
_JETONS = examples(rouge=("A red peg", {"couleur": "ROUGE"}))
_COMPARAISONS = examples(score=("One of each", {"secret": "rouge vert bleu jaune", "jetons": "1122"}))
_QUESTIONS = examples(
    suite=("After one guess", {"lignes": [{"jetons": "1123", "bonne_place": 1, "bonne_couleur": 1}]}),
    ouverture=("Knuth's opening", {"strategie": "knuth", "lignes": []}),
)


@router.post(
    "/{id}/codes",
    operation_id="jouer_code",
    summary="Play a code",
    response_model=CodeJoue,
    openapi_extra=problems(*_MOVE, "coup-perime", *_CODE),
)
async def jouer_code(appel: Action, id: Id, body: Annotated[Proposition | None, _PROPOSITIONS] = None) -> Response:
    """It is played for whichever of your seats is expected. Without `jetons`, your draft is played."""
    coup = body or Proposition()

    def action(salon: Salon[Partie]) -> Answer:
        evenements = salon.partie.jouer_code(salon.mes_sieges, coup.jetons, tour=coup.tour, siege=coup.siege)
        joue = cast(NouveauCode, salon.apply(evenements)[0])
        return answer(CodeJoue(**vars(joue), victoire=joue.bonne_place == len(joue.jetons), partie=salon.vue()))

    return await appel.act(Partie, id, action)


@router.post(
    "/{id}/jetons",
    operation_id="ajouter_jeton",
    summary="Add a peg to your draft",
    response_model=EtatMastermind,
    openapi_extra=problems(*_MOVE, "code-complet", "code-invalide"),
)
async def ajouter_jeton(appel: Action, id: Id, body: Annotated[ChoixJeton, _JETONS]) -> Response:
    """On your turn. Everyone sees the draft. Once it is full, play it with an empty call to `/codes`."""

    def action(salon: Salon[Partie]) -> Answer:
        salon.apply(salon.partie.ajouter_jeton(salon.mes_sieges, body.couleur))
        return answer(EtatMastermind(partie=salon.vue()))

    return await appel.act(Partie, id, action)


@router.delete(
    "/{id}/jetons/dernier",
    operation_id="supprimer_jeton",
    summary="Take back the last peg of your draft",
    response_model=EtatMastermind,
    openapi_extra=problems(*_MOVE, "code-vide"),
)
async def supprimer_jeton(appel: Action, id: Id) -> Response:
    """On your turn."""

    def action(salon: Salon[Partie]) -> Answer:
        salon.apply(salon.partie.supprimer_jeton(salon.mes_sieges))
        return answer(EtatMastermind(partie=salon.vue()))

    return await appel.act(Partie, id, action)


@router.get(
    "/{id}/analyse",
    operation_id="analyser",
    summary="Review a finished game",
    openapi_extra=problems("partie-non-commencee", "partie-en-cours"),
)
async def analyse(appel: Lecture, id: Id) -> Analyse:
    """For each guess: how far it narrowed the search, and what `optimal` would have played."""
    await appel.spend(Rate.REVIEWS)
    partie = (await appel.service.reads.salon(Partie, id, appel.token_hash)).partie
    partie.require(Statut.TERMINEE)
    joueurs = []
    for joueur in partie.regles.joueurs:  # one at a time, so that others get the solver in between
        lignes = await appel.service.think(partial(analyser, partie.regles.options, joueur.plateau.lignes))
        joueurs.append(JoueurAnalyse(siege=joueur.siege, lignes=lignes))
    return Analyse(joueurs=joueurs)


@tools.post("/comparer", operation_id="comparer", summary="Score a guess", openapi_extra=problems(*_CODE))
async def comparer(body: Annotated[Comparaison, _COMPARAISONS]) -> Ligne:
    """Mastermind's scoring, with no game."""
    secret, jetons = parse_jetons(body.secret, field="secret"), parse_jetons(body.jetons)
    check_taille(len(secret), min(max(len(secret), TAILLE_CODE.min), TAILLE_CODE.max), "secret")
    check_taille(len(jetons), len(secret))
    return Ligne.of(Code(jetons), Code(secret).comparer(Code(jetons)))


@tools.post(
    "/solveur",
    operation_id="resoudre",
    summary="Ask what to play",
    openapi_extra=problems(*_CODE, "taille-code", "taille-grille", "indisponible"),
)
async def resoudre(appel: Appel, body: Annotated[Question, _QUESTIONS]) -> Conseil:
    """Mastermind's solver, with no game: how many codes fit these lignes, and the best next guess."""
    options = parse_options(body.regles.model_dump(exclude_none=True) if body.regles else {})
    lignes = [
        Ligne.of(
            options.parse_code(ligne.jetons, f"lignes/{n}/jetons"),
            indicateurs(ligne.bonne_place or 0, ligne.bonne_couleur or 0),
        )
        for n, ligne in enumerate(body.lignes)
    ]
    return await appel.think(partial(conseiller, options, lignes, body.strategie or "optimal"))
