"""The requests and answers about a person."""

from datetime import datetime
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, Field

from app.api.fields import Input, Nom, Schema, Word
from app.api.parties.schemas import Delai, Liste
from app.jeux.message import Message
from app.service.identifiers import TOKEN
from app.service.profils.vue import Profil, ProfilClasse

R = TypeVar("R")
V = TypeVar("V")


class ChoixPseudo(Input):
    """Your name across games."""

    pseudo: Nom
    """1 to 40 printable characters. It is unique on this server, ignoring case and accents, and is no bot's name."""


def _check_token(text: str) -> str:
    if not TOKEN.fullmatch(text := text.strip()):
        raise ValueError(Message("Give a whole token, as POST /tokens makes them."))
    return text


class Remplacement(Input):
    """The token that takes the place of yours."""

    token: Annotated[Word, AfterValidator(_check_token), Field(json_schema_extra={"pattern": f"^{TOKEN.pattern}$"})]
    """A new one, from `POST /tokens`. Save it before you send it."""


class Liaison(Schema):
    """A code that gives another device a token of yours."""

    liaison: str
    """Give it to `POST /tokens` there. It is good once, and whoever uses it first becomes you."""
    date_fin: datetime
    """When it stops being good, in ten minutes."""


class Profils(Schema):
    """The profiles that were found."""

    profils: list[Profil]
    """One, or none."""


class Moi(Schema):
    """Who you are."""

    profil: Profil | None
    """Null if your token has none."""


class MesParties(Liste[R], Generic[R]):
    """A page of your games, of every kind."""

    nb_a_jouer: int
    """How many of all your games are waiting for you, whatever the page and the filters."""
    nb_invitations: int
    """How many challenges you have yet to accept or decline."""
    marque: str
    """It changes with your invitations, and with any change but a draft in any of your games, on whatever page."""


class Classement(Schema):
    """A page of the leaderboard."""

    classement: list[ProfilClasse]
    """Best first, of the profiles with five rated games or more."""
    curseur_suivant: str | None
    """The `curseur` of the next page, or null on the last."""
    moi: ProfilClasse | None
    """Your own row, if you have one."""


class Souhait(Input, Generic[R]):
    """The game that you are looking for."""

    nom: Nom | None = None
    """By default your pseudo, or else `Joueur`. Somebody else's pseudo gets a number, as in `Léa 2`."""
    regles: R | None = None
    """The name of a rule set with two seats. By default `classique`."""
    delai: Delai | None = None
    """Seconds for each move. By default 60, the only clock that is rated."""


class Rapide(Schema, Generic[V]):
    """The game that you were given."""

    id: str | None
    """Its id, or null if nobody came."""
    partie: V | None
    """Your view of it, or null if nobody came."""
