"""Three friends as a release stores them: challenges, a declined rematch, linked devices and a prolonged clock."""

from tests.released.dumps import tokens_of
from tests.support.client import ok
from tests.support.people import challenge, liaison, name, redeem

TOKENS = tokens_of("ana", "ben", "cleo")
LINK_KEY = "3f0c7a52-9d1e-4b86-a7c4-5e2d8b90f613"  # a key that comes with no token has to look random
RETRIED = {"key": "phone", "jetons": "1122"}
DELAI = 300
_REGLES = {"tours_max": 2}


def start_a_clock(people):
    """The path of a game whose deadline will fall in an outage."""
    path = people["ana"].create("/parties", regles=_REGLES, joueurs=["Ana"], delai=DELAI)
    people["ben"].join(path, "Ben")
    return path


def meet(server, people, prolonged):
    """Plays, and gives what tests need to find it all again."""
    ana, ben, cleo = (people[friend] for friend in TOKENS)
    profils = {friend: name(people[friend], friend.title()) for friend in TOKENS}
    games = {"prolonged": prolonged, "rematch-declined": challenge(ana, "Cleo", regles=_REGLES)}
    ok(cleo.send_to(games["rematch-declined"], "joueurs"), 201)
    cleo.do(games["rematch-declined"], "abandon")
    games["rematch"] = f"/parties/{ana.do(games['rematch-declined'], 'revanche')['id']}"
    cleo.do(games["rematch-declined"], "refus")
    games["accepted"] = challenge(ana, "Ben", regles=_REGLES)
    ok(ben.send_to(games["accepted"], "joueurs"), 201)
    games["waiting"] = challenge(ben, "Ana", regles=_REGLES)
    games["declined"] = challenge(cleo, "Ben", "/batailles")
    ben.do(games["declined"], "refus")
    assert cleo.delete(challenge(cleo, "Ana")).status_code == 204  # which leaves a row in `retouches`

    codes = {"used": liaison(ana), "pending": liaison(ben)}
    token = ok(redeem(people["stranger"], codes["used"], LINK_KEY), 201)["token"]
    with server.client(token) as phone:
        receipt = phone.do(games["accepted"], "codes", **RETRIED)
    return {"profils": profils, "games": games, "codes": codes, "receipt": receipt, "devices": {"phone": token}}


def questions(met):
    """Who asks for what, beside the players of each game."""
    games = met["games"]
    asked = [("ana", games["waiting"]), ("ben", games["declined"]), ("cleo", games["rematch"])]
    asked += [("phone", games["accepted"]), ("phone", "/moi"), ("phone", "/moi/parties?tri=activite")]
    for friend in TOKENS:
        asked += [(friend, "/moi"), (friend, "/moi/parties?invitation=true"), (friend, "/moi/parties?revanche=true")]
    return asked
