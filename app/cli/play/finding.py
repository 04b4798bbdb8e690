"""Which game to play: a new one, one to join or resume, or one against whoever comes."""

from app.cli.play.address import PREFIXES, Address
from app.cli.play.api import ATTENDRE, Api, Json, ProblemError, ServerError
from app.cli.play.identity import Identity
from app.cli.play.setup import Setup, UsageError
from app.cli.play.terminal import Terminal
from app.jeux.message import Message
from app.jeux.texte import normalize, quote


def find_partie(
    api: Api, identity: Identity, terminal: Terminal, jeu: str, menus: Json, setup: Setup, address: Address
) -> Json:
    """Its view. What can be wrong with a new game is found before any name is asked."""
    games = f"/{PREFIXES[jeu]}"
    if address.url:
        identity.recall(games)
    else:
        identity.be_guest()
    if setup.reprendre:
        return _left_running(api, identity, games)
    if (wanted := address.partie_id or (setup.rapide and games)) and not identity.claim(wanted):
        identity.be_guest()
    if address.partie_id:
        return api.get(f"{games}/{address.partie_id}")
    try:
        vue = _meet(api, terminal, games, setup) if setup.rapide else _create(api, games, menus, setup)
    except ProblemError as problem:
        raise (UsageError(problem) if problem.status in (400, 422) else problem) from None
    identity.claim(vue["id"])
    return vue


def _create(api: Api, games: str, menus: Json, setup: Setup) -> Json:
    bots = [bot["nom"] for bot in menus["bots"]]
    for bot in setup.bots:
        if normalize(bot) not in bots:
            raise UsageError(
                Message("There is no bot {text}. Use {choices}.", text=quote(bot), choices=", ".join(bots))
            )
    vue: Json = api.send("POST", games, **setup.creation)["partie"]
    return vue


def _meet(api: Api, terminal: Terminal, games: str, setup: Setup) -> Json:
    def seek(seconds: int, **wish: object) -> Json | None:
        wish |= {"regles": setup.regles.get("nom"), "delai": setup.delai}
        vue: Json | None = api.send("POST", f"{games}/rapide?attendre={seconds}", **wish)["partie"]
        return vue

    nom = setup.noms[0] if setup.noms else terminal.ask((Message("Your name"), "bold"), Message(":")) or None
    vue = seek(0, nom=nom)  # so that a mistake is told before the wait is announced
    if not vue:
        terminal.say((Message("Looking for an opponent. Ctrl-C gives up."), "dim"))
    while not vue:
        vue = seek(ATTENDRE, nom=nom)
    return vue


def _left_running(api: Api, identity: Identity, games: str) -> Json:
    """The newest in which the player still has a seat, and that no other console is playing."""
    for row in api.get(games, miennes=True, statut="en_cours", limite=100)["parties"]:
        vue = api.get(f"{games}/{row['id']}")
        if "abandon" in vue["actions"] and identity.claim(vue["id"]):
            return vue
    raise ServerError(Message("You have no game to resume on {url}.", url=api.url))
