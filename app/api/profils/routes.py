"""A person's games, profile and token, and the leaderboard."""

from collections.abc import Sequence
from typing import Annotated, Any, Union

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import create_model

from app.api.dependencies import CallerDep, OptionalCallerDep, ServiceDep, TokenDep, WriteIntent, service_of
from app.api.fields import Nom, choice, examples, several_of
from app.api.http.route import TapisRoute
from app.api.http.waiting import read_until
from app.api.paging import Attendre, Limite, Marque, curseur
from app.api.parties.listing import Statuts, render_rows
from app.api.parties.registration import JeuApi
from app.api.problems import Fault, ProblemError, problems
from app.api.profils.leaderboards import Leaderboards
from app.api.profils.schemas import ChoixPseudo, Classement, Liaison, MesParties, Moi, Profils, Remplacement
from app.jeux.message import Message
from app.service.errors import NotFoundError
from app.service.identifiers import ID
from app.service.parties.lists import Overview
from app.service.parties.room import to_datetime
from app.service.profils.vue import Profil
from app.store.listings import Search

TAG = "People"

_PSEUDOS = examples(lea=("A pseudo", {"pseudo": "Léa"}))
# The one example that does not work as it stands: anybody could read a token that did.
_REMPLACEMENTS = examples(nouveau=("Paste a new token, from POST /tokens", {"token": "tapis_…"}))
_CoteCurseur: Any = curseur(rf"-?\d{{1,6}}\.{ID.pattern}")
_PartieCurseur: Any = curseur(rf"(\d{{1,18}}\.)?{ID.pattern}")
_Tri: Any = choice(
    "Tri", "What puts a game first: being the last created, or the last changed.", ["creation", "activite"]
)
_ProfilId = Annotated[str, Path(description="The profile's id.", json_schema_extra={"maxLength": 27})]

router = APIRouter(tags=[TAG], route_class=TapisRoute)


@router.get("/moi", operation_id="lire_moi", summary="See your profile")
async def lire_moi(caller: CallerDep, service: ServiceDep) -> Moi:
    """A profile is optional: a token alone plays."""
    return Moi(profil=await service.people.profil(caller.profil))


@router.put(
    "/moi",
    operation_id="nommer_moi",
    summary="Make your profile, or rename it",
    responses=problems("pseudo-deja-pris"),
)
async def nommer_moi(intent: WriteIntent, service: ServiceDep, body: Annotated[ChoixPseudo, _PSEUDOS]) -> Moi:
    """From then on, the games that you sit down to count in its statistics, and quick games may be rated."""
    return await service.people.name(intent, body.pseudo, lambda profil: Moi(profil=profil))


@router.delete("/moi", operation_id="effacer_moi", summary="Erase your profile", status_code=204)
async def effacer_moi(intent: WriteIntent, service: ServiceDep) -> None:
    """With its statistics and ratings, for good. Your places in open contests become `Joueur N`, and your games
    leave the public lists. Your token keeps its seats, and games the names that sat in them."""
    await service.people.erase(intent)


@router.post(
    "/moi/liaisons",
    operation_id="creer_liaison",
    summary="Get a code for another device",
    status_code=201,
    responses=problems("trop-d-appareils"),
)
async def creer_liaison(response: Response, intent: WriteIntent, service: ServiceDep) -> Liaison:
    """There, `POST /tokens` trades it for a token of its own, which holds all that yours does."""
    response.headers["Cache-Control"] = "no-store"
    return await service.devices.offer(intent, lambda code, fin: Liaison(liaison=code, date_fin=to_datetime(fin)))


@router.put(
    "/moi/token",
    operation_id="remplacer_token",
    summary="Replace your token, and shut out all others",
    status_code=204,
    responses=problems("token-deja-utilise"),
)
async def remplacer_token(token: TokenDep, service: ServiceDep, body: Annotated[Remplacement, _REMPLACEMENTS]) -> None:
    """If yours has leaked. All that it holds goes to the new one. From then on it is refused, as are your other
    devices' tokens and your codes. If the answer is lost, send the same request again."""
    await service.devices.replace(token, body.token)


@router.get("/profils", operation_id="chercher_profils", summary="Find a pseudo", responses=problems("indisponible"))
async def chercher_profils(
    pseudo: Annotated[Nom, Query(description="A whole pseudo, whatever its case and accents.", examples=["Léa"])],
    service: ServiceDep,
) -> Profils:
    """To challenge whoever has it, put `{"pseudo": "Léa"}` among a new game's `joueurs`."""
    return Profils(profils=[profil] if (profil := await service.people.named(pseudo)) else [])


@router.get("/profils/{id}", operation_id="lire_profil", summary="See a profile", responses=problems("indisponible"))
async def lire_profil(id: _ProfilId, service: ServiceDep) -> Profil:
    """Its `id` is the `profil` of a game's `joueurs`, or of a row of the leaderboard."""
    if not (ID.fullmatch(id) and (profil := await service.people.profil(id))):
        raise NotFoundError(Message("No profile has this id. It may have been erased."))
    return profil


def overview_routes(jeux: Sequence[JeuApi]) -> APIRouter:
    """The routes whose schemas depend on which games there are."""
    router, by_nom = APIRouter(tags=[TAG], route_class=TapisRoute), {jeu.nom: jeu for jeu in jeux}
    rows: Any = Union[tuple(jeu.resume for jeu in jeux)]  # noqa: UP007
    mes_parties = create_model("MesParties", __base__=MesParties[rows], __doc__=MesParties.__doc__)
    noms: Any = Annotated[several_of(by_nom), Query(description="Only this game, or these, separated by commas.")]
    leaderboards = Leaderboards(jeux)
    jeu_classe: Any = leaderboards.jeu_type
    regles_classees: Any = leaderboards.regles_type

    @router.get(
        "/moi/parties",
        operation_id="mes_parties",
        summary="List your games, or wait for one",
        response_model=mes_parties,
    )
    async def lister(
        request: Request,
        token: TokenDep,
        jeu: noms = None,
        statut: Statuts = None,
        a_jouer: Annotated[bool, Query(description="Only the games that are waiting for you.")] = False,
        revanche: Annotated[bool, Query(description="Only those whose rematch you have been offered.")] = False,
        invitation: Annotated[bool, Query(description="The games that you are challenged to, instead.")] = False,
        tri: Annotated[_Tri | None, Query(description="By default `creation`.")] = None,
        curseur: _PartieCurseur = None,
        limite: Limite = 20,
        attendre: Attendre = 0,
        apres: Marque = None,
    ) -> Any:
        """Of every kind, newest first. One call can wait on all of them: with `attendre` and `apres`, for the
        `marque` to change, and with `attendre` alone, until the page is not empty."""
        service = service_of(request)
        search = Search(jeu or tuple(by_nom), True, statut or (), a_jouer=a_jouer, revanche=revanche)
        search = search._replace(invitation=invitation, by_activite=tri == "activite")
        if curseur and ("." in curseur) != search.by_activite:
            raise ProblemError.invalid([Fault(["curseur"], Message("This curseur belongs to another tri."), "query")])

        async def identity() -> str:
            return str((await service.identify(token)).identity)

        async def read() -> Overview:
            return await service.lists.overview(search, await identity(), curseur, limite)

        async def news() -> Overview | None:
            """A page that is no news is let go: thousands of waiters cannot each keep one."""
            overview = await read()
            return overview if (overview.marque != apres if apres else overview.page.parties) else None

        found = await read_until(request, await identity(), news, bool, attendre) if attendre else None
        page, nb_a_jouer, nb_invitations, marque = found or await read()
        return mes_parties(
            parties=render_rows(request, by_nom, page),
            curseur_suivant=page.curseur_suivant,
            nb_a_jouer=nb_a_jouer,
            nb_invitations=nb_invitations,
            marque=marque,
        )

    @router.get("/classement", operation_id="classement", summary="See the leaderboard")
    async def classement(
        caller: OptionalCallerDep,
        service: ServiceDep,
        jeu: Annotated[jeu_classe | None, Query(description="By default `mastermind`.")] = None,
        regles: Annotated[
            regles_classees | None, Query(description="One of that game's. By default its first.")
        ] = None,
        curseur: _CoteCurseur = None,
        limite: Limite = 20,
    ) -> Classement:
        """A game's ratings under one rule set, from quick games between profiles."""
        cote, _, profil = (curseur or "").partition(".")
        after = (int(cote), profil) if curseur else None
        nom, regles = leaderboards.find("mastermind" if jeu is None else jeu, regles)
        rows, moi = await service.people.classement(nom, regles, caller, after, limite + 1)
        suivant = f"{rows[limite - 1].cote}.{rows[limite - 1].profil}" if len(rows) > limite else None
        return Classement(classement=rows[:limite], curseur_suivant=suivant, moi=moi)

    return router
