"""Organising a contest, and taking part in one."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from app.api.concours import schemas
from app.api.concours.ids import ConcoursId, Numero
from app.api.concours.schemas import typed
from app.api.dependencies import CallerDep, EntryIntent, OptionalCallerDep, ServiceDep, WriteIntent
from app.api.fields import examples
from app.api.http.route import TapisRoute
from app.api.paging import IdCurseur, Limite
from app.api.problems import problems
from app.api.receipts import LOCATION, location
from app.service.concours import vue
from app.service.concours.contests import check_organisateur

TAG = "Contests"

router = APIRouter(prefix="/concours", tags=[TAG], route_class=TapisRoute)

_CONCOURS = examples(
    ouvert=("Open to whoever has its id", {"titre": "Soirée du club", "manches": 3}),
    classe=("A class, by invitation", {"titre": "TP 4", "manches": 100, "participants": ["Alice", "Bob"]}),
)
_INVITES = examples(carol=("A latecomer", {"nom": "Carol"}))
_CORRECTIONS = examples(accent=("A missing accent", {"nom": "Zoé Martin"}))
_APERCUS = examples(invitation=("From a printed slip", {"invitation": "7kq2-m9xd-04tb"}))
_INSCRIPTIONS = examples(alice=("Under a name", {"nom": "Alice"}))


@router.post(
    "",
    operation_id="creer_concours",
    summary="Create a contest",
    status_code=201,
    responses=LOCATION | problems("nom-deja-pris", "taille-code", "taille-grille"),
)
async def creer(
    request: Request,
    response: Response,
    intent: EntryIntent,
    service: ServiceDep,
    body: Annotated[schemas.NouveauConcours | None, _CONCOURS] = None,
) -> schemas.ConcoursCree:
    """Everything is optional. Keep the `token` of the answer: it is the organiser's."""
    setup = (body or schemas.NouveauConcours()).setup()

    def reply(concours: vue.Concours) -> schemas.ConcoursCree:
        return schemas.ConcoursCree(token=intent.token, id=concours.id, concours=typed(concours))

    made = await service.contests.create(intent, setup, reply)
    response.headers["Location"] = location(request, made.id)
    return made


@router.get("", operation_id="lister_concours", summary="List your contests")
async def lister(
    caller: CallerDep, service: ServiceDep, curseur: IdCurseur = None, limite: Limite = 20
) -> schemas.MesConcours:
    """Those that you organise or have entered, newest first."""
    page, suivant = await service.contests.of_person(caller, curseur, limite)
    return schemas.MesConcours(concours=list(map(typed, page)), curseur_suivant=suivant)


@router.get("/{id}", operation_id="lire_concours", summary="See a contest")
async def lire(caller: OptionalCallerDep, id: ConcoursId, service: ServiceDep) -> schemas.VueConcours:
    """With your token, `moi` is your row of the ranking."""
    row = await service.contests.find(id)
    return typed(await service.contests.read(vue.concours, row, caller.identity, service.clock()))


@router.post(
    "/{id}/apercu",
    operation_id="apercu_invitation",
    summary="See whose invitation this is",
    responses=problems("acces-refuse"),
)
async def apercu(
    response: Response, id: ConcoursId, service: ServiceDep, body: Annotated[schemas.Apercu, _APERCUS]
) -> vue.Place:
    """It changes nothing and needs no token. Ask before entering, since entering takes the place from its holder."""
    response.headers["Cache-Control"] = "no-store"
    return await service.contests.preview(id, body.invitation)


@router.post(
    "/{id}/participants",
    operation_id="inscrire",
    summary="Enter a contest",
    status_code=201,
    responses={200: {"model": schemas.Inscrit, "description": "The place was already yours."}}
    | problems("acces-refuse", "nom-deja-pris", "deja-inscrit", "concours-termine", "concours-complet"),
)
async def inscrire(
    response: Response,
    intent: EntryIntent,
    id: ConcoursId,
    service: ServiceDep,
    body: Annotated[schemas.Inscription | None, _INSCRIPTIONS] = None,
) -> schemas.Inscrit:
    """A token has one place. An invitation is its place's password: used again, it moves the place and the board in
    progress to the new token."""
    nom, invitation = (body.nom, body.invitation) if body else (None, None)

    def reply(concours: vue.Concours, new: bool) -> schemas.Inscrit:
        moi = concours.moi
        assert moi
        response.status_code = 201 if new else 200
        return schemas.Inscrit(token=intent.token, numero=moi.numero, nom=moi.nom, concours=typed(concours))

    return await service.contests.enter(id, intent, nom, invitation, reply)


@router.post(
    "/{id}/parties",
    operation_id="ouvrir_manche",
    summary="Get your board",
    responses=problems("manches-epuisees", "concours-termine"),
)
async def ouvrir_manche(id: ConcoursId, intent: WriteIntent, service: ServiceDep) -> schemas.MancheOuverte:
    """The one in progress, or else the next. Play it with `POST /parties/{id}/codes`."""
    return await service.contests.board(
        id, intent, lambda manche, room: schemas.MancheOuverte(id=room.id, manche=manche, partie=room.vue())
    )


@router.get("/{id}/invitations", operation_id="lire_invitations", summary="List the invitations")
async def lire_invitations(
    response: Response, caller: CallerDep, id: ConcoursId, service: ServiceDep
) -> schemas.Invitations:
    """For the organiser."""
    check_organisateur(row := await service.contests.find(id), caller)
    invitations = await service.contests.read(vue.invitations, row)
    response.headers["Cache-Control"] = "no-store"
    return schemas.Invitations(invitations=invitations)


@router.post(
    "/{id}/invitations",
    operation_id="inviter",
    summary="Invite somebody",
    status_code=201,
    responses=problems("nom-deja-pris", "concours-termine", "concours-complet"),
)
async def inviter(
    id: ConcoursId, intent: WriteIntent, service: ServiceDep, body: Annotated[schemas.Invite, _INVITES]
) -> vue.Invitation:
    """For the organiser. It adds a place, under a name that no other has."""
    return await service.contests.invite(id, intent, body.nom)


@router.post(
    "/{id}/participants/{numero}/invitation",
    operation_id="remplacer_invitation",
    summary="Replace an invitation",
    status_code=201,
    responses=problems("concours-termine", "concours-complet"),
)
async def remplacer_invitation(
    id: ConcoursId, numero: Numero, intent: WriteIntent, service: ServiceDep
) -> vue.Invitation:
    """For the organiser. It shuts out the token that holds the place. The scores stay."""
    return await service.contests.invite_again(id, intent, numero)


@router.put(
    "/{id}/participants/{numero}",
    operation_id="renommer_participant",
    summary="Correct a participant's name",
    responses=problems("nom-deja-pris"),
)
async def renommer(
    id: ConcoursId,
    numero: Numero,
    intent: WriteIntent,
    service: ServiceDep,
    body: Annotated[schemas.Correction, _CORRECTIONS],
) -> vue.Place:
    """For the organiser, even after the close. The name changes in the ranking and on every board. The invitation and
    the scores stay."""
    return await service.contests.rename(id, intent, numero, body.nom)


@router.delete("/{id}/participants/{numero}", operation_id="exclure", summary="Remove a participant", status_code=204)
async def exclure(id: ConcoursId, numero: Numero, intent: WriteIntent, service: ServiceDep) -> None:
    """For the organiser. The place and its invitation are gone, and a board in progress forfeits."""
    await service.contests.remove(id, intent, numero)


@router.post("/{id}/cloture", operation_id="clore", summary="Close a contest now")
async def clore(id: ConcoursId, intent: WriteIntent, service: ServiceDep) -> schemas.EtatConcours:
    """For the organiser. Boards in progress forfeit, and the answer comes once the ranking is final."""
    return await service.contests.close(id, intent, lambda concours: schemas.EtatConcours(concours=typed(concours)))


@router.delete("/{id}", operation_id="supprimer_concours", summary="Delete a contest", status_code=204)
async def supprimer(id: ConcoursId, intent: WriteIntent, service: ServiceDep) -> None:
    """For the organiser. Its boards stay, and those in progress forfeit."""
    await service.contests.delete(id, intent)
