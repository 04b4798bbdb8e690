"""The requests and answers that every game shares. A game fills in their types through `JeuApi`."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Any, Generic, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, create_model, model_validator

from app.api.fields import NOT_BOOLEAN, NUMBER_AS_TEXT, Flag, Input, Nom, Rang, Schema, Word
from app.jeux.evenements import EXPORT_FORMAT
from app.jeux.message import Message
from app.jeux.options import Choix, OptionBornee, OptionListe, Preset
from app.jeux.vue import Public, Siege, Vue
from app.service.identifiers import ID
from app.service.parties.commands import Creation, Newcomer

V = TypeVar("V")
E = TypeVar("E")
R = TypeVar("R")

Delai = Annotated[int, Field(ge=1, le=7 * 24 * 3600), NOT_BOOLEAN]


def _check_profil(text: str) -> str:
    if not ID.fullmatch(text := text.strip()):
        raise ValueError(Message('This is not a profile\'s id. To name somebody, write {"pseudo": "Léa"}.'))
    return text


class Arrivee(Input):
    """Who takes the seat: a person by name, or a bot."""

    nom: Nom | None = None
    """1 to 40 printable characters, unique in the game ignoring case. By default, your profile's pseudo."""
    bot: str | None = None
    pseudo: Nom | None = None
    """Only among a new game's `joueurs`: challenges the profile that has this pseudo. The seat is kept for them."""
    profil: Annotated[Word, AfterValidator(_check_profil)] | None = None
    """The same, by the profile's id."""

    @model_validator(mode="after")
    def _one_of_the_two(self) -> Self:
        if self.nom and self.bot:
            raise ValueError(Message('Give either a name, as {"nom": "Alice"}, or a bot, and not both.'))
        if (self.pseudo or self.profil) and sum(value is not None for _, value in self) > 1:
            raise ValueError(Message("To challenge somebody, give their pseudo or their profil, and nothing else."))
        return self

    def newcomer(self) -> Newcomer:
        given = {name: value for name, value in self if value is not None}
        extras = {name: value for name, value in given.items() if name not in Arrivee.model_fields}
        return Newcomer(self.nom, self.bot, self.pseudo, self.profil, extras)


def or_nom(schema: type[Input], nom: Any = Nom) -> BeforeValidator:
    """Lets an object be written as its `nom` alone. A union would report every mistake twice."""
    return BeforeValidator(
        lambda value: {"nom": value} if isinstance(value, str | int) else value,
        json_schema_input_type=nom | schema,
    )


class NouvellePartie(Input):
    """A game's own schema adds `regles` and `joueurs`, and a field for its opening draw."""

    publique: Flag | None = None
    """Whether to list the game to strangers. By default it is not."""
    delai: Delai | None = None
    """Seconds for each move, after which the player forfeits. By default there is no clock."""
    graine: Annotated[str, Field(min_length=1, max_length=256), NUMBER_AS_TEXT] | None = None
    """The same seed always gives the same secrets and shuffles. It makes the game an `entrainement`."""

    @classmethod
    def advice(cls, unknown: str) -> Message:
        schemas = (kind for kind in _kinds(cls.model_fields["regles"].annotation) if issubclass(kind, Input))
        if any(unknown in schema.model_fields for schema in schemas) and unknown != "nom":
            return Message('This is an option. Put it inside regles: {{"regles": {{"{name}": …}}}}.', name=unknown)
        return super().advice(unknown)

    def creation(self, tirage_field: str) -> Creation:
        given = dict(self)
        return Creation(
            regles=given["regles"].model_dump(exclude_none=True) if given["regles"] else {},
            joueurs=[arrivee.newcomer() for arrivee in given["joueurs"] or ()],
            publique=bool(self.publique),
            delai=self.delai,
            graine=self.graine,
            tirage=given.get(tirage_field),
        )


def _kinds(annotation: Any) -> list[type]:
    return [annotation] if isinstance(annotation, type) else [k for part in get_args(annotation) for k in _kinds(part)]


class MenusJeu(Schema):
    """What a game can be set up with."""

    regles: list[Preset]
    """The rule sets, the default first."""
    options: list[OptionBornee | OptionListe]
    """The options that override them."""
    bots: list[Choix]
    """The bots."""


class Depart(Input):
    """Which seat resigns."""

    siege: Rang | None = None
    """Only needed if your token holds several. By default, the one expected."""


class Token(Schema):
    """A new token."""

    token: str
    """Your secret. Send it as `Authorization: Bearer …`. It is good for any number of seats and games."""


class DemandeToken(Input):
    """Whose token it is to be."""

    liaison: Word | None = None
    """A code from `POST /moi/liaisons`, whatever its case and separators. By default, the token is nobody's yet."""


class Etat(Schema, Generic[V]):
    """The game after your action."""

    partie: V
    """Your view of the game."""


class Creee(Token, Generic[V]):
    """The new game."""

    id: str
    """The game's id. Whoever knows it may watch and take a free seat."""
    partie: V
    """Your view of the game."""


class Assis(Token, Generic[V]):
    """The seat just taken."""

    siege: int
    """Its number, from 1."""
    nom: str
    """The player's name, as it was stored."""
    partie: V
    """Your view of the game."""


class Suite(Schema, Generic[V]):
    """The rematch."""

    id: str
    """The new game's id."""
    partie: V
    """Your view of the new game."""


_RESUME_FIELDS = """
    id jeu statut regles tour joueurs resultat entrainement delai date_creation chemin version sieges_attendus
    mes_sieges echeance revanche publique date_activite classee concours invites
"""


def resume_schema(name: str, jeu: str, regles: Any) -> Any:
    """A game in a list. A field has the same type, default and description as in `Vue`, unless it is given here."""
    known: dict[str, Any] = {field.name: (field.type, field) for field in fields(Vue)} | {
        "jeu": Literal[jeu],
        "regles": (regles, Field(description="The rules that the game is played under.")),
        "joueurs": (list[Siege], Field(description="The seats that are taken.")),
        "chemin": (str, Field(description="The path of its view, with any root path.")),
        "revanche": (str | None, None),  # rows stored by an older release lack it
        "date_activite": (datetime, Field(description="When it last changed.")),
    }
    chosen = {field: known[field] for field in _RESUME_FIELDS.split()}
    schema = create_model(
        name, __base__=Schema, __doc__="A game in a list. Its fields are those of the view.", **chosen
    )
    # The OpenAPI document takes the missing descriptions from `source`.
    schema.source = Vue  # type: ignore[attr-defined]
    return schema


class Liste(Schema, Generic[R]):
    """A page of games."""

    parties: list[R]
    """Newest first, unless another order is asked for."""
    curseur_suivant: str | None
    """The `curseur` of the next page, or null on the last."""


@dataclass(kw_only=True)
class Entete(Public):
    numero: int
    """The event's number: from 1, without gaps."""
    date: datetime
    """When it happened."""


class Journal(Schema, Generic[E]):
    """A page of events."""

    evenements: list[E]
    """Oldest first. More types may be added: ignore those that you do not know."""
    version: int
    """The number of the game's last event. If the page stops short of it, there is more."""


class Export(Schema, Generic[V, E]):
    """A finished game, whole. `tapis verify` replays it offline."""

    format: Literal[1] = EXPORT_FORMAT
    """The version of this layout."""
    partie: V
    """The final view."""
    evenements: list[E]
    """Every event."""
