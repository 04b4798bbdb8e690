"""Opening or joining a game, taking its seats, and giving them back."""

import shlex
from contextlib import suppress

from app.cli.play.address import PREFIXES, Address
from app.cli.play.api import Api, Json, ProblemError, ServerError
from app.cli.play.setup import Setup, UsageError
from app.cli.play.terminal import count
from app.cli.play.turns import Table
from app.jeux.texte import normalize


def find_partie(api: Api, jeu: str, menus: Json, setup: Setup, address: Address) -> Json:
    """The view of the game to join, or of a new one. What can be wrong is found before any name is asked."""
    if address.partie_id:
        return api.get(f"/{PREFIXES[jeu]}/{address.partie_id}")
    bots = [bot["nom"] for bot in menus["bots"]]
    for bot in setup.bots:
        if normalize(bot) not in bots:
            raise UsageError(f"There is no bot {bot!r}. Use {', '.join(bots)}.")
    try:
        vue: Json = api.send("POST", f"/{PREFIXES[jeu]}", **setup.creation)["partie"]
    except ProblemError as problem:
        raise (UsageError(problem) if problem.status in (400, 422) else problem) from None
    return vue


def sit_down(table: Table, setup: Setup, address: Address) -> None:
    if table.vue["statut"] != "en_attente":
        raise ServerError("This game is over." if table.vue["resultat"] else "This game has started: it is full.")
    libres, personnes = len(_sieges_libres(table)), len(setup.noms) or 1
    if personnes + len(setup.bots) > libres:
        wanted = count(personnes, "player") + (f" and {count(len(setup.bots), 'bot')}" if setup.bots else "")
        raise UsageError(f"This game has {count(libres, 'free seat')}: not enough for {wanted}.")
    if address.url is None:
        personnes = libres - len(setup.bots)  # nobody else can come

    for nom in setup.noms:
        try:
            table.join(nom)
        except ProblemError as problem:
            raise (UsageError(problem) if _is_about_nom(problem) else problem) from None
    for _ in range(personnes - len(setup.noms)):
        _ask_nom(table)
    for bot in setup.bots:
        table.act("joueurs", bot=bot)
    if table.vue["statut"] == "en_attente" and not address.partie_id:
        _invite(table)


def leave(table: Table, *, createur: bool) -> None:
    """The token ends with this process, so seats that it kept would leave the others waiting for ever."""
    if table.vue["statut"] == "terminee":
        return
    table.api.patient = False
    with suppress(ProblemError, ServerError):
        table.refresh()
        for siege in table.vue["mes_sieges"]:
            if not table.joueur(siege)["abandon"]:
                table.act("abandon", siege=siege)
        if createur and all(joueur["bot"] for joueur in table.vue["joueurs"]):
            table.api.send("DELETE", table.path)


def _sieges_libres(table: Table) -> list[int]:
    pris = {joueur["siege"] for joueur in table.vue["joueurs"]}
    return [siege for siege in range(1, table.vue["regles"].get("nb_joueurs", 2) + 1) if siege not in pris]


def _ask_nom(table: Table) -> None:
    siege = min(_sieges_libres(table), default=1)
    default = f"Joueur {siege}"
    while True:
        nom = table.terminal.ask((f"Name of player {siege}", "bold"), (f" [{default}]", "dim"), ":")
        try:
            return table.join(nom or default)
        except ProblemError as problem:
            if not _is_about_nom(problem):
                raise
            table.terminal.warn(problem)


def _is_about_nom(problem: ProblemError) -> bool:
    return problem.status in (400, 413, 422) or problem.slug == "nom-deja-pris"


def _invite(table: Table) -> None:
    say, url = table.terminal.say, table.api.url
    command = shlex.join(["tapis", "play", table.jeu, "--url", url, "--rejoindre", table.vue["id"]])
    say()
    say("To invite somebody, send them this command:")
    say("  ", (command, "cyan"))
    say("or this link:")
    say("  ", (f"{url}/#{table.path.removeprefix('/')}", "cyan"))
    say()
