"""What must hold over HTTP of every registered game, under every rule set."""

import json
import os
import random
import re

import pytest

from app.main import JEUX
from app.service.identifiers import digest
from tests.support.client import ok
from tests.support.databases import on_sqlite
from tests.support.jeux import DRIVERS, RULE_SETS, SEEDED
from tests.support.people import meet, mine, name, seek
from tests.support.tools import ROOT


def start(client, jeu, regles, tirage=None, **body):
    partie = jeu.partie.create(regles, "")
    joueurs = [{"nom": nom} for nom in ["Alice", "Bob", "Carol", "Dan"][: partie.nb_sieges]]
    if tirage and regles["nom"] == "duel":
        for siege, joueur in enumerate(joueurs, 1):
            joueur["secret"] = tirage[siege % len(tirage)]
    elif tirage:
        body[jeu.partie.tirage_field] = tirage
    return client.create(jeu.prefix, regles=regles, joueurs=joueurs, **body)


def everything_seen(client, path):
    """Every way of looking at a game, without what tells two games apart anyway."""
    prefix, partie_id = path.rsplit("/", 1)
    vue = client.get(path)
    texts = [vue.text, *(client.get(path + route).text for route in ("/texte", "/evenements", "/export", "/analyse"))]
    if client.token:
        texts += [json.dumps([p for p in mine(client)["parties"] if p["id"] == partie_id])]
    rows = ok(client.get(prefix, params={"regles": ok(vue)["regles"]["nom"]}))["parties"]
    texts += [json.dumps([p for p in rows if p["id"] == partie_id])]
    etag = vue.headers["etag"].replace(digest(texts[0])[:16], "")  # a hash of the view tells no more
    return [anonymous(text) for text in [*texts, etag]]


def anonymous(text):
    return re.sub(r"\b[0-9a-z]{27}\b|\b[0-9a-f]{64}\b|\d{4}-[\d-]+T[\d:.]+Z", "", text)


@on_sqlite
@pytest.mark.parametrize(("jeu", "regles"), RULE_SETS)
def test_games_that_differ_only_in_what_is_hidden_look_the_same_until_they_end(alice, stranger, jeu, regles):
    options = jeu.partie.create(regles, "").options
    *tirages, moves = DRIVERS[jeu.nom].twins(options)
    paths = [start(alice, jeu, regles, tirage, publique=True) for tirage in tirages]
    for n, (action, body) in enumerate(moves):
        if n % 5 == 0 or n == len(moves) - 1:
            for client in alice, stranger:
                assert everything_seen(client, paths[0]) == everything_seen(client, paths[1])
        refused = [anonymous(alice.send_to(path, action, tour=999).text) for path in paths]
        assert refused[0] == refused[1]
        answers = [alice.do(path, action, **body) for path in paths]
        if answers[0]["partie"]["statut"] == "en_cours":
            assert anonymous(json.dumps(answers[0])) == anonymous(json.dumps(answers[1]))
    while alice.vue(paths[0])["statut"] == "en_cours":
        for path in paths:
            alice.do(path, "abandon")
    assert everything_seen(stranger, paths[0]) != everything_seen(stranger, paths[1])


@pytest.mark.parametrize(("jeu", "regles"), SEEDED)
def test_the_graine_is_hidden_until_the_end_and_then_deals_the_same_game(alice, jeu, regles):
    path = start(alice, jeu, regles)
    seen = " ".join(alice.get(path + route).text for route in ("", "/texte", "/evenements", "/export"))
    graine = alice.do(path, "abandon")["partie"]["graine"]
    assert len(graine) == 64
    assert graine not in seen
    again = start(alice, jeu, regles, graine=graine)
    assert alice.do(again, "abandon")["partie"]["empreinte"] is None
    field = jeu.partie.tirage_field
    assert ok(alice.get(f"{path}/export"))[field] == ok(alice.get(f"{again}/export"))[field]


@pytest.mark.parametrize("jeu", JEUX, ids=lambda jeu: jeu.nom)
def test_a_quick_game_shows_no_graine_and_no_token_and_a_profile_no_game(alice, bob, stranger, jeu):
    profil_id = name(alice)
    path, *_ = meet(alice, bob, jeu.prefix)
    again = seek(alice, jeu.prefix)
    assert ok(again)["partie"] == alice.vue(path)
    seen = " ".join([again.text, *everything_seen(alice, path), *everything_seen(stranger, path)])
    graine = alice.do(path, "abandon")["partie"]["graine"]
    public = " ".join(stranger.get(url).text for url in (f"/profils/{profil_id}", "/classement", jeu.prefix))
    tokens = [form for person in (alice, bob) for form in (person.token, digest(person.token))]
    assert not any(secret in seen + public for secret in (graine, *tokens))
    assert path[-27:] not in public


@on_sqlite
@pytest.mark.parametrize(("jeu", "regles"), [*SEEDED, RULE_SETS[-2]])
def test_a_graine_deals_the_same_game_in_every_release(alice, jeu, regles):
    """A new transcript is written by running this with WRITE_TRANSCRIPTS=1. An old one must never change."""
    path, rng = start(alice, jeu, regles, graine="tapis"), random.Random(0)
    while (vue := alice.vue(path))["statut"] == "en_cours":
        action, body = DRIVERS[jeu.nom].move(rng, vue["regles"])
        alice.do(path, action, **body)
    export = ok(alice.get(f"{path}/export"))
    shown = show(vue["regles"]).removesuffix(" melange=True")  # an option that came later, at its default
    lines = [f"graine: tapis, {shown}", f"{jeu.partie.tirage_field}:"]
    lines += [f"  {show(seat)}" for seat in export[jeu.partie.tirage_field]]
    evenements = [f"{e.pop('numero')} {e.pop('type')} {show(e)}".strip() for e in export["evenements"]]
    lines += evenements if len(evenements) < 90 else [*evenements[:80], "…", *evenements[-3:]]
    name = "-".join([jeu.nom, *map(str, regles.values())])
    transcript = ROOT / "tests" / "transcripts" / f"{name}.txt"
    if os.environ.get("WRITE_TRANSCRIPTS") and not transcript.exists():
        transcript.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == transcript.read_text(encoding="utf-8").splitlines()


def show(value):
    if isinstance(value, dict):
        fields = {key: item for key, item in value.items() if key not in ("date", "indicateurs") and item}
        return value.get("texte") or " ".join(f"{key}={show(item)}" for key, item in fields.items())
    return f"[{' '.join(map(show, value))}]" if isinstance(value, list) else "?" if value is None else str(value)
