"""Plays the bot.py beside this file in a Tapis contest. Fait jouer le bot.py voisin dans un concours Tapis.

    python participer.py LINK
    python participer.py SERVER ID INVITATION

If it stops, the same command carries on. S'il s'arrête, la même commande reprend la suite.
"""

# Pupils download this file alone, so it uses only the standard library, and nothing newer than Python 3.8.
from __future__ import annotations

import importlib
import io
import json
import locale
import os
import re
import sys
import time
import traceback
import uuid
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

COULEURS = ["ROUGE", "VERT", "BLEU", "JAUNE", "NOIR", "BLANC", "ORANGE", "VIOLET"]
PATIENCE = 600  # seconds for which a request is sent again
FIRST_PATIENCE = 30  # for the first, since the address may be wrong
PASSING = (408, 429, 502, 503, 504)


def language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    return (next(filter(None, names), None) or locale.getlocale()[0] or "en")[:2].lower()


def words(english: str, french: str) -> str:
    return french if language() == "fr" else english


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


class RefusedError(Exception):
    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.slug = problem["type"].rpartition("/")[2]


class Server:
    def __init__(self, url: str) -> None:
        self.url, self.token = url, ""
        self.token = self.post("/tokens")["token"]

    def post(self, path: str, **body: object) -> Any:
        """Each try has the same Idempotency-Key, so a move whose answer was lost is not played twice."""
        headers = {"Content-Type": "application/json", "Accept-Language": words("en", "fr")}
        if self.token:
            headers.update({"Authorization": f"Bearer {self.token}", "Idempotency-Key": uuid.uuid4().hex})
        request = Request(self.url + path, json.dumps(body).encode(), headers)
        deadline, told = time.monotonic() + (PATIENCE if self.token else FIRST_PATIENCE), False
        while True:
            try:
                status, pause, answer = self.send(request)
                if status not in PASSING:
                    return self.read(status, answer)
                cause = f"HTTP {status}"
            except (OSError, HTTPException) as error:
                cause, pause = str(getattr(error, "reason", error)), 1
            trouble = words(f"{self.url} is not available ({cause}).", f"{self.url} est indisponible ({cause}).")
            if time.monotonic() + pause > deadline:
                sys.exit(trouble + words(" Check the address, or try later.", " Vérifiez l'adresse, ou réessayez."))
            if not told:
                say(trouble + words(" Trying again...", " Nouvel essai..."))
            told = True
            time.sleep(pause)

    def send(self, request: Request) -> tuple[int, int, bytes]:
        """The status, the seconds to wait before another try, and the body."""
        try:
            response = urlopen(request, timeout=20)
        except HTTPError as refusal:
            response = refusal
        with response:
            pause, answer = response.headers.get("Retry-After", ""), response.read()
            if not answer and response.getcode() < 300:
                raise HTTPException("answer cut short")
            return response.getcode(), int(pause) if pause.isdecimal() else 1, answer

    def read(self, status: int, answer: bytes) -> Any:
        try:
            if status < 300:
                return json.loads(answer)
            raise RefusedError(json.loads(answer))
        except (ValueError, LookupError, TypeError):
            sys.exit(words(f"{self.url} is not a Tapis server.", f"{self.url} n'est pas un serveur Tapis."))


def read_arguments(arguments: list[str]) -> tuple[str, str, str]:
    """The server, the contest and the invitation. A contest's link may be followed by the invitation too."""
    text = " ".join(arguments).strip(" '\"<>")
    found = re.fullmatch(r"([^\s#]+)(?:#/?concours/| )([\w-]+)(?:/invitation/| )([\w -]+)/?", text, re.ASCII)
    if not found:
        usage = words("Give your personal link, or:", "Donnez votre lien personnel, ou :")
        sys.exit(f"{usage} python participer.py {words('SERVER', 'SERVEUR')} ID INVITATION")
    server = found[1].partition("?")[0].rstrip("/")
    return server if re.match("https?://", server, re.I) else f"http://{server}", found[2], found[3]


class Bot:
    def __init__(self, file: Path) -> None:
        if not file.is_file():
            sys.exit(words(f"Put your bot in {file}.", f"Placez votre robot dans {file}."))
        # As an ordinary module, so that the workers of a process pool can import the bot's functions too.
        sys.path.insert(0, str(file.resolve().parent))
        self.jouer: Any = getattr(self.run(lambda: importlib.import_module(file.stem)), "jouer", None)
        if not callable(self.jouer):
            sys.exit(words("bot.py has no function jouer.", "bot.py n'a pas de fonction jouer."))

    def guess(self, regles: dict[str, Any], played: list[dict[str, Any]]) -> Any:
        lignes = [
            (tuple(COULEURS.index(couleur) + 1 for couleur in p["jetons"]), p["bonne_place"], p["bonne_couleur"])
            for p in played
        ]
        code = self.run(lambda: self.jouer(dict(regles), lignes))
        # NumPy's values become plain ones. The server refuses anything else, and says why.
        return json.loads(json.dumps(code, default=lambda value: getattr(value, "tolist", value.__repr__)()))

    def run(self, call: Any) -> Any:
        try:
            return call()
        except (Exception, SystemExit):
            traceback.print_exc()
            sys.exit(words("Mend bot.py, then run this again.", "Corrigez bot.py, puis relancez cette commande."))


def play(server: Server, bot: Bot, partie: dict[str, Any]) -> str:
    """The guesses that the board took, and how it ended."""
    lignes = partie["joueurs"][0]["plateau"]["lignes"]
    for n in range(len(lignes)):  # a bot may follow a board from call to call, so it sees one from its start
        bot.guess(partie["regles"], lignes[:n])
    while partie["statut"] == "en_cours":
        jetons = bot.guess(partie["regles"], partie["joueurs"][0]["plateau"]["lignes"])
        try:
            partie = server.post(f"/parties/{partie['id']}/codes", jetons=jetons, tour=partie["tour"])["partie"]
        except RefusedError as refusal:
            if refusal.slug == "partie-terminee":
                return f"{partie['tour']} delai"
            raise
    return f"{partie['tour']} {partie['resultat']['motif']}"


def check_name(nom: str) -> None:
    """The bot is about to play every board of this place, and no board can be played twice."""
    answer = input(words(f"Are you {nom}? [Y/n] ", f"Êtes-vous {nom} ? [O/n] "))
    if answer.strip().lower() not in ("", "y", "yes", "o", "oui"):
        sys.exit(words("Ask the organiser for your own invitation.", "Demandez votre invitation à l'organisateur."))


def main(arguments: list[str]) -> None:
    if not arguments and sys.stdin.isatty():
        arguments = [input(words("Your personal link: ", "Votre lien personnel : "))]
    url, concours, invitation = read_arguments(arguments)
    bot = Bot(Path(__file__).resolve().with_name("bot.py"))  # first, since a board that is opened must be played
    server, path = Server(url), f"/concours/{concours}"
    if sys.stdin.isatty():
        check_name(server.post(f"{path}/apercu", invitation=invitation)["nom"])
    place = server.post(f"{path}/participants", invitation=invitation)
    say(place["nom"])
    while True:
        try:
            manche = server.post(f"{path}/parties")
        except RefusedError as refusal:
            if refusal.slug == "manches-epuisees":
                return say(words("Every board has been played.", "Toutes les manches sont jouées."))
            raise
        print(f"{manche['manche']}/{place['concours']['manches']}: {play(server, bot, manche['partie'])}", flush=True)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a bot's print must not fail on a console that lacks a character
    try:
        main(sys.argv[1:])
    except RefusedError as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        sys.exit(words("Stopped. The same command carries on.", "Arrêté. La même commande reprend la suite."))
