"""Which game to play: a new one, a challenge, one to join or resume, or one against whoever comes."""

from functools import partial

from app.cli.play.address import Address, prefix_of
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
    games = f"/{prefix_of(jeu)}"
    if address.url:
        identity.recall(games)
    else:
        identity.be_guest()
    if setup.liaison is not None:
        identity.link(setup.liaison)
        terminal.say((Message("This console is now linked."), "dim"))
    elif identity.shut_out:
        terminal.warn(Message("This console was shut out, and is now a newcomer. --liaison brings your games back."))
    if setup.reprendre:
        return _left_running(api, identity, games)
    if (wanted := address.partie_id or (setup.rapide and games)) and not identity.claim(wanted):
        identity.be_guest()
    if address.partie_id:
        return api.get(f"{games}/{address.partie_id}")
    try:
        if setup.defier is not None:
            vue = _challenge(api, terminal, jeu, menus, setup)
        else:
            vue = _meet(api, terminal, games, setup) if setup.rapide else _create(api, games, menus, setup)
    except ProblemError as problem:
        raise (UsageError(problem) if problem.status in (400, 422) else problem) from None
    identity.claim(vue["id"])
    return vue


def _create(api: Api, games: str, menus: Json, setup: Setup, **more: object) -> Json:
    bots = [bot["nom"] for bot in menus["bots"]]
    if setup.bots and not bots:
        raise UsageError(Message("This game has no bot."))
    for bot in setup.bots:
        if normalize(bot) not in map(normalize, bots):
            raise UsageError(
                Message("There is no bot {text}. Use {choices}.", text=quote(bot), choices=", ".join(bots))
            )
    vue: Json = api.send("POST", games, **setup.creation, **more)["partie"]
    return vue


def _challenge(api: Api, terminal: Terminal, jeu: str, menus: Json, setup: Setup) -> Json:
    """Or theirs, if it is waiting already and is what is asked for. Two people can thus name each other."""
    if not (found := api.get("/profils", pseudo=setup.defier)["profils"]):
        raise UsageError(Message("Nobody has the pseudo {pseudo}.", pseudo=quote(setup.defier)))
    them, me = found[0]["id"], api.get("/moi")["profil"] or _make_profil(api, terminal, setup)
    if them == me["id"]:
        raise UsageError(Message("That is your own pseudo."))
    for row in api.get("/moi/parties", jeu=jeu, invitation=True, limite=100)["parties"]:
        if them in [joueur["profil"] for joueur in row["joueurs"]] and _is_asked_for(row, setup):
            return api.get(f"/{prefix_of(jeu)}/{row['id']}")
    create = partial(_create, api, f"/{prefix_of(jeu)}", menus, setup, joueurs=[{"profil": them}])
    try:
        return create()
    except ProblemError as problem:
        if problem.slug != "defi-en-attente" or not (earlier := _sent_to(api, them)):
            raise
    api.send("DELETE", earlier)
    terminal.warn(Message("Your earlier challenge to {pseudo} is withdrawn.", pseudo=found[0]["pseudo"]))
    return create()


def _is_asked_for(row: Json, setup: Setup) -> bool:
    regles = all(normalize(str(row["regles"].get(nom))) == normalize(str(asked)) for nom, asked in setup.regles.items())
    return regles and setup.delai in (None, row["delai"]) and not (setup.graine or setup.bots)


def _sent_to(api: Api, them: str) -> str | None:
    """The path of a challenge that waits for them. A rematch keeps seats too, and is none."""
    for row in api.get("/moi/parties", statut="en_attente", limite=100)["parties"]:
        if any(invite["profil"] == them for invite in row["invites"]) and not api.get(row["chemin"])["precedente"]:
            return str(row["chemin"])
    return None


def _make_profil(api: Api, terminal: Terminal, setup: Setup) -> Json:
    question = Message("Choose your own pseudo on this server")
    while True:
        pseudo = setup.noms[0] if setup.noms else terminal.ask((question, "bold"), Message(":"))
        try:
            return dict(api.send("PUT", "/moi", pseudo=pseudo)["profil"])
        except ProblemError as problem:
            if problem.status not in (409, 422):
                raise
            if setup.noms:
                raise UsageError(problem) from None
            terminal.warn(problem)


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
