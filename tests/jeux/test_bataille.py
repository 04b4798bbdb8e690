import pytest

from app.jeux.bataille.carte import CARTES, Carte, CouleurCarte, Valeur, parse_carte
from app.jeux.bataille.deck import Deck, Pile, jeu32, jeu52
from app.jeux.bataille.partie import Partie


def start(un, deux, **regles):
    partie = Partie.create(regles, "graine", [un.split(), deux.split()])
    partie.ajouter_joueur("Alice")
    partie.ajouter_joueur("Bob")
    return partie


def play(un, deux, nombre=1, **regles):
    partie = start(un, deux, **regles)
    partie.jouer_tour([1, 2], nombre)
    return partie


def hands(partie):
    return [main.pioche.save() for main in partie.mains]


def outcome(partie):
    return partie.resultat and (partie.resultat.motif, partie.resultat.gagnants)


def test_cards_are_ordered_by_value_then_suit():
    assert CARTES["10S"] > CARTES["10H"] > CARTES["10D"] > CARTES["10C"] > CARTES["9S"]
    assert Carte(Valeur.AS, CouleurCarte.TREFLE) == CARTES["AC"] >= CARTES["KS"]
    assert [str(CARTES[carte]) for carte in ("AS", "QH", "JD", "7C")] == ["1♠", "D♥", "V♦", "7♣\ufe0e"]


def test_every_card_is_read_from_its_id_or_its_text():
    for carte in jeu52():
        assert parse_carte(f" {carte.id.lower()} ") == parse_carte(f"{carte}\ufe0e") == carte


def test_decks_and_transfers():
    deck, autre = jeu32(), Deck([CARTES["2H"]])
    assert (len(set(deck)), len(set(jeu52())), min(deck).force) == (32, 52, 7)
    deck.transfert(autre, 2)
    assert (autre.save(), len(deck)) == ("2H 7S 8S", 30)
    with pytest.raises(ValueError, match="cannot take 4"):
        autre.transfert(deck, 4)
    assert len(autre) == 3


def test_a_pile_gives_back_the_last_card_laid():
    pile = Pile()
    pile.empiler(CARTES["2H"])
    pile.empiler(CARTES["3H"])
    assert (pile.depiler().id, pile.sommet().id) == ("3H", "2H")


@pytest.mark.parametrize(
    ("ramassage", "expected"),
    [
        ("gagnant_dabord", "9H AH 3H 7H KS 2S 7S"),
        ("joueur1_dabord", "9H KS 2S 7S AH 3H 7H"),
        ("ordre_de_pose", "9H 7S 2S KS 7H 3H AH"),
        ("naturel", "9H AH KS 3H 2S 7H 7S"),
    ],
)
def test_the_winner_picks_up_the_table_in_the_chosen_order(ramassage, expected):
    assert hands(play("7S 2S KS 9S", "7H 3H AH 9H", ramassage=ramassage)) == ["9S", expected]


def test_batailles_chain_and_face_down_cards_stay_hidden():
    pli = play("7S AS 8S KS 3S 9S", "7H AH 8H 4H 2H 9H").dernier_pli
    assert [carte and carte.id for carte in pli.tapis[0]] == ["7S", None, "8S", None, "3S"]
    assert (pli.batailles, pli.gagnant, pli.cartes_restantes) == (2, 1, [11, 1])


def test_a_last_card_laid_face_up_can_still_win():
    partie = play("7S 2S AS", "7H 3H KH 4H")
    assert (outcome(partie), partie.dernier_pli.cartes_restantes) == (None, [6, 1])


def test_in_a_tie_for_want_of_cards_they_go_back_to_their_owners():
    partie = play("7S 3S", "7H 4H 5H", a_court="nulle")
    assert (outcome(partie), hands(partie)) == (("plus_de_cartes", [1, 2]), ["7S 3S", "7H 4H 5H"])


def test_the_smallest_nsi_loop_is_a_tie_with_period_four():
    partie = play("2S 4S", "5H 3H", 1000, nom="nsi")
    assert (outcome(partie), partie.periode, partie.tour) == (("cycle", [1, 2]), 4, 8)


def test_reaching_tours_max_is_a_tie_unless_that_trick_wins():
    assert outcome(play("AS 2S", "KH 3H", tours_max=1)) == ("tours_max", [1, 2])
    assert outcome(play("AS", "KH", tours_max=1)) == ("plus_de_cartes", [1])


def test_in_simplifiee_suits_settle_ties_and_discards_are_shuffled_back():
    partie = play("7S", "7H 8H", nom="simplifiee")
    assert (partie.dernier_pli.gagnant, partie.dernier_pli.melange) == (1, [1])
    assert sorted(hands(partie)[0].split()) == ["7H", "7S"]
    partie = play("7D 9D", "7H 8H", nom="simplifiee")
    assert [(len(main.pioche), len(main.defausse)) for main in partie.mains] == [(1, 0), (1, 2)]


def test_tricks_are_played_as_far_as_both_seats_are_ready():
    partie = start("2S 3S 4S 5S 6S 7S", "9H 10H JH QH KH AH")

    def call(siege, nombre):
        return [evenement.type for evenement in partie.jouer_tour([siege], nombre)], partie.sieges_attendus()

    assert call(1, 50) == (["joueur_pret"], [2])
    assert call(1, 2) == ([], [2])
    assert call(2, 1) == (["pli"], [2])
    assert call(2, 3) == (["pli", "joueur_pret"], [1])


@pytest.mark.parametrize(
    "regles",
    [{}, {"nom": "nsi"}, {"nom": "simplifiee"}, {"a_court": "nulle", "cartes_cachees": 3}, {"tours_max": 5}],
    ids=str,
)
def test_playing_to_the_end_without_events_leaves_the_same_game(regles):
    for graine in "abcd":
        quiet, told = Partie.create(regles, graine), Partie.create(regles, graine)
        for each in (quiet, told):
            each.ajouter_joueur("Léa")
            each.ajouter_joueur("Noé", "auto")
        told.jouer_tour([1], 10_000)
        assert quiet.jouer_jusqu_a_la_fin() == told.resultat
        assert quiet.snapshot()["state"] | {"prets": None} == told.snapshot()["state"] | {"prets": None}
