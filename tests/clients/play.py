"""A game of each kind through the client that openapi-python-client generates. Run by `make clients`."""

import sys
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tapis_client import AuthenticatedClient, Client, models
from tapis_client.api.bataille import creer_bataille, evenements_bataille, jouer_tour
from tapis_client.api.contests import classement_concours, creer_concours, inscrire, ouvrir_manche
from tapis_client.api.mastermind import (
    abandonner_mastermind,
    creer_mastermind,
    evenements_mastermind,
    exporter_mastermind,
    jouer_code,
    rapide_mastermind,
)
from tapis_client.api.people import (
    classement,
    effacer_moi,
    lire_moi,
    lire_profil,
    mes_parties,
    nommer_moi,
    remplacer_token,
)
from tapis_client.api.tools import creer_token, resoudre

T = TypeVar("T")


def ok(answer: T | models.Problem | None) -> T:
    assert answer is not None, answer
    assert not isinstance(answer, models.Problem), answer
    return answer


def mastermind(client: AuthenticatedClient) -> None:
    knuth = models.ArriveeMastermind(bot=models.BotMastermind.KNUTH)
    partie = ok(creer_mastermind.sync(client=client, body=models.NouveauMastermind(joueurs=["Alice", knuth]))).partie

    refused = jouer_code.sync(partie.id, client=client, body=models.Proposition(jetons=["ROUGE"]))
    assert isinstance(refused, models.Problem), refused
    assert refused.type_ == "/problemes/code-incomplet", refused

    lignes: list[models.LigneSaisie] = []
    while partie.statut is not models.Statut.TERMINEE:
        conseil = ok(resoudre.sync(client=client, body=models.Question(lignes=lignes)))
        joue = ok(jouer_code.sync(partie.id, client=client, body=models.Proposition(jetons=[*conseil.suggestion])))
        lignes.append(models.LigneSaisie(jetons=[*joue.jetons], indicateurs=joue.indicateurs))
        partie = joue.partie

    codes: list[list[models.Couleur]] = []
    motif = None
    for evenement in ok(evenements_mastermind.sync(partie.id, client=client)).evenements:
        if evenement.type_ == "nouveau_code" and evenement.siege == 1:
            codes.append(evenement.jetons)
        elif evenement.type_ == "partie_terminee":
            motif = evenement.resultat.motif
    assert [ligne.jetons for ligne in lignes] == [[*code] for code in codes], codes
    assert motif is models.Motif.CODE_TROUVE, motif
    print(f"Python: Mastermind ended in round {len(codes)}")


def super_mastermind(client: AuthenticatedClient) -> None:
    body = models.NouveauMastermind(regles=models.NomReglesMastermind.SUPER, joueurs=["Alice", "Bob"])
    partie = ok(creer_mastermind.sync(client=client, body=body)).partie
    conseil = ok(resoudre.sync(client=client, body=models.Question(regles=partie.regles, lignes=[])))
    assert (partie.regles.nom, len(conseil.suggestion)) == ("super", 5), conseil

    ok(abandonner_mastermind.sync(partie.id, client=client, body=models.Depart()))
    secrets = ok(exporter_mastermind.sync(partie.id, client=client)).secrets
    assert [len(secret) for secret in secrets] == [5, 5], secrets
    assert secrets[0][0] in list(models.Couleur), secrets


def bataille(client: AuthenticatedClient) -> None:
    donne = [["7S", "2H", "AS", "KS"], ["7H", "3H", "KD", "QD"]]
    auto = models.ArriveeBataille(bot=models.BotBataille.AUTO)
    body = models.NouvelleBataille(joueurs=["Alice", auto], donne=donne)
    partie = ok(creer_bataille.sync(client=client, body=body)).partie

    while partie.statut is not models.Statut.TERMINEE:
        partie = ok(jouer_tour.sync(partie.id, client=client, body=models.Pret(nombre=1))).partie

    posees: list[str | None] = []
    gagnants: list[int] = []
    for evenement in ok(evenements_bataille.sync(partie.id, client=client)).evenements:
        if evenement.type_ == "pli":
            posees += [carte.id if carte else None for cartes in evenement.tapis for carte in cartes]
        elif evenement.type_ == "partie_terminee":
            gagnants = evenement.resultat.gagnants
    assert posees == ["7S", None, "AS", "7H", None, "KD", "KS", "QD"], posees
    assert gagnants == [1], gagnants
    print(f"Python: Bataille ended at trick {partie.tour}")


def concours(client: AuthenticatedClient) -> None:
    cree = ok(creer_concours.sync(client=client, body=models.NouveauConcours(manches=1)))
    ok(inscrire.sync(cree.id, client=client, body=models.Inscription(nom="Alice")))
    partie = ok(ouvrir_manche.sync(cree.id, client=client)).partie

    lignes: list[models.LigneSaisie] = []
    while partie.statut is not models.Statut.TERMINEE:
        conseil = ok(resoudre.sync(client=client, body=models.Question(lignes=lignes)))
        joue = ok(jouer_code.sync(partie.id, client=client, body=models.Proposition(jetons=[*conseil.suggestion])))
        lignes.append(models.LigneSaisie(jetons=[*joue.jetons], indicateurs=joue.indicateurs))
        partie = joue.partie

    moi = ok(classement_concours.sync(cree.id, client=client)).moi
    assert moi, moi
    assert (moi.rang, moi.total) == (1, len(lignes)), moi
    print(f"Python: a contest's board scored {moi.total}")


def people(url: str) -> None:
    lea, noe, heir = (AuthenticatedClient(url, ok(creer_token.sync(client=Client(url))).token) for _ in range(3))
    profil = ok(nommer_moi.sync(client=lea, body=models.ChoixPseudo(pseudo="Léa (Python)"))).profil
    assert profil is not None

    souhait = models.SouhaitMastermind(regles=models.ReglesRapidesMastermind.SUPER)
    found, _ = ThreadPoolExecutor().map(
        lambda client: ok(rapide_mastermind.sync(client=client, body=souhait)), [lea, noe]
    )
    assert found.partie is not None, found
    assert not found.partie.classee, found

    remplacer_token.sync(client=lea, body=models.Remplacement(token=heir.token))
    [row] = ok(mes_parties.sync(client=heir, statut="en_cours,terminee")).parties
    assert row.mes_sieges == found.partie.mes_sieges, row
    ok(abandonner_mastermind.sync(row.id, client=noe, body=models.Depart()))
    assert ok(lire_profil.sync(profil.id, client=noe)).statistiques == []  # no code was played
    assert ok(classement.sync(client=heir)).moi is None

    effacer_moi.sync(client=heir)
    assert ok(lire_moi.sync(client=heir)).profil is None
    print(f"Python: {profil.pseudo} won a quick game")


if __name__ == "__main__":
    url = sys.argv[1]
    token = ok(creer_token.sync(client=Client(url))).token
    client = AuthenticatedClient(url, token, raise_on_unexpected_status=True)
    mastermind(client)
    super_mastermind(client)
    bataille(client)
    concours(client)
    people(url)
