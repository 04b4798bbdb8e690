"""A club as a release stores it: profiles, ratings, a replaced token, contests, duels and archives."""

import csv
import io

from tests.support.client import ok
from tests.support.club import pack
from tests.support.contests import Contest, miss, solve
from tests.support.people import beat, meet, mine, name, paths, profil

# Some differ from another word by a mark alone. In the dumps of 0.2.0, the last has lost its encoding.
PSEUDOS = {"lea": "Léa", "haru": "ハル", "gaku": "ガク", "kumal": "कुमल", "eleni": "Ελένη", "noe": "Noé"}
MEMBERS = (*PSEUDOS, "teacher", "pupil", "gone")
TOKENS = {member: "tapis_" + member.ljust(43, "0") for member in MEMBERS}
REPLACED = "tapis_" + "replaced".ljust(43, "0")  # Léa's first token
RETRIED = {"key": "club", "jetons": "1122"}


def found(server, people):
    """Plays, and gives what tests need to find it all again."""
    lea, haru, gaku, kumal, eleni, noe, teacher, pupil, gone = (people[member] for member in MEMBERS)
    first = server.client(REPLACED)
    profils = {member: name(first if member == "lea" else people[member], PSEUDOS[member]) for member in PSEUDOS}
    name(gone, "Parti")
    for winner, loser in (first, haru), (first, haru), (haru, first), (first, gaku), (first, gone), (haru, gaku):
        beat(winner, loser)
    assert gone.delete("/moi").status_code == 204
    kumal.do(meet(kumal, noe)[0], "abandon")

    games = {f"duel-{statut}": first.create("/parties", **_duel("Léa")) for statut in ("waiting", "running", "over")}
    for label in ("duel-running", "duel-over"):
        ok(haru.send_to(games[label], "joueurs", secret="3456"), 201)
    first.do(games["duel-over"], "codes", jetons="3456")
    haru.do(games["duel-over"], "codes", jetons="1122")
    receipt = first.do(games["duel-running"], "codes", **RETRIED)
    games["bataille-long"] = eleni.create("/batailles", regles={"tours_max": 30}, joueurs=["Ελένη", {"bot": "auto"}])
    eleni.finish(games["bataille-long"])

    contests, invitations = {}, {}
    for label in ("class-closed", "class-open", "public-closed", "public-open"):
        places = {"participants": ["Léa", "Zoé Martin", "Absent"]} if label.startswith("class") else {}
        contest = Contest(teacher, titre=f"Défi {label}", manches=3, delai=3600, **places)
        contests[label] = contest.path
        for person, nom, guesses in (first, "Léa", 2), (pupil, "Zoé Martin", 1):
            contest.enter(person, nom)
            solve(server, person, contest.board(person), guesses)
        miss(server, pupil, contest.board(pupil), 1)  # a board in progress, and one never opened
        if places:
            invitations[label] = contest.invitations()
        if label.endswith("closed"):
            contest.close()
    daily = ok(haru.send_to("/concours/du-jour", "participants"), 201)
    contests["daily-open"] = f"/concours/{daily['concours']['id']}"
    solve(server, haru, f"/parties/{haru.do(contests['daily-open'], 'parties')['id']}")
    assert first.put("/moi/token", json={"token": lea.token}).status_code == 204
    first.close()

    server.clock.advance(61)
    pack(server)
    beat(gaku, kumal)  # finished, and not packed
    games["rated-running"], opener, _ = meet(lea, gaku)
    opener.do(games["rated-running"], "codes", jetons="1122")
    assert all(profil(people[member])["id"] == profils[member] for member in PSEUDOS)
    return {"profils": profils, "games": games, "contests": contests, "invitations": invitations, "receipt": receipt}


def questions(people, club):
    """Who asks for what."""
    asked = [("stranger", "/classement"), ("lea", "/classement"), ("teacher", "/concours"), ("pupil", "/concours")]
    asked += [(member, "/moi") for member in (*PSEUDOS, "gone")]
    asked += [("stranger", f"/profils/{club['profils']['lea']}"), ("lea", "/moi/parties?limite=100")]
    for path in club["games"].values():
        asked += [("lea", path), ("stranger", f"{path}/evenements")]
    for path in paths(mine(people["gaku"], statut="terminee")):
        asked.append(("stranger", f"{path}/export"))
    for label, path in club["contests"].items():
        reader = "teacher" if label.startswith("class") else "stranger"
        asked += [("pupil", path), ("lea", f"{path}/classement"), (reader, f"{path}/classement.csv")]
        if label != "daily-open":
            asked += [("pupil", f"{path}/participants/2"), (reader, f"{path}/participants/1")]
        if label.startswith("class"):
            asked.append(("teacher", f"{path}/invitations"))
    return asked


def answer(person, url):
    """A CSV is read as rows, and a drawing as text. A `marque` is left out, since it is opaque."""
    response = person.get(url)
    assert response.status_code == 200, f"{url}: {response.text}"
    if url.endswith("/texte"):
        return response.text
    if url.endswith(".csv"):
        return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))
    return {key: value for key, value in response.json().items() if key != "marque"}


def _duel(nom):
    return {"regles": {"nom": "duel", "tours_max": 3}, "joueurs": [{"nom": nom, "secret": "3632"}], "delai": 3600}
