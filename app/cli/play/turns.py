"""Playing any game from its start to its result. Each game adds its prompt and its drawings."""

from abc import ABC, abstractmethod
from typing import ClassVar

from app.cli.play.address import prefix_of
from app.cli.play.api import ATTENDRE, Api, Json, ProblemError, ServerError
from app.cli.play.resultat import announce
from app.cli.play.terminal import Terminal
from app.jeux.message import Message, all_of
from app.jeux.texte import normalize


class Table(ABC):
    watches_after_resigning: ClassVar[bool] = True

    def __init__(self, api: Api, terminal: Terminal, menus: Json, vue: Json) -> None:
        self.api, self.terminal, self.menus, self.vue = api, terminal, menus, vue
        self.jeu: str = vue["jeu"]
        self.path = f"/{prefix_of(self.jeu)}/{vue['id']}"
        self._seen = 0  # the number of the last event shown
        self.quitting = False

    @abstractmethod
    def explain(self) -> None:
        """Say how to play."""

    @abstractmethod
    def prompt(self, siege: int) -> str:
        """Get the next line of input."""

    @abstractmethod
    def move(self, siege: int, line: str) -> None:
        """Do what the line says."""

    @abstractmethod
    def show(self, evenements: list[Json]) -> None:
        """Draw what has just happened."""

    @abstractmethod
    def reveal(self) -> None:
        """Draw the final position."""

    def join(self, nom: str) -> None:
        self.act("joueurs", nom=nom)

    def play(self) -> None:
        """Until the game is over, or the player quits."""
        self._wait_for_start()
        if not self.quitting:
            self._introduce()
        awaited = None
        while not self.quitting:
            self._catch_up()
            if self.vue["statut"] == "terminee":
                self.reveal()
                announce(self.terminal, self.vue, self.menus.get("fins", {}))
                return
            if not self.watches_after_resigning and all(self.joueur(s)["abandon"] for s in self.vue["mes_sieges"]):
                self.terminal.say(Message("The game goes on without you."))
                return
            attendus = self.vue["sieges_attendus"]
            if miens := [siege for siege in attendus if siege in self.vue["mes_sieges"]]:
                awaited = None
                self.obey(miens[0], self.prompt(miens[0]))
                continue
            if awaited != attendus:
                awaited = attendus
                self.waiting(attendus)
            self.wait()

    def act(self, action: str, method: str = "POST", /, **body: object) -> None:
        self.vue = self.api.send(method, f"{self.path}/{action}", **body)["partie"]

    def refresh(self) -> None:
        self.vue = self.api.get(self.path)

    def joueur(self, siege: int) -> Json:
        joueurs: dict[int, Json] = {joueur["siege"]: joueur for joueur in self.vue["joueurs"]}
        return joueurs[siege]

    def nom(self, siege: int) -> str:
        return str(self.joueur(siege)["nom"])

    def keys(self, *keys: tuple[str, str], french: str) -> None:
        """List what may be typed: these, then what every game takes. The English and French words always work."""
        for key, effect in keys:
            self.terminal.say("  ", (f"{self.terminal.words(key):<19} ", "cyan"), effect)
        self.terminal.say("  ", (Message("resign, quit, help"), "cyan"))
        if self.terminal.language != "fr":
            self.terminal.say("  ", (Message("In French: {words}", words=f"{french}, abandon, quitter, aide"), "dim"))

    def claims(self, line: str) -> bool:
        """Whether the line is the game's own, even if it is also a word of the console's."""
        return False

    def waiting(self, attendus: list[int]) -> None:
        noms = all_of([*map(self.nom, attendus)]) if attendus else Message("somebody, in secret")
        self.terminal.say((Message("Waiting for {noms}...", noms=noms), "dim"))

    def wait(self) -> None:
        self.vue = self.api.get(self.path, attendre=ATTENDRE, apres=self.vue["version"])

    def _wait_for_start(self) -> None:
        known = {self.nom(siege) for siege in self.vue["mes_sieges"]}
        while self.vue["statut"] == "en_attente" and not self.quitting:
            present = {joueur["nom"] for joueur in self.vue["joueurs"]}
            for nom in sorted(present ^ known):
                self.terminal.say((nom, "bold"), Message(" sits down.") if nom in present else Message(" leaves."))
            known = present
            invites, waiting = self.vue.get("invites", []), Message("Waiting for the other seats to be taken...")
            if declined := [invite["pseudo"] for invite in invites if invite["refus"]]:
                raise ServerError(Message("{pseudo} has declined.", pseudo=declined[0]))
            if invites:
                waiting = Message("Waiting for {noms}...", noms=all_of([invite["pseudo"] for invite in invites]))
            self.terminal.say((waiting, "dim"))
            self.wait()

    def _introduce(self) -> None:
        joueurs = self.vue["joueurs"]
        if "coups" in self.menus and joueurs[2:]:  # such a game speaks of seats by number, and may have teams
            noms = ", ".join(f"{joueur['nom']} ({joueur['siege']})" for joueur in joueurs)
        else:
            noms = self.terminal.words(Message(" against ")).join(joueur["nom"] for joueur in joueurs)
        self.terminal.say()
        titre = self.menus.get("titre", self.jeu.capitalize())
        regles = f" ({self.vue['regles']['nom']})" if self.menus["regles"][1:] else ""
        self.terminal.say((titre, "bold"), regles, Message(":"), f" {noms}")
        if self.vue["delai"]:
            self.terminal.warn(
                Message("Whoever takes more than {delai} s over a move forfeits.", delai=self.vue["delai"])
            )
        personnes = [joueur["siege"] for joueur in self.vue["joueurs"] if not joueur["bot"]]
        if self.vue["entrainement"] and personnes != self.vue["mes_sieges"]:
            self.terminal.warn(Message("This is a practice game: whoever opened it may know what is hidden."))
        self.explain()

    def _catch_up(self) -> None:
        """Show events as far as the view and no further, so that the two always agree."""
        evenements: list[Json] = []
        while (missing := self.vue["version"] - self._seen) > 0:
            page = self.api.get(f"{self.path}/evenements", apres=self._seen, limite=min(missing, 1000))
            evenements += page["evenements"]
            self._seen = page["evenements"][-1]["numero"]
        self.show(evenements)
        for evenement in evenements:
            if evenement["type"] == "abandon":
                how = Message(" ran out of time.") if evenement["motif"] == "delai" else Message(" resigns.")
                self.terminal.warn(Message.concat(self.nom(evenement["siege"]), how))

    def obey(self, siege: int, line: str) -> None:
        try:
            match "" if self.claims(line) else normalize(line):
                case "help" | "aide" | "?":
                    self.explain()
                case "quit" | "quitter":
                    self.quitting = True
                case "resign" | "abandon":
                    self.act("abandon", siege=siege)
                case _:
                    self.move(siege, line)
        except ProblemError as problem:
            if problem.status not in (409, 413, 422, 429):
                raise
            self.refused(problem)

    def refused(self, problem: ProblemError) -> None:
        version = self.vue["version"]
        if problem.status == 409:
            self.refresh()
        # If the game moved on during the prompt, its events explain the refusal better.
        if self.vue["version"] == version:
            self.terminal.warn(problem)
