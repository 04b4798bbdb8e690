"""Taking a game's seats, and leaving them."""

import shlex
from contextlib import suppress

from app.cli.play.address import Address
from app.cli.play.api import ProblemError, ServerError
from app.cli.play.setup import Setup, UsageError
from app.cli.play.turns import Table
from app.jeux.message import Message, all_of


def sit_down(table: Table, setup: Setup, address: Address) -> None:
    if table.vue["mes_sieges"]:  # resumed, or seated by quick play
        return
    if table.vue["statut"] != "en_attente":
        over = table.vue["resultat"]
        raise ServerError(Message("This game is over.") if over else Message("This game has started: it is full."))
    if "joueurs" not in table.vue["actions"] and address.partie_id:
        raise ServerError(Message("The seats that are left are kept for others, or were declined."))
    libres, personnes = len(_sieges_libres(table)), len(setup.noms) or 1
    if personnes + len(setup.bots) > libres:
        raise UsageError(_too_few_seats(libres, personnes, len(setup.bots)))
    if address.url is None:  # nobody else can come
        named = (setup.noms or setup.bots) and "nb_sieges" not in setup.regles
        fewest = min(libres, table.menus.get("sieges_min") or libres) if named else libres
        personnes = max(personnes, fewest - len(setup.bots))

    # In a challenge, a player is known by their pseudo.
    profil = table.api.get("/moi")["profil"] if table.vue.get("invites") and not setup.noms else None
    for nom in (noms := [profil["pseudo"]] if profil else setup.noms):
        try:
            table.join(nom)
        except ProblemError as problem:
            raise (UsageError(problem) if _is_about_nom(problem) else problem) from None
    for _ in range(personnes - len(noms)):
        _ask_nom(table)
    for bot in setup.bots:
        table.act("joueurs", bot=bot)
    if address.url is None and table.vue["statut"] == "en_attente":
        table.act("debut")
    if table.vue["statut"] == "en_attente" and not address.partie_id and _sieges_libres(table):
        _invite(table)


def leave(table: Table, *, createur: bool, may_return: bool) -> None:
    """A game under way keeps the seats of somebody who may return. Any other would leave people waiting for ever."""
    if table.vue["statut"] == "terminee":
        return
    table.api.patient = False
    with suppress(ProblemError, ServerError):
        table.refresh()
    sieges = [siege for siege in table.vue["mes_sieges"] if not table.joueur(siege)["abandon"]]
    if may_return and sieges and table.vue["statut"] == "en_cours":
        with suppress(OSError):  # a terminal that has hung up
            _say_how_to_return(table)
        return
    with suppress(ProblemError, ServerError):
        for siege in sieges:
            table.act("abandon", siege=siege)
        if createur and all(joueur["bot"] for joueur in table.vue["joueurs"]):
            table.api.send("DELETE", table.path)


def _say_how_to_return(table: Table) -> None:
    table.terminal.say()
    if table.vue["delai"]:
        table.terminal.warn(Message("The clock keeps running while you are away."))
    table.terminal.say(Message("Your seat is kept. To resume the game:"))
    table.terminal.say("  ", (_command(table), "cyan"))


def _too_few_seats(libres: int, personnes: int, bots: int) -> Message:
    wanted = [Message.plural("{n} player", "{n} players", personnes), Message.plural("{n} bot", "{n} bots", bots)]
    return Message.plural(
        "This game has {n} free seat: not enough for {wanted}.",
        "This game has {n} free seats: not enough for {wanted}.",
        libres,
        wanted=all_of(wanted) if bots else wanted[0],
    )


def _sieges_libres(table: Table) -> list[int]:
    kept = [] if "refus" in table.vue["actions"] else table.vue.get("invites", [])
    pris = {joueur["siege"] for joueur in [*table.vue["joueurs"], *kept]}
    regles = table.vue["regles"]
    if "nb_sieges" in table.menus:
        nb_sieges = regles.get("nb_sieges", table.menus["nb_sieges"])
    else:
        nb_sieges = regles.get("nb_joueurs", 2)
    return [siege for siege in range(1, nb_sieges + 1) if siege not in pris]


def _ask_nom(table: Table) -> None:
    siege = min(_sieges_libres(table), default=1)
    default = f"Joueur {siege}"
    while True:
        question = Message("Name of player {siege}", siege=siege)
        nom = table.terminal.ask((question, "bold"), (f" [{default}]", "dim"), Message(":"))
        try:
            return table.join(nom or default)
        except ProblemError as problem:
            if not _is_about_nom(problem):
                raise
            table.terminal.warn(problem)


def _is_about_nom(problem: ProblemError) -> bool:
    return problem.status in (400, 413, 422) or problem.slug == "nom-deja-pris"


def _command(table: Table) -> str:
    return shlex.join(["tapis", "play", table.jeu, "--url", table.api.url, "--rejoindre", table.vue["id"]])


def _invite(table: Table) -> None:
    say = table.terminal.say
    say()
    say(Message("To invite somebody, send them this command:"))
    say("  ", (_command(table), "cyan"))
    say(Message("or this link:"))
    say("  ", (f"{table.api.url}/#{table.path.removeprefix('/')}", "cyan"))
    say()
