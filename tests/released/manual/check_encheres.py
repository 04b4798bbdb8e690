from encheres import Encheres

from app.jeux import check_jeu


def test_the_rules_are_sound():
    assert check_jeu(Encheres) == 20
    assert check_jeu(Encheres, 5, regles={"nb_sieges": 5}) == 5
