"""Mastermind's requests and answers."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field
from typing_extensions import TypeAliasType

from app.api.fields import NOT_BOOLEAN, WORD_MAX, Input, Rang, Schema, Word, choice, list_of, one_of
from app.api.jeux.options import BotMastermind, NomMastermind, ReglesMastermind
from app.api.parties.schemas import Arrivee, Etat, MenusJeu, NouvellePartie, or_nom
from app.jeux.exceptions import SaisieInvalideException
from app.jeux.mastermind.analyse import LigneAnalysee
from app.jeux.mastermind.code import TAILLE_CODE, Couleur, Indicateur
from app.jeux.mastermind.options import DUEL, NB_JOUEURS, OptionsMastermind, parse_options
from app.jeux.mastermind.plateau import TAILLE_GRILLE
from app.jeux.mastermind.saisie import is_one_jeton
from app.jeux.mastermind.solveur.strategies import STRATEGIES
from app.jeux.mastermind.vue import VueMastermind
from app.jeux.message import Message
from app.jeux.options import Choix
from app.service.parties.commands import Creation

_JETONS_MAX = 32  # more than any code has, so that one of the wrong length gets its own problem type


def _is_jeton(value: Any) -> bool:
    return (type(value) is str and len(value) <= WORD_MAX) or (type(value) is int and abs(value) < 10**_JETONS_MAX)


def _check_jeton(value: Any) -> Any:
    if not _is_jeton(value):
        raise ValueError(Message("Give a colour's name, or its number from 1."))
    return value


def _check_code(value: Any) -> Any:
    if not (_is_jeton(value) or (type(value) is list and len(value) <= _JETONS_MAX and all(map(_is_jeton, value)))):
        raise ValueError(Message('Give a list of colours, one string such as "rouge vert bleu noir", or digits.'))
    return value


def _check_codes(value: Any) -> list[Any]:
    """One code or several, as a list of them. A list of single pegs is one code."""
    if type(value) is not list or all(map(is_one_jeton, value[: _JETONS_MAX + 1])):
        return [_check_code(value)]
    if len(value) > NB_JOUEURS.max:
        raise ValueError(Message("Give one code, or a list with a code for each of your seats."))
    return [None if code is None else _check_code(code) for code in value]


# Only the shape is checked here. The colours depend on the game, and are checked last, after whose turn it is.
# The title and the alias name these unions in generated clients.
_Jetons = Annotated[list[Annotated[Word | int, Field(title="Jeton")]], Field(max_length=_JETONS_MAX)]
JetonSaisi = Annotated[Any, BeforeValidator(_check_jeton, json_schema_input_type=Word | int)]
CodeSaisi = TypeAliasType("CodeSaisi", Annotated[Any, BeforeValidator(_check_code, _Jetons | Word | int)])
_Codes = Annotated[list[_Jetons | Word | int | None], Field(max_length=NB_JOUEURS.max)]
CodesSaisis = Annotated[Any, BeforeValidator(_check_codes, json_schema_input_type=_Jetons | Word | int | _Codes)]

_Strategie: Any = choice("Strategie", "A way of choosing a guess.", STRATEGIES)

ReglesSaisies = Annotated[ReglesMastermind, or_nom(ReglesMastermind, NomMastermind)]


class ArriveeMastermind(Arrivee):
    """Who takes the seat: a person by name, or a bot."""

    bot: BotMastermind | None = None
    """The kind of bot, from the weakest."""
    secret: CodeSaisi | None = None
    """Only in a duel: the code that the next seat must find. By default it is drawn at random."""


class RevancheMastermind(Input):
    """What you bring to a rematch."""

    secret: CodesSaisis | None = None
    """Only in a duel: your new code. With several seats, a list of codes in their order, where null is drawn."""

    def extras(self) -> list[dict[str, Any]]:
        return [{"secret": secret} for secret in self.secret or []]


_Joueurs: Any = list_of(Annotated[ArriveeMastermind, or_nom(ArriveeMastermind)], NB_JOUEURS.max)
_Secrets: Any = list_of(CodeSaisi, NB_JOUEURS.max)


class NouveauMastermind(NouvellePartie):
    """How to set up a game of Mastermind."""

    regles: ReglesSaisies | None = None
    """A rule set's name, or an object that overrides its options. By default `classique`."""
    joueurs: _Joueurs | None = None
    """Seats to fill at once, on your token: each a name, or what a join takes."""
    secrets: _Secrets | None = None
    """The code that each seat must find. It makes the game an `entrainement`. A duel refuses it."""

    def creation(self, tirage_field: str) -> Creation:
        creation = super().creation(tirage_field)
        # Whoever knew the graine could work a duellist's code out from its commitment.
        if self.graine is not None and self.secrets is None and parse_options(creation.regles).nom == DUEL:
            message = Message("Here the players choose what is hidden, so graine cannot be given. Leave it out.")
            raise SaisieInvalideException(message, field="graine")
        return creation


class Proposition(Input):
    """A guess."""

    jetons: CodeSaisi | None = None
    """A list of colours, one string (`"rouge vert bleu noir"`) or digits (`"1122"`). By default, your draft."""
    tour: Rang | None = None
    """The round that this guess is meant for. If the game is elsewhere, it is not played."""
    siege: Rang | None = None
    """The seat that this guess is meant for, likewise."""


class ChoixJeton(Input):
    """A peg for the draft."""

    couleur: JetonSaisi
    """A colour's name, or its number from 1."""


class EtatMastermind(Etat[VueMastermind]):
    """The game after your action."""


class CodeJoue(Schema):
    """Your guess, scored."""

    jetons: tuple[Couleur, ...]
    """The guess."""
    indicateurs: tuple[Indicateur, ...]
    """Every BONNE_PLACE, then every BONNE_COULEUR."""
    bonne_place: int
    """How many pegs have the right colour in the right place."""
    bonne_couleur: int
    """How many others have a right colour in the wrong place."""
    siege: int
    """The seat that it was played for."""
    tour: int
    """The round that it was played in."""
    victoire: bool
    """Whether it is the secret. The round is still finished, so others may tie."""
    partie: VueMastermind
    """Your view of the game. Bots that come next have already played."""


class Comparaison(Input):
    """Two codes of equal length, from 2 to 6, in any of the eight colours."""

    secret: CodeSaisi
    """The code to find."""
    jetons: CodeSaisi
    """The guess."""


_Indicateurs: Any = list_of(Annotated[Indicateur, one_of(Indicateur)], TAILLE_CODE.max)
_Compte = Annotated[int, Field(ge=0, le=TAILLE_CODE.max), NOT_BOOLEAN]


class LigneSaisie(Input):
    """A guess and its score: the two counts, or `indicateurs`, or all three as in a view."""

    jetons: CodeSaisi
    """The guess."""
    bonne_place: _Compte | None = None
    """How many pegs have the right colour in the right place."""
    bonne_couleur: _Compte | None = None
    """How many others have a right colour in the wrong place."""
    indicateurs: _Indicateurs | None = None
    """The same score as a list."""


def _with_counts(ligne: LigneSaisie) -> LigneSaisie:
    for name, indicateur in (
        ("bonne_place", Indicateur.BONNE_PLACE),
        ("bonne_couleur", Indicateur.BONNE_COULEUR),
    ):
        given = getattr(ligne, name)
        counted = given if ligne.indicateurs is None else ligne.indicateurs.count(indicateur)
        if counted is None:
            raise ValueError(Message("Give {field}, even if it is 0.", field=name))
        if given not in (None, counted):
            raise ValueError(
                Message(
                    "{field} is {given}, but indicateurs has {counted} {indicateur}.",
                    field=name,
                    given=given,
                    counted=counted,
                    indicateur=indicateur,
                )
            )
        setattr(ligne, name, counted)
    return ligne


_Lignes: Any = list_of(Annotated[LigneSaisie, AfterValidator(_with_counts)], TAILLE_GRILLE.max)


class Question(Input):
    """A board to solve."""

    regles: Annotated[ReglesMastermind, or_nom(ReglesMastermind, NomMastermind | OptionsMastermind)] | None = None
    """A view's `regles`, or as when creating a game. By default `classique`."""
    strategie: _Strategie | None = None
    """By default `optimal`."""
    lignes: _Lignes
    """The guesses so far, with their scores. An empty list asks for the opening."""


class JoueurAnalyse(Schema):
    """One seat's guesses, reviewed."""

    siege: int
    """The seat."""
    lignes: list[LigneAnalysee]
    """In the order played."""


class Analyse(Schema):
    """The review of a finished game."""

    joueurs: list[JoueurAnalyse]
    """Each seat, in order."""


class MenusMastermind(MenusJeu):
    """What a game of Mastermind can be set up with."""

    bots: list[Choix]
    """The bots, from the weakest."""
    couleurs: list[Choix]
    """The colours, in order."""
