"""Games from one file as a release stores them. Their rules are those in `manual/`."""

from tests.released.dumps import tokens_of
from tests.support.client import ok
from tests.support.people import meet, name

TOKENS = tokens_of("ines", "omar")
RETRIED = {"key": "own", "nombre": 2}


def move(vue):
    """An action and its body, legal for the first seat that is expected, from that seat's view."""
    match vue["jeu"]:
        case "allumettes":
            return "prises", {"nombre": min(3, vue["reste"])}
        case "encheres":
            return "miser", {"carte": vue["mains"][str(vue["sieges_attendus"][0])][0]}
        case "puissance4":
            return "pions", {"colonne": next(n for n, pions in enumerate(vue["colonnes"], 1) if len(pions) < 6)}
        case "whist":
            main, demandee = vue["mains"][str(vue["sieges_attendus"][0])], [c[-1] for c in vue["pli"].values()][:1]
            return "cartes", {"carte": next((carte for carte in main if [carte[-1]] == demandee), main[0])}
        case "grande_bataille" | "espion":
            return vue["actions"][0], {}
    return "creuser", {"case": min(set(range(6)) - {case for _, case in vue["trous"]})}


def play(people, path, moves=42):
    """Inès and Omar play that many moves, or until the game is over. Gives the last view."""
    holders = {siege: people[player] for player in TOKENS for siege in people[player].vue(path)["mes_sieges"]}
    vue = people["ines"].vue(path)
    while vue["statut"] == "en_cours" and moves:
        holder = holders[(vue["sieges_attendus"] or [3])[0]]  # the spy's turn is secret
        action, body = move(holder.vue(path))
        vue, moves = holder.do(path, action, **body)["partie"], moves - 1
    return vue


def table(people, jeu, *bots, **body):
    """Inès has the first seat, and Omar the last."""
    path = people["ines"].create(f"/{jeu}", joueurs=[{}, *({"bot": bot} for bot in bots)], **body)
    ok(people["omar"].send_to(path, "joueurs"), 201)
    return path


def set_tables(people):
    """The path of each game by label. Those that are over will be packed."""
    ines, omar = people["ines"], people["omar"]
    name(ines, "Inès")
    name(omar, "Omar")
    games = {
        "allumettes-running": table(people, "allumettes"),
        "encheres-waiting": ines.create("/encheres", regles={"nb_sieges": 2}, joueurs=[{}], publique=True),
        "encheres-running": table(people, "encheres", "avide", "avide", regles={"nb_sieges": 4}),
        "encheres-packed": table(people, "encheres", "avide"),
        "puissance4-bot": ines.create("/puissance4", joueurs=[{}, {"bot": "prudent"}]),
        "puissance4-rated-packed": meet(ines, omar, "/puissance4")[0],
        "chasse-running": table(people, "chasse", regles={"terrain": "foret", "sondes": True}),
        "whist-running": table(people, "whist", "simple", "hasard"),
        "whist-packed": table(people, "whist", "simple", "simple"),
        "bataille-early-running": table(people, "grande_bataille", "automate"),
        "espion-running": table(people, "espion", "hasard"),
        "espion-packed": table(people, "espion", "hasard"),
        "chasse-bot-packed": ines.create("/chasse", joueurs=[{}, {"bot": "tetu"}]),
    }
    ines.do(games["allumettes-running"], "prises", **RETRIED)
    play(people, games["encheres-running"], 3)  # in the second round, only Omar has yet to bid
    play(people, games["puissance4-bot"], 2)
    ines.do(games["chasse-running"], "sonder", case=1)
    ines.do(games["bataille-early-running"], "debut")
    ines.do(games["espion-running"], "saluer")
    for label in "whist-running", "bataille-early-running", "espion-running":
        play(people, games[label], 2)
    omar.do(games["whist-running"], "abandon"), omar.do(games["bataille-early-running"], "abandon")
    for label, path in games.items():
        if label.endswith("packed"):
            play(people, path)
    return games


def finish_more(people):
    """Games that are over, and not packed."""
    games = {
        "allumettes-finished": table(people, "allumettes"),
        "encheres-resigned": table(people, "encheres", "avide"),
        "chasse-lost": table(people, "chasse"),
    }
    play(people, games["allumettes-finished"])
    play(people, games["encheres-resigned"], 1)
    people["omar"].do(games["encheres-resigned"], "abandon")
    people["ines"].do(games["chasse-lost"], "renoncer", mot="assez")
    return games


def questions(games):
    """Who asks for what, beside the players of each game."""
    asked = [("ines", "/moi"), ("omar", "/moi"), ("omar", "/moi/parties"), ("stranger", "/encheres")]
    return [*asked, ("stranger", f"{games['puissance4-bot']}/texte"), ("omar", f"{games['encheres-running']}/texte")]
