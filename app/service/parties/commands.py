"""What players can ask of a game. Each command runs under the game's lock, and answers once it is on disk."""

from __future__ import annotations  # otherwise each request would evaluate the annotations of its closures

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from app.jeux.evenements import Evenement
from app.jeux.exceptions import AccesRefuseException, PartieTermineeException, RefusException, SaisieInvalideException
from app.jeux.message import Message
from app.jeux.vue import Statut
from app.service.changes import Intent, T, once
from app.service.core import Core
from app.service.identifiers import new_graine, new_id
from app.service.identity import Caller
from app.service.parties import codec, defis, revanche
from app.service.parties.clock import Clock
from app.service.parties.metadata import Metadata
from app.service.parties.room import Move, P, Room
from app.service.profils.counting import PROFILS_LOCK
from app.service.profils.pseudos import pseudo_of
from app.store.transaction import Transaction


class Newcomer(NamedTuple):
    """Who is to take a seat: a person by name, a bot, a challenged profile, or else the caller under their pseudo."""

    nom: str | None
    bot: str | None = None
    pseudo: str | None = None
    profil: str | None = None
    extras: Mapping[str, Any] = {}
    """What the game itself takes from a new player, such as a duel's `secret`."""

    @property
    def is_challenged(self) -> bool:
        return bool(self.pseudo or self.profil)


@dataclass(repr=False)
class Creation:
    regles: Mapping[str, Any] = field(default_factory=dict)
    joueurs: Sequence[Newcomer] = ()
    publique: bool = False
    delai: int | None = None
    graine: str | None = None
    tirage: Any = None


class Commands:
    """Each `move` and `reply` runs in the writer's thread, maybe twice. A command returns what `reply` returns."""

    def __init__(self, core: Core) -> None:
        self._core, self._games = core, core.games

    def play(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        move: Move[P],
        reply: Callable[[Any, list[Evenement]], T],
        noms: Sequence[str] = (),
        *,
        is_long_run: bool = False,
    ) -> Awaitable[T]:
        """`reply` gets the caller's view and the move's events. A long run is many moves that could be sent singly."""

        def action(transaction: Transaction, room: Room[P]) -> T:
            if is_long_run:
                transaction.quota.check_rate(transaction.command.address)
            evenements = room.play(move, noms)
            return reply(room.vue(), evenements)

        return self._change(jeu, partie_id, intent, action)

    def abandonner(
        self, jeu: type[P], partie_id: str, intent: Intent, siege: int | None, reply: Callable[[Room[P]], T]
    ) -> Awaitable[T]:
        def action(transaction: Transaction, room: Room[P]) -> T:
            room.abandonner(siege)
            if room.meta.precedente and room.partie.statut is Statut.EN_ATTENTE:
                self._games.edit_if_readable(
                    transaction, room.meta.precedente, partial(revanche.update_offer, apres=room)
                )
            return reply(room)

        return self._change(jeu, partie_id, intent, action)

    def create(self, jeu: type[P], intent: Intent, creation: Creation, reply: Callable[[Room[P]], T]) -> Awaitable[T]:
        graine = creation.graine or new_graine()
        entrainement = creation.graine is not None or creation.tirage is not None
        # Challenged people come first, so that the other players sit around the seats that are kept.
        joueurs = sorted(enumerate(creation.joueurs), key=lambda numbered: not numbered[1].is_challenged)

        def change(transaction: Transaction, caller: Caller) -> T:
            partie = jeu.create(creation.regles, graine, creation.tirage)
            _check_seats(partie.nb_sieges, len(joueurs))
            meta = Metadata(
                str(caller.identity), caller.arrival, creation.publique, entrainement, Clock(creation.delai)
            )
            room = Room(new_id(caller.arrival), partie, meta, caller, self._core.clock())
            for n, newcomer in joueurs:
                with _blaming_joueur(n):
                    if newcomer.is_challenged:
                        profil = defis.find(transaction, room, newcomer.pseudo, newcomer.profil)
                        defis.challenge(transaction, room, n + 1, profil, self._games.jeux)
                    else:
                        _seat(transaction, room, newcomer)
            result = reply(room)
            self._games.add(transaction, room)
            return result

        is_challenge = any(newcomer.is_challenged for newcomer in creation.joueurs)
        return once(self._core.writer, intent, change, lock=PROFILS_LOCK if is_challenge else None)

    def join(
        self, jeu: type[P], partie_id: str, intent: Intent, newcomer: Newcomer, reply: Callable[[Room[P], int], T]
    ) -> Awaitable[T]:
        if newcomer.is_challenged:
            message = Message(
                'A seat is kept only among the joueurs of a new game. To sit down, give {"nom": "Alice"}.'
            )
            raise SaisieInvalideException(message, field="pseudo" if newcomer.pseudo else "profil")

        def action(transaction: Transaction, room: Room[P]) -> T:
            return reply(room, _seat(transaction, room, newcomer))

        return self._change(jeu, partie_id, intent, action)

    def start(self, jeu: type[P], partie_id: str, intent: Intent, reply: Callable[[Room[P]], T]) -> Awaitable[T]:
        """Start a game whose seats are not all taken."""

        def action(transaction: Transaction, room: Room[P]) -> T:
            room.start()
            transaction.notify_lists(room.id)  # a challenge that was not accepted leaves its list
            return reply(room)

        return self._change(jeu, partie_id, intent, action)

    def revanche(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        extras: Sequence[Mapping[str, Any]],
        reply: Callable[[Room[P]], T],
    ) -> Awaitable[T]:
        graine = new_graine()

        def accept(avant: Room[P], apres: Room[P]) -> T:
            revanche.accept(avant, apres, extras)
            return reply(apres)

        def action(transaction: Transaction, avant: Room[P]) -> T:
            if opened := _opened_rematch(transaction, avant):
                transaction.command.subject = opened
                with self._games.edit(transaction, opened, avant.caller) as apres:
                    return accept(avant, apres)
            result = accept(avant, apres := revanche.open_table(avant, graine))
            self._games.add(transaction, apres)
            return result

        return self._change(jeu, partie_id, intent, action, alone=True)

    def refuser(self, jeu: type[P], partie_id: str, intent: Intent, reply: Callable[[Room[P]], T]) -> Awaitable[T]:
        """Decline a challenge, or a finished game's rematch."""

        def action(transaction: Transaction, room: Room[P]) -> T:
            if room.partie.statut is not Statut.TERMINEE:
                if room.meta.is_rematch and room.partie.statut is Statut.EN_ATTENTE:
                    raise AccesRefuseException(Message("This is a rematch. Decline it with /refus on the game before."))
                room.decline(room.caller.identity)
            elif opened := _opened_rematch(transaction, room):
                with self._games.edit(transaction, opened, room.caller) as apres:
                    revanche.decline(room, apres)
            elif room.meta.rematch.id:  # the rematch has been deleted
                room.meta.rematch = room.meta.rematch._replace(offered_to=())
            else:
                raise PartieTermineeException(Message("The game is over, and nobody has asked for a rematch."))
            return reply(room)

        return self._change(jeu, partie_id, intent, action, alone=True)

    def delete(self, jeu: type[P], partie_id: str, intent: Intent) -> Awaitable[None]:
        def change(transaction: Transaction, caller: Caller) -> None:
            try:
                with self._games.edit(transaction, partie_id, caller, jeu) as room:
                    room.check_delete()
                    intent.require(room.tag)
            except codec.UnreadableSnapshotError:
                # A corrupt game may be deleted at any stage: by its creator, or by any player if that is unknown.
                createur = codec.createur(transaction.snapshot(partie_id))
                if caller.identity not in (transaction.participants(partie_id) if createur is None else [createur]):
                    raise
            self._games.delete(transaction, partie_id)

        return once(self._core.writer, intent, change, partie_id)

    async def _change(
        self,
        jeu: type[P],
        partie_id: str,
        intent: Intent,
        action: Callable[[Transaction, Room[P]], T],
        *,
        alone: bool = False,
    ) -> T:
        def change(transaction: Transaction, caller: Caller) -> T:
            with self._games.edit(transaction, partie_id, caller, jeu) as room:
                intent.require(room.tag)
                if not room.meta.clock.echeance:  # a player who is on the clock is never turned away
                    transaction.quota.check_rate(transaction.command.address)
                return action(transaction, room)

        (arrivals := self._games.arrivals.setdefault(partie_id, [])).append(intent.arrival)
        try:
            return await once(self._core.writer, intent, change, partie_id, alone=alone)
        finally:
            arrivals.remove(intent.arrival)
            if not arrivals:
                del self._games.arrivals[partie_id]


def _opened_rematch(transaction: Transaction, avant: Room[Any]) -> str | None:
    revanche.check(avant)
    return partie_id if (partie_id := avant.meta.rematch.id) and transaction.snapshot(partie_id) else None


def _seat(transaction: Transaction, room: Room[Any], newcomer: Newcomer) -> int:
    nom = newcomer.nom
    if not (nom or newcomer.bot or (nom := pseudo_of(transaction.session, room.caller.profil))):
        message = Message('Give a name, as {"nom": "Alice"}, or a bot. Only a token with a profile needs neither.')
        raise SaisieInvalideException(message, field="nom")
    if nom and not room.meta.is_rematch and room.kept and (room.kept_for_caller or room.open_sieges):
        defis.check_nom(transaction, room, nom := newcomer.nom or room.partie.nom_libre(nom))
    return room.join(nom, newcomer.bot, **newcomer.extras)


@contextmanager
def _blaming_joueur(n: int) -> Iterator[None]:
    """Makes a refusal point at that item of the request's `joueurs`."""
    try:
        yield
    except RefusException as refus:
        refus.field = f"joueurs/{n}/secret" if refus.field == "secret" else f"joueurs/{n}"
        raise


def _check_seats(seats: int, given: int) -> None:
    if given > seats:
        message = Message.plural(
            "These rules have {n} seat, not {given}.", "These rules have {n} seats, not {given}.", seats, given=given
        )
        raise SaisieInvalideException(message, field="joueurs")
