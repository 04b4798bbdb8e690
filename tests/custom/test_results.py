"""Teams, eliminations, departures, moves out of turn and secret turns, over HTTP."""

import json
import re
from typing import Annotated, ClassVar

import pytest

from app.jeux import Entre, Jeu, Option, Prive, Refus, Visible, bot, check_jeu, coup, equipe, possibles
from app.jeux.custom import partie
from app.jeux.custom.adapting import adapt
from app.jeux.verification import verify
from app.main import all_jeux
from app.service.identifiers import ID
from tests.support.client import ok, problem
from tests.support.server import serve


class Arene(Jeu):
    """In turn, each seat knocks another out, or passes."""

    nom = "arene"
    nb_sieges: Option[Annotated[int, Entre(2, 4)]] = 4

    @coup
    def frapper(self, siege, cible: Visible[Annotated[int, Entre(1, 4)]]):
        if cible not in self.en_lice:
            raise Refus("That seat is not in.")
        self.raconter(f"Hit on {cible}.")
        self.eliminer(cible)
        self.passer()

    @coup
    def attendre(self, siege):
        self.passer()

    @bot
    def patient(self, siege):
        self.attendre(siege)


class Doubles(Arene):
    nom = "doubles"

    @equipe
    def camp(self, siege):
        return siege % 2


class Nulle(Jeu):
    nom = "nulle"
    nb_sieges = 3
    fins: ClassVar = {"accord": "agreed"}
    offres: Visible[list[int]] = []  # noqa: RUF012

    @coup
    def avancer(self, siege):
        self.passer()

    @coup
    def ouvrir(self, siege):
        self.attendus = self.sieges

    @coup
    def relancer(self, siege):
        self.attendus = [2]
        self.tour += 1

    @coup(hors_tour=True)
    def offrir(self, siege):
        self.offres = sorted({*self.offres, siege})
        if self.offres == self.sieges:
            self.terminer(self.sieges)


class Loups(Jeu):
    nom = "loups"
    nb_sieges = 4
    roles: Prive[str]
    nuit: Visible[bool] = True

    def commencer(self):
        self.roles = dict(zip(self.sieges, self.hasard.melanger(["loup", *["paysan"] * 3]), strict=True))
        self.attendus = [siege for siege in self.sieges if self.roles[siege] == "loup"]

    @equipe
    def role(self, siege):
        return self.roles[siege]

    @possibles
    def choix(self, siege):
        return [("devorer" if self.nuit else "pendre", {"cible": s}) for s in self.en_lice if s != siege]

    @coup(secret=True)
    def devorer(self, siege, cible: int):
        self.eliminer(cible)
        self.nuit, self.attendus = False, self.en_lice[:1]

    @coup
    def pendre(self, siege, cible: Visible[int]):
        self.eliminer(cible)
        self.nuit, self.attendus = True, [s for s in self.sieges if self.roles[s] == "loup"]


class Ancien(Jeu):
    """Its members have names that Tapis has taken since."""

    nom = "ancien"
    nb_sieges = 3
    en_lice: Visible[list[int]] = [1, 2, 3]  # noqa: RUF012

    @coup
    def eliminer(self, siege, cible: Visible[int]):
        if cible not in self.en_lice:
            raise Refus(self.raconter())
        self.en_lice.remove(cible)
        self.passer() if self.en_lice[1:] else self.terminer(self.en_lice)

    def raconter(self):
        return "Not in."


@pytest.fixture(scope="module")
def server(new_database):
    with serve(new_database(), jeux=all_jeux([], [Arene, Doubles, Nulle, Loups, Ancien])) as server:
        yield server


@pytest.fixture
def table(server):
    """Makes a game in which each seat has its own token and profile. Gives its path, and the people by seat."""
    people = {siege: server.client() for siege in range(1, 5)}

    def make(prefix, seats=4, **body):
        path = people[1].create(prefix, **body)
        for siege in range(1, seats + 1):
            ok(people[siege].put("/moi", json={"pseudo": f"J{siege}"}))
            people[siege].join(path, f"J{siege}")
        return path, people

    yield make
    for person in people.values():
        person.delete("/moi"), person.close()


def records(people):
    """Each person's wins, ties and losses."""
    counted = [who.vue("/moi")["profil"]["statistiques"] for who in people.values()]
    return [[sum(row[key] for row in rows) for key in ("victoires", "egalites", "defaites")] for rows in counted]


def verified(jeu, who, path):
    return verify(adapt(jeu), ok(who.get(f"{path}/export")))


@pytest.mark.parametrize("jeu", [Arene, Doubles, Nulle, Loups, Ancien])
def test_the_check_passes(jeu):
    check_jeu(type(jeu.__name__, (jeu,), {"patient": None}), 4, coups_max=20)


def test_the_last_team_in_wins_with_its_eliminated_partner(table):
    path, at = table("/doubles")
    at[1].do(path, "frapper", cible=2), at[3].do(path, "frapper", cible=1), at[4].do(path, "attendre")
    resultat = at[3].do(path, "frapper", cible=4)["partie"]["resultat"]
    assert (resultat["issue"], resultat["gagnants"], resultat["rangs"]) == ("victoire", [1, 3], [[1, 3], [4], [2]])
    assert records(at) == [[1, 0, 0], [0, 0, 1]] * 2
    assert "J1 and J3 win" in at[1].get(f"{path}/texte").text
    assert at[1].types(path)[-4:] == ["frapper", "recit", "elimination", "partie_terminee"]
    assert ok(at[1].get("/moi/parties"))["parties"][0]["resultat"] == resultat
    assert verified(Doubles, at[1], path)


def test_a_seat_that_is_out_leaves_with_no_effect_and_never_wins(table):
    path, at = table("/arene")
    at[1].do(path, "frapper", cible=2), at[3].do(path, "frapper", cible=4)
    assert at[2].send_to(path, "attendre").json()["detail"] == "Your seat is out of the game."
    vue = at[2].do(path, "abandon")["partie"]
    assert (vue["statut"], vue["sieges_attendus"]) == ("en_cours", [1])
    resultat = at[1].do(path, "abandon")["partie"]["resultat"]
    assert (resultat["issue"], resultat["rangs"]) == ("victoire", [[3], [1], [4], [2]])
    assert verified(Arene, at[1], path)


def test_a_quitters_partner_does_not_win(table):
    path, at = table("/doubles")
    at[1].do(path, "attendre")
    resultat = at[3].do(path, "abandon")["partie"]["resultat"]
    assert (resultat["issue"], resultat["gagnants"]) == ("victoire", [2, 4])


def test_a_game_that_several_teams_could_still_win_counts_for_its_leaver_alone(table):
    path, at = table("/arene")
    at[1].do(path, "attendre"), at[2].do(path, "abandon")
    assert records(at) == [[0, 0, 0], [0, 0, 1], [0, 0, 0], [0, 0, 0]]


def test_bots_that_would_play_for_ever_tie_once_no_person_is_in(alice, monkeypatch):
    monkeypatch.setattr(partie, "BOT_MOVES_MAX", 50)
    path = alice.create("/arene", joueurs=["Alice", *[{"bot": "patient"}] * 3])
    resultat = alice.do(path, "frapper", cible=1)["partie"]["resultat"]
    assert (resultat["motif"], resultat["rangs"]) == ("tours_max", [[2, 3, 4], [1]])
    assert verified(Arene, alice, path)


def test_a_move_out_of_turn_neither_restarts_a_clock_nor_is_owed(server, table):
    path, at = table("/nulle", 3, delai=60)
    before, marque = at[1].vue(path), at[3].vue("/moi/parties")["marque"]
    assert (at[2].vue(path)["actions"], problem(at[2].send_to(path, "avancer"))) == (
        ["offrir", "abandon"],
        "pas-votre-tour",
    )
    server.clock.advance(50)
    for siege in 1, 2:
        vue = at[siege].do(path, "offrir")["partie"]
        assert (vue["echeance"], vue["sieges_attendus"], vue["tour"]) == (before["echeance"], [1], 1)
    assert at[3].vue("/moi/parties")["marque"] != marque
    server.clock.advance(11)
    assert at[2].vue(path)["resultat"]["perdants"] == [1]


def test_a_draw_is_accepted_off_turn(table):
    path, at = table("/nulle", 3)
    assert [at[siege].do(path, "offrir")["partie"]["statut"] for siege in (1, 2, 3)][-1] == "terminee"
    assert verified(Nulle, at[1], path)


def test_a_new_round_has_a_new_clock_even_with_fewer_seats(server, table):
    path, at = table("/nulle", 3, delai=60)
    at[1].do(path, "ouvrir")
    server.clock.advance(59)
    assert at[1].do(path, "relancer")["partie"]["tour"] == 3
    server.clock.advance(59)
    assert at[2].do(path, "avancer")["partie"]["statut"] == "en_cours"


def test_nothing_tells_who_makes_a_secret_move(table, stranger):
    def seen_by_seat_1(graine):
        path, at = table("/loups", graine=graine, publique=True)
        [loup] = [siege for siege in at if at[siege].vue(path)["sieges_attendus"] == [siege]]
        assert ok(at[loup].get("/moi/parties?a_jouer=true"))["parties"][0]["sieges_attendus"] == [loup]

        def look(who):
            reads = [who.get(f"{path}{part}").text for part in ("", "/texte", "/coups", "/dessin", "/evenements")]
            return [*reads, json.dumps(ok(who.get("/loups"))["parties"][0])]

        seen = [*look(at[1]), *look(stranger), at[1].send_to(path, "devorer", cible=2).json()["detail"]]
        at[loup].do(path, "devorer", cible=2)
        seen += [*look(at[1]), *look(stranger)]
        assert at[1].do(path, "pendre", cible=loup)["partie"]["resultat"]["gagnants"] == [1, 2, 7 - loup]
        export = ok(stranger.get(f"{path}/export"))
        assert {"type": "devorer", "siege": loup, "cible": 2}.items() <= export["evenements"][5].items()
        assert verify(adapt(Loups), export)
        return loup, [without_ids_and_dates(text) for text in seen]

    by_loup = dict(map(seen_by_seat_1, graines_with_the_wolf_in(3, 4)))
    assert by_loup[3] == by_loup[4]


def graines_with_the_wolf_in(*sieges):
    found = {wolf(str(n)): str(n) for n in range(20)}
    return [found[siege] for siege in sieges]


def wolf(graine):
    return next(
        int(siege) for siege, role in adapt(Loups).create({}, graine).tirage()["roles"].items() if role == "loup"
    )


def without_ids_and_dates(text):
    return re.sub(ID.pattern + r"|\d{4}-\d\d-\d\dT[\d:.]+Z", "", text)


def test_a_game_keeps_its_own_members_of_the_new_names(alice):
    path = alice.create("/ancien", joueurs=["A", "B", "C"])
    assert alice.do(path, "eliminer", cible=2)["partie"]["sieges_attendus"] == [2]
    assert alice.send_to(path, "eliminer", cible=2).json()["detail"] == "Not in."
    assert alice.do(path, "eliminer", cible=1)["partie"]["resultat"]["gagnants"] == [3]
    assert verified(Ancien, alice, path)
