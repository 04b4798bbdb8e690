"""Which leaderboards there are, and reading the query that names one."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import chain
from typing import Annotated, Any

from pydantic import BeforeValidator

from app.api.fields import choice, one_of
from app.api.parties.registration import JeuApi
from app.api.problems import Fault, ProblemError
from app.jeux.message import Message
from app.jeux.texte import quote


class Leaderboards:
    def __init__(self, jeux: Sequence[JeuApi]) -> None:
        self._loaded = [jeu.nom for jeu in jeux]
        self._rated = {jeu.nom: jeu.regles_rapides for jeu in jeux if jeu.partie.classable and jeu.regles_rapides}
        self.jeu_type = _shown_as("JeuxClasses", "A game that has ratings.", self._rated)
        self.regles_type = _shown_as("ReglesClassees", "A rule set that has ratings.", [*chain(*self._rated.values())])

    def find(self, jeu: str, regles: str | None) -> tuple[str, str]:
        """The names of the game and the rule set, as they are stored."""
        if not (nom := _among(self._loaded, jeu)):
            raise _invalid("jeu", Message("This server has not loaded a game called {jeu}.", jeu=quote(jeu)))
        if not (noms := self._rated.get(nom)):
            raise _invalid("jeu", Message("{jeu} is not a rated game.", jeu=quote(nom)))
        if not (found := noms[0] if regles is None else _among(noms, regles, classiques="classique")):
            message = Message(
                "{text} is not a rated rule set of {jeu}. Use {choices}.",
                text=quote(regles),
                jeu=nom,
                choices=", ".join(noms),
            )
            raise _invalid("regles", message)
        return nom, found


def _shown_as(name: str, description: str, values: Collection[str]) -> Any:
    """Generated clients get an enumeration, but `find` does the checking: one name depends on the other."""
    shown = choice(name, description, values) if values else str
    return Annotated[str, BeforeValidator(str, json_schema_input_type=shown)]


def _among(values: Sequence[str], text: str, **aliases: str) -> str | None:
    with suppress(ValueError):
        return str(one_of(values, **aliases).func(text))  # type: ignore[call-arg]
    return None


def _invalid(parameter: str, message: Message) -> ProblemError:
    return ProblemError.invalid([Fault([parameter], message, "query")])
