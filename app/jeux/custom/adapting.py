"""Making the classes that the server needs for a `Jeu`: its `Partie`, its view and its events."""

from collections.abc import Hashable, Mapping
from copy import deepcopy
from dataclasses import field, make_dataclass
from functools import cache, partial
from typing import Annotated, Any, Literal, cast

from pydantic import TypeAdapter, WithJsonSchema

from app.jeux.contrat import Shape
from app.jeux.custom.definition import Definition, Members
from app.jeux.custom.evenements import CoupSecret, Elimination, Recit
from app.jeux.custom.jeu import Jeu, Mark
from app.jeux.custom.partie import Partie
from app.jeux.custom.rules import Rules
from app.jeux.custom.versions import Versions
from app.jeux.evenements import Evenement
from app.jeux.options import Preset
from app.jeux.vue import Motif, Public, Siege, Vue


def adapt(jeu: type[Jeu]) -> type[Partie]:
    """Returns the same class each time, since a game in the server's cache is recognised by its class."""
    return _adapt(cast(Hashable, jeu))


@cache
def _adapt(jeu: Any) -> type[Partie]:
    definition = Definition(jeu)
    title = camel(jeu.nom)

    def kind(name: str, doc: str | None, base: type, members: Mapping[str, Any], /, **defaults: Any) -> Any:
        listed = [(n, hint, defaults[n]) if n in defaults else (n, hint) for n, hint in members.items()]
        return make_dataclass(name, listed, bases=(base,), namespace={"__doc__": doc, "source": jeu}, kw_only=True)

    def evenement(coup: str, fields: Members) -> type[Evenement]:
        """This class describes the event in the OpenAPI document, and gives `tapis verify` its defaults."""
        name, doc = f"Evenement{title}{camel(coup)}", f"A seat made the move `{coup}`."
        shown = {"type": Literal[coup], "siege": int, **_types(fields.marked(Mark.VISIBLE))}
        defaults = {n: field(default_factory=partial(deepcopy, value)) for n, value in fields.defaults().items()}
        public: type[Evenement] = kind(name, doc, Evenement, shown, **defaults, type=coup)
        if hidden := _types(fields.marked(None)):
            public.complete = kind(f"{name}Complet", doc, public, hidden, **defaults)
        return public

    told: list[Any] = [Recit, Elimination, *([CoupSecret] if definition.secrets else [])]
    # A list's row holds the options as they were stored, which an earlier version of the file may have typed otherwise.
    options = {
        n: Annotated[Any, WithJsonSchema(TypeAdapter(m.type).json_schema())] for n, m in definition.options.items()
    }
    regles = kind(
        f"Options{title}", "The rules in force.", Public, {"nom": str, **options}, **definition.options.defaults()
    )
    shown = {name: hint | None for name, hint in _types(definition.shown).items()}
    own = {"regles": regles, "joueurs": list[Siege], **shown}
    attributes = {
        "jeu": jeu.nom,
        "evenements": (
            *(evenement(coup, fields) for coup, fields in definition.coups.items()),
            *(each for each in told if each.type not in definition.coups),
        ),
        "rules": (rules := Rules(definition)),
        "bots": rules.bots,
        "fins": {Motif(motif): words for motif, words in jeu.fins.items()},
        "classable": jeu.classable,
        "sieges_min": definition.sieges_min,
        "versions": (versions := Versions(definition, rules.bots)),
        "shape": Shape(versions.fingerprint, versions.shape),
        "preset": Preset("classique", "Classique", definition.options.defaults()),
        "regles_class": regles,
        "vue_class": kind(f"Vue{title}", "What you see of a game. Its own fields are null until it starts.", Vue, own),
    }
    return type(f"Partie{title}", (Partie,), attributes)


def camel(name: str) -> str:
    return name.title().replace("_", "")


def _types(members: Members) -> dict[str, Any]:
    return {name: member.type for name, member in members.items()}
