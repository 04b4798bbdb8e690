"""Where to play: reading a server's address, and an invitation."""

import re
from dataclasses import dataclass

import httpx

from app.cli.play.setup import Setup, UsageError
from app.jeux.message import Message
from app.service.identifiers import ID

PREFIXES = {"mastermind": "parties", "bataille": "batailles"}

_ID = r"[A-Za-z0-9_-]+"
# The web page's link, or the game's address in the API.
_LINK = re.compile(rf"(?P<url>.+?[^/#])(?:/?#/?|/)(?P<prefix>[a-z0-9_]+)/(?P<id>{_ID})/?")


def prefix_of(jeu: str) -> str:
    """The first segment of a game's paths."""
    return PREFIXES.get(jeu, jeu)


def as_link(text: str, jeu: str = "") -> re.Match[str] | None:
    """A server's own address may have a path too, so a link must also name a known game, or end in a real id."""
    link = _LINK.fullmatch(text.strip())
    is_one = link and (link["prefix"] in (*PREFIXES.values(), jeu) or "#" in text or ID.fullmatch(link["id"]))
    return link if is_one else None


@dataclass(frozen=True)
class Address:
    url: str | None
    """None to play in this process."""
    partie_id: str | None
    """None to open a new game."""


def locate(jeu: str, setup: Setup) -> Address:
    url, invitation = setup.url, setup.invitation
    if invitation is None and url and as_link(url, jeu):
        url, invitation = None, url
    if setup.rapide or setup.reprendre or setup.defier is not None:
        _check_alone(setup, url, invitation)
    if invitation is None:
        if url is None and setup.liaison is not None:
            raise UsageError(Message("Say which server to play on with --url."))
        return Address(None if url is None else _parse_url(url), None)
    if setup.creation or setup.bots:
        raise UsageError(
            Message("Whoever opens a game chooses its rules, bots, graine and delai. To join, give only --nom.")
        )

    partie_id = invitation.strip()
    if link := as_link(partie_id, jeu):
        if link["prefix"] != prefix_of(jeu):
            other = next((nom for nom, prefix in PREFIXES.items() if prefix == link["prefix"]), link["prefix"])
            raise UsageError(Message("This is an invitation to another game. Use: tapis play {jeu}", jeu=other))
        url, partie_id = url or link["url"], link["id"]
    elif not re.fullmatch(_ID, partie_id):
        raise UsageError(Message("{text!r} is neither a game's id nor its link.", text=invitation))
    if url is None:
        raise UsageError(Message("Say which server the game is on with --url, or give --rejoindre the whole link."))
    return Address(_parse_url(url), partie_id)


def _check_alone(setup: Setup, url: str | None, invitation: str | None) -> None:
    """--rapide, --reprendre and --defier each choose the game, and leave little else to choose."""
    if sum([invitation is not None, setup.rapide, setup.reprendre, setup.defier is not None]) > 1:
        raise UsageError(Message("Give only one of --rapide, --reprendre, --defier and an invitation."))
    if url is None:
        raise UsageError(Message("Say which server to play on with --url."))
    if setup.reprendre and (setup.creation or setup.bots or setup.noms):
        raise UsageError(Message("A game is resumed as it was left. Give --reprendre only --url."))
    if setup.rapide and (setup.bots or setup.graine is not None or setup.noms[1:] or setup.regles.keys() - {"nom"}):
        raise UsageError(Message("With --rapide, you may choose only one --nom, --regles and --delai."))


def _parse_url(text: str) -> str:
    text = text.strip()
    try:
        url = httpx.URL(text if "://" in text else f"http://{text}")
        url.raw_host.decode().encode("idna")  # the resolver would raise this later, and httpx lets it through
        if url.userinfo:
            raise UsageError(Message("The server's address cannot hold a user name or a password."))
        if url.scheme in ("http", "https") and url.host and "%" not in url.host and 0 <= (url.port or 0) < 2**16:
            return str(url.copy_with(query=None, fragment=None)).rstrip("/")
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise UsageError(Message("{text!r} is not a server's address. Give one such as http://localhost:8000.", text=text))
