"""A contest's requests and answers."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from app.api.fields import NOT_BOOLEAN, NUMBER_AS_TEXT, Flag, Input, NomDeParticipant, Schema, Word, list_of
from app.api.jeux.mastermind.schemas import ReglesSaisies
from app.api.parties.schemas import Delai, Token
from app.jeux.exceptions import NomDejaPrisException, SaisieInvalideException
from app.jeux.mastermind.options import OptionsMastermind
from app.jeux.mastermind.partie import Partie
from app.jeux.mastermind.vue import VueMastermind
from app.jeux.message import Message
from app.jeux.texte import appearance, check_encoding, is_printable, quote
from app.service.concours import vue
from app.service.concours.contests import Setup
from app.service.concours.vue import Invitation, Participant

PARTICIPANTS_MAX = 500
_DAY = 24 * 3600


def _check_titre(text: str) -> str | None:
    check_encoding(text)
    if not all(map(is_printable, text := text.strip())):
        raise ValueError(Message("A title holds printable characters only."))
    return text or None


_Participants: Any = list_of(NomDeParticipant, PARTICIPANTS_MAX)


class NouveauConcours(Input):
    """How to set up a contest."""

    titre: Annotated[str, Field(max_length=80), AfterValidator(_check_titre), NUMBER_AS_TEXT] | None = None
    """Up to 80 printable characters."""
    regles: ReglesSaisies | None = None
    """As for a game of Mastermind, which has one seat here whatever the rule set. By default `solo`."""
    manches: Annotated[int, Field(ge=1, le=200), NOT_BOOLEAN] | None = None
    """How many boards each participant solves. By default 5."""
    duree: Annotated[int, Field(ge=1, le=31 * _DAY), NOT_BOOLEAN] | None = None
    """The seconds until it closes by itself. By default, 7 days."""
    delai: Delai | None = None
    """Seconds for each move, after which the board is lost. By default there is no such clock."""
    participants: _Participants | None = None
    """Names that each get a place and an invitation; nobody else may then enter. Grade only by invitation."""
    secrets_communs: Flag | None = None
    """Whether everyone gets the same secrets, which can then be passed on. It needs `participants`."""

    def setup(self) -> Setup:
        regles = self.regles.model_dump(exclude_none=True) if self.regles else {}
        if regles.get("nom") == "duel" or regles.get("nb_joueurs", 1) != 1:
            message = Message("A contest's boards have one seat, so they are no duel and nb_joueurs is 1.")
            raise SaisieInvalideException(
                message, field=f"regles/{'nom' if regles.get('nom') == 'duel' else 'nb_joueurs'}"
            )
        if self.secrets_communs and self.participants is None:
            message = Message(
                "Shared secrets need participants: otherwise anybody could learn them under another name."
            )
            raise SaisieInvalideException(message, field="secrets_communs")
        seen: dict[str, int] = {}
        for n, nom in enumerate(self.participants or ()):
            if seen.setdefault(appearance(nom), n) != n:
                message = Message("{nom} is in the list twice. Tell the two apart.", nom=quote(nom))
                raise NomDejaPrisException(message, field=f"participants/{n}")
        return Setup(
            partie=Partie.create({"nom": "solo", **regles, "nb_joueurs": 1}, ""),
            manches=self.manches or 5,
            duree=self.duree or 7 * _DAY,
            titre=self.titre,
            delai=self.delai,
            participants=self.participants,
            secrets_communs=bool(self.secrets_communs),
        )


class Invite(Input):
    """Whom to invite."""

    nom: NomDeParticipant
    """A name that has no place yet."""


class Correction(Input):
    """A participant's right name."""

    nom: NomDeParticipant
    """A name that no other place has."""


class Apercu(Input):
    """The invitation to look at."""

    invitation: Word
    """As it was typed: case and separators do not matter."""


class Inscription(Input):
    """Who enters."""

    nom: NomDeParticipant | None = None
    """For a contest that is open to all. By default your profile's pseudo, and never somebody else's."""
    invitation: Word | None = None
    """For a place that the organiser has kept for you, under the name that they chose."""


@dataclass
class VueConcours(vue.Concours):
    """A contest: everyone solves the same number of boards, and the fewest guesses win."""

    regles: OptionsMastermind
    """The rules of every board."""


def typed(concours: vue.Concours) -> VueConcours:
    return replace(VueConcours(**vars(concours)), regles=OptionsMastermind(**concours.regles))


class EtatConcours(Schema):
    """The contest after your action."""

    concours: VueConcours
    """Your view of it."""


class ConcoursCree(Token):
    """The new contest. The token is its organiser's."""

    id: str
    """The contest's id."""
    concours: VueConcours
    """Your view of it."""


class Inscrit(Token):
    """Your place."""

    numero: int
    """Its number."""
    nom: str
    """The name that it is ranked under."""
    concours: VueConcours
    """Your view of the contest."""


class MancheOuverte(Schema):
    """Your board."""

    id: str
    """The game's id. Play it as any game of Mastermind, and keep it to yourself."""
    manche: int
    """Its number, from 1."""
    partie: VueMastermind
    """Your view of the game."""


class MesConcours(Schema):
    """A page of contests."""

    concours: list[VueConcours]
    """Newest first."""
    curseur_suivant: str | None
    """The `curseur` of the next page, or null on the last."""


class Invitations(Schema):
    """A contest's invitations."""

    invitations: list[Invitation]
    """By `numero`."""


class ClassementConcours(Schema):
    """A page of a contest's ranking."""

    classement: list[Participant]
    """The lowest total first."""
    curseur_suivant: str | None
    """The `curseur` of the next page, or null on the last."""
    moi: Participant | None
    """Your own row, if you have a place."""
    marque: str
    """It changes when this page does, and at the close."""
