import pytest

from app.jeux.exceptions import PartieNonCommenceeException, PasVotreTourException
from app.jeux.mastermind import exceptions
from app.jeux.mastermind.code import Code, Couleur, Indicateur, Jeton
from app.jeux.mastermind.options import parse_options
from app.jeux.mastermind.partie import Partie
from app.jeux.mastermind.plateau import Plateau
from app.jeux.mastermind.regles import ReglesClassiques
from app.jeux.vue import Motif

RIGHT, WRONG = "1234", "5555"


def start(nb_joueurs=2, **options):
    partie = Partie.create({"nb_joueurs": nb_joueurs, **options}, "graine", [RIGHT] * nb_joueurs)
    for n in range(nb_joueurs):
        partie.ajouter_joueur(f"J{n}")
    return partie


def play(partie, *codes):
    return [evenement.type for code in codes for evenement in partie.jouer_code([1, 2, 3, 4], code)]


def outcome(partie):
    return partie.resultat and (partie.resultat.issue, partie.resultat.motif, partie.resultat.gagnants)


def test_a_code_is_built_and_taken_apart_peg_by_peg():
    code = Code(2)
    with pytest.raises(exceptions.CodeVideException):
        code.supprimer_dernier_jeton()
    code.ajouter_jeton(Jeton(Couleur.NOIR))
    with pytest.raises(exceptions.IndiceCodeException):
        code.recuperer_jeton(1)
    with pytest.raises(exceptions.CodeIncompletException):
        Code.from_digits("12").comparer(code)
    code.ajouter_jeton(Jeton(Couleur.VERT))
    with pytest.raises(exceptions.CodeCompletException):
        code.ajouter_jeton(Jeton(Couleur.VERT))
    assert (code.est_complet(), code.nb_jetons, code.recuperer_jeton(1)) == (True, 2, Jeton(Couleur.VERT))
    assert "52" not in repr(code)
    assert "NOIR" not in repr(code)


def test_a_board_keeps_its_codes_and_indicators_until_it_is_full():
    plateau = Plateau(4, 1)
    plateau.secret = Code.from_digits("1234")
    plateau.ajouter_code(Code.from_digits("2154"))
    assert plateau.grille() == [Code.from_digits("2154").jetons()]
    assert plateau.indicateurs() == [[Indicateur.BONNE_PLACE, Indicateur.BONNE_COULEUR, Indicateur.BONNE_COULEUR]]
    assert plateau.est_bon_code(Code.from_digits("1234"))
    assert not plateau.victoire
    with pytest.raises(exceptions.GrilleCompleteException):
        plateau.ajouter_code(Code.from_digits("1234"))


def test_sizes_are_guarded():
    with pytest.raises(exceptions.TailleCodeException):
        Code(0)
    with pytest.raises(exceptions.TailleGrilleException):
        Plateau(4, 0)


def test_nobody_is_to_play_before_the_start():
    regles = ReglesClassiques(parse_options({}), "graine")
    regles.ajouter_joueur("Alice")
    assert not regles.est_terminee()
    with pytest.raises(PartieNonCommenceeException):
        regles.joueur_courant()


def test_players_take_turns():
    partie = start()
    assert play(partie, WRONG) == ["nouveau_code", "passer_main", "nouveau_tour"]
    with pytest.raises(PasVotreTourException):
        partie.jouer_code([1], WRONG)
    assert (partie.tour, partie.sieges_attendus()) == (1, [2])
    play(partie, WRONG)
    assert (partie.tour, partie.sieges_attendus()) == (2, [1])


def test_the_round_is_finished_after_a_code_is_found():
    partie = start()
    play(partie, RIGHT)
    assert outcome(partie) is None
    assert play(partie, WRONG) == ["nouveau_code", "partie_terminee"]
    assert outcome(partie) == ("victoire", "code_trouve", [1])
    assert [joueur.siege for joueur in partie.regles.perdants()] == partie.resultat.perdants == [2]


def test_those_who_find_their_code_in_the_same_round_tie():
    partie = start(3)
    play(partie, RIGHT, WRONG, RIGHT)
    assert outcome(partie) == ("egalite", "code_trouve", [1, 3])


def test_no_code_found_is_a_defeat_for_all():
    partie = start(tours_max=2)
    play(partie, *[WRONG] * 4)
    assert (outcome(partie), partie.tour) == (("defaite", "tours_max", []), 2)


def test_a_player_who_resigns_is_skipped_and_the_last_one_left_wins():
    partie = start(3)
    partie.abandonner([2])
    play(partie, WRONG)
    assert partie.sieges_attendus() == [3]
    partie.abandonner([3], Motif.DELAI)
    assert outcome(partie) == ("victoire", "delai", [1])


def test_a_resignation_can_finish_a_round():
    for code, tours_max, expected in [
        (RIGHT, 12, ("victoire", "code_trouve", [1])),
        (WRONG, 1, ("defaite", "tours_max", [])),
        (WRONG, 12, None),
    ]:
        partie = start(3, tours_max=tours_max)
        play(partie, code, WRONG)
        partie.abandonner([3])
        assert (outcome(partie), partie.tour) == (expected, 1 if expected else 2)


def test_whoever_resigns_loses_even_with_the_code_found():
    partie = start(3)
    play(partie, RIGHT)
    partie.abandonner([1])
    play(partie, WRONG, WRONG)
    assert (outcome(partie), partie.tour, partie.sieges_attendus()) == (None, 2, [2])


def test_resigning_alone_is_a_defeat():
    partie = start(1)
    partie.abandonner([1])
    assert outcome(partie) == ("defaite", "abandon", [])


def test_a_draft_does_not_pass_to_the_next_player():
    partie = start(3)
    partie.ajouter_jeton([1], "rouge")
    partie.abandonner([1])
    with pytest.raises(exceptions.CodeVideException):
        partie.supprimer_jeton([2])


def test_a_bot_that_leaves_its_seat_does_not_play_for_whoever_takes_it():
    partie = Partie.create({}, "graine")
    partie.ajouter_joueur("Robot", "debutant")
    partie.retirer_joueur(1)
    partie.ajouter_joueur("Alice"), partie.ajouter_joueur("Bob")
    assert partie.sieges_attendus() == [1]
    assert not partie.est_entamee
