"""The classes as a pupil meets them at a prompt."""

import doctest
import re
import subprocess
import sys

import pytest

from app.jeux import bataille, mastermind
from app.jeux.bataille import COULEURS, VALEURS, Carte, Deck, File, PaquetDeCarte, Pile, jeu32, jeu52
from app.jeux.mastermind import Code, Couleur, Indicateur, Jeton, Joueur, Partie, Plateau, ReglesClassiques
from tests.support.tools import ROOT

ROUGE, VERT = Jeton(Couleur.ROUGE), Jeton(Couleur.VERT)


def test_the_manuals_examples():
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / "docs/library.md").read_text(encoding="utf-8"), re.S))
    session = doctest.DocTestParser().get_doctest(text, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert tried
    assert not failed


@pytest.mark.slow
def test_importing_the_classes_loads_no_heavy_library():
    script = "import sys, app.jeux.mastermind, app.jeux.bataille; print(*{'numpy', 'pydantic'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split() == []


# Mastermind


def test_a_peg_has_a_real_colour_for_good():
    assert Jeton("rouge").couleur is Jeton("ROUGE").couleur is Couleur.ROUGE
    assert Code([Jeton("rouge"), VERT]).comparer(Code([ROUGE, ROUGE])) == [Indicateur.BONNEPLACE]
    assert Code([ROUGE, VERT]).comparer(autre_code=Code([VERT, ROUGE])) == [Indicateur.BONNECOULEUR] * 2
    for wrong in ("rose", None, 1):
        with pytest.raises(mastermind.CodeInvalideException, match="not a Couleur"):
            Jeton(wrong)
    with pytest.raises(AttributeError):
        ROUGE.couleur = Couleur.VERT


def test_a_code_holds_only_pegs():
    assert (Code(taille_code=4).nb_jetons, Code(taille_code=4).taille_maximale()) == (0, 4)
    assert Code(jetons=[ROUGE, VERT]).jetons() == [ROUGE, VERT]
    for wrong in (lambda: Code("rouge"), lambda: Code([ROUGE, None]), lambda: Code(4).ajouter_jeton(Couleur.ROUGE)):
        with pytest.raises(TypeError, match="holds jetons"):
            wrong()


def test_a_board_draws_its_own_secret():
    assert len({Plateau(4, 12).secret.digits for _ in range(20)}) > 1
    plateau, secrets = Plateau(taille_code=4, taille_grille=12), set()
    for _ in range(50):
        plateau.generer_code_aleatoire()
        secrets.add(plateau.secret.digits)
    assert len(secrets) > 1
    assert set("".join(secrets)) == set("123456")
    assert (plateau.tour, plateau.victoire, plateau.est_complet()) == (1, False, False)
    for method in (plateau.ajouter_code, plateau.est_bon_code):
        with pytest.raises(mastermind.CodeIncompletException):
            method(Code(4))
    plateau.ajouter_code(plateau.secret)
    assert (plateau.tour, plateau.victoire) == (2, True)


def test_a_player_keeps_their_name_and_board():
    joueur = Joueur("Léa", plateau := Plateau(4, 12))
    for name in ("nom", "plateau"):
        with pytest.raises(AttributeError):
            setattr(joueur, name, None)
    assert (joueur.nom, joueur.plateau) == ("Léa", plateau)


def test_the_classic_rules():
    regles = ReglesClassiques()
    assert (regles.nom, regles.tour_maximum, regles.taille_code_maximum) == ("Règles classiques", 12, 4)
    assert (regles.nb_joueurs, regles.nb_joueurs_maximum, regles.generer_code().nb_jetons) == (0, 2, 0)
    for method in (regles.joueur_courant, regles.passer_la_main, regles.commencer_la_partie):
        with pytest.raises(mastermind.PartieNonCommenceeException):
            method()
    joueurs = [regles.ajouter_joueur("Léa"), regles.ajouter_joueur("Noé")]
    regles.commencer_la_partie()
    for joueur in joueurs * 2:
        assert regles.joueur_courant() is joueur
        regles.passer_la_main()


@pytest.mark.parametrize(("gagnants", "tours"), [([], 12), (["Léa"], 1), (["Noé"], 1), (["Léa", "Noé"], 1)])
def test_the_rules_alone_run_a_game(gagnants, tours):
    regles = ReglesClassiques(graine="tapis")
    joueurs = [regles.ajouter_joueur("Léa"), regles.ajouter_joueur("Noé")]
    regles.commencer_la_partie()
    while not regles.est_terminee():
        joueur = regles.joueur_courant()
        joueur.plateau.ajouter_code(joueur.plateau.secret if joueur.nom in gagnants else Code([ROUGE] * 4))
        regles.passer_la_main()
    assert [joueur.nom for joueur in regles.gagnants()] == gagnants
    assert regles.perdants() == [joueur for joueur in joueurs if joueur.nom not in gagnants]
    assert [len(joueur.plateau.grille()) for joueur in joueurs] == [tours] * 2


def test_a_game_tells_its_listeners_everything_in_order():
    partie, heard = Partie(ReglesClassiques(), "tapis"), []
    tour = ["nouveau_tour", *["nouveau_jeton"] * 4, "nouveau_code"]
    expected = ["ajouter_joueur", "ajouter_joueur", "debut_partie", *tour, "passer_main", *tour, "partie_terminee"]
    expected[4:4] = ["nouveau_jeton", "supprimer_jeton"]
    for kind in set(expected):
        partie.ecouter(kind, heard.append)
    un, deux = partie.tirage()
    jetons = iter([VERT, None, *map(Jeton, un + deux)])
    partie.jouer(lambda numero: "Léa" if numero == 1 else None, lambda: next(jetons))
    assert [evenement.type for evenement in heard] == expected
    assert [joueur.nom for joueur in partie.regles.gagnants()] == ["Léa", "Joueur 2"]


def test_listeners_hear_moves_made_one_by_one_and_bots():
    partie, heard = Partie(ReglesClassiques(), "tapis"), []
    for kind in ("retirer_joueur", "nouveau_code", "abandon"):
        partie.ecouter(kind, lambda evenement: heard.append((evenement.type, evenement.siege)))
    partie.ajouter_joueur("Noé"), partie.retirer_joueur(1)
    partie.ajouter_joueur("K", bot="logique"), partie.ajouter_joueur("Léa"), partie.abandonner([2])
    assert heard == [("retirer_joueur", 1), ("nouveau_code", 1), ("abandon", 2)]
    with pytest.raises(ValueError, match="nouveau_code"):
        partie.ecouter("NouveauCode", print)


def test_a_game_goes_on_after_a_refusal():
    partie = Partie(ReglesClassiques(), "tapis")
    with pytest.raises(mastermind.CodeVideException):
        partie.jouer(str, lambda: None)
    with pytest.raises(mastermind.CodeInvalideException):
        partie.jouer(str, lambda: Jeton(Couleur.VIOLET))
    partie.jouer(str, lambda: ROUGE)
    assert (partie.resultat.issue, partie.tour) == ("defaite", 12)
    with pytest.raises(ValueError, match="new rules"):
        Partie(partie.regles)


@pytest.mark.parametrize("jeu", [mastermind, bataille])
def test_a_game_draws_as_the_server_does_from_its_graine(jeu):
    partie = jeu.Partie(jeu.ReglesClassiques())
    assert partie.graine != jeu.Partie(jeu.ReglesClassiques()).graine
    assert partie.tirage() == jeu.Partie.create({}, partie.graine).tirage()
    assert partie.tirage() == jeu.Partie(jeu.ReglesClassiques(), partie.graine).tirage()


# Bataille


def test_cards_by_name():
    sept = Carte(Carte.VALEURS.sept, Carte.COULEURS.trèfle)
    assert (str(sept), sept.vue.texte) == ("7♣\ufe0e", "7♣")
    assert sept == Carte(Carte.VALEURS.Sept, couleur=Carte.COULEURS.Trèfle)
    assert (sept.valeur, sept.couleur) == (Carte.VALEURS.sept, Carte.COULEURS.trèfle)
    haute, basse = (Carte(Carte.VALEURS.dix, couleur) for couleur in (Carte.COULEURS.cœur, Carte.COULEURS.carreau))
    assert basse < haute <= haute == Carte(couleur=2, valeur=10) != basse
    assert haute > basse >= basse
    assert [valeur.value for valeur in Carte.VALEURS] == [*range(7, 15)]
    assert {c.name: c.value for c in Carte.COULEURS} == {"Pique": 4, "Cœur": 3, "Carreau": 2, "Trèfle": 1}
    assert [Carte(valeur, couleur) for couleur in Carte.COULEURS for valeur in Carte.VALEURS] == jeu32().cartes


def test_cards_by_number():
    paquet = PaquetDeCarte()
    assert paquet.contenu == []
    paquet.remplir()
    assert [(c.couleur, c.valeur) for c in paquet.contenu] == [(c, v) for c in range(1, 5) for v in range(2, 15)]
    noms = [f"{carte.get_nom()} {carte.get_couleur()}" for carte in map(paquet.get_carte_at, (0, 22, 36, 51))]
    assert noms == ["2 pique", "Valet coeur", "Dame carreau", "As trefle"]
    assert paquet.get_carte_at(52) is paquet.get_carte_at(-1) is None
    assert (VALEURS[13], COULEURS[2]) == ("Roi", "coeur")


@pytest.mark.parametrize("arguments", [(2, 10), (10, 2), (3, 3), (Carte.COULEURS.cœur, Carte.VALEURS.dix), ()])
def test_a_card_that_could_be_misread_is_refused(arguments):
    with pytest.raises(TypeError, match="couleur=2, valeur=10"):
        Carte(*arguments)


@pytest.mark.parametrize(("couleur", "valeur"), [(0, 10), (5, 10), (1, 1), (1, 15), (1, "10")])
def test_a_card_that_does_not_exist_is_refused(couleur, valeur):
    with pytest.raises(ValueError, match="goes from"):
        Carte(couleur=couleur, valeur=valeur)


def test_a_deck_is_a_list_of_cards():
    deck, main = jeu32(), Deck()
    deck.melanger()
    assert main.cartes == []
    assert deck.cartes != jeu32().cartes
    assert sorted(deck) == sorted(jeu32())
    cartes = list(deck.cartes)
    deck.transfert(main, 16)
    assert (main.cartes, deck.cartes) == (cartes[:16], cartes[16:])
    main.cartes.append(deck.cartes.pop())
    assert (len(main), len(deck)) == (17, 15)


def test_dealing():
    un, deux = (paquet := jeu52()).distribuer()
    assert type(un) is type(deux) is File
    assert len(un) == 26
    assert sorted([*un, *deux]) == sorted(jeu52())
    assert un.cartes != jeu52().distribuer()[0].cartes
    with pytest.raises(ValueError, match="remplir"):
        paquet.distribuer()


def test_a_pupils_loop_follows_the_servers_game():
    partie = bataille.Partie.create({"nom": "nsi"}, "tapis")
    partie.ajouter_joueur("Léa"), partie.ajouter_joueur("Noé")
    jeux, batailles = jeu52().distribuer("tapis"), 0
    for _ in range(30):
        tapis, nombre = [Pile(), Pile()], 1
        while nombre == 1 or tapis[0].sommet().valeur == tapis[1].sommet().valeur:
            for jeu, pile in [*zip(jeux, tapis, strict=True)] * nombre:
                pile.empiler(jeu.defiler())
            batailles, nombre = batailles + nombre - 1, 2
        gagnant = jeux[tapis[0].sommet().valeur < tapis[1].sommet().valeur]
        for pile in tapis:
            while not pile.est_vide():
                gagnant.enfiler(pile.depiler())
        partie.jouer_tour([1, 2])
        assert [main.pioche.cartes for main in partie.mains] == [jeu.cartes for jeu in jeux]
    assert batailles


def test_codes_with_the_same_pegs_are_equal():
    built = Code(2)
    built.ajouter_jeton(ROUGE)
    built.ajouter_jeton(VERT)
    assert built == Code([ROUGE, VERT])
    assert built != Code([VERT, ROUGE])
    assert built != Code([ROUGE, VERT], taille_code=4)


def test_decks_with_the_same_cards_in_the_same_order_are_equal():
    assert jeu32() == jeu32()
    assert jeu32() != Deck(reversed(jeu32().cartes))
