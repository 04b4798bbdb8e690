"""Organising a contest, and taking part in one."""

from typing import Annotated, Any

from fastapi import Response

from app.api.concours import schemas
from app.api.concours.ids import ConcoursId, IdOrToday, Numero, resolve
from app.api.concours.schemas import typed
from app.api.http.answers import PRIVATE, answer, json_response, respond, to_json
from app.api.http.binding import new_router, problems
from app.api.http.fields import examples
from app.api.http.heavy import heavy
from app.api.http.paging import IdCurseur, Limite
from app.api.http.rates import Rate
from app.api.http.requests import EntryRequest, ReadRequest, TokenRequest, WriteRequest
from app.service.changes import Answer
from app.service.concours import vue
from app.service.concours.contests import check_organisateur
from app.service.parties.room import Room

TAG = "Contests"

router = new_router(prefix="/concours", tags=[TAG])

_LOCATION = {"Location": {"description": "The new contest's path.", "schema": {"type": "string"}}}
_CONCOURS = examples(
    ouvert=("Open to whoever has its id", {"titre": "Soirée du club", "manches": 3}),
    classe=("A class, by invitation", {"titre": "TP 4", "manches": 100, "participants": ["Alice", "Bob"]}),
)
_INVITES = examples(carol=("A latecomer", {"nom": "Carol"}))
_INSCRIPTIONS = examples(alice=("Under a name", {"nom": "Alice"}))


@router.post(
    "",
    operation_id="creer_concours",
    summary="Create a contest",
    status_code=201,
    response_model=schemas.ConcoursCree,
    responses={201: {"headers": _LOCATION}},
    openapi_extra=problems("nom-deja-pris", "taille-code", "taille-grille"),
)
async def creer(request: EntryRequest, body: Annotated[schemas.NouveauConcours | None, _CONCOURS] = None) -> Response:
    """Everything is optional. Keep the `token` of the answer: it is the organiser's."""
    setup = (body or schemas.NouveauConcours()).setup()
    request.allowance.spend(Rate.CREATIONS, 1 + len(setup.participants or ()) // 50)
    request.give_token()

    def render(concours: vue.Concours) -> Answer:
        return answer(
            schemas.ConcoursCree(token="", id=concours.id, concours=typed(concours)), 201, created=concours.id
        )

    done = await request.service.contests.create(request.intent(), setup, render)
    return respond(request, done, collection=router.prefix)


@router.get("", operation_id="lister_concours", summary="List your contests", response_model=schemas.MesConcours)
async def lister(request: TokenRequest, curseur: IdCurseur = None, limite: Limite = 20) -> Response:
    """Those that you organise or have entered, newest first."""
    caller = await request.service.identify(request.token)
    async with heavy(request, Rate.ROWS):
        page, suivant = await request.service.contests.of_person(caller, curseur, limite)
        request.allowance.charge(Rate.ROWS, 50 * (1 + len(page)))
    return json_response({"concours": page, "curseur_suivant": suivant}, PRIVATE)


@router.get("/{id}", operation_id="lire_concours", summary="See a contest", response_model=schemas.VueConcours)
async def lire(request: ReadRequest, id: IdOrToday) -> Response:
    """With your token, `moi` is your row of the ranking."""
    await request.allowance.pace(4)
    service, caller = request.service, await request.service.identify(request.token)
    row = await service.contests.find(await resolve(request, id))
    return json_response(await service.contests.read(vue.concours, row, caller.identity, service.clock()), PRIVATE)


@router.post(
    "/{id}/participants",
    operation_id="inscrire",
    summary="Enter a contest",
    status_code=201,
    response_model=schemas.Inscrit,
    responses={200: {"model": schemas.Inscrit, "description": "The place was already yours."}},
    openapi_extra=problems("acces-refuse", "nom-deja-pris", "deja-inscrit", "concours-termine", "concours-complet"),
)
async def inscrire(
    request: EntryRequest, id: IdOrToday, body: Annotated[schemas.Inscription | None, _INSCRIPTIONS] = None
) -> Response:
    """A token has one place. An invitation is its place's password: used again, it moves the place and the board in
    progress to the new token."""
    request.allowance.spend(Rate.ENTRIES)
    request.give_token()
    nom, invitation = (body.nom, body.invitation) if body else (None, None)

    def render(concours: vue.Concours, new: bool) -> Answer:
        assert concours.moi
        place = schemas.Inscrit(token="", numero=concours.moi.numero, nom=concours.moi.nom, concours=typed(concours))
        return answer(place, 201 if new else 200)

    enter = request.service.contests.enter
    return respond(request, await enter(await resolve(request, id), request.intent(), nom, invitation, render))


@router.post(
    "/{id}/parties",
    operation_id="ouvrir_manche",
    summary="Get your board",
    response_model=schemas.MancheOuverte,
    openapi_extra=problems("manches-epuisees", "concours-termine"),
)
async def ouvrir_manche(request: WriteRequest, id: ConcoursId) -> Response:
    """The one in progress, or else the next. Play it with `POST /parties/{id}/codes`."""
    request.allowance.spend(Rate.ENTRIES)

    def render(manche: int, room: Room[Any]) -> Answer:
        return answer(schemas.MancheOuverte(id=room.id, manche=manche, partie=room.vue()))

    return respond(request, await request.service.contests.board(id, request.intent(), render))


@router.get(
    "/{id}/invitations",
    operation_id="lire_invitations",
    summary="List the invitations",
    response_model=schemas.Invitations,
)
async def lire_invitations(request: TokenRequest, id: IdOrToday) -> Response:
    """For the organiser."""
    contests, caller = request.service.contests, await request.service.identify(request.token)
    row = await contests.find(await resolve(request, id))
    check_organisateur(row, caller)
    async with heavy(request, Rate.ROWS):
        invitations = await contests.read(vue.invitations, row)
        request.allowance.charge(Rate.ROWS, len(invitations))
    return json_response({"invitations": invitations}, {"Cache-Control": "no-store"})


@router.post(
    "/{id}/invitations",
    operation_id="inviter",
    summary="Invite somebody",
    status_code=201,
    response_model=vue.Invitation,
    openapi_extra=problems("nom-deja-pris", "concours-termine", "concours-complet"),
)
async def inviter(request: WriteRequest, id: ConcoursId, body: Annotated[schemas.Invite, _INVITES]) -> Response:
    """For the organiser. It adds a place, under a name that no other has."""
    request.allowance.spend(Rate.ENTRIES)
    return respond(request, await request.service.contests.invite(id, request.intent(), body.nom, _invited))


@router.post(
    "/{id}/participants/{numero}/invitation",
    operation_id="remplacer_invitation",
    summary="Replace an invitation",
    status_code=201,
    response_model=vue.Invitation,
    openapi_extra=problems("concours-termine", "concours-complet"),
)
async def remplacer_invitation(request: WriteRequest, id: ConcoursId, numero: Numero) -> Response:
    """For the organiser. It shuts out the token that holds the place. The scores stay."""
    request.allowance.spend(Rate.ENTRIES)
    return respond(request, await request.service.contests.invite_again(id, request.intent(), numero, _invited))


def _invited(invitation: vue.Invitation) -> Answer:
    return Answer(201, to_json(invitation))


@router.delete("/{id}/participants/{numero}", operation_id="exclure", summary="Remove a participant", status_code=204)
async def exclure(request: WriteRequest, id: ConcoursId, numero: Numero) -> Response:
    """For the organiser. The place and its invitation are gone, and a board in progress forfeits."""
    return respond(request, await request.service.contests.remove(id, request.intent(), numero))


@router.post("/{id}/cloture", operation_id="clore", summary="Close a contest now", response_model=schemas.EtatConcours)
async def clore(request: WriteRequest, id: ConcoursId) -> Response:
    """For the organiser. Boards in progress forfeit, and the answer comes once the ranking is final."""

    def render(concours: vue.Concours) -> Answer:
        return answer(schemas.EtatConcours(concours=typed(concours)))

    return respond(request, await request.service.contests.close(id, request.intent(), render))


@router.delete("/{id}", operation_id="supprimer_concours", summary="Delete a contest", status_code=204)
async def supprimer(request: WriteRequest, id: ConcoursId) -> Response:
    """For the organiser. Its boards stay, and those in progress forfeit."""
    return respond(request, await request.service.contests.delete(id, request.intent()))
