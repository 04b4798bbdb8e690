"""The work that a server leaves undone when it is killed, for the next release to find in its database.

Only the recording runs this, so it may reach into the release to hold that work back.
"""

from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from tests.released import club
from tests.released.dumps import people_at, tokens_of
from tests.support.client import ok
from tests.support.contests import Contest, solve
from tests.support.people import beat, name, seek
from tests.support.server import until

TOKENS = tokens_of("winner", "loser", "erased", "unlisted", "seeker")
DELAI = 20
_AWAY = 30  # seconds for which no server has the games from one file
_TABLES = ("to_archive", "erasures", "to_unlist", "resultats WHERE ordre IS NULL", "fins", "offers", "outages")


def begin(people):
    """Sets the scene, and gives what tests need to find it again."""
    profils = {who: name(people[who], who.title()) for who in ("winner", "loser", "erased", "unlisted")}
    games = {who: people[who].create("/allumettes", joueurs=[{}], publique=True) for who in ("erased", "unlisted")}
    games["clock"] = people["winner"].create("/allumettes", joueurs=["Un", "Deux"], delai=DELAI)
    contest = Contest(people["loser"], titre="Interrompu", manches=1)
    for who in ("erased", "winner"):
        contest.enter(people[who], who.title())
    return {"profils": profils, "games": games, "contest": contest.path}


def interrupt(url, now, begun, dump):
    """Calls `dump` while the work waits. Gives `begun` with what is answered once it is done, and the dump's time."""
    with people_at(url, now, TOKENS) as (server, people):
        assert people["unlisted"].delete("/moi").status_code == 204  # the rules of their game are not loaded
        server.clock.advance(_AWAY)
        until(lambda: server.step("heartbeat") or server.service.heartbeat.last.date > now + _AWAY - 1)  # no outage
    with (
        mock.patch("app.service.names.erasure.finish", mock.AsyncMock()),
        mock.patch("app.service.names.erasure.finish_postponed", mock.AsyncMock()),
        people_at(url, server.clock(), TOKENS, own_games=True) as (server, people),
        ThreadPoolExecutor(1) as pool,
    ):
        winner = people["winner"]
        beat(winner, people["loser"])
        solve(server, winner, f"/parties/{winner.do(begun['contest'], 'parties')['id']}", 2)
        assert people["erased"].delete("/moi").status_code == 204
        call = pool.submit(seek, people["seeker"], "/batailles", attendre=3)
        until(lambda: server.sql("SELECT id FROM offers WHERE partie_id IS NULL"))
        for table in _TABLES:
            assert server.sql(f"SELECT * FROM {table}"), table
        now = server.clock()
        dump()
        assert not call.done()
        ok(call.result(), 202)
        asked = [("winner", "/moi"), ("loser", "/moi"), ("winner", f"{begun['contest']}/participants/2")]
        return begun | {"answers": [[who, path, club.answer(people[who], path)] for who, path in asked]}, now
