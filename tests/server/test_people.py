"""Quick play, tokens, profiles and waiting, on two workers. Each has its own port, so a test chooses whom it asks."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count, islice

import httpx
import pytest
from sqlalchemy import MetaData, text

from app.service.identifiers import digest, new_token
from app.store.database import Database
from tests.support.client import Client, ok, problem, together
from tests.support.people import challenge, liaison, mine, name, paths, profil, redeem, seek, unanswered
from tests.support.process import ServerProcess
from tests.support.rated import kill_under_rated_play
from tests.support.server import until

_DELAIS = count(1000)


class Workers:
    def __init__(self, url, folder):
        self.database = Database(url)
        self.un, self.deux = self.both = [ServerProcess(url, folder, "--access-log") for _ in range(2)]
        self.clients = ExitStack()

    def client(self, n, token=None):
        return self.clients.enter_context(Client(self.both[n % 2].url, token))

    def offers(self, delai):
        standing = text("SELECT count(*) FROM offers WHERE pool = :pool AND partie_id IS NULL")
        with self.database.reads.connect() as connection:
            return connection.scalar(standing, {"pool": f"mastermind classique {delai}"})

    def everything_written(self):
        tables = MetaData()
        with self.database.reads.connect() as connection:
            tables.reflect(connection)
            rows = [connection.execute(table.select()).all() for table in tables.sorted_tables]
        return repr([tuple(row) for table in rows for row in table]) + "".join(w.log.read_text() for w in self.both)


@pytest.fixture(scope="module")
def running(new_database, tmp_path_factory):
    workers = Workers(new_database(), tmp_path_factory.mktemp("workers"))
    with ExitStack() as stack:
        stack.callback(workers.database.close)
        for worker in workers.both:
            worker.start(wait=False)
            stack.callback(worker.kill)
        yield workers


@pytest.fixture
def workers(running):
    for worker in running.both:
        if worker.process.poll() is not None:
            worker.start(wait=False)
        worker.wait_until_ready()
    with running.clients:
        yield running


@pytest.fixture
def delai():
    """A pool that no other test uses."""
    return next(_DELAIS)


@pytest.mark.parametrize(("callers", "killed"), [(200, False), (201, False), (201, True)])
def test_a_crowd_is_paired_two_by_two(workers, delai, callers, killed):
    people = [workers.client(n) for n in range(callers)]
    latecomer, called_again = workers.client(0), []

    def insist(person):
        """A busy machine may answer 503, after which calling again must not pair anybody twice."""
        answers = (seek(person, delai=delai) for _ in range(5))
        return person, ok(next(answer for answer in answers if answer.status_code != 503))

    def call(person):
        if killed:
            with suppress(httpx.TransportError):
                return insist(person)
            called_again.append(person)
            person.base_url = workers.un.url
        return insist(person)

    with ThreadPoolExecutor(callers) as pool:
        answers = as_completed([pool.submit(call, person) for person in people])
        found = [answer.result() for answer in islice(answers, 20)]
        if killed:
            workers.deux.kill()
        found += [answer.result() for answer in islice(answers, 180)]
        assert sorted(Counter(answer["id"] for _, answer in found).values()) == [2] * 100
        for person, answer in found:
            assert paths(mine(workers.client(0, person.token))) == [f"/parties/{answer['id']}"]
        if callers % 2:
            until(lambda: workers.offers(delai))
            last = ok(seek(latecomer, delai=delai))["id"]
            assert next(answers).result()[1]["id"] == last
    assert seek(workers.client(0), attendre=0, delai=delai).status_code == 202
    assert bool(called_again) == killed


def test_a_caller_who_has_hung_up_is_not_paired(workers, delai):
    alice, bob = workers.client(0), workers.client(1)
    with unanswered(alice, "POST", "/parties/rapide", {"delai": delai}):
        until(lambda: workers.offers(delai))
    until(lambda: not workers.offers(delai), seconds=2)
    assert seek(bob, attendre=0, delai=delai).status_code == 202
    assert not paths(mine(alice))


def test_a_token_is_replaced_under_its_moves_with_the_answer_lost(workers):
    old, new = new_token(), new_token()
    before, after = ([workers.client(n, token) for n in range(2)] for token in (old, new))
    profil_id = name(before[0])
    games = [before[0].create("/batailles", regles="nsi", graine="7", joueurs=["A", "B"]) for _ in range(8)]

    def play(n, path):
        """Until the token is refused. Gives each key with its answer, and then the key that was refused."""
        answers = {}
        for key in (f"{n}-{move}" for move in range(4000)):
            if (response := before[n % 2].send_to(path, "tour", key)).is_error:
                assert problem(response) == "token-remplace"
                return answers, key
            answers[key] = response.json()
        raise AssertionError("the old token still plays")

    with ThreadPoolExecutor(len(games)) as pool:
        playing = [pool.submit(play, n, path) for n, path in enumerate(games)]
        until(lambda: before[0].vue(games[-1])["tour"] > 3)
        with unanswered(before[0], "PUT", "/moi/token", {"token": new}):
            played = [future.result() for future in playing]
    assert before[1].put("/moi/token", json={"token": new}).status_code == 204
    for path, (answers, refused) in zip(games, played, strict=True):
        for key in list(answers)[-2:]:
            assert all(ok(person.send_to(path, "tour", key)) == answers[key] for person in (before[1], after[0]))
        assert ok(after[1].send_to(path, "tour", refused))["partie"]["mes_sieges"] == [1, 2]
        assert problem(before[0].send_to(path, "tour", refused)) == "token-remplace"
        assert after[0].types(path).count("pli") == len(answers) + 1
    assert profil(after[1])["id"] == profil_id
    assert paths(mine(after[0])) == games[::-1]
    written = workers.everything_written()
    assert digest(new) in written
    assert "PUT /moi/token" in written
    assert not any(form in written for token in (old, new) for form in (token[6:], token.encode().hex()))


def test_of_two_replacements_at_once_only_one_is_made(workers):
    for _ in range(10):
        old, heirs = new_token(), [new_token(), new_token()]
        name(workers.client(0, old))
        calls = [partial(workers.client(n, old).put, "/moi/token", json={"token": heirs[n]}) for n in range(2)]
        statuses = [response.status_code for response in together(calls)]
        assert sorted(statuses) == [204, 401]
        assert [bool(profil(workers.client(0, heir))) for heir in heirs] == [status == 204 for status in statuses]


@pytest.mark.parametrize("against", ["refus", "withdrawal"])
def test_a_challenge_is_accepted_or_else_declined_or_withdrawn(workers, against):
    alice, bob = [workers.client(0)], [workers.client(0)]
    for person in alice, bob:
        person.append(workers.client(1, person[0].token))
    name(alice[0]), name(bob[0], pseudo := f"Race {against}")
    for n in range(30):
        path = challenge(alice[0], pseudo)
        other = partial(bob[n % 2].send_to, path, "refus") if against == "refus" else partial(alice[n % 2].delete, path)
        accepted, other = together([partial(bob[1 - n % 2].send_to, path, "joueurs"), other])
        if accepted.is_success:
            assert problem(other) == "partie-en-cours"
            assert "refus" not in alice[0].types(path)
        elif against == "refus":
            assert problem(accepted) == "partie-complete"
            assert ok(other)["partie"]["invites"][0]["refus"]
            alice[0].delete(path)
        else:
            assert (problem(accepted), other.status_code) == ("introuvable", 204)
        page = mine(bob[1], limite=1)
        assert (page["nb_invitations"], paths(page) == [path]) == (0, accepted.is_success)


def test_of_challenges_sent_at_once_only_one_waits(workers):
    name(bob := workers.client(0), "Assiégée")
    for n in range(1, 11):
        name(alice := workers.client(0))
        body = {"joueurs": [{}, {"pseudo": "Assiégée"}]}
        answers = together([partial(workers.client(w, alice.token).post, "/parties", json=body) for w in range(4)])
        assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
        assert mine(bob)["nb_invitations"] == n


def test_a_code_used_twice_at_once_gives_one_token(workers):
    alice, devices = workers.client(0), [workers.client(n, False) for n in range(4)]
    for _ in range(20):
        code = liaison(alice)
        answers = together([partial(redeem, device, code) for device in devices])
        assert sorted(answer.status_code for answer in answers) == [201, 403, 403, 403]


def test_no_token_or_code_outlives_a_replacement_made_at_the_same_moment(workers):
    anybody = [workers.client(n, False) for n in range(2)]
    for n in range(30):
        owner, heir = workers.client(n), new_token()
        thief, code = workers.client(n + 1, owner.token), liaison(owner)
        replace = partial(owner.put, "/moi/token", json={"token": heir})
        replaced, linked, offered = together(
            [replace, partial(redeem, anybody[1 - n % 2], code), partial(thief.post, "/moi/liaisons")]
        )
        assert replaced.status_code == 204
        if linked.is_success:
            assert problem(workers.client(0, linked.json()["token"]).get("/moi")) == "token-remplace"
        if offered.is_success:
            assert problem(redeem(anybody[0], offered.json()["liaison"])) == "acces-refuse"


def test_a_token_that_names_itself_twice_at_once_has_one_profile(workers):
    for _ in range(10):
        token, last = new_token(), new_token()
        assert workers.client(0, token).put("/moi/token", json={"token": last}).status_code == 204
        assert len(set(together([partial(name, workers.client(n, last)) for n in range(2)]))) == 1


def test_games_that_end_at_once_on_both_workers_each_count_once(workers):
    alice = workers.client(0)
    name(alice)

    def play(person):
        for _ in range(8):
            path = person.create("/parties", regles="solo", joueurs=["Alice"])
            if not person.do(path, "codes", jetons="1122")["victoire"]:
                person.do(path, "abandon")
            profil(person)  # which has this worker count what is pending

    together([partial(play, workers.client(n, alice.token)) for n in range(8)])
    assert [statistique["parties"] for statistique in profil(alice)["statistiques"]] == [64]


def test_a_pseudo_that_many_want_goes_to_one(workers):
    responses = together([partial(workers.client(n).put, "/moi", json={"pseudo": "Léa"}) for n in range(12)])
    assert [problem(response) for response in responses if response.is_error] == ["pseudo-deja-pris"] * 11


def test_one_call_hears_of_a_turn_a_rematch_a_new_game_and_a_challenge_on_the_other_worker(workers, background):
    alice, bob = workers.client(0), workers.client(1)
    elsewhere = workers.client(1, alice.token)
    running, finished = (bob.create("/parties", joueurs=["Bob"]) for _ in range(2))
    for path in running, finished:
        alice.join(path, "Alice")
    bob.do(finished, "abandon"), name(alice, "Attendue"), name(bob)
    alice.create("/parties")  # so that neither is on the page
    changes = [
        partial(bob.do, running, "codes", jetons="1122"),
        partial(bob.do, finished, "revanche"),
        partial(elsewhere.create, "/batailles"),
        partial(challenge, bob, "Attendue"),
    ]
    for change in changes:
        marque = mine(alice, limite=1)["marque"]
        waiting = background(mine, alice, limite=1, attendre=20, apres=marque)
        until(lambda: "tapis_waiters 1.0" in alice.get("/metrics").text)
        change()
        assert waiting.result(5)["marque"] != marque


def test_the_offers_of_a_dead_worker_lapse_within_two_seconds(workers, delai):
    with unanswered(workers.client(1), "POST", "/parties/rapide", {"delai": delai}):
        until(lambda: workers.offers(delai))
        workers.deux.kill()
    time.sleep(2)  # heartbeats go by the real clock
    assert workers.offers(delai)
    assert seek(workers.client(0), attendre=0, delai=delai).status_code == 202


def test_sigkill_under_rated_play_leaves_every_rating_and_statistic_right(database_url, tmp_path):
    tally = kill_under_rated_play(database_url, tmp_path, kills=2, games=5)
    assert tally["broken connections"]
    assert tally["rated games"]
    assert tally["most at once"] > 2
