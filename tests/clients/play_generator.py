"""Each union of the document, through openapi-generator's Python client. Run by `make clients`."""

import sys

import openapi_client as tapis


def super_mastermind(client: tapis.ApiClient) -> None:
    api, tools = tapis.MastermindApi(client), tapis.ToolsApi(client)
    body = {"regles": "super", "joueurs": ["Alice", {"bot": "debutant"}], "secrets": ["12345", 88776]}
    partie = api.creer_mastermind(nouveau_mastermind=tapis.NouveauMastermind.from_dict(body)).partie
    assert (partie.regles.nom, partie.regles.taille_code) == ("super", 5), partie.regles
    assert [joueur.nom == "Alice" for joueur in partie.joueurs] == [True, False], partie.joueurs

    lignes: list[tapis.LigneSaisie] = []
    while partie.statut is not tapis.Statut.TERMINEE:
        conseil = tools.resoudre(tapis.Question(regles=tapis.QuestionRegles(partie.regles), lignes=lignes))
        code = tapis.CodeSaisi([tapis.Jeton(couleur) for couleur in conseil.suggestion])
        joue = api.jouer_code(partie.id, proposition=tapis.Proposition(jetons=code))
        lignes.append(tapis.LigneSaisie(jetons=code, indicateurs=joue.indicateurs))
        partie = joue.partie

    export = api.exporter_mastermind(partie.id)
    evenements = [evenement.actual_instance for evenement in export.evenements]
    codes = [e.jetons for e in evenements if isinstance(e, tapis.EvenementNouveauCode) and e.siege == 1]
    assert len(codes) == len(lignes), export
    assert export.secrets[0] == list(tapis.Couleur)[:5], export
    assert tapis.ExportMastermind.from_json(export.to_json()) == export
    print(f"openapi-generator's Python: Super Mastermind ended in round {len(codes)}")


def duel(client: tapis.ApiClient) -> None:
    api = tapis.MastermindApi(client)
    joueurs = [{"nom": "Alice", "secret": "111"}, {"nom": "Bob", "secret": 222}]
    body = tapis.NouveauMastermind.from_dict({"regles": {"nom": "duel", "taille_code": 3}, "joueurs": joueurs})
    partie = api.creer_mastermind(nouveau_mastermind=body).partie
    assert (partie.regles.nom, partie.regles.taille_code) == ("duel", 3), partie.regles
    for couleur in (2, "2", 2):
        api.ajouter_jeton(partie.id, tapis.ChoixJeton(couleur=tapis.ChoixJetonCouleur(couleur)))
    assert api.jouer_code(partie.id).victoire
    assert api.jouer_code(partie.id, proposition=tapis.Proposition(jetons=tapis.CodeSaisi("111"))).victoire

    secrets = [tapis.RevancheMastermindSecretOneOfInner("333")] * 2
    revanche = tapis.RevancheMastermind(secret=tapis.RevancheMastermindSecret(secrets))
    suite = api.revanche_mastermind(partie.id, revanche_mastermind=revanche)
    assert api.jouer_code(suite.id, proposition=tapis.Proposition(jetons=tapis.CodeSaisi(333))).victoire


def bataille(client: tapis.ApiClient) -> None:
    api = tapis.BatailleApi(client)
    donne = [["7S", "2H", "AS", "KS"], ["7H", "3H", "KD", "QD"]]
    for body in ({"regles": {"nom": "simplifiee", "tours_max": 3}}, {"regles": "nsi", "donne": donne}):
        nouvelle = tapis.NouvelleBataille.from_dict({**body, "joueurs": ["Alice", {"bot": "auto"}]})
        partie = api.creer_bataille(nouvelle_bataille=nouvelle).partie
        api.jouer_tour(partie.id, pret=tapis.Pret(nombre=1000))
        export = api.exporter_bataille(partie.id)
        assert tapis.EvenementPli in [type(evenement.actual_instance) for evenement in export.evenements]
    assert export.donne == donne, export.donne


def lists(client: tapis.ApiClient) -> None:
    rows = [row.actual_instance for row in tapis.PeopleApi(client).mes_parties(statut="en_attente,terminee").parties]
    noms = sorted(row.to_dict()["regles"]["nom"] for row in rows if row)
    assert noms == ["duel", "nsi", "simplifiee", "super"], noms
    [row] = tapis.MastermindApi(client).lister_mastermind(miennes=True, statut=tapis.Statut.EN_COURS).parties
    assert row.regles.nom == "duel", row

    menus = tapis.ToolsApi(client).lister_regles().to_dict()["mastermind"]
    assert [option.get("valeurs") or option["max"] for option in menus["options"]] == [4, 6, 8, 20, [True, False]]
    assert [preset["options"]["taille_code"] for preset in menus["regles"]] == [4, 4, 5, 4]

    cree = tapis.ContestsApi(client).creer_concours(
        nouveau_concours=tapis.NouveauConcours.from_dict({"regles": "super"})
    )
    assert cree.concours.regles.nom == "super", cree


if __name__ == "__main__":
    configuration = tapis.Configuration(host=sys.argv[1])
    client = tapis.ApiClient(configuration)
    configuration.access_token = tapis.ToolsApi(client).creer_token().token
    super_mastermind(client)
    duel(client)
    bataille(client)
    lists(client)
