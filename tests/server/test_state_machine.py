"""Random calls, legal or not, from several tokens against a real server."""

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from app.jeux.verification import verify
from app.main import JEUX
from app.service.identifiers import new_token
from tests.store.test_stored_formats import holds
from tests.support.client import Client, ok, problem
from tests.support.people import meet, mine, name, profil

SETUPS = [
    ("/parties", {"nb_joueurs": nb_joueurs, "taille_code": 2, "nb_couleurs": 3, "tours_max": 3})
    for nb_joueurs in (1, 2, 3)
] + [("/batailles", {"nom": nom, "tours_max": 4}) for nom in ("classique", "simplifiee")]
ACTIONS = {"/parties": ["codes", "jetons"], "/batailles": ["tour"]}
SHARED = ["joueurs", "abandon", "revanche"]

people = st.integers(0, 2)
junk = st.dictionaries(
    st.sampled_from(["jetons", "couleur", "nombre", "tour", "siege", "nom", "bot"]),
    st.one_of(
        st.integers(-1, 4), st.sampled_from(["12", "rouge", "knuth", "auto", "", None, [1], {}]), st.text(max_size=3)
    ),
    max_size=2,
)


class Table(RuleBasedStateMachine):
    clients = ()

    @initialize(setup=st.sampled_from(SETUPS), delai=st.sampled_from([None, 3600]), quick=st.integers(0, 3))
    def create(self, setup, delai, quick):
        self.prefix, regles = setup
        self.noms = (f"J{n}" for n in range(1000))
        for client in self.clients:
            client.headers["Authorization"] = f"Bearer {new_token()}"
        if quick == 3:
            self.follow(meet(*self.clients[:2], self.prefix, delai=delai)[0])
        else:
            self.follow(self.clients[0].create(self.prefix, regles=regles, delai=delai))

    def follow(self, path):
        self.path, self.evenements = path, []
        self.vues = [client.vue(path) for client in self.clients]

    def attempt(self, who, action, number):
        bodies = {
            "joueurs": {"nom": next(self.noms)},
            "codes": {"jetons": [number, 1, 2, 3][: self.vues[0]["regles"].get("taille_code")]},
            "jetons": {"couleur": number},
            "tour": {"nombre": number},
        }
        response = self.clients[who].send_to(self.path, action, **bodies.get(action, {}))
        assert response.is_success == (action in self.vues[who]["actions"]), response.text
        self.check(response)

    def check(self, response):
        assert response.status_code < 500
        if response.is_error:
            problem(response)
            assert self.clients[0].vue(self.path) == self.vues[0]

    @rule(who=people, pick=st.integers(0, 4), number=st.integers(1, 3))
    def any_action(self, who, pick, number):
        actions = ACTIONS[self.prefix] + SHARED
        self.attempt(who, actions[pick % len(actions)], number)

    @rule(pick=st.integers(0, 50), number=st.integers(1, 3))
    def an_action_on_offer(self, pick, number):
        offers = [(who, action) for who, vue in enumerate(self.vues) for action in vue["actions"]]
        offers = [offer for offer in offers if offer[1] != "abandon"]
        if offers:
            self.attempt(*offers[pick % len(offers)], number)

    @rule(who=people, action=st.sampled_from(["codes", "jetons", "tour", *SHARED]), body=junk)
    def anything(self, who, action, body):
        response = self.clients[who].send_to(self.path, action, **body)
        assert response.is_error or action in self.vues[who]["actions"]
        self.check(response)

    @rule(who=people)
    def add_a_bot_or_take_a_peg_back(self, who):
        if self.vues[who]["statut"] == "en_attente":
            bot = "logique" if self.prefix == "/parties" else "auto"
            self.check(self.clients[who].send_to(self.path, "joueurs", bot=bot))
        else:
            self.check(self.clients[who].delete(f"{self.path}/jetons/dernier"))

    @rule(who=people, erase=st.booleans())
    def make_or_erase_a_profile(self, who, erase):
        client = self.clients[who]
        if erase:
            assert client.delete("/moi").status_code == 204
            assert profil(client) is None
        else:
            assert ok(client.get(f"/profils/{name(client)}")) == profil(client)

    @rule(who=people)
    def replace_a_token(self, who):
        client, token = self.clients[who], new_token()
        before = profil(client), mine(client)
        assert client.put("/moi/token", json={"token": token}).status_code == 204
        assert problem(client.send_to(self.path, "abandon")) == "token-remplace"
        client.headers["Authorization"] = f"Bearer {token}"
        assert (profil(client), mine(client)) == before

    @rule()
    def verify_and_go_to_the_rematch(self):
        if self.vues[0]["statut"] == "terminee":
            jeu = next(jeu for jeu in JEUX if jeu.prefix == self.prefix)
            assert verify(jeu.partie, ok(self.clients[0].get(f"{self.path}/export")))
        if self.vues[0]["revanche"]:
            self.follow(f"{self.prefix}/{self.vues[0]['revanche']}")

    @invariant()
    def views_change_only_with_a_version_and_events_only_grow(self):
        before, self.vues = self.vues, [client.vue(self.path) for client in self.clients]
        for old, new in zip(before, self.vues, strict=True):
            answered = "refus" in old["actions"] and old["statut"] == "terminee"  # a rematch, which makes no event here
            assert new == old | ({"actions": new["actions"]} if answered else {}) or new["version"] > old["version"]
        evenements = self.clients[0].evenements(self.path)
        assert [e["numero"] for e in evenements] == list(range(1, self.vues[0]["version"] + 1))
        assert evenements[: len(self.evenements)] == self.evenements
        self.evenements = evenements
        self.lists_say_what_views_say()

    def lists_say_what_views_say(self):
        for client, vue in zip(self.clients, self.vues, strict=True):
            if vue["mes_sieges"]:
                page = mine(client)
                [row] = [row for row in page["parties"] if row.pop("chemin") == self.path and row.pop("date_activite")]
                assert holds(vue, row)
                expected = [row for row in page["parties"] if set(row["mes_sieges"]) & set(row["sieges_attendus"])]
                assert page["nb_a_jouer"] == len(expected)


def test_random_calls_keep_every_promise(process):
    with Client(process.url) as alice, Client(process.url) as bob, Client(process.url) as carol:
        Table.clients = (alice, bob, carol)
        bounds = settings(
            max_examples=20,
            stateful_step_count=30,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        run_state_machine_as_test(seed(2)(Table), settings=bounds)
