"""Mastermind's own routes: moves, the review, and two tools that need no game."""

from functools import partial
from typing import Annotated, cast

from fastapi import APIRouter, Request

from app.api.dependencies import (
    OptionalTokenDep,
    ServiceDep,
    WriteIntent,
    service_of,
)
from app.api.fields import examples
from app.api.http.route import TapisRoute
from app.api.jeux.mastermind.schemas import (
    Analyse,
    ChoixJeton,
    CodeJoue,
    Comparaison,
    EtatMastermind,
    JoueurAnalyse,
    Proposition,
    Question,
)
from app.api.parties.ids import PartieId
from app.api.problems import ProblemError, problems
from app.jeux.evenements import Evenement
from app.jeux.mastermind.analyse import Conseil, analyser, conseiller
from app.jeux.mastermind.code import TAILLE_CODE, Code, check_taille, indicateurs
from app.jeux.mastermind.evenements import NouveauCode
from app.jeux.mastermind.options import parse_options
from app.jeux.mastermind.partie import Partie
from app.jeux.mastermind.plateau import Ligne
from app.jeux.mastermind.saisie import parse_jetons
from app.jeux.mastermind.vue import VueMastermind
from app.jeux.message import Message
from app.jeux.vue import Statut

router = APIRouter(prefix="/parties", tags=["Mastermind"], route_class=TapisRoute)
tools = APIRouter(tags=["Tools"], route_class=TapisRoute)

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


def _code_joue(vue: VueMastermind, evenements: list[Evenement]) -> CodeJoue:
    joue = cast(NouveauCode, evenements[0])
    return CodeJoue(**vars(joue), victoire=joue.bonne_place == len(joue.jetons), partie=vue)


def _etat(vue: VueMastermind, _: list[Evenement]) -> EtatMastermind:
    return EtatMastermind(partie=vue)


@router.post(
    "/{id}/codes",
    operation_id="jouer_code",
    summary="Play a code",
    responses=problems(*_MOVE, "coup-perime", *_CODE),
)
async def jouer_code(
    id: PartieId, intent: WriteIntent, request: Request, body: Annotated[Proposition | None, _PROPOSITIONS] = None
) -> CodeJoue:
    """It is played for whichever of your seats is expected. Without `jetons`, your draft is played."""
    coup = body or Proposition()

    def move(partie: Partie, sieges: list[int]) -> list[Evenement]:
        return partie.jouer_code(sieges, coup.jetons, tour=coup.tour, siege=coup.siege)

    return await service_of(request).commands.play(Partie, id, intent, move, _code_joue)


@router.post(
    "/{id}/jetons",
    operation_id="ajouter_jeton",
    summary="Add a peg to your draft",
    responses=problems(*_MOVE, "code-complet", "code-invalide", "trop-d-evenements"),
)
async def ajouter_jeton(
    id: PartieId, intent: WriteIntent, request: Request, body: Annotated[ChoixJeton, _JETONS]
) -> EtatMastermind:
    """On your turn. Everyone sees the draft. Once it is full, play it with an empty call to `/codes`."""
    return await service_of(request).commands.play(
        Partie, id, intent, lambda partie, sieges: partie.ajouter_jeton(sieges, body.couleur), _etat
    )


@router.delete(
    "/{id}/jetons/dernier",
    operation_id="supprimer_jeton",
    summary="Take back the last peg of your draft",
    responses=problems(*_MOVE, "code-vide", "trop-d-evenements"),
)
async def supprimer_jeton(id: PartieId, intent: WriteIntent, request: Request) -> EtatMastermind:
    """On your turn."""
    return await service_of(request).commands.play(Partie, id, intent, Partie.supprimer_jeton, _etat)


@router.get(
    "/{id}/analyse",
    operation_id="analyser",
    summary="Review a finished game",
    responses=problems("partie-non-commencee", "partie-en-cours"),
)
async def analyse(id: PartieId, token: OptionalTokenDep, service: ServiceDep) -> Analyse:
    """For each guess: how far it narrowed the search, and what `optimal` would have played."""
    partie = (await service.reads.room(Partie, id, token)).partie
    partie.require(Statut.TERMINEE)
    joueurs = []
    for joueur in partie.regles.joueurs:  # one at a time, so that others get the solver in between
        lignes = await service.think(partial(analyser, partie.regles.options, joueur.plateau.lignes))
        joueurs.append(JoueurAnalyse(siege=joueur.siege, lignes=lignes))
    return Analyse(joueurs=joueurs)


@tools.post("/comparer", operation_id="comparer", summary="Score a guess", responses=problems(*_CODE))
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
    responses=problems(*_CODE, "taille-code", "taille-grille", "solveur-desactive", "indisponible"),
)
async def resoudre(service: ServiceDep, body: Annotated[Question, _QUESTIONS]) -> Conseil:
    """Mastermind's solver, with no game: how many codes fit these lignes, and the best next guess."""
    if not service.settings.solver:
        message = Message("The solver is turned off on this server. /analyse still reviews a finished game.")
        raise ProblemError("solveur-desactive", message)
    options = parse_options(body.regles.model_dump(exclude_none=True) if body.regles else {})
    lignes = [
        Ligne.of(
            options.parse_code(ligne.jetons, f"lignes/{n}/jetons"),
            indicateurs(ligne.bonne_place or 0, ligne.bonne_couleur or 0),
        )
        for n, ligne in enumerate(body.lignes)
    ]
    return await service.think(partial(conseiller, options, lignes, body.strategie or "optimal"))
